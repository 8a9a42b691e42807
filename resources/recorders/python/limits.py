"""Keeps a faulty program from using up the machine. This is no defence against one that means harm."""
from __future__ import annotations

import ast
import contextlib
import io
import linecache
import sys
import threading
import time
import traceback
from types import BuiltinFunctionType, FrameType, ModuleType
from typing import Callable, Container, Optional

from .recorder import Recorder
from .values import show

MOST_OUTPUT = 4 << 20
# A search that stays in a `while` for this many seconds without a recursive call is stuck.
LONGEST_STALL = 2.0


class Output(io.TextIOWrapper):
    """Standard output or error, which tells the recorder of each write and drops what is past the limit."""

    def __init__(self, descriptor: int, printed: Callable[[], None]) -> None:
        super().__init__(open(descriptor, "wb", closefd=False), encoding="utf-8", errors="replace", newline="\n",
                         line_buffering=True)
        self.printed = printed
        self.usual_write = super().write
        self.length = 0
        self.last = "\n"

    def is_cut(self) -> bool:
        return self.length > MOST_OUTPUT

    def is_in_line(self) -> bool:
        return not self.last.endswith("\n")

    def write(self, text: str) -> int:
        self.printed()
        self.length += len(text)
        self.last = text or self.last
        return len(text) if self.length > MOST_OUTPUT else self.usual_write(text)


class Input(io.TextIOWrapper):
    """Standard input, which ends the run when a program keeps asking after its end."""

    def __init__(self, output: Output, recorder: Recorder) -> None:
        super().__init__(open(0, "rb", closefd=False), encoding="utf-8")
        self.output, self.recorder = output, recorder
        self.usual_input = input
        self.refusals = 0
        # The line of the first question that got no answer but Enter.
        self.made_up_at = 0

    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        # In a terminal, Enter ends the prompt's line. Otherwise `N? ` would run into the first thing that is printed.
        if self.output.is_in_line():
            with contextlib.suppress(ValueError):  # the program has detached or closed it
                self.output.write("\n")
        line = super().readline(size)
        self.refusals += not line
        if self.refusals > 3:
            self.recorder.end("done" if self.recorder.has_searched else "input", self.recorder.line_of(sys._getframe()))
        return line

    def ask(self, prompt: object = "") -> str:
        """Takes the place of `input`. Between N and the search there is often a question such as "Show all?"."""
        try:
            return self.usual_input(prompt)
        except EOFError:
            if self.recorder.has_searched or sys.stdin is not self:
                raise
            self.made_up_at = self.made_up_at or self.recorder.line_of(sys._getframe())
            return ""


def lasting_loop(stacks: list[dict[FrameType, int]], files: Container[str]) -> Optional[tuple[FrameType, ast.While]]:
    """The `while` around all that was seen of the innermost call that never returned. There is none if the time goes
    in one call of a library, such as an import, or in a `for`, which ends by itself."""
    frame = next((frame for frame in stacks[0] if all(frame in stack for stack in stacks) and
                  frame.f_globals.get("__package__") != __package__), None)
    if not frame or frame.f_code.co_filename not in files:
        return None
    seen = sorted(stack[frame] for stack in stacks)
    loops = [node for node in ast.walk(ast.parse("".join(linecache.getlines(frame.f_code.co_filename))))
             if isinstance(node, ast.While) and node.lineno <= seen[0] and seen[-1] <= (node.end_lineno or 0)]
    return (frame, max(loops, key=lambda node: node.lineno)) if loops else None


def uses_a_module(frame: FrameType, loop: ast.While) -> bool:
    """Such a loop may be waiting for a clock or a window, and so end by itself."""
    return any(isinstance(node, ast.Name) and isinstance(frame.f_globals.get(node.id), (ModuleType, BuiltinFunctionType))
               for node in ast.walk(loop))


def watch(recorder: Recorder, seconds: float) -> None:
    """Ends the program at the time limit, or sooner if it is stuck. Outside a search it may have good reason to
    loop for long, so there it is stuck only if its variables keep coming back to the same values."""
    program = threading.get_ident()
    deadline = time.monotonic() + seconds

    def run() -> None:
        while time.monotonic() < deadline:
            time.sleep(0.05)
            if time.process_time() - recorder.last_recursion > LONGEST_STALL:
                recorder.last_recursion = stalled = time.process_time()
                stacks, states = [], set()
                for _ in range(40):
                    innermost = sys._current_frames().get(program)
                    stacks.append({each: line or 0 for each, line in traceback.walk_stack(innermost)})
                    states.add(tuple(show(value) for each in stacks[-1] if each.f_code.co_filename in recorder.files
                                     for value in list(each.f_locals.values())))
                    time.sleep(0.001)
                found = lasting_loop(stacks, recorder.files) if recorder.last_recursion == stalled else None
                is_searching = recorder.has_searched and any(not call.yielded for call in recorder.stack[-1:])
                if found and not uses_a_module(*found) and (is_searching or len(states) <= 10):
                    recorder.end("loop", recorder.files[found[0].f_code.co_filename] + found[1].lineno)
        recorder.end("time", 0)

    threading.Thread(target=run, daemon=True).start()
