"""python -m queenscope_tracer PROGRAM SECONDS BOARD [ARGUMENT...]

The folder that it starts in holds `source`, a copy of the program in UTF-8, and `input`. It gains `recording`.
"""
from __future__ import annotations

import linecache
import os
import sys
import threading
import traceback
import types
from typing import NoReturn

from . import limits
from .tracer import Tracer, commonest
from .writer import Writer


def ending_of(error: BaseException, program: str, has_searched: bool) -> tuple[str, int]:
    """Not every exception is the program's mistake: it may have been given less than it needs."""
    frames = list(traceback.walk_tb(error.__traceback__))
    lines = [line for frame, line in frames if frame.f_code.co_filename == program]
    line = lines[-1] if lines else 0
    if isinstance(error, SyntaxError) and not lines:
        return "syntax", error.lineno or 0
    if isinstance(error, RecursionError):
        return "recursion", commonest(lines or [0])
    if isinstance(error, SystemExit):
        return "done" if has_searched or not error.code else "exit", line
    if isinstance(error, EOFError):
        return "done" if has_searched else "input", line
    if isinstance(error, IndexError) and "argv" in linecache.getline(program, line):
        return "input", line
    kinds = {MemoryError: "memory", ImportError: "module", OSError: "file"}
    is_ours = any(frame.f_code in (Tracer.trace.__code__, Tracer.trace_call.__code__) for frame, _ in frames)
    return next((kind for cause, kind in kinds.items() if isinstance(error, cause)), "killed" if is_ours else "crash"), line


def main() -> None:
    if sys.version_info < (3, 8):
        sys.exit("This needs Python 3.8 or later.")
    limits.confine()
    program, seconds, board, *arguments = sys.argv[1:]
    with open("source", encoding="utf-8") as file:
        source = file.read()
    with open("input", "rb") as typed:
        os.dup2(typed.fileno(), 0)
    recording = open("recording", "w", encoding="utf-8", errors="replace", newline="\n")
    writer = Writer(recording)
    ending = threading.Lock()

    def end(kind: str, line: int, message: str = "") -> NoReturn:
        """No exception is raised, since the program might catch it. Of two threads, the second waits here."""
        sys.settrace(None)
        ending.acquire()
        sys.setrecursionlimit(sys.getrecursionlimit() + 200)
        tracer.finish()
        writer.record("E", kind, line, writer.text(message), int(output.length > limits.MOST_OUTPUT))
        recording.flush()
        if not output.closed:
            output.flush()
        os._exit(0)

    tracer = Tracer(program, writer, board, end)
    sys.stdout = sys.stderr = output = limits.Output(tracer.printed)
    sys.stdin = limits.Input(lambda: end("done" if tracer.has_searched() else "input",
                                         next(iter(limits.lines_of(sys._getframe(), program).values()), 0)))
    sys.argv = [program, *arguments]
    sys.path[0] = os.path.dirname(program)
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = program
    linecache.cache[program] = (len(source), None, source.splitlines(True), program)
    os.mkdir("work")
    os.chdir("work")
    limits.watch(tracer, float(seconds), end)
    try:
        code = compile(source, program, "exec", dont_inherit=True)
        sys.settrace(tracer.trace)
        exec(code, vars(module))
    except BaseException as error:
        sys.settrace(None)
        kind, line = ending_of(error, program, tracer.has_searched())
        if kind != "done":
            traceback.print_exception(type(error), error, error.__traceback__ and error.__traceback__.tb_next, limit=-20)
        end(kind, line, traceback.format_exception_only(type(error), error)[-1])
    end("done", 0)


main()
