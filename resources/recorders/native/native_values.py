"""The values of a C or C++ program as text. Only memory is read, so looking changes nothing."""
from __future__ import annotations

import itertools
import struct
from typing import Any, Optional

import gdb

MOST_ITEMS = 256
# An array that is declared longer than this is shown only as far as it is used.
ROOMY = 16
WHOLE_NUMBERS = {1: "b", 2: "h", 4: "i", 8: "q"}


def bare(kind: Any) -> Any:
    return kind.strip_typedefs().unqualified()


def read(address: int, size: int) -> bytes:
    return bytes(gdb.selected_inferior().read_memory(address, size)) if size > 0 else b""


def is_letter(kind: Any) -> bool:
    return bool(kind.sizeof == 1 and kind.code in (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_CHAR) and str(kind) == "char")


def bracketed(brackets: str, texts: list[str], length: int) -> str:
    return brackets[0] + ",".join(texts + [f"...{length - len(texts)}"] * (length > len(texts))) + brackets[1]


def numbers_at(address: int, kind: Any, count: int) -> Optional[list[str]]:
    """In one read, if they are of a plain type."""
    if kind.code not in (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_BOOL, gdb.TYPE_CODE_CHAR) or kind.sizeof not in WHOLE_NUMBERS:
        return None
    if count == 0:
        return []
    letter = WHOLE_NUMBERS[kind.sizeof]
    letter = letter.upper() if "unsigned" in str(kind) else letter
    numbers = struct.unpack(f"{count}{letter}", read(address, count * kind.sizeof))
    if kind.code == gdb.TYPE_CODE_BOOL:
        return ["true" if number else "false" for number in numbers]
    if is_letter(kind):
        return [repr(chr(number)) if 32 <= number < 127 else str(number) for number in numbers]
    return list(map(str, numbers))


class Values:
    def __init__(self, size: int) -> None:
        # What a pointer's length is taken to be, if nothing tells it.
        self.size = size
        # The bytes at the address of each array and block that is known.
        self.blocks: dict[int, int] = {}
        self.blocks_read = 0
        self.extent = size + 1 if size else 10
        # In a long run, a list of results is written afresh only when it has grown.
        self.is_brief = False
        self.results: dict[int, tuple[int, str]] = {}

    def note_array(self, value: Any) -> None:
        if bare(value.type).code == gdb.TYPE_CODE_ARRAY and value.address is not None:
            self.blocks[int(value.address)] = value.type.sizeof

    def bytes_at(self, address: int) -> int:
        if address not in self.blocks and \
                (count := int(gdb.lookup_global_symbol("queenscope_count").value())) != self.blocks_read:
            table = gdb.lookup_global_symbol("queenscope_blocks").value()
            words = numbers_at(int(table.address), bare(table[0][0].type), 2 * min(count, table.type.range()[1] + 1)) or []
            self.blocks.update(zip(map(int, words[::2]), map(int, words[1::2])))
            self.blocks_read = count
        return self.blocks.get(address, 0)

    def show(self, value: Any, depth: int = 4) -> str:
        try:
            return self.show_readable(value, depth)
        except (gdb.error, gdb.MemoryError, OverflowError, ValueError, RuntimeError):  # it has no value now
            return "?"

    def show_readable(self, value: Any, depth: int) -> str:
        kind = bare(value.type)
        if kind.code in (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF):
            return self.show_readable(value.referenced_value(), depth)
        if kind.code == gdb.TYPE_CODE_BOOL:
            return "true" if value else "false"
        if kind.code in (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_CHAR):
            return repr(chr(int(value))) if is_letter(kind) and 32 <= int(value) < 127 else str(int(value))
        if kind.code in (gdb.TYPE_CODE_FLT, gdb.TYPE_CODE_ENUM):
            return str(value).split("::")[-1]
        if kind.code == gdb.TYPE_CODE_PTR and int(value) == 0:
            return "null"
        if depth == 0:
            return "…"
        if kind.code == gdb.TYPE_CODE_ARRAY:
            return self.show_array(int(value.address), bare(kind.target()), kind.range()[1] + 1, depth)
        if kind.code == gdb.TYPE_CODE_PTR:
            return self.show_pointer(value, bare(kind.target()), depth)
        if kind.code != gdb.TYPE_CODE_STRUCT:
            return "…"
        name = kind.tag or value.type.name or "struct"
        if name.startswith("std::"):
            return self.show_standard(value, kind, name.replace("__cxx11::", "")[5:], depth)
        fields = [f"{field.name}={self.show(value[field], depth - 1)}" for field in kind.fields()[:20]
                  if field.name and hasattr(field, "bitpos") and not field.artificial and not field.is_base_class]
        return f"{''.join(filter(str.isalnum, name.split('<')[0].split('::')[-1]))}({','.join(fields)})"

    def show_pointer(self, pointer: Any, target: Any, depth: int) -> str:
        if target.code in (gdb.TYPE_CODE_VOID, gdb.TYPE_CODE_FUNC) or target.sizeof == 0:
            return "…"
        count = self.bytes_at(int(pointer)) // target.sizeof
        if count > 1 or target.code == gdb.TYPE_CODE_ARRAY:
            return self.show_array(int(pointer), target, count or self.size or 1, depth)
        if count == 0 and target.code == gdb.TYPE_CODE_INT and not is_letter(target):
            # As in `sum(a + 1, n - 1)`, it may point into an array, or just past its end.
            for start, length in itertools.islice(self.blocks.items(), 50):
                if start < int(pointer) <= start + length:
                    return self.show_array(int(pointer), target, (start + length - int(pointer)) // target.sizeof, depth)
        if is_letter(target):
            return repr(pointer.string(errors="replace")[:300])
        return self.show(pointer.dereference(), depth)

    def show_array(self, address: int, item: Any, length: int, depth: int) -> str:
        if length > ROOMY and (item.code == gdb.TYPE_CODE_ARRAY or length > 2 * self.extent) and not is_letter(item):
            used = -(-len(read(address, min(length, MOST_ITEMS) * item.sizeof).rstrip(b"\0")) // item.sizeof)
            length = min(length, max(used, self.extent)) if used < MOST_ITEMS else length
        if is_letter(item):
            text, _, rest = read(address, min(length, MOST_ITEMS)).partition(b"\0")
            if text and all(32 <= letter for letter in text) and (length > ROOMY or not rest.strip(b"\0")):
                return repr(text.decode(errors="replace"))
            length = min(length, max(ROOMY, self.extent))
        return self.show_items("<>", address, item, length, 70, depth)

    def show_items(self, brackets: str, address: int, item: Any, length: int, most_rows: int, depth: int) -> str:
        texts = numbers_at(address, item, min(length, MOST_ITEMS))
        if texts is None:
            start = gdb.Value(address).cast(item.pointer())
            texts = [self.show(start[index], depth - 1) for index in range(min(length, most_rows))]
        return bracketed(brackets, texts, length)

    def show_vector(self, value: Any, item: Any, depth: int) -> str:
        start, finish = value["_M_impl"]["_M_start"], value["_M_impl"]["_M_finish"]
        if item.code == gdb.TYPE_CODE_BOOL:
            length = (int(finish["_M_p"]) - int(start["_M_p"])) * 8 + int(finish["_M_offset"])
            bits = int.from_bytes(read(int(start["_M_p"]), (min(length, MOST_ITEMS) + 7) // 8), "little")
            return bracketed("[]", ["true" if bits >> i & 1 else "false" for i in range(min(length, MOST_ITEMS))], length)
        length = int(finish - start)
        kept = self.results.get(int(start))
        if kept and kept[0] == length:
            return kept[1]
        # A grid has about as many rows as columns. A much longer list holds results, and its start will do.
        width = self.show(start[0], depth - 1).count(",") + 1 if length > 6 and str(item).startswith("std::vector") else 0
        text = self.show_items("[]", int(start), item, length, 70 if width <= 3 else width + 2, depth)
        if self.is_brief and 3 < width < length - 2:
            self.results[int(start)] = length, text
        return text

    def show_standard(self, value: Any, kind: Any, name: str, depth: int) -> str:
        """The commonest are read directly, which is quicker than by gdb's printers, and needs none."""
        if name.startswith("vector<"):
            return self.show_vector(value, bare(kind.template_argument(0)), depth)
        if name.startswith("basic_string<char,"):
            text = read(int(value["_M_dataplus"]["_M_p"]), min(int(value["_M_string_length"]), 300))
            return repr(text.decode(errors="replace"))
        if name.startswith("pair<"):
            return f"({self.show(value['first'], depth)},{self.show(value['second'], depth)})"
        if name.startswith(("array<", "stack<", "queue<")):
            return self.show(value["_M_elems" if name.startswith("array") else "c"], depth)
        printer = gdb.default_visualizer(value)
        if not hasattr(printer, "children") or not name.split("<")[0].endswith(("set", "map", "deque", "list")):
            return name.split("<")[0].split("::")[-1]
        texts = [self.show(item, depth - 1) for _, item in itertools.islice(printer.children(), 141)]
        more = ",...1" * (len(texts) > 140)
        if "map<" in name[:20]:
            return "{" + (",".join(map(":".join, zip(texts[::2], texts[1::2]))) or ":") + more + "}"
        return ("{%s}" if "set<" in name[:20] else "[%s]") % (",".join(texts[:140]) + more)
