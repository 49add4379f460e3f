"""Beam search for the fewest guesses on average.

The result for a group depends on nothing but the group, the width and where the game stands, so
it can be remembered, and the work can be shared between processes in any order without changing
the outcome.
"""

import math
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
import numpy.typing as npt

from fives.solver.scoring import Scorer
from fives.solver.table import Allowance, Columns, Group, Table
from fives.solver.tree import Plan, join

_MEMO_LIMIT = 1_200_000
LATE = 1 << 20  # the cost of a target that is found only after the last turn
_UNLIMITED = 1 << 10  # turns

Option = tuple[int, list[Group]]  # a column, and the groups that it leaves, largest first


class Stage(NamedTuple):
    """Where a game stands, besides the targets that are left."""

    allowance: Allowance
    turns: int


def expected_total(size: int, table: Table) -> float:
    """The guesses that `size` targets usually take in all; what matters is the curve."""
    return (0, 1, 3)[size] if size <= 2 else table.costs.total(size)


def ranked(scores: npt.NDArray[Any], most: int, ceiling: float = math.inf) -> list[int]:
    """The best places, ties to the earlier, and so the more familiar."""
    close = (scores <= ceiling).nonzero()[0]
    if len(close) > 8 * most + 64:
        close = close[scores[close] <= np.partition(scores[close], most)[most]]
    best: list[int] = close[scores[close].argsort(kind="stable")[:most]].tolist()
    return best


class Beam:
    def __init__(self, table: Table, width: int) -> None:
        self.table, self.width = table, width
        self.expected = [expected_total(size, table) for size in range(len(table.targets) + 1)]
        luckiest = table.costs.luckiest
        self._hopeful = [max(2 * n - 1, luckiest * total) for n, total in enumerate(self.expected)]
        self._scorer = Scorer(table, self.expected)
        self._memo: dict[object, tuple[int, int]] = {}
        self._plain = table.turns is None and not table.narrows
        self.start = Stage(table.start, _UNLIMITED if table.turns is None else table.turns)

    def after(self, stage: Stage, column: int, part: Group) -> Stage:
        if self._plain:
            return stage
        return Stage(self.table.after(stage.allowance, column, part), stage.turns - 1)

    def shortlist(
        self, group: Group, most: int, stage: Stage | None = None, among: Columns | None = None
    ) -> list[Option]:
        """The `most` promising guesses that split differently."""
        return list(self._promising(group, most, stage or self.start, math.inf, among))

    def best(self, group: Group, stage: Stage) -> tuple[int, int]:
        """The total guesses for the group, and the column to play."""
        size, turns = len(group), stage.turns
        if size <= 2:
            late = 0 if turns >= 2 else min(size, size - turns)
            return 2 * size - 1 + LATE * late, self.table.own_column[group[0]]
        key = self._key(group, stage)
        if not (found := self._memo.get(key)):
            found = self._beyond_betterment(group, turns) or self._search(group, stage, self.width)
            self._remember(key, found)
        return found

    def best_of(self, group: Group, stage: Stage, width: int) -> int:
        """The column to play, when this one choice may be searched more widely than the rest."""
        if len(group) <= 2 or self._beyond_betterment(group, stage.turns):
            return self.best(group, stage)[1]
        return self._search(group, stage, width)[1]

    def openings(self, most: int) -> list[int]:
        options = self.shortlist(self.table.everything, most)
        return [column for column, _ in options] or [self.table.own_column[0]]

    def cost(self, group: Group, option: Option, stage: Stage) -> int:
        column, parts = option
        rest = sum(self.best(part, self.after(stage, column, part))[0] for part in parts)
        return self._first_cost(group, parts, stage) + rest

    def plan(self, group: Group, stage: Stage | None = None, column: int | None = None) -> Plan:
        stage = stage or self.start
        column = self.best(group, stage)[1] if column is None else column
        parts = self.table.split(group, column)
        plans = {r: self.plan(part, self.after(stage, column, part)) for r, part in parts.items()}
        return plan_from(self.table, group, column, plans)

    def _key(self, group: Group, stage: Stage) -> object:
        if self._plain:
            return group
        return group, stage.allowance, max(min(stage.turns, len(group)), 0)

    def _remember(self, key: object, found: tuple[int, int]) -> None:
        if len(self._memo) > _MEMO_LIMIT:
            self._memo.clear()
        self._memo[key] = found

    def _promising(
        self, group: Group, most: int, stage: Stage, margin: float, among: Columns | None = None
    ) -> Iterator[Option]:
        """Within `margin` of the best one's score."""
        table = self.table
        if (allowed := table.allowed(stage.allowance)) is not None:
            among = allowed if among is None else np.intersect1d(among, allowed)
        scores = self._scorer.scores(group)
        scores[[table.own_column[row] for row in group]] -= 0.01  # of equals, one that can win
        scores = scores if among is None else scores[among]
        places = [int(scores.argmin())]
        if most > 1:
            places = ranked(scores, 2 * most, scores.min() + margin)
        columns = places if among is None else among[places].tolist()
        return islice(self._distinct_splits(group, columns, stage.allowance), most)

    def _distinct_splits(
        self, group: Group, columns: Iterable[int], allowance: Allowance
    ) -> Iterator[Option]:
        """Leaving out guesses that split alike, or not at all."""
        table, seen = self.table, set()
        rows = np.array(group)
        for column in columns:
            replies = table.replies[rows, column].tolist()
            parts = sorted(table.parted(group, replies).values(), key=len, reverse=True)
            alike: object = frozenset(parts)
            if table.narrows:  # what may be played next is part of the outcome
                alike = alike, tuple(table.after(allowance, column, p) for p in parts if p[2:])
            if alike not in seen and parts != [group]:
                seen.add(alike)
                yield column, parts

    def _beyond_betterment(self, group: Group, turns: int) -> tuple[int, int] | None:
        """A candidate that tells all the others apart cannot be bettered."""
        size, table, own = len(group), self.table, self.table.own_column
        if turns < 3:
            return None
        if size <= 4:
            reply = table.replies.item
            for row in group:
                if len({reply(other, own[row]) for other in group if other != row}) == size - 1:
                    return 2 * size - 1, own[row]
            # Three targets guessed in turn take 1 + 2 + 3, and no other guess can do better.
            return (6, own[group[0]]) if size == 3 else None
        return None

    def _first_cost(self, group: Group, parts: list[Group], stage: Stage) -> int:
        won_late = stage.turns <= 0 and sum(map(len, parts)) < len(group)
        return len(group) + LATE * won_late

    def _search(self, group: Group, stage: Stage, width: int) -> tuple[int, int]:
        size, hopeful, costs = len(group), self._hopeful, self.table.costs
        width = 1 if size <= costs.greedy_up_to else width
        options = self._promising(
            group, width, stage, costs.margin + costs.margin_per_target * size
        )
        lowest, choice = 1 << 60, -1
        for column, parts in options:
            total = self._first_cost(group, parts, stage) + sum([hopeful[len(p)] for p in parts])
            for part in parts:
                if total > lowest - 0.5:
                    break
                total += self.best(part, self.after(stage, column, part))[0] - hopeful[len(part)]
            if total < lowest - 0.5:
                lowest, choice = round(total), column
        if choice < 0:
            option = self._any_candidate(group)
            return self.cost(group, option, stage), option[0]
        return lowest, choice

    def _any_candidate(self, group: Group) -> Option:
        column = self.table.own_column[group[0]]
        return column, list(self.table.split(group, column).values())


def plan_from(table: Table, group: Group, column: int, branches: dict[int, Plan]) -> Plan:
    written = {table.rules.write(reply, table.length): plan for reply, plan in branches.items()}
    return join(table.word(group, column), len(group), written)
