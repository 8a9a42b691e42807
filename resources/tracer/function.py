"""One of the program's functions, which may turn out to be the search."""
from __future__ import annotations

import functools
import inspect
from types import CodeType, FrameType
from typing import Any, Callable, Hashable, Optional

from .choice import DEPTH, Choice, Sample, SizeSource, named_sizes
from .readings import Queens
from .values import Namespace, Path, fingerprint, freeze, look_up, paths_in, repeats_a_row
from .writer import Writer

# The board is chosen from this many calls.
SAMPLES = 250
# What any call changes, such as a count of calls, is learnt from this many.
NOISE_CALLS = 2000


class Call:
    __slots__ = ("frame", "caller", "index", "queens", "children", "before", "signs", "answers", "raised_at", "line")

    def __init__(self, frame: FrameType, caller: Optional[Call], index: int) -> None:
        self.frame, self.caller, self.index = frame, caller, index
        self.queens: Queens = []
        self.children = 0
        # The fingerprints of what it might store a result in.
        self.before: Optional[list[object]] = None
        # What it has done that may report a board: print, yield, return something, raise, or change a variable.
        self.signs: list[Hashable] = []
        # It has returned or yielded something. That is noted only of the outermost calls and the innermost.
        self.answers = False
        self.raised_at = -1
        self.line = frame.f_lineno


def arguments_of(code: CodeType) -> tuple[str, ...]:
    names = code.co_varnames[:code.co_argcount + code.co_kwonlyargcount]
    return names[1:] if names[:1] in (("self",), ("cls",)) else names


class Function:
    """Until it is chosen, it keeps its first calls with all their variables. Then it writes them, and each later one."""

    def __init__(self, code: CodeType, writer: Writer) -> None:
        self.code, self.writer = code, writer
        self.arguments = arguments_of(code)
        self.locals = [name for name in code.co_varnames + code.co_cellvars if name not in self.arguments]
        self.is_generator = bool(code.co_flags & inspect.CO_GENERATOR)
        self.is_recursive = False
        self.calls = 0
        self.stack: list[Call] = []
        self.open: dict[FrameType, Call] = {}
        self.samples: list[Sample] = []
        self.kept: list[Callable[[], None]] = []
        self.choice: Optional[Choice] = None
        self.is_writing = False
        self.size_source: Optional[SizeSource] = None
        self.size = 0
        self.paths: list[Path] = []
        self.stores: list[Path] = []
        self.outer: list[FrameType] = []
        # The variables that are grids whose rows are all one list.
        self.shared_rows: list[str] = []

    def is_sampling(self) -> bool:
        return self.calls <= SAMPLES

    def do(self, write: Callable[..., None], *arguments: Any) -> None:
        if self.is_writing:
            write(*arguments)
        elif self.is_sampling():
            self.kept.append(functools.partial(write, *arguments))

    def start_writing(self, choice: Optional[Choice]) -> None:
        self.choice, self.is_writing = choice, True
        self.size_source = choice.size if choice else next(iter(named_sizes(self.samples[0])), None)
        for write in self.kept:
            write()
        self.paths = (choice.reading.paths() if choice else []) + ([self.size_source.path] if self.size_source else [])

    def namespace(self, frame: FrameType) -> Namespace:
        """Its variables, and those of the functions that started the search, which its helpers may use."""
        namespace: Namespace = {}
        for outer in self.outer:
            namespace.update(outer.f_locals)
        namespace.update(frame.f_locals)
        return namespace

    def begin_search(self, frame: FrameType) -> None:
        self.outer = []
        outer = frame.f_back
        while outer and len(self.outer) < 4:
            if outer.f_code.co_filename == self.code.co_filename and not outer.f_code.co_name.startswith("<"):
                self.outer.insert(0, outer)
            outer = outer.f_back
        if self.calls == 1:
            namespace = self.namespace(frame)
            # Its own come first, so that they win a tie.
            paths = list(paths_in({**frame.f_locals, **frame.f_globals, **namespace}))[:100]
            self.stores = [path for path in paths if path[0] not in self.arguments or
                           not isinstance(look_up(namespace, frame.f_globals, path), (int, str, tuple)) or path[1:]]
            self.paths = [*paths, DEPTH]
            self.shared_rows = [".".join(path) for path in paths if repeats_a_row(look_up(namespace, frame.f_globals, path))]

    def enter(self, frame: FrameType) -> Call:
        above = frame.f_back
        while above and above not in self.open:
            above = above.f_back
        caller = self.open[above] if above else None
        # Generators that were left waiting end here.
        while self.stack and self.stack[-1] is not caller:
            self.close(False)
        call = Call(frame, caller if self.stack else None, self.calls)
        self.calls += 1
        if call.caller:
            call.caller.children += 1
            self.is_recursive = True
        if self.is_writing or self.is_sampling():
            self.note(call)
        self.stack.append(call)
        self.open[frame] = call
        return call

    def note(self, call: Call) -> None:
        frame, caller = call.frame, call.caller
        if not caller:
            self.begin_search(frame)
        namespace, module = self.namespace(frame), frame.f_globals
        values = {path: freeze(look_up(namespace, module, path)) for path in self.paths}
        values[DEPTH] = len(self.stack)
        if not self.is_writing:
            self.samples.append(Sample(values, caller.index, self.stack[0].index) if caller else
                                Sample(values, None, call.index))
        label = ", ".join([f"{name}={namespace[name]}" if type(namespace.get(name)) in (int, bool) else name
                           for name in self.arguments])
        calling = caller.frame if caller else frame.f_back
        own = caller.frame.f_locals if caller else {}
        variables = " ".join([f"{name}={own[name]}" for name in self.locals if type(own.get(name)) is int][:3])
        self.do(self.write_call, call, values, f"{self.code.co_name}({label})", calling.f_lineno if calling else 0,
                variables)
        if self.calls < NOISE_CALLS or len(call.queens) >= self.size - 1:
            call.before = [fingerprint(look_up(namespace, module, path)) for path in self.stores]

    def write_call(self, call: Call, values: dict[Path, Any], label: str, line: int, variables: str) -> None:
        above = call.caller.queens if call.caller else []
        if not call.caller:
            self.size = self.size_source.size(values) if self.size_source else 0
            self.writer.record("S", min(max(self.size, 0), 1000))
        if self.choice:
            queens = self.choice.reading.queens(values, above)
            if queens and self.choice.reading.arriving and len(above) == self.size:
                queens = above
            call.queens = above if queens is None else queens
        self.writer.call(label, line, variables, call.queens, above)

    def pause(self, call: Call, result: object) -> None:
        """The call returns, raises or yields."""
        frame = call.frame
        call.line = frame.f_lineno
        raised = call.raised_at == frame.f_lasti and result is None
        if call.children == 0 or not call.caller:
            call.answers |= result is not None if self.is_generator else freeze(result, 3) not in (None, 0, "", ())
        if call.children == 0:
            if raised or call.answers:
                call.signs.append("raise" if raised else "result")
            if call.before is not None:
                namespace, module = self.namespace(frame), frame.f_globals
                call.signs += [path for path, before in zip(self.stores, call.before)
                               if fingerprint(look_up(namespace, module, path)) != before]
        if not self.is_generator or result is None:
            while frame in self.open:
                self.close(raised)

    def close(self, raised: bool) -> None:
        call = self.stack.pop()
        del self.open[call.frame]
        self.do(self.writer.leave, call.line, call.signs if call.children == 0 else ["result"] * call.answers, raised)
