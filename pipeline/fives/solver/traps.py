"""Families such as _IGHT, solved exactly and in advance, for hard mode.

A guess sets apart the few members whose own letter it tries. The rest all give one reply, which
binds the next guess. So all that matters of a guess is which members it sets apart, and what it
binds. Those are few, and a table can hold the outcome for every part of the family. A group is at
least as hard as any family in it, so one look at the tables rules out most guesses.
"""

from collections import defaultdict
from functools import cache, lru_cache

import numpy as np
import numpy.typing as npt

from fives.rulesets.protocol import Limit, Turn
from fives.solver.table import Columns, Group, Table

_SMALLEST = 6  # members; a search settles a smaller family at once
_LARGEST = 14  # the tables double with each; a part of a family is still a bound
_GROUPS_KEPT = 4096

Counts = npt.NDArray[np.uint8]


class Trap:
    def __init__(self, table: Table, rows: Group) -> None:
        self.rows, replies = rows, table.replies.take(rows, axis=0)
        alike = (replies[:, None] == replies).sum(axis=0)
        usual = replies[alike.argmax(axis=0), np.arange(len(table.words))]
        stays = (replies == usual) & (usual != table.full)
        self._staying = (1 << np.arange(len(rows))) @ stays
        limits, self._binds = _limits(table, usual)
        # One column stands for all that are alike in both ways.
        _, kinds = np.unique(self._binds << _LARGEST | self._staying, return_index=True)
        self._options = self._best_of(kinds)
        _, self._starts = np.unique(self._binds[self._options], return_index=True)
        # For each limit: the limits that a guess which keeps to it can lead to.
        self._follows = [np.bincount(self._binds[table.allows(one)]).nonzero() for one in limits]
        self._parts = np.arange(1 << len(rows))
        last = np.bitwise_count(self._parts).clip(min=1) - 1
        self._lost = [np.tile(last, (len(limits), 1))]

    def losses(self, part: int, depth: int, columns: Columns) -> Counts:
        """For each guess, the fewest members of `part` (a bit each) not found within `depth`."""
        while len(self._lost) < depth - 1:
            self._lost.append(self._one_guess_more(self._lost[-1]))
        lost: Counts = self._lost[depth - 2][self._binds[columns], self._staying[columns] & part]
        return lost

    def _best_of(self, columns: Columns) -> Columns:
        """Without each guess that another betters: it binds the same, and sets apart more."""
        binds, staying = self._binds[columns], self._staying[columns]
        kept = []
        for same in np.split(np.arange(len(columns)), np.flatnonzero(np.diff(binds)) + 1):
            sets = staying[same]
            kept.append(columns[same][((sets & ~sets[:, None]) == 0).sum(axis=1) == 1])
        return np.concatenate(kept)

    def _one_guess_more(self, lost: Counts) -> Counts:
        binds, staying = self._binds[self._options, None], self._staying[self._options, None]
        by_limit = np.minimum.reduceat(lost[binds, self._parts & staying], self._starts)
        return np.array(
            [
                np.vstack([own, by_limit[may]]).min(axis=0)
                for own, may in zip(lost, self._follows, strict=True)
            ]
        )


class Traps:
    def __init__(self, table: Table) -> None:
        sharing = defaultdict(list)
        for row, word in enumerate(table.targets):
            for likeness in table.rules.likenesses(word):
                sharing[likeness].append(row)
        self._members: dict[int, list[tuple[Group, int]]] = defaultdict(list)
        for rows in (tuple(rows[:_LARGEST]) for rows in sharing.values() if len(rows) >= _SMALLEST):
            for place, row in enumerate(rows):
                self._members[row].append((rows, 1 << place))
        self._every_column = np.arange(len(table.words))
        self.within = lru_cache(_GROUPS_KEPT)(self._within)
        self._trap = cache(lambda rows: Trap(table, rows))

    def _within(self, group: Group, depth: int) -> list[tuple[Trap, int]]:
        """Each with its members in the group, if those are too many to guess in turn."""
        parts: dict[Group, int] = defaultdict(int)
        for row in self._members.keys() & group:
            for rows, bit in self._members[row]:
                parts[rows] |= bit
        crowded = [rows for rows in parts if parts[rows].bit_count() >= depth]
        crowded.sort(key=lambda rows: (-parts[rows].bit_count(), rows))
        return [(self._trap(rows), parts[rows]) for rows in crowded]

    def safe(self, group: Group, depth: int, columns: Columns | None) -> Columns:
        """Those of the guesses after which every family could still be finished."""
        columns = self._every_column if columns is None else columns
        for trap, part in self.within(group, depth):
            columns = columns[trap.losses(part, depth, columns) == 0]
            if not len(columns):
                break
        return columns

    def pressure(self, group: Group, depth: int, columns: Columns) -> npt.NDArray[np.intp]:
        """For each guess, the members that would be lost with a turn less: how little it spares."""
        total = np.zeros(len(columns), np.intp)
        for trap, part in self.within(group, depth) if depth > 2 else ():
            total += trap.losses(part, depth - 1, columns)
        return total


traps_of = lru_cache(maxsize=1)(Traps)  # every search of one table shares them


def _limits(table: Table, replies: npt.NDArray[np.integer]) -> tuple[list[Limit], Columns]:
    """What the guesses, with these replies, would demand of the next one; and which is whose."""
    distinct, which = np.unique(replies, return_inverse=True)
    marked = np.array([table.rules.marks(reply, table.length) for reply in distinct.tolist()]) > 0
    shown = np.c_[which, table.letters.T * marked[which]].astype(np.uint32)
    _, first, kind = np.unique(
        np.ascontiguousarray(shown).view(f"V{shown.shape[1] * 4}").ravel(), True, True
    )
    turns = (Turn(table.words[column], int(replies[column])) for column in first.tolist())
    numbers: dict[Limit, int] = {}
    binds = [numbers.setdefault(table.rules.limit_after(None, t), len(numbers)) for t in turns]
    return list(numbers), np.array(binds)[kind]
