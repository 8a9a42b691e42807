"""A program's values as text. None of the program's own code runs for it, so looking changes nothing."""
from __future__ import annotations

import array
import collections
import functools
import itertools
import types
from typing import Any, Dict, Iterable, Mapping

from .plain import MOST_ITEMS, MOST_LETTERS, SCALARS, grids, most_rows, show_plain, show_scalar

Namespace = Dict[str, Any]

NO_DATA = (types.ModuleType, types.FunctionType, types.BuiltinFunctionType, types.MethodType, type, staticmethod,
           classmethod, property, types.MemberDescriptorType, types.GetSetDescriptorType)
BRACKETS: dict[Any, str] = {list: "[]", tuple: "()", collections.deque: "[]", array.array: "<>", bytearray: "<>",
                            bytes: "<>", set: "{}", frozenset: "{}"}
CONTAINERS = (*BRACKETS, dict)
# The names of the modules that are the program's own.
own_modules = {"__main__", "types"}


def is_own(kind: type) -> bool:
    return type.__getattribute__(kind, "__module__") in own_modules


@functools.lru_cache(None)
def slots_of(kind: type) -> list[tuple[str, Any]]:
    # `isinstance` may run the program's code.
    return [(name, slot) for name, slot in vars(kind).items() if issubclass(type(slot), types.MemberDescriptorType)]


def fields_of(value: object) -> Mapping[str, Any]:
    """Those of an object of the program's own."""
    kind: type = type(value)
    fields: Namespace = object.__getattribute__(value, "__dict__") if kind.__dictoffset__ else {}
    for name, slot in reversed(slots_of(kind)):
        try:
            fields = {name: slot.__get__(value), **fields}
        except AttributeError:  # it is not set yet
            pass
    return fields


def is_data(name: str, value: object) -> bool:
    kind = type(value)
    return not name.startswith("__") and (kind in SCALARS or kind in BRACKETS or not issubclass(kind, NO_DATA) and (
        issubclass(kind, CONTAINERS) or is_own(kind) or kind.__module__ == "numpy"))


def show(value: Any, depth: int = 4, room: int = MOST_LETTERS) -> str:
    kind = type(value)
    if kind in SCALARS:
        return show_scalar(value)
    try:
        if depth > 1 and 0 < len(text := show_plain(value)) <= room:
            return text
        return show_whole(value, kind, depth, room) if depth else "…"
    except RecursionError:  # Python 3.8 aborts if the program goes deeper after one is caught
        raise
    except (ValueError, RuntimeError):  # a number too long to write, or another thread's change
        return "…"


@functools.lru_cache(None)
def container_of(kind: type) -> Any:
    return next((each for each in CONTAINERS if issubclass(kind, each)), None)


def show_whole(value: Any, kind: type, depth: int, room: int) -> str:
    base = container_of(kind)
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
        return joined(map(show_scalar, items), length, MOST_ITEMS, room)
    width = len(items[0]) if type(items[0]) in BRACKETS else 0
    first: dict[int, int] = {}
    texts = (f"={first[id(item)]}" if type(item) is list and first.setdefault(id(item), index) != index else
             show(item, depth - 1, room // 4) for index, item in enumerate(items))
    return joined(texts, length, most_rows(width), room)


def joined(texts: Iterable[str], length: int, most: int, room: int) -> str:
    kept = []
    for text in itertools.islice(texts, most):
        kept.append(text)
        room -= len(text)
        if room < 0:
            break
    return ",".join(kept if len(kept) == length else [*kept, f"...{length - len(kept)}"])


def forget() -> None:
    """What is kept here would keep the program's globals alive, and its files from being written out."""
    slots_of.cache_clear()
    container_of.cache_clear()
    grids.clear()
