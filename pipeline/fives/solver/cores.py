"""Groups that are known to need more than some number of guesses, and who breaks them up.

Sets of rows and of columns are the bits of Python integers, whose AND is quick.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import numpy.typing as npt

from fives.solver.table import ANY_GUESS, Allowance, Group, Table

_PAIR_BYTES = 150_000_000
_ALLOWANCES_KEPT = 20_000
_MOST_KEPT = 150_000  # for each depth; bounds memory


class Core(NamedTuple):
    rows: int
    whole: int  # the columns that leave it in one piece, and so gain nothing on it
    allowed: int = -1  # it is too hard for these columns, or any fewer


def row_bits(group: Group) -> int:
    return sum([1 << row for row in group])


def rows_in(bits: int) -> Group:
    rows = []
    while bits:
        rows.append((lowest := bits & -bits).bit_length() - 1)
        bits ^= lowest
    return tuple(rows)


def column_bits(mask: npt.NDArray[np.bool_]) -> int:
    return int.from_bytes(np.packbits(mask, bitorder="little").tobytes(), "little")


def column_mask(bits: int, columns: int) -> npt.NDArray[np.bool_]:
    packed = np.frombuffer(bits.to_bytes(columns // 8 + 1, "little"), np.uint8)
    return np.unpackbits(packed, count=columns, bitorder="little").view(bool)


def core_of(table: Table, group: Group, allowance: Allowance = ANY_GUESS) -> Core:
    """A guess that keeps to the `allowance` reveals again all that it demands, and so binds the
    next guess no less. One that does not keep to it might leave the group easier.
    """
    replies = table.replies.take(group, axis=0)
    whole = (replies == replies[0]).all(axis=0)
    whole[[table.own_column[row] for row in group]] = False
    allowed = allowed_bits(table, allowance)
    return Core(row_bits(group), column_bits(whole) & allowed, allowed)


@lru_cache(_ALLOWANCES_KEPT)
def allowed_bits(table: Table, allowance: Allowance) -> int:
    if (columns := table.allowed(allowance)) is None:
        return -1
    mask = np.zeros(len(table.words), bool)
    mask[columns] = True
    return column_bits(mask)


class Library:
    """The cores for one depth, shelved by their last two rows: their least familiar words."""

    def __init__(self) -> None:
        self._shelves: dict[int, dict[int, list[Core]]] = defaultdict(lambda: defaultdict(list))
        self.size = 0

    def add(self, core: Core) -> None:
        if self.size >= _MOST_KEPT:
            self._shelves.clear()
            self.size = 0
        last = core.rows.bit_length() - 1
        self._shelves[last][(core.rows ^ 1 << last).bit_length() - 1].append(core)
        self.size += 1

    def within(self, group: Group, bits: int) -> Iterator[Core]:
        members = set(group) if self.size else set()
        for row in group if self.size else ():
            if shelf := self._shelves.get(row):
                for other in shelf.keys() & members:
                    for core in shelf[other]:
                        if core.rows & bits == core.rows:
                            yield core


class Pairs:
    """Which guesses tell two targets apart. A group can be finished in two guesses only if one
    guess tells all its pairs apart, so this finds the cores for that depth without a search.
    """

    def __init__(self, table: Table) -> None:
        self._table = table
        self._telling = lru_cache(_PAIR_BYTES // (len(table.words) // 8 + 200))(self._compare)

    def inseparable(self, group: Group) -> Group | None:
        """A part of the group that no guess tells apart, and from which no word could be spared."""
        needed: list[int] = []
        rest, telling = list(group), self._telling
        able = (1 << len(self._table.words)) - 1
        while able:
            chosen, left = list(needed), able
            for place, row in enumerate(rest):
                for other in chosen:
                    left &= telling(row, other) if row < other else telling(other, row)
                if not left:
                    del rest[place:]
                    break
                chosen.append(row)
            else:
                return None
            for other in needed:
                able &= telling(*sorted((row, other)))
            needed.append(row)
        return tuple(sorted(needed))

    def _compare(self, one: int, other: int) -> int:
        table = self._table
        differ = table.replies[one] != table.replies[other]
        differ[table.own_column[one]] = differ[table.own_column[other]] = True
        return column_bits(differ)


def least_cover(cores: Iterable[Core], columns: int) -> int:
    """Few rows that hold, for each of `columns`, a core which it leaves whole. Greedy."""
    rows, left = 0, list(cores)
    while columns:
        left = [core for core in left if core.whole & columns]
        best = max(
            left,
            key=lambda c: (c.whole & columns).bit_count() / ((c.rows & ~rows).bit_count() + 0.3),
        )
        rows, columns = rows | best.rows, columns & ~best.whole
    return rows
