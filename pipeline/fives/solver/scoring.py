"""Scoring every guess at once, by the sizes of the groups that it leaves."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import numpy as np
import numpy.typing as npt

from fives.solver.table import Columns, Group, Table

Scores = npt.NDArray[np.float32]
Replies = npt.NDArray[Any]

_CHUNK_CELLS = 4_000_000
_MOST_PACKED_CELLS = 30_000_000
_FIELD_BITS = 5
_FIELDS = 3  # to a 16-bit lane
_PAIRWISE_UP_TO = 48  # targets; above this, comparing each with each is slower than sorting


class Scorer:
    """Scores every guess at once, as the sum of `cost[size]` over the groups that it leaves."""

    def __init__(self, table: Table, cost: Iterable[float]) -> None:
        self.table = table
        self.cost = np.fromiter(cost, np.float32)
        padded = np.resize(self.cost, 2**_FIELD_BITS)
        self._share = padded / np.maximum(np.arange(len(padded), dtype=np.float32), 1)
        self._lanes = []
        for lane in range(2):
            replies = range(lane * _FIELDS, (lane + 1) * _FIELDS)
            low, middle, high = (
                np.r_[0, padded[:-1]] if r == table.full else padded for r in replies
            )
            self._lanes.append(
                (high[:, None, None] + middle[:, None] + low).astype(np.float32).ravel()
            )

    def scores(self, group: Group) -> Scores:
        """The three ways give the same sums; each is the quickest for some sizes."""
        table, total = self.table, None
        if len(group) < 2**_FIELD_BITS and (packed := _packed(table)) is not None:
            counts = np.add.reduce(packed.take(group, axis=0), 0, np.uint16)
            half = len(table.words)
            total = self._lanes[0].take(counts[:half], mode="wrap")
            total += self._lanes[1].take(counts[half:], mode="wrap")
        elif len(group) < min(table.full, 2**_FIELD_BITS):
            replies = table.replies.take(group, axis=0)
            alike = np.add.reduce((replies[:, None] == replies).view(np.uint8), 0, np.uint8)
            total = np.add.reduce(self._share.take(alike, mode="wrap"), 0)
            columns = [table.own_column[row] for row in group]
            anagrams = alike[range(len(group)), columns]
            total[columns] += self.cost[anagrams - 1] - self.cost[anagrams]
        else:
            total = np.add.reduce(self.cost.take(self._sizes(group), mode="wrap"), 0)
        result: Scores = total
        return result

    def scores_of(self, group: Group, columns: Columns) -> Scores:
        """The same for a few guesses, however many replies there can be."""
        span = self.table.full + 1
        cells = replies_of(self.table, group, columns) + np.arange(len(columns)) * span
        found, sizes = np.unique(cells, return_counts=True)
        places, replies = np.divmod(found, span)
        costs = self.cost[sizes - (replies == self.table.full)]
        return np.bincount(places, costs, len(columns)).astype(np.float32)

    def _sizes(self, group: Group) -> npt.NDArray[np.integer]:
        """How many targets each reply (row) of each guess (column) leaves."""
        sizes = np.zeros((self.table.full + 1, len(self.table.words)), np.int32)
        if self.table.full < 32:
            for start in range(0, len(group), 255):  # bytes add fastest
                replies = self.table.replies.take(group[start : start + 255], axis=0)
                for reply in range(len(sizes)):
                    sizes[reply] += np.add.reduce((replies == reply).view(np.uint8), 0, np.uint8)
        else:
            columns, step = (
                np.arange(len(self.table.words)),
                _CHUNK_CELLS // len(self.table.words) + 1,
            )
            for start in range(0, len(group), step):
                replies = self.table.replies.take(group[start : start + step], axis=0)
                cells = (replies.astype(np.intp) * len(columns) + columns).ravel()
                sizes += np.bincount(cells, minlength=sizes.size).reshape(sizes.shape)
        sizes[self.table.full] -= sizes[self.table.full] > 0
        return sizes


def replies_of(table: Table, group: Group, columns: Columns | None) -> Replies:
    if columns is None:
        return table.replies.take(group, axis=0)
    if 16 * len(columns) > len(table.words):  # whole rows are quicker to copy than cells to pick
        return table.replies.take(group, axis=0).take(columns, axis=1)
    cells: Replies = table.replies[np.array(group)[:, None], columns]
    return cells


def count_groups(replies: Replies) -> npt.NDArray[np.integer[Any]]:
    """How many different replies each column has."""
    size, width = replies.shape
    if size <= _PAIRWISE_UP_TO and width > 4 * size:
        groups = np.full(width, size, np.uint8)
        for row in range(1, size):
            groups -= (replies[:row] == replies[row]).any(axis=0).view(np.uint8)
        return groups
    counts, step = [], _CHUNK_CELLS // size + 1
    for start in range(0, width, step):
        rows = np.ascontiguousarray(replies[:, start : start + step].T, np.uint32)
        rows.sort(axis=1)
        counts.append(1 + np.count_nonzero(rows[:, 1:] != rows[:, :-1], axis=1))
    return np.concatenate(counts)


@lru_cache(maxsize=1)
def _packed(table: Table) -> npt.NDArray[np.uint16] | None:
    """For up to six replies: a 5-bit field each, so that adding rows counts them all."""
    if table.full >= 2 * _FIELDS or table.replies.size > _MOST_PACKED_CELLS:
        return None
    codes = np.zeros((2, 2 * _FIELDS), np.uint16)
    for reply in range(2 * _FIELDS):
        codes[reply // _FIELDS, reply] = 1 << _FIELD_BITS * (reply % _FIELDS)
    return np.concatenate([lane[table.replies] for lane in codes], axis=1)
