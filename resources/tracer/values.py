"""A program's variables, copied into plain tuples that later changes leave alone."""
from __future__ import annotations

import array
import collections
import types
from typing import Any, Dict, Iterator, Mapping, Tuple

Path = Tuple[str, ...]
Namespace = Dict[str, Any]

SCALARS = frozenset({int, bool, str, type(None)})
SEQUENCES = (list, tuple, collections.deque, array.array, bytearray, bytes)
CONTAINERS = (*SEQUENCES, set, frozenset, dict)
NO_DATA = (types.ModuleType, types.FunctionType, types.BuiltinFunctionType, types.MethodType)
# A flat grid of 64 × 64 is the longest thing that can be a board.
LONGEST = 4096


def fields_of(value: object) -> Mapping[str, Any]:
    """The attributes of one of the program's own objects or classes."""
    kind = value if isinstance(value, type) else type(value)
    if kind.__module__ not in ("__main__", "types") or isinstance(value, NO_DATA):
        return {}
    slots = {name: getattr(value, name, None) for name in getattr(kind, "__slots__", ())}
    fields = {**vars(kind), **slots, **getattr(value, "__dict__", {})}
    return {name: field for name, field in fields.items()
            if not name.startswith("__") and not isinstance(field, (*NO_DATA, staticmethod, classmethod, property))}


def paths_in(fields: Mapping[str, Any], depth: int = 2) -> Iterator[Path]:
    """Names such as `board` and `self.board.cells`."""
    for name, value in fields.items():
        if not name.startswith("__") and not isinstance(value, NO_DATA):
            yield (name,)
            if depth > 0:
                yield from ((name, *rest) for rest in paths_in(fields_of(value), depth - 1))


def look_up(namespace: Namespace, module: Namespace, path: Path) -> Any:
    value = namespace[path[0]] if path[0] in namespace else module.get(path[0])
    try:
        for name in path[1:]:
            value = getattr(value, name)
    except Exception:  # it may have run the program's own code, on an object that is half made
        return None
    return value


def freeze(value: Any, depth: int = 3) -> Any:
    """A sequence becomes a tuple, a set a frozenset, and a dictionary a tuple of its items."""
    if type(value) in SCALARS:
        return value
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    if depth == 0:
        return None
    if not isinstance(value, CONTAINERS):
        try:
            return freeze_object(value, depth)
        except Exception:  # as in look_up
            return None
    if len(value) > LONGEST:
        return None
    items = value.items() if isinstance(value, dict) else value
    if not SCALARS.issuperset(map(type, items)):
        items = [freeze(item, depth - 1) for item in items]
    return frozenset(items) if isinstance(value, (set, frozenset)) else tuple(items)


def freeze_object(value: Any, depth: int) -> Any:
    """An array as its list, a row that wraps a list as that list, and a queen as her two numbers."""
    if isinstance(value, type):
        return None
    if hasattr(type(value), "tolist"):
        return freeze(value.tolist(), depth) if getattr(value, "size", 0) <= LONGEST else None
    if depth == 3:
        return None
    if hasattr(value, "_value_"):  # a member of an Enum
        return str(value._name_)
    fields = list(fields_of(value).values())
    wrapped = [field for field in fields if isinstance(field, CONTAINERS)]
    if len(wrapped) == 1:
        return freeze(wrapped[0], depth)
    return tuple(field for field in fields if isinstance(field, int))[:2] or None


def repeats_a_row(value: Any) -> bool:
    """As `[[0] * n] * n` does."""
    return type(value) is list and len(value) > 1 and type(value[0]) is list and len(value[0]) > 1 and value[0] is value[1]


def fingerprint(value: Any) -> object:
    """Changes when a count goes up, a list grows or a result is stored, and is quick to take."""
    if type(value) in SCALARS:
        return value
    if not isinstance(value, CONTAINERS):
        return id(value)
    if len(value) > 4:
        return id(value), len(value)
    items = value.values() if isinstance(value, dict) else value
    return id(value), [len(item) if isinstance(item, CONTAINERS) else item if type(item) in SCALARS else 0
                       for item in items]
