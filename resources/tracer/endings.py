"""Tells a program's own mistakes from what it lacks here. Only `crash`, `recursion` and `loop` accuse it."""
from __future__ import annotations

import linecache
import re
import traceback

from .tracer import Tracer, commonest

LACKS = {MemoryError: "memory", ImportError: "module", OSError: "file"}
READS_INPUT = re.compile(r"\b(argv|environ|input|stdin|readline)\b")
REFUSES = re.compile(r"\braise\b|\bassert\b.*[<>]")
LACKS_NAME = re.compile(r"module '.*' has no attribute")
PYTHON_2 = re.compile(r"name '(xrange|raw_input)' is not defined")


def ending_of(error: BaseException, program: str, has_searched: bool, given: str, is_starved: bool) -> tuple[str, int]:
    """The kind of ending, and the program's line. It was `given` an input, and `is_starved` if it has read past that."""
    frames = list(traceback.walk_tb(error.__traceback__))
    lines = [line for frame, line in frames if frame.f_code.co_filename == program]
    line = lines[-1] if lines else 0
    if isinstance(error, SyntaxError) and not lines:
        return "syntax", error.lineno or 0
    if isinstance(error, NameError) and PYTHON_2.search(str(error)):
        return "python-2", line
    if isinstance(error, RecursionError):
        return "recursion", commonest(lines or [0])
    if isinstance(error, SystemExit):
        return "done" if has_searched or not error.code else "exit", line
    if isinstance(error, EOFError):
        return "done" if has_searched else "input", line
    text = linecache.getline(program, line)
    # As in `rows, columns = input().split()`, or `int(sys.stdin.readline())` once the input is used up. Or it has
    # taken N for the answer to another question.
    if isinstance(error, (LookupError, ValueError)) and (READS_INPUT.search(text) or
                                                         not has_searched and (is_starved or repr(given) in str(error))):
        return "input", line
    # It refuses the N that it was given.
    if not has_searched and isinstance(error, (ValueError, AssertionError)) and REFUSES.search(text):
        return "exit", line
    for cause, kind in LACKS.items():
        if isinstance(error, cause):
            return kind, line
    if not lines or any(frame.f_code in (Tracer.trace.__code__, Tracer.trace_call.__code__) for frame, _ in frames):
        return "killed", line
    # Such as Tk's own error where there is no screen, or a name that only another version of NumPy has.
    is_own = type(error).__module__ in ("builtins", "__main__") and not LACKS_NAME.match(str(error))
    return "crash" if is_own else "library", line
