"""python -m queenscope_recorder PROGRAM SECONDS CALL GUESS [ARGUMENT...]

CALL is run after the program. GUESS is run in its place, and only if the program calls none of its own functions. The folder
that it starts in holds `input`, and in `src` the program's files as they are to be run, in UTF-8.
It gains `recording`.
"""
from __future__ import annotations

import __future__
import atexit
import builtins
import contextlib
import os
import sys
import threading
import traceback
import types
from typing import NoReturn

from . import leetcode, limits, values
from .confinement import confine
from .endings import ending_of, report_of
from .loading import compiled, follow_imports, source_of, text_of
from .recorder import OWN_FRAMES, Recorder


def flush_output() -> None:
    """The program may have replaced, detached or closed any of these."""
    for stream in (sys.__stdout__, sys.stdout, sys.stderr):
        with contextlib.suppress(Exception):
            stream.flush()


def leave_idle_hooks() -> None:
    """Python takes the hooks out of `builtins` before it ends unfinished generators and runs `__del__` methods."""
    def idle(value: object = None, *_: object) -> object:
        return value

    for name in sys.modules.keys() & (values.own_modules - {"types"}):
        vars(sys.modules[name]).update(
            __enter_call__=lambda *_: None, __leave_call__=idle, __ran__=idle, __detailed__=False,
            __recorder__=types.SimpleNamespace(fail=idle, give=idle, without_hooks=idle))


def run_call(call: str, names: values.Namespace) -> None:
    result = eval(call, names)
    if result is not None:
        print(list(result) if isinstance(result, types.GeneratorType) else result)


def main() -> None:
    if sys.version_info < (3, 8):
        sys.exit("This needs Python 3.8 or later.")
    confine()
    program, seconds, call, guess, *arguments = sys.argv[1:]
    copies = os.path.abspath("src")
    given = text_of("input").strip()
    with open("input", "rb") as typed:
        os.dup2(typed.fileno(), 0)
    recording = open("recording", "w", encoding="utf-8", errors="replace", newline="\n")
    ending = threading.Lock()

    def finish(kind: str, line: int, message: str = "") -> None:
        """Of two threads, the second waits here."""
        recorder.switch_off()
        ending.acquire()
        flush_output()
        if kind == "done" and answers.made_up_at and not recorder.has_searched:
            kind, line = "input", answers.made_up_at
        recording.write(f"E\t{kind}\t{line}\t{output.is_cut() or errors.is_cut():d}\t{' '.join(message[:400].split())}\n")
        recording.flush()

    def end(kind: str, line: int, message: str = "") -> NoReturn:
        """No exception is raised, since the program might catch it."""
        finish(kind, line, message)
        os._exit(0)

    recorder = Recorder(recording, end)
    if sys.platform != "win32":
        os.register_at_fork(before=recording.flush, after_in_child=recorder.switch_off)
    output, errors = limits.Output(1, recorder.printed), limits.Output(2, recorder.printed)
    answers = limits.Input(output, recorder)
    vars(sys).update(stdin=answers, __stdin__=answers, stdout=output, __stdout__=output, stderr=errors)
    vars(builtins).update(input=answers.ask)
    sys.argv = [program, *arguments]
    sys.path[0] = os.path.dirname(program)
    set_limit = sys.setrecursionlimit
    vars(sys).update(setrecursionlimit=lambda limit: set_limit(min(limit + OWN_FRAMES, 2**31 - 1)))
    sys.setrecursionlimit(sys.getrecursionlimit())
    # With a call of its own to make, it is imported, so that it does not make its usual ones.
    name = "program" if call else "__main__"
    module = sys.modules["__main__"] = sys.modules[name] = types.ModuleType(name)
    module.__file__ = program
    values.own_modules.add(name)
    os.mkdir("work")
    os.chdir("work")
    limits.watch(recorder, float(seconds))
    follow_imports(sys.path[0], copies, recorder)
    # Python ends as it always does: after the program's threads and exit handlers, and with its files written out.
    atexit.register(leave_idle_hooks)
    atexit.register(finish, "done", 0)
    is_guessing = False
    try:
        source = source_of(program, os.path.join(copies, os.path.basename(program)))
        # LeetCode has classes of its own, which annotations name.
        flags = __future__.annotations.compiler_flag if leetcode.add_names_for(source) else 0
        exec(compiled(source, program, recorder, flags), vars(module))
        is_guessing = bool(guess) and not recorder.ran and not recorder.functions and not output.length
        if call or is_guessing:
            run_call(call or guess, vars(module))
    except BaseException as error:
        kind, line = ending_of(error, recorder, given, answers.refusals > 0)
        is_bad_guess = kind == "crash" and is_guessing and not recorder.has_searched
        if is_bad_guess or kind in ("killed", "syntax") and call and not line:
            kind = "call"
        if kind != "done":
            flush_output()
            with contextlib.suppress(OSError):  # it may have closed that
                os.write(2, report_of(error).encode(errors="replace"))
            end(kind, line, traceback.format_exception_only(type(error), error)[-1])


main()
