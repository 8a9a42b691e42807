"""The ways in which a frozen value may be a board."""
from __future__ import annotations

import dataclasses
import math
from typing import Any, Callable, Iterator, List, Mapping, Optional, Sequence, Tuple

from .values import Path

# In the program's own numbering.
Square = Tuple[int, int]
Queens = List[Square]
# Is given the value, and the queens of the call above.
Shape = Callable[[Any, Queens], Queens]


def columns(value: Any, _: Queens) -> Queens:
    """[1, 3, -1, -1]"""
    return [(row, column) for row, column in enumerate(value) if type(column) is int and column >= 0]


def columns_from_one(value: Any, _: Queens) -> Queens:
    """[2, 4, 0, 0]"""
    return [(row, column) for row, column in enumerate(value) if type(column) is int and column > 0]


def newest_first(value: Any, above: Queens) -> Queens:
    """[3, 1]"""
    return columns(value[::-1], above)


def bits(value: Any, _: Queens) -> Queens:
    """[2, 8, 0, 0]"""
    return [(row, column) for row, mask in enumerate(value) for column in range(mask.bit_length())
            if mask >> column & 1]


def digits(value: Any, _: Queens) -> Queens:
    """'13'"""
    return [(row, int(digit)) for row, digit in enumerate(value)]


def pairs(value: Any, _: Queens) -> Queens:
    """[(0, 1), (1, 3)] or {0: 1, 1: 3}"""
    return [(pair[0], pair[1]) for pair in value
            if type(pair) is tuple and len(pair) == 2 and type(pair[0]) is int and type(pair[1]) is int and pair[1] >= 0]


def marked_pairs(value: Any, _: Queens) -> Queens:
    """{(0, 1): True, (0, 2): False}"""
    return [(row + 0, column + 0) for (row, column), mark in value if mark in (True, "Q", "q")]


def members(value: Any, above: Queens) -> Queens:
    """{1, 3} or [False, True, False, True]: a column that was not taken before is the next row's."""
    taken = value if type(value) is frozenset else {i for i, flag in enumerate(value) if flag and flag == 1}
    kept = [queen for queen in above if queen[1] in taken]
    return kept + [(len(above), column + 0) for column in taken - {queen[1] for queen in kept}]


def grid_of(mark: object) -> Shape:
    return lambda value, _: [(r, c) for r, row in enumerate(value) if mark in row
                             for c, cell in enumerate(row) if cell == mark]


def grid_without(blank: object) -> Shape:
    return lambda value, _: [(r, c) for r, row in enumerate(value) for c, cell in enumerate(row) if cell != blank]


def flat_grid_of(mark: object) -> Shape:
    return lambda value, _: [divmod(i, math.isqrt(len(value))) for i, cell in enumerate(value) if cell == mark]


def shapes_for(values: Sequence[Any]) -> list[Shape]:
    """Those that are worth trying on a variable that has had these values, the likeliest first."""
    items = {item for value in values if type(value) in (tuple, frozenset, str) for item in value}
    rows = [item for item in items if type(item) is tuple or type(item) is str and len(item) > 1]
    if any(type(value) is frozenset for value in values):
        return [pairs]
    shapes: list[Shape] = [pairs, marked_pairs] if rows else [columns, columns_from_one, newest_first, digits]
    cells = sorted({cell for row in rows for cell in row} if rows else items, key=repr)
    if rows and len(cells) <= 70:
        shapes += [grid_of(cell) for cell in cells] + [grid_without(cell) for cell in cells if not cell or cell == "."]
    is_square = all(math.isqrt(len(value)) ** 2 == len(value) for value in values if type(value) is tuple)
    if not rows and len(cells) <= 3 and is_square:
        shapes += [flat_grid_of(cell) for cell in cells]
    if not rows and all(type(cell) is int and cell >= 0 and cell & (cell - 1) == 0 for cell in cells):
        shapes += [bits] if max(cells, default=0) > 2 else []
    return shapes


@dataclasses.dataclass(frozen=True)
class Cut:
    """Only some rows count, as in `queens[:row]`. The others hold what earlier calls left there."""

    counter: Path
    # They begin at this row, or without it, at the counter and run to the end.
    first: Optional[int]
    offset: int
    axis: int

    def apply(self, queens: Queens, counter: int) -> Queens:
        edge, axis, first = counter + self.offset, self.axis, self.first
        if first is None:
            return [queen for queen in queens if queen[axis] >= edge]
        return [queen for queen in queens if first <= queen[axis] < edge]


def cuts_by(counters: Sequence[Path], axes: Sequence[int]) -> Iterator[Cut]:
    return (Cut(counter, first, offset, axis)
            for first in (0, 1, None) for offset in (0, 1) for counter in counters for axis in axes)


@dataclasses.dataclass(frozen=True)
class Reading:
    variable: Path
    shape: Shape
    cut: Optional[Cut] = None
    # The two arguments of a call that puts its own queen down, as in `visit(row, column)`.
    arriving: Tuple[Path, ...] = ()

    def paths(self) -> list[Path]:
        return [self.variable, *self.arriving, *([self.cut.counter] if self.cut else [])]

    def queens(self, values: Mapping[Path, Any], above: Queens) -> Optional[Queens]:
        """None if the values do not have this shape."""
        try:
            queens = self.shape(values[self.variable], above)
            if self.cut:
                queens = self.cut.apply(queens, values[self.cut.counter])
            if self.arriving:
                queens = queens + [(values[self.arriving[0]] + 0, values[self.arriving[1]] + 0)]
        except (TypeError, ValueError, AttributeError):
            return None
        return queens
