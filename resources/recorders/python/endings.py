"""Tells a program's own mistakes from what it lacks here. Only `crash`, `recursion` and `loop` accuse it."""
from __future__ import annotations

import linecache
import os
import re
import traceback

from .recorder import Recorder, commonest
from .values import own_modules

LACKS = {MemoryError: "memory", ImportError: "module", OSError: "file"}
READS_INPUT = re.compile(r"\b(argv|environ|input|stdin|readline)\b")
REFUSES = re.compile(r"\braise\b|\bassert\b.*[<>]")
LACKS_NAME = re.compile(r"module '.*' has no attribute")
PYTHON_2 = re.compile(r"name '(xrange|raw_input)' is not defined")


def ending_of(error: BaseException, recorder: Recorder, given: str, is_starved: bool) -> tuple[str, int]:
    """The kind of ending, and the program's line. It was `given` an input, and `is_starved` if it has read past that."""
    frames = list(traceback.walk_tb(error.__traceback__))
    own = [(frame.f_code.co_filename, line) for frame, line in frames if frame.f_code.co_filename in recorder.files]
    lines = [recorder.files[file] + line for file, line in own]
    line, has_searched = lines[-1] if lines else 0, recorder.has_searched
    if isinstance(error, SyntaxError) and (error.filename in recorder.files or not lines):
        return "syntax", recorder.files[error.filename] + (error.lineno or 0) if error.filename in recorder.files else 0
    if isinstance(error, NameError) and PYTHON_2.search(str(error)):
        return "python-2", line
    if isinstance(error, RecursionError):
        return "recursion", commonest(lines or [0])
    if isinstance(error, SystemExit):
        return "done" if has_searched or not error.code else "exit", line
    if isinstance(error, EOFError):
        return "done" if has_searched else "input", line
    text = linecache.getline(*own[-1]) if own else ""
    # As in `rows, columns = input().split()`, or `int(sys.stdin.readline())` once the input is used up. Or it has
    # taken N for the answer to another question.
    if isinstance(error, (LookupError, ValueError)) and (READS_INPUT.search(text) or
                                                         not has_searched and repr(given) in str(error)):
        return "input", line
    if is_starved and not has_searched:
        return "input", line
    # It refuses the N that it was given.
    if not has_searched and isinstance(error, (ValueError, AssertionError)) and REFUSES.search(text):
        return "exit", line
    for cause, kind in LACKS.items():
        if isinstance(error, cause):
            return kind, line
    if not lines or frames[-1][0].f_globals.get("__package__") == __package__ and frames[-1][0].f_code.co_name != "write":
        return "killed", line
    # Such as Tk's own error where there is no screen, or a name that only another version of NumPy has.
    is_own = type(error).__module__ in ("builtins", *own_modules) and not LACKS_NAME.match(str(error))
    return "crash" if is_own else "library", line


def report_of(error: BaseException) -> str:
    """Python's own, without the recorder's frames."""
    parts = traceback.format_exception(type(error), error, error.__traceback__, limit=-20)
    return "".join(part for part in parts if not part.startswith(f'  File "{os.path.dirname(__file__)}'))
