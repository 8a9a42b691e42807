"""The variables that belong to no one call: globals, the fields of `self`, and those of the functions around."""
from __future__ import annotations

from types import FrameType
from typing import Any, Callable, Container, Iterator, Mapping

from .plain import SCALARS, show_plain
from .values import fields_of, is_data, is_own, show

MOST_VARIABLES = 60
Scope = Callable[[FrameType], Mapping[str, Any]]


def own_fields(frame: FrameType) -> Mapping[str, Any]:
    this = frame.f_locals.get("self")
    return fields_of(this) if is_own(type(this)) else {}


def scopes_of(frame: FrameType, files: Container[str]) -> Iterator[tuple[str, Scope]]:
    """Each with what goes before its names, the nearest first."""
    if "self" in frame.f_locals:
        yield "self.", own_fields
    outer, count = frame.f_back, 0
    while outer and count < 4:
        if outer.f_code.co_filename in files and not outer.f_code.co_name.startswith("<"):
            yield "", lambda _, own=outer: own.f_locals  # type: ignore[misc]
            count += 1
        outer = outer.f_back
    yield "", lambda each: each.f_globals
    # A closure may have outlived the function that made it.
    yield "", lambda each: {name: each.f_locals.get(name) for name in each.f_code.co_freevars}
    for name, value in list(frame.f_globals.items()):
        if type(value) is type and is_own(value):
            yield name + ".", lambda _, kind=value: vars(kind)  # type: ignore[misc]


class Shared:
    def __init__(self, files: Container[str]) -> None:
        self.files = files
        self.watched: list[tuple[Scope, list[tuple[str, str]]]] = []
        self.written: dict[str, str] = {}
        self.scalars: dict[str, object] = {}
        # In a long run, a list of results is written afresh only when it has grown.
        self.is_brief = False
        self.results: dict[int, tuple[object, int, str]] = {}

    def find(self, frame: FrameType) -> None:
        """As a recursion begins. A list that it is given is left out here, under whatever name."""
        code = frame.f_code
        given = code.co_varnames[:code.co_argcount]
        seen = {id(value) for name in given if type(value := frame.f_locals.get(name)) not in SCALARS}
        labels = set(given)
        self.watched = []
        for prefix, scope in scopes_of(frame, self.files):
            names = []
            for name, value in list(scope(frame).items()):
                if is_data(name, value) and id(value) not in seen and prefix + name not in labels and \
                        len(labels) < MOST_VARIABLES and name != "self":
                    names.append((name, prefix + name))
                    labels.add(prefix + name)
            if names:
                self.watched.append((scope, names))

    def text(self, value: Any) -> str:
        kind = type(value)
        if not self.is_brief or kind is not list and kind is not dict and kind is not set:
            return show(value)
        kept = self.results.get(id(value))
        if kept and kept[1] == len(value):
            return kept[2]
        text = show(value)
        if "..." in text[-14:] and (text[0] == "{" or text[1] in "[({"):
            self.results = {**(self.results if len(self.results) < 20 else {}), id(value): (value, len(value), text)}
        return text

    def changes(self, frame: FrameType) -> str:
        records = ""
        for scope, names in self.watched:
            values = scope(frame)
            for name, label in names:
                value = values.get(name, self)
                if value is self or self.scalars.get(label, self) is value:
                    continue
                self.scalars[label] = value if type(value) in SCALARS else self
                text = show_plain(value) or self.text(value)
                if self.written.get(label) != text:
                    self.written[label] = text
                    records += f"G\t{label}\t{text}\n"
        return records
