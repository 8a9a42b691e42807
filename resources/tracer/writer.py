"""Writes a recording, in the format that core/follow/trace_format.h describes."""
from __future__ import annotations

from typing import Hashable, Iterable, Optional, Sequence, TextIO

from .readings import Queens

MOST_QUEENS = 200


class Writer:
    def __init__(self, file: TextIO) -> None:
        self.file = file
        self.texts = {"": 0}
        self.decisions: dict[Hashable, int] = {}
        self.signs: dict[Hashable, int] = {"result": 1}

    def record(self, *fields: object) -> None:
        self.file.write(" ".join(map(str, fields)) + "\n")

    def text(self, text: str) -> int:
        number = self.texts.get(text)
        if number is None:
            number = self.texts[text] = len(self.texts)
            self.record("T", " ".join(text[:400].split()))
        return number

    def call(self, label: str, line: int, variables: str, queens: Queens, above: Optional[Queens]) -> None:
        added = [queen for queen in queens if queen not in above] if above else queens
        keeps = len(added) + len(above or ()) == len(queens)
        squares = "".join([f" {row} {column}" for row, column in (added if keeps else queens)[:MOST_QUEENS]])
        self.file.write(f"C {self.text(label)} {line} {self.text(variables)} {keeps:d}{squares}\n")

    def leave(self, line: int, signs: Iterable[Hashable], raised: bool) -> None:
        mask = 0
        for sign in signs:
            mask |= self.signs.setdefault(sign, 1 << min(len(self.signs), 30))
        self.file.write(f"{'X' if raised else 'R'} {line} {mask}\n")

    def decision(self, name: str, arguments: Sequence[object], line: int, result: object) -> None:
        key = name, arguments, line, result
        number = self.decisions.get(key)
        if number is None:
            number = self.decisions[key] = len(self.decisions)
            call = f"{name}({', '.join(map(str, arguments))})"
            self.record("D", self.text(call), line, self.text(str(result)),
                        *(argument for argument in arguments if type(argument) is int and abs(argument) < 1000))
        self.file.write(f"H {number}\n")
