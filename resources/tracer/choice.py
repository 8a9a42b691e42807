"""Finds the board among a function's variables, from its first calls.

The board is the reading that most often gains one queen with a call, and a different one with each call from the same
caller. A wrong choice would give a right program a fault, so without a good reading there is none.
"""
from __future__ import annotations

import collections
import dataclasses
import enum
import itertools
import re
from typing import Any, Iterator, Mapping, Optional, Sequence

from . import readings
from .readings import Queens, Reading
from .values import Path

LARGEST = 64
DEPTH: Path = ("<depth>",)
SIZE_NAME = re.compile(r"_*(n|num|size|dim|dimension|side|width|(n|num|number|no)?_?(of)?_?queens|board_?(size|length))_?",
                       re.IGNORECASE)


@dataclasses.dataclass
class Sample:
    """The variables at the start of a call."""

    values: Mapping[Path, Any]
    # The indices of its caller, and of the outermost call of its search.
    caller: Optional[int]
    search: int


@dataclasses.dataclass(frozen=True)
class SizeSource:
    """A variable that holds N, or whose length is N and `spare`."""

    path: Path
    spare: Optional[int] = None

    def size(self, values: Mapping[Path, Any]) -> int:
        value = values[self.path]
        size = value if self.spare is None else len(value) - self.spare if type(value) is tuple else 0
        return size if type(size) is int else 0


class Fit(enum.IntEnum):
    """How a reading's boards suit the program's N."""

    NONE = 0
    UNKNOWN = 1
    TOO_WIDE = 2
    WITHIN = 3


@dataclasses.dataclass
class Choice:
    reading: Reading
    size: Optional[SizeSource]
    # Every call that changed the board added one new queen.
    perfect: bool
    rank: tuple[int, Fit, int]

    def fills_columns(self, arguments: Sequence[str]) -> bool:
        """An array's index is taken for a row, unless the function is told a column and no row."""
        names = [name for name in arguments if (name,) != self.reading.variable]
        return self.reading.shape in (readings.columns, readings.columns_from_one, readings.members) and by_columns(names)


def by_columns(arguments: Sequence[str]) -> bool:
    names = {name.lower() for name in arguments}
    return bool(names & {"c", "col", "column"}) and not names & {"r", "row"}


def named_sizes(sample: Sample) -> list[SizeSource]:
    return [source for source in map(SizeSource, sample.values)
            if SIZE_NAME.fullmatch(source.path[-1]) and source.size(sample.values) > 0]


def at_peace(queens: Queens) -> bool:
    return all(len({row * down + column * right for row, column in queens}) == len(queens)
               for down, right in ((1, 0), (0, 1), (1, 1), (1, -1)))


def tally(reading: Reading, samples: Sequence[Sample]) -> Optional[tuple[collections.Counter[str], list[Queens]]]:
    """How often a call adds one queen, several, none, or does what no search does. Also the boards, but only of
    calls that were reached a queen at a time."""
    counts: collections.Counter[str] = collections.Counter()
    boards: list[Queens] = []
    sound: list[Queens] = []
    tried = set()
    only_grows = True
    for sample in samples:
        above = [] if sample.caller is None else boards[sample.caller]
        queens = reading.queens(sample.values, above)
        if queens is None:
            return None
        now, added = frozenset(queens), len(queens) - len(above)
        only_grows = only_grows and now.issuperset(boards[-1] if boards else ())
        boards.append(queens)
        if sample.caller is None:
            change = "start" if added <= 2 else "odd"
        elif not now.issuperset(above):
            change = "odd"
        elif added > 0 and (sample.caller, now) in tried:
            change = "again"
        else:
            change = ("none", "one", "several")[min(max(added, 0), 2)]
        tried.add((sample.caller, now))
        counts[change] += 1
        # A call that passes a square over gets its elder sibling's board, if no queen is ever taken back.
        if not only_grows:
            counts["odd"] += counts.pop("again", 0)
        if counts["odd"] > 3 + len(boards) // 5:
            return None
        sound.append(queens if change in ("start", "none", "one") and
                     (sample.caller is None or sound[sample.caller] is above) else [])
    return counts, sound


def size_sources(variable: Path, samples: Sequence[Sample], boards: Sequence[Queens]) -> tuple[Optional[SizeSource], Fit]:
    """Where N is, by the largest search."""
    search = collections.Counter(sample.search for sample in samples).most_common(1)[0][0]
    own = [i for i, sample in enumerate(samples) if sample.search == search]
    rows, columns = ([queen[axis] for i in own for queen in boards[i]] or [1] for axis in (0, 1))
    extent = max(max(rows) + (min(rows) <= 0), max(columns) + (min(columns) <= 0))
    # A loop that runs one too far gives a board that is one too wide, but has no room for another queen.
    least = max(extent - 1, *(len(boards[i]) for i in own if at_peace(boards[i])), 1)

    def steady(source: SizeSource) -> int:
        sizes = {source.size(samples[i].values) for i in own}
        return sizes.pop() if len(sizes) == 1 else 0

    named = {source: steady(source) for source in named_sizes(samples[search]) if steady(source) > 0}
    fitting = [source for source, size in named.items() if size >= least]
    if fitting:
        smallest = min(fitting, key=named.__getitem__)
        return smallest, Fit.WITHIN if extent <= named[smallest] else Fit.TOO_WIDE
    if any(size >= min(4, extent // 2) for size in named.values()):
        return None, Fit.NONE
    length = SizeSource(variable, 1 if min(rows) > 0 and min(columns) > 0 and len(own) > 15 else 0)
    # An array may be longer than it needs to be, which shows once the search has had time to cross the board.
    if steady(length) >= max(least, extent) and (steady(length) <= extent + 1 or len(own) <= 15):
        return length, Fit.WITHIN
    return None, Fit.UNKNOWN


def assess(reading: Reading, samples: Sequence[Sample]) -> Optional[Choice]:
    tallied = tally(reading, samples)
    if not tallied:
        return None
    counts, boards = tallied
    changes = counts["one"] + counts["several"] + counts["again"] + counts["odd"]
    # A program that recurses square by square adds a queen with few of its calls.
    if counts["one"] < max(1, 0.3 * changes, 0.02 * len(samples)) and not counts["one"] >= 3 > counts["odd"]:
        return None
    if counts["odd"] > changes / 5 or any(min(queen) < -1 or max(queen) > LARGEST for board in boards for queen in board):
        return None
    # A list of flags, or a count kept in a list, can look like a board whose queens never get past two columns. So can
    # a small board from which no queen is taken back.
    least = 2 if counts["again"] else 3
    if len(samples) > 20 and any(len({queen[axis] for board in boards for queen in board}) < least for axis in (0, 1)):
        return None
    size, fit = size_sources(reading.variable, samples, boards)
    if fit is Fit.NONE:
        return None
    peaceful = sum(bool(board) and at_peace(board) for board in boards)
    return Choice(reading, size, counts["one"] == changes, (counts["one"], fit, peaceful))


def readings_of(variable: Path, samples: Sequence[Sample], counters: Sequence[Path]) -> Iterator[tuple[Reading, bool]]:
    """Each with whether it can be believed only if it is perfect."""
    values = [sample.values[variable] for sample in samples]
    shapes = readings.shapes_for(values)
    grows = len({len(value) for value in values if type(value) is tuple}) > 1
    yield from ((Reading(variable, shape), False) for shape in shapes)
    for shape in shapes:
        # Old entries in an array are usual. In a grid or a growing list they are more likely to be a mistake, which a
        # cut would hide.
        is_array = shape in (readings.columns, readings.bits)
        if shape not in (readings.columns_from_one, readings.newest_first, readings.digits):
            for cut in readings.cuts_by(counters, (0,) if is_array else (0, 1)):
                yield Reading(variable, shape, cut), grows or not is_array


def last_resorts(variable: Path, samples: Sequence[Sample], counters: Sequence[Path]) -> Iterator[tuple[Reading, bool]]:
    for arriving in itertools.permutations([counter for counter in counters if counter != DEPTH], 2):
        for reading, _ in readings_of(variable, samples, arriving[:1]):
            yield dataclasses.replace(reading, arriving=arriving), False
    yield Reading(variable, readings.members), True


def best_of(proposals: Iterator[tuple[Reading, bool]], samples: Sequence[Sample]) -> Optional[Choice]:
    """There are hundreds to try, so it stops at one in which every call adds a safe queen."""
    inner_calls = sum(sample.caller is not None for sample in samples)
    best: Optional[Choice] = None
    for reading, strict in proposals:
        choice = assess(reading, samples)
        if choice and (choice.perfect or not strict) and (not best or choice.rank > best.rank):
            best = choice
            # With a given queen, no board is empty. A cut would hide her.
            has_givens = best.perfect and best.rank[1:] == (Fit.WITHIN, len(samples))
            if has_givens or best.rank >= (inner_calls, Fit.WITHIN, inner_calls):
                break
    return best


def choose(samples: Sequence[Sample]) -> list[Choice]:
    """The best reading of each variable that has one, the best of all first."""
    # A search that never tries a second square may never change its array of zeros, or its permutation.
    is_chain = all(sample.caller == index for index, sample in enumerate(samples[1:]))
    is_endless = is_chain and len(samples) > 2 * LARGEST
    samples = samples[:12] if is_endless else samples
    varying = [path for path, first in samples[0].values.items()
               if any(sample.values[path] != first for sample in samples) and not (is_endless and path == DEPTH)]
    counters = [path for path in varying if all(type(sample.values[path]) is int for sample in samples)]
    variables = [path for path in (samples[0].values if is_chain or len(samples) <= 3 else varying)
                 if type(samples[-1].values[path]) in (tuple, frozenset, str)]
    for propose in (readings_of, last_resorts):
        choices = list(filter(None, (best_of(propose(variable, samples, counters), samples) for variable in variables)))
        if choices:
            return sorted(choices, key=lambda choice: choice.rank, reverse=True)
    return []
