"""Beam search for the fewest guesses on average.

The result for a group depends on nothing but the group and the width, so it can be remembered,
and the work can be shared between processes in any order without changing the outcome.
"""

import math
from collections.abc import Iterator
from itertools import islice

import numpy as np

from fives.rulesets.replies import BLANKS
from fives.solver.table import Group, Scorer, Scores, Table
from fives.solver.tree import Plan, join

_MEMO_LIMIT = 1_200_000
# These trade a little of the mean for a lot of time.
_GREEDY_UP_TO = 6  # so few targets gain next to nothing from a second try
_LUCKIEST = 0.75  # a group is taken never to cost less than this share of the expected
_MARGIN, _MARGIN_PER_TARGET = 0.3, 0.03  # guesses further behind the best are not tried


def expected_total(size: int, table: Table) -> float:
    """The guesses that `size` targets usually take in all; what matters is the curve."""
    if size <= 2:
        return (0, 1, 3)[size]
    if table.rules is BLANKS:
        return size * max(2 - 0.95 / size, 1.35 + 0.2 * math.log2(size))
    return 5.6 if size == 3 else size * (1.1 + 0.55 * math.log2(size))


def ranked(scores: Scores, most: int, ceiling: float = math.inf) -> list[int]:
    """The best columns, ties to the earlier, and so the more familiar."""
    close = (scores <= ceiling).nonzero()[0]
    if len(close) > 8 * most + 64:
        close = close[scores[close] <= np.partition(scores[close], most)[most]]
    best: list[int] = close[scores[close].argsort(kind="stable")[:most]].tolist()
    return best


def distinct_splits(
    table: Table, group: Group, columns: list[int]
) -> Iterator[tuple[int, list[Group]]]:
    """Each column's groups, largest first, leaving out guesses that split alike or not at all."""
    seen = {frozenset([group])}
    for column in columns:
        parts = table.split(group, column).values()
        if (alike := frozenset(parts)) not in seen:
            seen.add(alike)
            yield column, sorted(parts, key=len, reverse=True)


class Beam:
    def __init__(self, table: Table, width: int) -> None:
        self.table, self.width = table, width
        self._expected = [expected_total(size, table) for size in range(len(table.targets) + 1)]
        self._hopeful = [
            max(2 * n - 1, _LUCKIEST * total) for n, total in enumerate(self._expected)
        ]
        self._scorer = Scorer(table, self._expected)
        self._memo: dict[Group, tuple[int, int]] = {}

    def shortlist(
        self, group: Group, most: int, margin: float = math.inf
    ) -> list[tuple[int, list[Group]]]:
        """The `most` promising guesses that differ, within `margin` of the best one's score."""
        scores = self._scorer.scores(group)
        scores[[self.table.own_column[row] for row in group]] -= 0.01  # of equals, one that can win
        columns = (
            ranked(scores, 2 * most, scores.min() + margin) if most > 1 else [int(scores.argmin())]
        )
        return list(islice(distinct_splits(self.table, group, columns), most))

    def best(self, group: Group) -> tuple[int, int]:
        """The total guesses for the group, and the column to play."""
        size = len(group)
        if size <= 2:
            return 2 * size - 1, self.table.own_column[group[0]]
        if found := self._memo.get(group):
            return found
        found = self._perfect(group) if size <= 4 else None
        found = found or self._search(group)
        if len(self._memo) > _MEMO_LIMIT:
            self._memo.clear()
        self._memo[group] = found
        return found

    def _perfect(self, group: Group) -> tuple[int, int] | None:
        """A candidate that tells all the others apart cannot be bettered."""
        reply, own = self.table.replies.item, self.table.own_column
        for row in group:
            if len({reply(other, own[row]) for other in group if other != row}) == len(group) - 1:
                return 2 * len(group) - 1, own[row]
        # Three targets guessed in turn take 1 + 2 + 3, and no other guess can do better.
        return (6, own[group[0]]) if len(group) == 3 else None

    def _search(self, group: Group) -> tuple[int, int]:
        size, hopeful = len(group), self._hopeful
        width = 1 if size <= _GREEDY_UP_TO else self.width
        lowest, choice = 1 << 30, -1
        for column, parts in self.shortlist(group, width, _MARGIN + _MARGIN_PER_TARGET * size):
            total = size + sum([hopeful[len(part)] for part in parts])
            for part in parts:
                if total > lowest - 0.5:
                    break
                total += self.best(part)[0] - hopeful[len(part)]
            if total < lowest - 0.5:
                lowest, choice = round(total), column
        return lowest, choice

    def plan(self, group: Group, column: int | None = None) -> Plan:
        column = self.best(group)[1] if column is None else column
        parts = self.table.split(group, column)
        return plan_from(self.table, group, column, {r: self.plan(p) for r, p in parts.items()})


def plan_from(table: Table, group: Group, column: int, branches: dict[int, Plan]) -> Plan:
    written = {table.rules.write(reply, table.length): plan for reply, plan in branches.items()}
    return join(table.word(group, column), len(group), written)
