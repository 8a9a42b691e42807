"""A program's values as text. None of the program's own code runs for it, so looking changes nothing."""
from __future__ import annotations

import array
import collections
import itertools
import marshal
import types
from typing import Any, Dict, Iterable, Mapping

Namespace = Dict[str, Any]

SCALARS = frozenset({int, bool, float, str, type(None)})
WHOLE = frozenset({int, bool})
NO_DATA = (types.ModuleType, types.FunctionType, types.BuiltinFunctionType, types.MethodType, type, staticmethod,
           classmethod, property, types.MemberDescriptorType, types.GetSetDescriptorType)
BRACKETS: dict[Any, str] = {list: "[]", tuple: "()", collections.deque: "[]", array.array: "<>", bytearray: "<>",
                            bytes: "<>", set: "{}", frozenset: "{}"}
CONTAINERS = (*BRACKETS, dict)
# There is room for a grid of 64 × 64.
MOST_ITEMS = 256
MOST_LETTERS = 14_000
# The names of the modules that are the program's own.
own_modules = {"__main__", "types"}
recent_rows: dict[bytes, str] = {}


def is_own(kind: type) -> bool:
    return type.__getattribute__(kind, "__module__") in own_modules


def fields_of(value: object) -> Mapping[str, Any]:
    """Those of an object of the program's own."""
    kind = type(value)
    fields = {}
    for name, slot in vars(kind).items():
        if issubclass(type(slot), types.MemberDescriptorType):  # `isinstance` may run its code
            try:
                fields[name] = slot.__get__(value)
            except AttributeError:  # it is not set yet
                pass
    return {**fields, **(object.__getattribute__(value, "__dict__") if kind.__dictoffset__ else {})}


def is_data(name: str, value: object) -> bool:
    kind = type(value)
    return not name.startswith("__") and not issubclass(kind, NO_DATA) and (
        kind in SCALARS or issubclass(kind, CONTAINERS) or is_own(kind) or kind.__module__ == "numpy")


def show(value: Any, depth: int = 4, room: int = MOST_LETTERS) -> str:
    kind = type(value)
    if kind is str:
        return repr(value if len(value) <= 300 else value[:300] + "…")
    if kind in SCALARS:
        return "…" if kind is int and value.bit_length() > 1000 else repr(value)
    if depth == 0:
        return "…"
    try:
        if kind is list and len(value) <= MOST_ITEMS and WHOLE.issuperset(map(type, value)):
            return show_numbers(value) or show_whole(value, kind, depth, room)
        return show_whole(value, kind, depth, room)
    except (ValueError, RuntimeError):  # a number too long to write, or another thread's change
        return "…"


def show_numbers(numbers: list[int]) -> str:
    """Undoing brings rows back, and looking one up takes a third of the time. A tuple as the key would take True for 1."""
    text = recent_rows.get(key := marshal.dumps(numbers, 2))
    if text is None:
        if len(recent_rows) > 2000:
            recent_rows.clear()
        text = repr(numbers).replace(" ", "")
        text = recent_rows[key] = text if len(text) <= MOST_LETTERS else ""
    return text


def show_whole(value: Any, kind: type, depth: int, room: int) -> str:
    bases: list[Any] = [kind] if kind in BRACKETS else [each for each in CONTAINERS if issubclass(kind, each)]
    base = bases[0] if bases else None
    if base is dict:
        entries = (f"{show(key, 2, 200)}:{show(item, depth - 1, room // 4)}" for key, item in dict.items(value))
        return "{" + (joined(entries, dict.__len__(value), 70, room // 4) or ":") + "}"
    if base:
        items = list(itertools.islice(base.__iter__(value), MOST_ITEMS))
        if BRACKETS[base] == "{}" and len(kinds := set(map(type, items))) == 1 and kinds < {int, float, str}:
            items.sort()
        return BRACKETS[base][0] + show_items(items, base.__len__(value), depth, room) + BRACKETS[base][1]
    if kind.__module__ == "numpy" and hasattr(kind, "tolist") and value.size <= 4096:
        return show(value.tolist(), depth, room)
    if not is_own(kind) or issubclass(kind, NO_DATA):
        is_function = issubclass(kind, types.FunctionType)
        return str(value.__name__) if is_function else "".join(filter(str.isalnum, kind.__name__))
    fields = fields_of(value)
    if "_name_" in fields:  # a member of an Enum
        return str(fields["_name_"])
    shown = [f"{name}={show(field, depth - 1, room)}" for name, field in itertools.islice(fields.items(), 20)
             if is_data(name, field)]
    return f"{kind.__name__}({','.join(shown)})"


def show_items(items: list[Any], length: int, depth: int, room: int) -> str:
    if SCALARS.issuperset(map(type, items)):
        return joined(map(show, items), length, MOST_ITEMS, room)
    # A grid has about as many rows as columns. A much longer list holds results, and its start will do.
    width = len(items[0]) if type(items[0]) in BRACKETS else 0
    first: dict[int, int] = {}
    texts = (f"={first[id(item)]}" if type(item) is list and first.setdefault(id(item), index) != index else
             show(item, depth - 1, room // 4) for index, item in enumerate(items))
    return joined(texts, length, 70 if width <= 3 else max(16, width + 2), room)


def joined(texts: Iterable[str], length: int, most: int, room: int) -> str:
    kept = []
    for text in itertools.islice(texts, most):
        kept.append(text)
        room -= len(text)
        if room < 0:
            break
    return ",".join(kept if len(kept) == length else [*kept, f"...{length - len(kept)}"])
