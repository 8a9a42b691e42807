"""What the hooks in a program call."""
from __future__ import annotations

import builtins
import collections
import sys
import threading
import time
from types import CodeType, FrameType
from typing import Callable, Iterable, NoReturn, Optional, TextIO, TypeVar

from .shared import Shared
from .values import SCALARS, show

MOST_CALLS = 500_000
# After this many calls, helpers' answers are not written, and a function that has not recursed is left alone.
DETAILED_CALLS = 2500
# A run is stopped where one call makes this many others, or calls go this deep.
MOST_CHILDREN = 5000
DEEPEST = 10_000
# Of Python's limit on recursion, the recorder keeps this many frames for itself.
OWN_FRAMES = 40
LINES_PER_FILE = 1_000_000

# Most fields are small numbers. Here each has its tab before it.
SMALL = [f"\t{number}" for number in range(256)]

Value = TypeVar("Value")


def commonest(lines: Iterable[int]) -> int:
    return collections.Counter(lines).most_common(1)[0][0]


class Function:
    def __init__(self, code: CodeType, number: int) -> None:
        self.code, self.number = code, str(number)
        given = code.co_varnames[:code.co_argcount + code.co_kwonlyargcount]
        self.arguments = given[1:] if given[:1] in (("self",), ("cls",)) else given
        self.variables = [*self.arguments, *(name for name in dict.fromkeys(code.co_varnames + code.co_cellvars)
                                             if name not in given)]
        self.calls = 0
        self.has_children = False


class Call:
    __slots__ = ("frame", "function", "children", "result", "line", "has_raised", "yielded", "printed")

    def __init__(self, frame: FrameType, function: Function) -> None:
        self.frame, self.function = frame, function
        self.children = self.line = self.printed = 0
        self.result: object = None
        self.has_raised = False
        self.yielded = ""


class Recorder:
    def __init__(self, file: TextIO, end: Callable[[str, int], NoReturn]) -> None:
        self.file, self.end = file, end
        # The number that each of the program's files adds to its lines.
        self.files: dict[str, int] = {}
        # By the identity of their code, whose hash is slow.
        self.functions: dict[int, Function] = {}
        self.shared = Shared(self.files)
        self.stack: list[Call] = []
        self.open: dict[FrameType, Call] = {}
        self.ran: set[int] = set()
        self.line_sets: dict[frozenset[int], str] = {}
        self.calls = self.answers = 0
        self.thread: Optional[int] = None
        self.is_on = True
        self.has_searched = False
        self.last_recursion = time.process_time()
        vars(builtins).update(__recorder__=self, __ran__=self.ran.add, __answer__=self.answer)

    def add_file(self, path: str, name: str) -> int:
        if self.files and path not in self.files:
            self.file.write(f"S\t{name}\n")
        return self.files.setdefault(path, len(self.files) * LINES_PER_FILE)

    def line_of(self, frame: Optional[FrameType]) -> int:
        """Of the nearest frame that is the program's own."""
        while frame and frame.f_code.co_filename not in self.files:
            frame = frame.f_back
        return self.files[frame.f_code.co_filename] + (frame.f_lineno or 0) if frame else 0

    def switch_off(self) -> None:
        self.is_on = False
        self.open.clear()
        self.stack.clear()

    def enter(self) -> None:
        frame = sys._getframe(1)
        if self.thread != threading.get_ident() and self.thread is not None and self.is_on:
            # Half of a search that is spread over threads would look like a wrong one.
            self.switch_off()
            self.file.truncate(self.file.seek(0))
        function = self.functions.get(id(frame.f_code)) or self.define(frame.f_code)
        function.calls += 1
        if not self.is_on or function.calls > DETAILED_CALLS and not function.has_children:
            return
        above = frame.f_back
        while above and above not in self.open:
            above = above.f_back
        caller = self.open[above] if above else None
        # Generators that were left waiting end here.
        while self.stack and self.stack[-1] is not caller:
            self.close()
        own, outer = frame.f_locals, caller.frame.f_locals if caller else {}
        records = ""
        if caller:
            self.count(caller)
            records = "L"
            for name in caller.function.variables:
                value = outer.get(name, self)
                records += (SMALL[value] if type(value) is int and 0 <= value < 256 else
                            "\t" + show(value) if type(value) in SCALARS else "\t")
            records += "\n"
        else:
            self.thread = threading.get_ident()
            self.shared.find(frame)
        records += f"C\t{function.number}\t{self.line_of(frame.f_back)}"
        for name in function.arguments:
            value = own.get(name)
            records += (SMALL[value] if type(value) is int and 0 <= value < 256 else
                        ("\t&" if value is outer.get(name, self) else "\t") + self.shared.text(value))
        self.write_step(frame, records)
        self.open[frame] = call = Call(frame, function)
        self.stack.append(call)

    def define(self, code: CodeType) -> Function:
        function = self.functions[id(code)] = Function(code, len(self.functions))
        if self.is_on:
            name = code.co_name.strip("<>")
            self.file.write("\t".join(["F", name, str(len(function.arguments)), *function.variables]) + "\n")
        return function

    def count(self, caller: Call) -> None:
        """Ends the run at a limit."""
        self.calls += 1
        caller.children += 1
        caller.function.has_children = self.has_searched = True
        if self.calls % 16 == 0 or self.calls < 16:
            self.last_recursion = time.process_time()
        if self.calls == DETAILED_CALLS:
            self.shared.is_brief = True
            vars(builtins).update(__answer__=lambda value: value)
        if len(self.stack) > DEEPEST or len(self.stack) > sys.getrecursionlimit() - OWN_FRAMES:
            self.end("depth" if len(self.stack) > DEEPEST else "recursion",
                     commonest(self.line_of(call.frame) for call in self.stack))
        if caller.children > MOST_CHILDREN:
            self.end("width", self.line_of(caller.frame))
        if self.calls >= MOST_CALLS:
            self.end("calls", 0)

    def write_step(self, frame: FrameType, records: str) -> None:
        lines = self.line_sets.get(ran := frozenset(self.ran)) or self.line_sets.setdefault(ran, f"T\t{self.ran or '{}'}\n")
        self.file.write(f"{lines}{self.shared.changes(frame)}{records}\n")
        self.ran.clear()

    def result(self, value: Value, line: int) -> Value:
        call = self.open.get(sys._getframe(1))
        if call:
            call.result, call.line = value, line
        return value

    def give(self, value: Value, is_passed_on: bool = False) -> Value:
        call = self.open.get(sys._getframe(1))
        if call:
            call.yielded = "…" if is_passed_on else show(value)
        return value

    def fail(self) -> None:
        call = self.open.get(sys._getframe(1))
        _, error, trace = sys.exc_info()
        if call and trace:
            call.has_raised = type(error) is not GeneratorExit
            call.line = self.files[call.frame.f_code.co_filename] + (trace.tb_lineno or 0)

    def leave(self, value: object = None) -> object:
        frame = sys._getframe(1)
        while frame in self.open:
            self.close()
        return value

    def close(self) -> None:
        call = self.stack.pop()
        del self.open[call.frame]
        line, own = call.line or self.line_of(call.frame), call.frame.f_locals
        if call.has_raised:
            return self.write_step(call.frame, f"X\t{line}")
        records = f"R\t{line}\t{'None' if call.result is None else self.shared.text(call.result)}"
        for name in call.function.variables:
            value = own.get(name, self)
            records += (SMALL[value] if type(value) is int and 0 <= value < 256 else
                        "\t" if value is self else "\t" + self.shared.text(value))
        self.write_step(call.frame, f"Y\t{call.yielded}\n{records}" if call.yielded else records)

    def answer(self, value: Value) -> Value:
        if not self.stack or self.answers > 20 * DETAILED_CALLS:
            return value
        frame = sys._getframe(1)
        above = frame.f_back
        while above and above.f_code.co_name.startswith("<"):
            above = above.f_back
        if above is self.stack[-1].frame and (text := show(value, 1)) in ("True", "False", "None", "0", "1"):
            self.answers += 1
            given = ", ".join([str(each) if type(each) is int else name
                               for name, each in zip(frame.f_code.co_varnames, frame.f_locals["__given__"])
                               if name not in ("self", "cls")])
            self.file.write(f"H\t{self.line_of(frame)}\t{frame.f_code.co_name}({given})\t{text}\n")
        return value

    def printed(self) -> None:
        """Notes the line, since one that prints solutions is not one that prints what the search is doing."""
        if self.stack and self.stack[-1].printed != (line := self.line_of(self.stack[-1].frame)):
            self.stack[-1].printed = line
            self.file.write(f"P\t{line}\n")
