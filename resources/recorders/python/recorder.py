"""What the hooks in a program call.

`enter` and `close` take most of a run's time, and a call of a function costs as much as a field. So they do the usual
case in line.
"""
from __future__ import annotations

import builtins
import collections
import sys
import threading
import time
from sys import _getframe
from types import CodeType, FrameType
from typing import Any, Callable, Iterable, NoReturn, Optional, TextIO, TypeVar

from .plain import SCALARS, Recent, show_plain, show_scalar
from .shared import Shared
from .values import forget, show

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
        self.number = str(number)
        given = code.co_varnames[:code.co_argcount + code.co_kwonlyargcount]
        self.arguments = given[1:] if given[:1] in (("self",), ("cls",)) else given
        self.variables = [*self.arguments, *(name for name in dict.fromkeys(code.co_varnames + code.co_cellvars)
                                             if name not in given and name != "__result__")]
        # By the instruction, since Python looks a line up from the function's start.
        self.lines: dict[int, str] = {}
        self.calls = 0
        self.has_children = False


class Call:
    frame: FrameType
    function: Function
    children = failed_at = 0
    # The instruction that printed last.
    printed = -1
    has_raised = False
    yielded = ""


class Recorder:
    def __init__(self, file: TextIO, end: Callable[[str, int], NoReturn]) -> None:
        self.write, self.end = file.write, end
        # The number that each of the program's files adds to its lines.
        self.files: dict[str, int] = {}
        # By their places in the source.
        self.functions: dict[str, Function] = {}
        self.shared = Shared(self.files)
        self.stack: list[Call] = []
        self.open: dict[FrameType, Call] = {}
        self.ran: set[int] = set()
        self.line_sets = Recent(lambda lines: f"T\t{{{', '.join(map(str, sorted(lines)))}}}\n")
        self.calls = self.answers = self.next_check = self.deepest = 0
        self.thread: Optional[int] = None
        self.is_on = True
        self.has_searched = False
        # The program speaks of RecursionError, so it may catch one and go on.
        self.expects_overflow = False
        self.last_recursion = time.process_time()
        vars(builtins).update(__recorder__=self, __enter_call__=self.enter, __leave_call__=self.leave,
                              __ran__=self.ran.add, __detailed__=True, __type__=type, __int__=int)

    def add_file(self, path: str, name: str) -> int:
        if self.files and path not in self.files:
            self.write(f"S\t{name}\n")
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
        self.shared = Shared(self.files)
        forget()

    def enter(self, place: str, arguments: tuple[object, ...]) -> None:
        frame = _getframe(1)
        above, stack = frame.f_back, self.stack
        function = self.functions.get(place) or self.define(place, frame.f_code)
        function.calls += 1
        caller = stack[-1] if stack and stack[-1].frame is above else None
        if not caller:
            self.keep_to_one_thread()
        if not self.is_on or function.calls > DETAILED_CALLS and not function.has_children:
            return
        if caller:
            line = caller.function.lines.get(caller.frame.f_lasti) or self.learn_line(caller)
        else:
            line, caller = str(self.line_of(above)), self.caller_of(frame)
        if caller:
            self.calls += 1
            caller.children += 1
            if caller.children == 1:
                caller.function.has_children = self.has_searched = True
            if self.calls >= self.next_check or len(stack) > self.deepest or caller.children > MOST_CHILDREN:
                self.check_limits(caller)
            outer, records = caller.frame.f_locals, "L"
            for name in caller.function.variables:
                value = outer.get(name, self)
                records += (SMALL[value] if type(value) is int and 0 <= value < 256 else
                            "\t" + show_scalar(value) if type(value) in SCALARS else "\t")
            records = f"{records}\nC\t{function.number}\t{line}"
        else:
            self.thread = threading.get_ident()
            self.shared.find(frame)
            outer, records = {}, f"C\t{function.number}\t{line}"
        index = 0
        for value in arguments:
            if type(value) is int and 0 <= value < 256:
                records += SMALL[value]
            else:
                mark = "&" if value is outer.get(function.arguments[index], self) else ""
                records += f"\t{mark}{show_plain(value) or self.shared.text(value)}"
            index += 1
        self.write_step(frame, records)
        self.open[frame] = call = Call()
        call.frame, call.function = frame, function
        stack.append(call)

    def keep_to_one_thread(self) -> None:
        """Half of a search that is spread over threads would look like a wrong one."""
        if self.is_on and self.thread not in (None, threading.get_ident()):
            self.switch_off()
            self.write("Z\n")

    def learn_line(self, call: Call) -> str:
        return call.function.lines.setdefault(call.frame.f_lasti, str(self.line_of(call.frame)))

    def caller_of(self, frame: FrameType) -> Optional[Call]:
        above = frame.f_back
        while above and above not in self.open:
            above = above.f_back
        caller = self.open[above] if above else None
        # Generators that were left waiting end here.
        while self.stack and self.stack[-1] is not caller:
            self.close()
        return caller

    def define(self, place: str, code: CodeType) -> Function:
        function = self.functions[place] = Function(code, len(self.functions))
        if self.is_on:
            name = code.co_name.strip("<>")
            self.write("\t".join(["F", name, str(len(function.arguments)), *function.variables]) + "\n")
        return function

    def check_limits(self, caller: Call) -> None:
        """Ends the run at one. Unless one is near, this is done for every twentieth call."""
        self.next_check = self.calls + (1 if self.calls < 20 else 20 - self.calls % 20)
        self.deepest = min(DEEPEST, sys.getrecursionlimit() - OWN_FRAMES)
        self.last_recursion = time.process_time()
        if self.calls == DETAILED_CALLS:
            self.shared.is_brief = True
            vars(builtins).update(__detailed__=False)
        if self.expects_overflow and self.deepest < len(self.stack) <= DEEPEST:
            raise RecursionError("maximum recursion depth exceeded")
        if len(self.stack) > self.deepest:
            self.end("depth" if len(self.stack) > DEEPEST else "recursion",
                     commonest(self.line_of(call.frame) for call in self.stack))
        if caller.children > MOST_CHILDREN:
            self.end("width", self.line_of(caller.frame))
        if self.calls >= MOST_CALLS:
            self.end("calls", 0)

    def write_step(self, frame: FrameType, records: str) -> None:
        changes = self.shared.changes(frame) if self.shared.watched else ""
        self.write(f"{self.line_sets[frozenset(self.ran)]}{changes}{records}\n")
        self.ran.clear()

    def give(self, value: Value, is_passed_on: bool = False) -> Value:
        call = self.open.get(_getframe(1))
        if call:
            call.yielded = "…" if is_passed_on else show(value)
        return value

    def fail(self) -> None:
        call = self.open.get(_getframe(1))
        _, error, trace = sys.exc_info()
        if call and trace:
            call.has_raised = type(error) is not GeneratorExit
            call.failed_at = self.files[call.frame.f_code.co_filename] + (trace.tb_lineno or 0)

    def leave(self, value: object = None) -> object:
        frame = _getframe(1)
        while frame in self.open:
            self.close()
        return value

    def close(self) -> None:
        call = self.stack.pop()
        del self.open[call.frame]
        own = call.frame.f_locals
        if call.has_raised:
            return self.write_step(call.frame, f"X\t{call.failed_at}")
        result, line = own.get("__result__") or (None, call.failed_at or self.line_of(call.frame))
        records = f"R\t{line}\tNone" if result is None else f"R\t{line}\t{self.shared.text(result)}"
        for name in call.function.variables:
            value = own.get(name, self)
            records += (SMALL[value] if type(value) is int and 0 <= value < 256 else
                        "\t" if value is self else "\t" + (show_plain(value) or self.shared.text(value)))
        self.write_step(call.frame, f"Y\t{call.yielded}\n{records}" if call.yielded else records)

    def answer(self, value: object, question: str, given: tuple[object, ...]) -> None:
        """The question is its line and its name, with a `%s` for each thing that it was given."""
        if not self.stack or self.answers > 20 * DETAILED_CALLS:
            return
        above = _getframe(2)
        while above is not self.stack[-1].frame:
            if not above.f_code.co_name.startswith("<") or not above.f_back:
                return
            above = above.f_back
        if type(value) is bool or (value := show(value, 1)) in ("True", "False", "None", "0", "1"):
            self.answers += 1
            try:
                self.write(f"H\t{question % given}\t{value}\n")
            except ValueError:  # a number is too long to write
                pass

    @staticmethod
    def without_hooks(names: Any) -> Any:
        """For a program that asks for its own variables."""
        for name in ("__result__", "__given__"):
            if type(names) is dict:
                names.pop(name, None)
            elif type(names) is list and name in names:
                names.remove(name)
        return names

    def printed(self) -> None:
        """Notes the line, since one that prints solutions is not one that prints what the search is doing."""
        if self.stack and (call := self.stack[-1]).printed != call.frame.f_lasti:
            call.printed = call.frame.f_lasti
            self.write(f"P\t{call.function.lines.get(call.printed) or self.learn_line(call)}\n")
