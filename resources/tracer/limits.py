"""Keeps a faulty program from using up the machine. This is no defence against one that means harm."""
from __future__ import annotations

import ast
import io
import linecache
import os
import sys
import threading
import time
import traceback
from types import FrameType
from typing import Callable, NoReturn, Optional

from .tracer import Tracer
from .values import freeze

MOST_MEMORY = 2 << 30
MOST_OUTPUT = 4 << 20
# A search that computes for this many seconds without a recursive call is stuck.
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
    """Standard output, which tells the tracer of each write and drops what is past the limit."""

    def __init__(self, printed: Callable[[], None]) -> None:
        super().__init__(open(1, "wb", closefd=False), encoding="utf-8", errors="replace", newline="\n")
        self.printed = printed
        self.length = 0

    def write(self, text: str) -> int:
        self.printed()
        self.length += len(text)
        return len(text) if self.length > MOST_OUTPUT else super().write(text)


class Input(io.TextIOWrapper):
    """Standard input, which tells when a program keeps asking after its end."""

    def __init__(self, starved: Callable[[], None]) -> None:
        super().__init__(open(0, "rb", closefd=False), encoding="utf-8")
        self.starved = starved
        self.refusals = 0

    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        line = super().readline(size)
        self.refusals += not line
        if self.refusals > 3:
            self.starved()
        return line


def lines_of(frame: Optional[FrameType], file: str) -> dict[FrameType, int]:
    """Where each of the program's calls is, the innermost first."""
    return {each: line for each, line in traceback.walk_stack(frame) if each.f_code.co_filename == file and line}


def stuck_line(stacks: list[dict[FrameType, int]]) -> int:
    """The `while` around all that was seen of the innermost call that never returned, or else the first line seen."""
    lasting = [frame for frame in stacks[0] if all(frame in stack for stack in stacks)]
    if not lasting:
        return 0
    seen = sorted(stack[lasting[0]] for stack in stacks)
    tree = ast.parse("".join(linecache.getlines(lasting[0].f_code.co_filename)))
    return max((node.lineno for node in ast.walk(tree)
                if isinstance(node, ast.While) and node.lineno <= seen[0] and seen[-1] <= (node.end_lineno or 0)),
               default=seen[0])


def watch(tracer: Tracer, seconds: float, end: Callable[[str, int], NoReturn]) -> None:
    """Ends the program at the time limit, or sooner if it is stuck. Outside a search it may have good reason to
    compute for long, so there it is stuck only if its variables keep coming back to the same values."""
    program = threading.get_ident()
    deadline = time.monotonic() + seconds

    def run() -> None:
        while time.monotonic() < deadline:
            time.sleep(0.05)
            if time.process_time() - tracer.last_recursion > LONGEST_STALL:
                tracer.last_recursion = stalled = time.process_time()
                stacks, states = [], set()
                for _ in range(40):
                    stack = lines_of(sys._current_frames().get(program), tracer.file)
                    stacks.append(stack)
                    states.add(hash(tuple(freeze(value) for frame in stack for value in list(frame.f_locals.values()))))
                    time.sleep(0.001)
                if tracer.last_recursion == stalled and (tracer.is_searching() or len(states) <= 10):
                    end("loop", stuck_line(stacks))
        end("time", 0)

    threading.Thread(target=run, daemon=True).start()
