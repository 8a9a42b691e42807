"""Watches every call of the program's functions, and has the one that searches recorded."""
from __future__ import annotations

import collections
import inspect
import math
import sys
import time
import traceback
from types import CodeType, FrameType
from typing import Any, Callable, NoReturn, Optional

from .choice import Choice, by_columns, choose
from .function import SAMPLES, Function, arguments_of
from .values import freeze
from .writer import Writer

MOST_CALLS = 500_000
# A run is stopped where one call makes this many others, or calls go this deep.
MOST_CHILDREN = 5000
DEEPEST = 10_000
# Of Python's limit on recursion, the tracer keeps this many frames for itself.
OWN_FRAMES = 40
COMPREHENSIONS = ("<module>", "<genexpr>", "<listcomp>", "<setcomp>", "<dictcomp>")

Trace = Callable[[FrameType, str, Any], Any]


def commonest(lines: list[int]) -> int:
    return collections.Counter(lines).most_common(1)[0][0]


class Tracer:
    def __init__(self, file: str, writer: Writer, board: str, end: Callable[[str, int], NoReturn]) -> None:
        self.file, self.writer, self.board, self.end = file, writer, board, end
        self.functions: dict[CodeType, Function] = {}
        # Those that may yet be the search, or the one that is.
        self.followed = self.functions
        self.search: Optional[Function] = None
        self.boards: list[str] = []
        # For each function that is running, its arguments if it may be deciding for its caller.
        self.running: list[Optional[tuple[object, ...]]] = []
        self.arguments: dict[CodeType, tuple[str, ...]] = {}
        self.last_recursion = time.process_time()
        self.is_finished = False

    def trace(self, frame: FrameType, _event: str, _argument: Any) -> Optional[Trace]:
        code = frame.f_code
        # The body of a class is the only other code that is not optimised.
        if code.co_filename != self.file or code.co_name in COMPREHENSIONS or not code.co_flags & inspect.CO_OPTIMIZED:
            return None
        frame.f_trace_lines = False
        if self.is_finished:
            self.end("done", 0)
        if len(self.running) > min(sys.getrecursionlimit() - OWN_FRAMES, DEEPEST):
            self.end("depth" if len(self.running) > DEEPEST else "recursion",
                     commonest([line for _, line in traceback.walk_stack(frame)]))
        names = self.arguments.get(code)
        if names is None:
            names = self.arguments[code] = arguments_of(code)
            self.functions[code] = Function(code, self.writer)
        function = self.followed.get(code)
        if function and frame not in function.open:
            self.enter(function, frame)
        if function and function is self.search:
            self.running.append(None)
        else:
            values = frame.f_locals
            self.running.append(tuple([values[name] if type(values.get(name)) is int else name for name in names]))
        return self.trace_call

    def enter(self, function: Function, frame: FrameType) -> None:
        call = function.enter(frame)
        if not function.is_recursive:
            return
        if function.calls % 16 == 0 or function.calls < 16:
            self.last_recursion = time.process_time()
        if call.caller and call.caller.children > MOST_CHILDREN:
            self.end("width", call.caller.frame.f_lineno)
        if function.calls == SAMPLES:
            self.consider([function])
        if function.calls >= MOST_CALLS:
            self.end("calls", 0)

    def trace_call(self, frame: FrameType, event: str, result: Any) -> Trace:
        if self.is_finished:
            self.end("done", 0)
        function = self.followed.get(frame.f_code)
        call = function and function.open.get(frame)
        if event == "exception":
            if call:
                call.raised_at = frame.f_lasti
            return self.trace_call
        if function and call:
            function.pause(call, result)
        arguments = self.running.pop()
        if arguments is not None and (result is None or type(result) is bool or freeze(result, 1) in (0, 1)):
            above = frame.f_back
            while above and above.f_code.co_name in COMPREHENSIONS:
                above = above.f_back
            caller = above and self.followed.get(above.f_code)
            if caller and caller is not function and caller.stack and caller.stack[-1].frame is above:
                caller.do(self.writer.decision, frame.f_code.co_name, arguments, frame.f_lineno, result)
        return self.trace_call

    def printed(self) -> None:
        """Notes the line, since one that prints solutions is not one that prints what the search is doing."""
        for function in self.followed.values():
            call = function.stack[-1] if function.stack else None
            if call and call.children == 0 and (call.frame.f_lineno,) not in call.signs:
                call.signs.append((call.frame.f_lineno,))

    def has_searched(self) -> bool:
        return any(function.is_recursive for function in self.functions.values())

    def is_searching(self) -> bool:
        return any(function.is_recursive and function.stack and not function.is_generator
                   for function in list(self.followed.values()))

    def consider(self, functions: list[Function]) -> None:
        # The time that this takes is not the program's, which must not be called stuck for it.
        self.last_recursion = math.inf
        found: list[tuple[Choice, Function]] = [(choice, function) for function in functions
                                                for choice in choose(function.samples)]
        found.sort(key=lambda each: each[0].rank, reverse=True)
        self.boards += [".".join(choice.reading.variable) for choice, _ in found]
        for choice, function in found:
            name = ".".join(choice.reading.variable)
            if self.board in ("", name, choice.reading.variable[-1]):
                self.writer.record("B", self.writer.text(name))
                self.adopt(function, choice)
                break
        self.last_recursion = time.process_time()

    def adopt(self, function: Function, choice: Optional[Choice]) -> None:
        self.search, self.followed = function, {function.code: function}
        transposed = choice.fills_columns(function.arguments) if choice else by_columns(function.arguments)
        self.writer.record("F", self.writer.text(function.code.co_name), int(transposed))
        function.start_writing(choice)

    def finish(self) -> None:
        """Chooses from what there is, and says why if that is nothing. It may be called on another thread."""
        self.is_finished = True
        recursive = [function for function in self.functions.values() if function.is_recursive]
        if not self.search:
            self.consider([function for function in recursive if function.calls < SAMPLES])
        for name in dict.fromkeys(self.boards):
            self.writer.record("A", self.writer.text(name))
        for function in [self.search] if self.search else list(self.functions.values()):
            for name in function.shared_rows[:1]:
                self.writer.record("W", self.writer.text(name))
        if self.search:
            return
        if recursive:
            function = max(recursive, key=lambda function: function.calls)
            last = function.samples[-1].values
            masks = sum(type(last.get((name,))) is int for name in function.arguments) >= 3
            self.writer.record("O", "other-board" if self.boards else "bit-masks" if masks else "no-board")
            self.adopt(function, None)
            return
        # One that names itself was meant to recurse, and has found no square to go on from.
        meant = [function for code, function in self.functions.items()
                 if code.co_name in code.co_names + code.co_freevars and not code.co_name.startswith("__")]
        self.writer.record("O", "never-recursed" if meant else "no-recursion" if self.functions else "no-calls")
        if meant:
            self.adopt(meant[0], None)
