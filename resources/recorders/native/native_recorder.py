"""Records a C or C++ program from within gdb. core/follow/run_trace.h describes what it writes."""
from __future__ import annotations

import bisect
import math
import os
import re
from typing import Any, Callable, Iterator, Optional, TextIO

import gdb
from native_values import Values, bare

LINES_PER_FILE = 1_000_000
# Each stop costs a good part of a millisecond, so helpers are heard only at first.
MOST_ANSWERS = 900
DETAILED_CALLS = 300
# Deeper than this, the program runs on unwatched.
DEEPEST = 1000


class Stop(gdb.Breakpoint):  # type: ignore[misc]
    def __init__(self, address: int, action: Callable[[Any], None]) -> None:
        super().__init__(f"*{address:#x}", internal=True)
        self.action = action

    def stop(self) -> bool:
        self.action(gdb.newest_frame())
        return self.recorder.has_stops_to_drop  # type: ignore[no-any-return]


class Function:
    def __init__(self, block: Any, lines: list[tuple[int, int]], name: str) -> None:
        """`lines` are the places in its code at which a line begins."""
        self.block, self.lines, self.name = block, lines, name
        self.arguments = [symbol for symbol in block if symbol.is_argument and symbol.name not in ("this", "__closure")]
        self.result = bare(block.function.type.target())
        self.variables = [symbol.name for symbol in self.arguments]
        self.number = -1
        # That of a call which runs into the closing brace.
        self.last_line = lines[-1][1]

    def start(self) -> int:
        """Past the prologue, which takes longer if it works out the size of an array."""
        has_bounds = any("variable length" in str(symbol.type) or "[]" in str(symbol.type) for symbol in self.arguments)
        later = [address for address, line in self.lines if line > self.lines[0][1] and has_bounds]
        return later[0] if later else self.lines[min(1, len(self.lines) - 1)][0]

    def line_at(self, address: int) -> int:
        return self.lines[bisect.bisect(self.lines, (address, math.inf)) - 1][1]

    def instructions(self) -> list[tuple[int, list[str]]]:
        code = gdb.selected_inferior().architecture().disassemble(self.block.start, self.block.end - 1)
        return [(each["addr"], each["asm"].split()) for each in code]


class Call:
    def __init__(self, function: Function, base: int, given: list[int]) -> None:
        self.function, self.base, self.given = function, base, given
        self.line = function.last_line
        self.question = ""


def variables_in(block: Any) -> Iterator[Any]:
    """Those of a block and the blocks around it, up to its function's."""
    while block:
        yield from (symbol for symbol in block if symbol.is_variable and not symbol.name.startswith("_"))
        block = None if block.function else block.superblock


def base_of(frame: Any) -> int:
    """It tells frames apart, and is less in a deeper one."""
    return int(frame.older().read_register("sp"))


def address_of(value: Any) -> int:
    code = bare(value.type).code
    if code == gdb.TYPE_CODE_REF:
        return int(value.referenced_value().address)
    return int(value) if code == gdb.TYPE_CODE_PTR else 0


class Recorder:
    def __init__(self, file: TextIO, sources: dict[str, list[str]], size: int) -> None:
        """`sources` has the lines of each of the program's files, by name."""
        self.file, self.sources = file, sources
        self.values = Values(size)
        self.stack: list[Call] = []
        self.helper: Optional[Call] = None
        self.stops: list[Stop] = []
        self.helper_stops: list[Stop] = []
        self.globals: dict[str, Any] = {}
        self.written: dict[str, str] = {}
        self.functions = self.calls = self.answers = self.printed = 0
        self.has_searched = self.is_too_deep = False
        # A breakpoint may not be removed while gdb is asking about one.
        self.has_stops_to_drop = False
        Stop.recorder = self

    def first_line(self, symtab: Any) -> Optional[int]:
        name = os.path.basename(symtab.filename) if symtab else ""
        return list(self.sources).index(name) * LINES_PER_FILE if name in self.sources else None

    def line_of(self, frame: Any) -> int:
        """Of the nearest frame that is the program's own."""
        while frame and self.first_line(frame.find_sal().symtab) is None:
            frame = frame.older()
        return (self.first_line(frame.find_sal().symtab) or 0) + int(frame.find_sal().line) if frame else 0

    def text_of(self, line: int) -> str:
        return "".join(list(self.sources.values())[line // LINES_PER_FILE][line % LINES_PER_FILE - 1:line % LINES_PER_FILE])

    def watch(self, symtab: Any, followed: set[str]) -> None:
        for symbol in (*symtab.global_block(), *symtab.static_block()):
            if (symbol.is_variable or symbol.is_constant) and self.first_line(symbol.symtab) is not None and \
                    bare(symbol.type).code != gdb.TYPE_CODE_ENUM:
                self.globals[symbol.name.replace("::", ".")] = symbol
        lines: dict[int, list[tuple[int, int]]] = {}
        for address, line in sorted({(entry.pc, entry.line) for entry in symtab.linetable() if entry.line > 0}):
            block = gdb.block_for_pc(address)
            while block and not block.function:
                block = block.superblock
            if block:
                lines.setdefault(block.start, []).append((address, (self.first_line(symtab) or 0) + line))
        for start, own in lines.items():
            block = gdb.block_for_pc(start)
            is_lambda = "operator()" in block.function.name
            found = re.search(r"(\w+)\s*=\s*\[" if is_lambda else r"(\w+)(\[abi:\w+\])?(<.*>)?(\(|$)",
                              self.text_of(own[0][1]) if is_lambda else block.function.name.replace("(anonymous ", ""))
            function = Function(block, own, found[1] if found else "")
            if function.name in followed:
                self.stops += self.stops_in(function, self.enter, self.leave)
            elif function.name not in ("", "main") and function.result.code in (gdb.TYPE_CODE_BOOL, gdb.TYPE_CODE_INT):
                self.helper_stops += self.stops_in(function, self.ask, self.answer)

    def stops_in(self, function: Function, enter: Callable[[Function, Any], None],
                 leave: Callable[[Any], None]) -> list[Stop]:
        """An early `return` jumps to the closing brace, or is a `nop` before it, so its line is noted there."""
        def note(line: int) -> Callable[[Any], None]:
            def set_line(_: Any) -> None:
                for call in [each for each in (self.helper, *self.stack[-1:]) if each and each.function is function][:1]:
                    call.line = line
            return set_line

        stops = [Stop(function.start(), lambda frame: enter(function, frame))]
        for address, (word, *operands) in function.instructions():
            line = function.line_at(address)
            if word in ("ret", "retq"):
                stops.append(Stop(address, leave))
            elif re.search(r"\breturn\b", self.text_of(line)):
                if function.result.code != gdb.TYPE_CODE_VOID:
                    function.last_line = line
                if word == "nop" or word in ("jmp", "b") and operands[0].startswith("0x") and \
                        function.line_at(int(operands[0], 16)) != line:
                    stops.append(Stop(address, note(line)))
        return stops

    def drop_stops(self) -> None:
        for stop in self.helper_stops + (self.stops if self.is_too_deep else []):
            stop.enabled = False
        self.has_stops_to_drop = False

    def write_changes(self, frame: Any, function: Function) -> None:
        shared = {name: symbol.value() for name, symbol in self.globals.items() if not symbol.needs_frame}
        for symbol in function.block:
            if symbol.name == "this" and symbol.is_argument:
                this = symbol.value(frame).dereference()
                shared.update({field.name: this[field] for field in bare(this.type).fields()
                               if field.name and hasattr(field, "bitpos") and not field.artificial})
            elif symbol.is_variable and symbol.name not in ("this", "__func__", "__PRETTY_FUNCTION__") and (
                    not symbol.needs_frame or "operator()" in function.block.function.name and symbol.line <= 0):
                shared[symbol.name] = symbol.value(frame)
        for name, value in shared.items():
            text = self.values.show(value)
            if self.written.get(name) != text and text not in ("?", "function"):
                self.written[name] = text
                self.file.write(f"G\t{name}\t{text}\n")
        if self.printed != (printed := os.path.getsize("printed")):
            self.printed = printed
            self.file.write("P\t0\n")

    def unwind(self, base: int) -> None:
        """Past the calls that an exception has ended."""
        while self.stack and self.stack[-1].base < base:
            self.file.write(f"X\t{self.stack.pop().line}\n")

    def note_arrays(self, frame: Any) -> None:
        for symbol in self.globals.values():
            self.values.note_array(symbol.value())
        while (frame := frame.older()) and self.first_line(frame.find_sal().symtab) is not None:
            for symbol in variables_in(frame.block()):
                self.values.note_array(symbol.value(frame))

    def enter(self, function: Function, frame: Any) -> None:
        base, older = base_of(frame), frame.older()
        self.unwind(base)
        if self.stack and self.stack[-1].base == base:  # a loop has come back to the first line
            return
        if function.number < 0:
            function.number, self.functions = self.functions, self.functions + 1
            locals_ = (symbol.name for address, _ in function.lines for symbol in variables_in(gdb.block_for_pc(address)))
            function.variables = list(dict.fromkeys([*function.variables, *locals_]))
            self.file.write("\t".join(["F", function.name, str(len(function.arguments)), *function.variables]) + "\n")
        if not self.stack:
            self.note_arrays(frame)
        self.write_changes(frame, function)
        if self.stack and older.function() and older.block().start >= self.stack[-1].function.block.start >= 0 and \
                older.block().end <= self.stack[-1].function.block.end:
            self.write_callers(older)
        values = [symbol.value(frame) for symbol in function.arguments]
        given = list(map(address_of, values))
        shared = self.stack[-1].given if self.stack else []
        texts = ["&" * (address != 0 and address in shared) + self.values.show(value)
                 for address, value in zip(given, values)]
        self.file.write("\t".join(["C", str(function.number), str(self.line_of(older)), *texts]) + "\n")
        self.has_searched |= bool(self.stack)
        self.stack.append(Call(function, base, given))
        self.calls += 1
        self.values.is_brief = self.calls > DETAILED_CALLS
        if len(self.stack) > DEEPEST:
            self.is_too_deep = self.has_stops_to_drop = True

    def write_callers(self, frame: Any) -> None:
        """Those that are declared on a later line have no value yet."""
        line = frame.find_sal().line
        own: dict[str, str] = {}
        for symbol in variables_in(frame.block()):
            if bare(symbol.type).code == gdb.TYPE_CODE_ARRAY:
                self.values.note_array(symbol.value(frame))
            elif symbol.line < line and bare(symbol.type).code in (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_BOOL):
                own.setdefault(symbol.name, self.values.show(symbol.value(frame)))
        self.file.write("\t".join(["L", *(own.get(name, "") for name in self.stack[-1].function.variables)]) + "\n")

    def result_of(self, function: Function, frame: Any) -> str:
        """It is still in its register. An object that is not plain lies where that points."""
        kind, is_arm = function.result, "aarch64" in frame.architecture().name()
        if kind.code == gdb.TYPE_CODE_VOID:
            return ""
        if kind.code == gdb.TYPE_CODE_FLT and kind.sizeof <= 8:
            register = frame.read_register("v0" if is_arm else "xmm0")
            if is_arm:
                return self.values.show(register["d" if kind.sizeof == 8 else "s"]["f"][0])
            return self.values.show(register["v2_double" if kind.sizeof == 8 else "v4_float"][0])
        word = frame.read_register("x0" if is_arm else "rax" if "64" in frame.architecture().name() else "eax")
        if kind.code == gdb.TYPE_CODE_BOOL:
            return "true" if int(word) & 0xFF else "false"
        if kind.code == gdb.TYPE_CODE_STRUCT:
            return self.values.show(word.cast(kind.pointer()).dereference()) if kind.sizeof > 16 and not is_arm else "…"
        is_in_word = kind.code in (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_PTR, gdb.TYPE_CODE_ENUM)
        return self.values.show(word.cast(kind)) if is_in_word else "…"

    def leave(self, frame: Any) -> None:
        base = base_of(frame)
        self.unwind(base)
        if not self.stack or self.stack[-1].base != base:
            return
        call = self.stack.pop()
        self.write_changes(frame, call.function)
        texts = [self.values.show(symbol.value(frame)) for symbol in call.function.arguments]
        self.file.write("\t".join(["R", str(call.line), self.result_of(call.function, frame), *texts]) + "\n")

    def ask(self, function: Function, frame: Any) -> None:
        self.answers += 1
        self.has_stops_to_drop |= self.answers > MOST_ANSWERS
        if self.stack and not self.helper and base_of(frame.older()) == self.stack[-1].base:
            self.helper = Call(function, base_of(frame), [])
            given = [str(int(symbol.value(frame))) if bare(symbol.type).code == gdb.TYPE_CODE_INT else symbol.name
                     for symbol in function.arguments]
            self.helper.question = f"{function.name}({', '.join(given)})"

    def answer(self, frame: Any) -> None:
        if self.helper and self.helper.base == base_of(frame):
            call, self.helper = self.helper, None
            if (result := self.result_of(call.function, frame)) in ("true", "false", "0", "1"):
                self.file.write(f"H\t{call.line}\t{call.question}\t{result}\n")
