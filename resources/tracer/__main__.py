"""python -m queenscope_tracer PROGRAM SECONDS BOARD [ARGUMENT...]

The folder that it starts in holds `source`, a copy of the program in UTF-8, and `input`. It gains `recording`.
"""
from __future__ import annotations

import atexit
import contextlib
import linecache
import os
import pathlib
import sys
import threading
import tokenize
import traceback
import types
from typing import NoReturn

from . import leetcode, limits
from .endings import ending_of
from .tracer import OWN_FRAMES, Tracer
from .writer import Writer


def source_of(program: str, copy: str) -> str:
    """A `coding:` line speaks of the program's own bytes, which the copy no longer has."""
    with open(copy, "rb") as file:
        encoding, _ = tokenize.detect_encoding(file.readline)
    with open(copy if encoding == "utf-8" else program, encoding=encoding, errors="replace") as text:
        return text.read()


def flush_output() -> None:
    """The program may have replaced, detached or closed any of these."""
    for stream in (sys.__stdout__, sys.stdout, sys.stderr):
        with contextlib.suppress(Exception):
            stream.flush()


def main() -> None:
    if sys.version_info < (3, 8):
        sys.exit("This needs Python 3.8 or later.")
    limits.confine()
    program, seconds, board, *arguments = sys.argv[1:]
    copy = os.path.abspath("source")
    given = pathlib.Path("input").read_text().strip()
    with open("input", "rb") as typed:
        os.dup2(typed.fileno(), 0)
    recording = open("recording", "w", encoding="utf-8", errors="replace", newline="\n")
    writer = Writer(recording)
    ending = threading.Lock()

    def finish(kind: str, line: int, message: str = "") -> None:
        """Of two threads, the second waits here."""
        sys.settrace(None)
        ending.acquire()
        sys.setrecursionlimit(sys.getrecursionlimit() + 200)
        tracer.finish()
        flush_output()
        writer.record("E", kind, line, writer.text(message), int(output.is_cut() or errors.is_cut()))
        recording.flush()

    def end(kind: str, line: int, message: str = "") -> NoReturn:
        """No exception is raised, since the program might catch it."""
        finish(kind, line, message)
        os._exit(0)

    tracer = Tracer(program, writer, board, end)
    output, errors = limits.Output(1, tracer.printed), limits.Output(2, tracer.printed)
    answers = limits.Input(output, lambda: end("done" if tracer.has_searched() else "input",
                                               next(iter(limits.lines_of(sys._getframe(), program).values()), 0)))
    vars(sys).update(stdin=answers, __stdin__=answers, stdout=output, __stdout__=output, stderr=errors)
    sys.argv = [program, *arguments]
    sys.path[0] = os.path.dirname(program)
    set_limit = sys.setrecursionlimit
    vars(sys).update(setrecursionlimit=lambda limit: set_limit(min(limit + OWN_FRAMES, 2**31 - 1)))
    sys.setrecursionlimit(sys.getrecursionlimit())
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = program
    os.mkdir("work")
    os.chdir("work")
    limits.watch(tracer, float(seconds), end)
    # Python ends as it always does: after the program's threads and exit handlers, and with its files written out.
    atexit.register(finish, "done", 0)
    try:
        source = source_of(program, copy)
        linecache.cache[program] = (len(source), None, source.splitlines(True), program)
        code = compile(source, program, "exec", dont_inherit=True)
        leetcode.add_names_for(source)
        sys.settrace(tracer.trace)
        exec(code, vars(module))
    except BaseException as error:
        sys.settrace(None)
        kind, line = ending_of(error, program, tracer.has_searched(), given, answers.refusals > 0)
        if kind != "done":
            flush_output()
            report = traceback.format_exception(type(error), error, error.__traceback__ and error.__traceback__.tb_next,
                                                limit=-20)
            with contextlib.suppress(OSError):  # it may have closed that
                os.write(2, "".join(report).encode(errors="replace"))
            end(kind, line, traceback.format_exception_only(type(error), error)[-1])
    sys.settrace(None)


main()
