"""Numbers and strings as text, and the rows and grids that hold nothing else.

A board is written at every call and return, so its cells are left to `map` and `join`, and texts are kept. The cells'
types are looked at first, since to hash anything else could run the program's code.
"""
from __future__ import annotations

import marshal
from itertools import chain, combinations
from typing import Any, Callable, Collection, Dict, Optional

SCALARS = frozenset({int, bool, float, str, type(None)})
SORTABLE = {frozenset({kind}) for kind in (int, float, str)}
LISTS, TUPLES = frozenset({list}), frozenset({tuple})
# There is room for a grid of 64 × 64.
MOST_ITEMS = 256
MOST_CELLS = 5000
MOST_LETTERS = 14_000

Writer = Callable[[Any], str]


def show_scalar(value: Any) -> str:
    if type(value) is str:
        return repr(value if len(value) <= 300 else value[:300] + "…")
    return "…" if type(value) is int and value.bit_length() > 1000 else repr(value)


class Recent(Dict[Any, str]):
    """The texts that were written lately. Undoing brings them back."""

    def __init__(self, write: Writer, most: int = 4000) -> None:
        self.write, self.most = write, most

    def __missing__(self, value: Any) -> str:
        text = self.write(value)
        if len(self) >= self.most:
            self.clear()
        # What was cut short may be huge.
        if self.most and len(text) < 1000 and "…" not in text:
            self[value] = text
        return text


def subsets(kinds: Collection[type]) -> list[frozenset[type]]:
    return [frozenset(some) for count in range(len(kinds) + 1) for some in combinations(kinds, count)]


def row_writer(cell: Writer) -> Writer:
    return lambda row: ",".join(map(cell, row[:MOST_ITEMS])) + (f",...{len(row) - MOST_ITEMS}" if row[MOST_ITEMS:] else "")


# By the types of the cells. As keys, 1 and True are the same, so each has texts of its own. Floats have none: 0.0 == -0.0.
CELLS: dict[frozenset[type], Writer] = dict.fromkeys(subsets(SCALARS), show_scalar)
ROWS = dict.fromkeys(CELLS, Recent(row_writer(show_scalar), most=0))
for whole in (int, bool):
    mixes, recent = subsets({whole, str, type(None)}), Recent(show_scalar).__getitem__
    CELLS.update(dict.fromkeys(mixes, recent))
    ROWS.update(dict.fromkeys(mixes, Recent(row_writer(recent))))
NUMBER_ROWS = ROWS[frozenset({int})] = Recent(row_writer(CELLS[frozenset({int})]))
TRUE, FALSE = marshal.dumps(True)[0], marshal.dumps(False)[0]


def most_rows(width: int) -> int:
    """A grid has about as many rows as columns. A much longer list holds results, and its start will do."""
    return 70 if width <= 3 else 16 if width <= 14 else width + 2


def is_too_long(items: Any) -> bool:
    first = next(iter(items), None)
    return (type(first) is list or type(first) is tuple) and len(items) > most_rows(len(first))


def row_texts(items: Any, kinds: frozenset[type]) -> Optional[Recent]:
    """Those that suit its rows, if it is a plain grid."""
    is_grid = kinds == TUPLES or kinds == LISTS and len(set(map(id, items))) == len(items)
    if not is_grid or sum(map(len, items)) > MOST_CELLS:
        return None
    return ROWS.get(frozenset(map(type, chain.from_iterable(items))))


def joined_lists(row: Callable[[Any], Any], lists: list[Any]) -> str:
    return f"[{'],['.join(map(row, map(tuple, lists)))}]"


class Grid:
    """A list of lists that has been plain. What `marshal` makes of it tells of a change far sooner than its cells' types
    do. But that has no limit, so it is not for a value that may be large."""

    def __init__(self, cells: list[Any]) -> None:
        self.cells = cells
        self.texts: dict[bytes, str] = {}

    def text(self) -> str:
        """Without its outer brackets. Nothing if it is plain no longer."""
        try:
            key = marshal.dumps(self.cells)
        except ValueError:  # it holds an object
            return ""
        if not (text := self.texts.get(key)):
            if len(self.texts) > 100:
                self.texts.clear()
            text = self.texts[key] = self.of_known_numbers(key) or self.afresh()
        return text

    def of_known_numbers(self, key: bytes) -> str:
        """If each row equals one of whole numbers. A list and such a number take five bytes. Of what else may equal
        the number, True and False take fewer, and the others more."""
        cells = self.cells
        try:
            if len(key) != 5 * sum(map(list.__len__, cells), 1 + len(cells)) or TRUE in key or FALSE in key:
                return ""
            is_apart = len(set(map(id, cells))) == len(cells)
            return joined_lists(NUMBER_ROWS.get, cells) if is_apart and 0 < len(cells) <= 16 else ""
        except TypeError:  # a row is new, or no list
            return ""

    def afresh(self) -> str:
        kinds = frozenset(map(type, self.cells))
        rows = None if kinds != LISTS or is_too_long(self.cells) else row_texts(self.cells, kinds)
        return "" if rows is None else joined_lists(rows.__getitem__, self.cells)


# By their identities.
grids: dict[int, Grid] = {}
# A list of whole numbers is the commonest value of all, and has a short cut.
number_lists: dict[tuple[int, ...], str] = {}
NUMBER_LISTS = [f"[{','.join(['%d'] * length)}]" for length in range(MOST_ITEMS + 1)]


def show_numbers(numbers: tuple[int, ...]) -> str:
    if len(number_lists) > 200:
        number_lists.clear()
    try:
        text = NUMBER_LISTS[len(numbers)] % numbers
    except ValueError:  # one is too long to write
        return ""
    return number_lists.setdefault(numbers, text) if len(text) <= MOST_LETTERS else ""


def show_plain(value: Any) -> str:
    """Nothing if it is not plain, or would have to be cut short."""
    kind = type(value)
    if kind is not list and kind is not set and kind is not tuple or len(value) > MOST_ITEMS:
        return ""
    if kind is list:
        for item in value:
            if type(item) is not int:
                break
        else:
            return number_lists.get(numbers := tuple(value)) or show_numbers(numbers)
    if grids and (grid := grids.get(id(value))):
        if not (text := grid.text()) or "…" in text:
            grids.pop(id(value), None)
    elif len(value) > 16 and is_too_long(value):
        return ""
    elif cell := CELLS.get(kinds := frozenset(map(type, value))):
        text = ",".join(map(cell, sorted(value) if kind is set and kinds in SORTABLE else tuple(value)))
    elif (rows := row_texts(value, kinds)) is None:
        return ""
    elif kinds == TUPLES:
        text = f"({'),('.join(map(rows.__getitem__, tuple(value)))})"
    else:
        text = joined_lists(rows.__getitem__, value)
        if len(grids) > 20:
            grids.clear()
        if "…" not in text:
            grids[id(value)] = Grid(value)
    if not text or len(text) > MOST_LETTERS:
        return ""
    return f"[{text}]" if kind is list else f"{{{text}}}" if kind is set else f"({text})"
