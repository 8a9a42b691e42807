"""Keeps a faulty program from using up the machine. This is no defence against one that means harm."""
from __future__ import annotations

import ast
import contextlib
import io
import linecache
import os
import sys
import threading
import time
import traceback
from types import BuiltinFunctionType, FrameType, ModuleType
from typing import Callable, NoReturn, Optional

from .tracer import Tracer
from .values import freeze

MOST_MEMORY = 2 << 30
MOST_OUTPUT = 4 << 20
# A search that stays in a `while` for this many seconds without a recursive call is stuck.
LONGEST_STALL = 2.0

if sys.platform == "win32":
    import ctypes

    def confine() -> None:
        """A job object limits the memory, and ends the program's children when it ends."""
        kernel = ctypes.windll.kernel32
        kernel.CreateJobObjectW.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))

        class Limits(ctypes.Structure):
            """JOBOBJECT_EXTENDED_LIMIT_INFORMATION"""

            _fields_ = [("times", ctypes.c_int64 * 2), ("flags", ctypes.c_uint32), ("sets", ctypes.c_size_t * 2),
                        ("processes", ctypes.c_uint32), ("affinity", ctypes.c_size_t),
                        ("classes", ctypes.c_uint32 * 2), ("counters", ctypes.c_uint64 * 6),
                        ("memory", ctypes.c_size_t), ("others", ctypes.c_size_t * 3)]

        process_memory, kill_on_close, extended_limits = 0x100, 0x2000, 9
        limits = Limits(flags=process_memory | kill_on_close, memory=MOST_MEMORY)
        kernel.SetInformationJobObject(job, extended_limits, ctypes.byref(limits), ctypes.sizeof(limits))
        kernel.AssignProcessToJobObject(job, ctypes.c_void_p(-1))
else:
    import resource
    import signal

    def confine() -> None:
        """A second process ends this one and its children when standard input closes, as it does even if
        Queenscope is killed."""
        os.setsid()
        if os.fork() == 0:
            os.read(0, 1)
            os.killpg(0, signal.SIGKILL)
        os.register_at_fork(after_in_child=lambda: sys.settrace(None))
        for kind, most in ((resource.RLIMIT_DATA, MOST_MEMORY), (resource.RLIMIT_FSIZE, 256 << 20)):
            try:
                resource.setrlimit(kind, (most, most))
            except (ValueError, OSError):  # macOS refuses some, and a lower limit may be in force
                pass


class Output(io.TextIOWrapper):
    """Standard output or error, which tells the tracer of each write and drops what is past the limit."""

    def __init__(self, descriptor: int, printed: Callable[[], None]) -> None:
        super().__init__(open(descriptor, "wb", closefd=False), encoding="utf-8", errors="replace", newline="\n",
                         line_buffering=True)
        self.printed = printed
        self.length = 0
        self.is_in_line = False

    def is_cut(self) -> bool:
        return self.length > MOST_OUTPUT

    def write(self, text: str) -> int:
        self.printed()
        self.length += len(text)
        if text:
            self.is_in_line = not text.endswith("\n")
        return len(text) if self.is_cut() else super().write(text)


class Input(io.TextIOWrapper):
    """Standard input, which tells when a program keeps asking after its end."""

    def __init__(self, output: Output, starved: Callable[[], None]) -> None:
        super().__init__(open(0, "rb", closefd=False), encoding="utf-8")
        self.output, self.starved = output, starved
        self.refusals = 0

    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        # In a terminal, Enter ends the prompt's line. Otherwise `N? ` would run into the first thing that is printed.
        if self.output.is_in_line:
            with contextlib.suppress(ValueError):  # the program has detached or closed it
                self.output.write("\n")
        line = super().readline(size)
        self.refusals += not line
        if self.refusals > 3:
            self.starved()
        return line


def lines_of(frame: Optional[FrameType], file: str) -> dict[FrameType, int]:
    """Where each of the program's calls is, the innermost first."""
    return {each: line for each, line in traceback.walk_stack(frame) if each.f_code.co_filename == file and line}


def lasting_loop(stacks: list[dict[FrameType, int]], file: str) -> Optional[ast.While]:
    """The `while` around all that was seen of the innermost call that never returned. There is none if the time goes
    in one call of a library, such as an import, or in a `for`, which ends by itself."""
    frame = next((frame for frame in stacks[0] if all(frame in stack for stack in stacks)), None)
    if not frame or frame.f_code.co_filename != file:
        return None
    seen = sorted(stack[frame] for stack in stacks)
    loops = [node for node in ast.walk(ast.parse("".join(linecache.getlines(file))))
             if isinstance(node, ast.While) and node.lineno <= seen[0] and seen[-1] <= (node.end_lineno or 0)]
    return max(loops, key=lambda node: node.lineno) if loops else None


def uses_a_module(loop: ast.While) -> bool:
    """Such a loop may be waiting for a clock or a window, and so end by itself."""
    names = vars(sys.modules["__main__"])
    return any(isinstance(node, ast.Name) and isinstance(names.get(node.id), (ModuleType, BuiltinFunctionType))
               for node in ast.walk(loop))


def watch(tracer: Tracer, seconds: float, end: Callable[[str, int], NoReturn]) -> None:
    """Ends the program at the time limit, or sooner if it is stuck. Outside a search it may have good reason to
    loop for long, so there it is stuck only if its variables keep coming back to the same values."""
    program = threading.get_ident()
    deadline = time.monotonic() + seconds

    def run() -> None:
        while time.monotonic() < deadline:
            time.sleep(0.05)
            if time.process_time() - tracer.last_recursion > LONGEST_STALL:
                tracer.last_recursion = stalled = time.process_time()
                stacks, states = [], set()
                for _ in range(40):
                    frame = sys._current_frames().get(program)
                    stacks.append({each: line or 0 for each, line in traceback.walk_stack(frame)})
                    states.add(hash(tuple(freeze(value) for each in lines_of(frame, tracer.file)
                                          for value in list(each.f_locals.values()))))
                    time.sleep(0.001)
                loop = lasting_loop(stacks, tracer.file) if tracer.last_recursion == stalled else None
                if loop and not uses_a_module(loop) and (tracer.is_searching() or len(states) <= 10):
                    end("loop", loop.lineno)
        end("time", 0)

    threading.Thread(target=run, daemon=True).start()
