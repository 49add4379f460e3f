"""Can a group always be found within so many guesses?

With a width this is a beam search, whose "no" means only "not found". Without one it tries
every guess, and its "no" is a proof. Both rest on one fact: a group is at least as hard as any
part of it, so a guess that leaves a known hard core in one piece need not be tried.
"""

import math
import time
from collections import defaultdict, deque
from collections.abc import Iterator
from functools import partial

import numpy as np
import numpy.typing as npt

from fives.rulesets.replies import BLANKS
from fives.solver.beam import Beam, plan_from
from fives.solver.table import Group, Scorer, Table
from fives.solver.tree import Plan

Move = tuple[int, int | None]  # a column, and the target that it is played as, if any
Breaks = npt.NDArray[np.bool_]
Columns = npt.NDArray[np.intp]

_MEMO_LIMIT = 1_000_000
_CORES = 3000
_OVERFULL = 1000.0  # the cost of a group that no play could finish in time
SMALL_CORE = 30  # shrinking a larger impossible group costs more than it saves


def _bits(group: Group) -> int:
    return sum([1 << row for row in group])


class OutOfTime(Exception):
    pass


class DepthSearch:
    def __init__(self, table: Table, width: int | None = None) -> None:
        self.table, self.width, self.deadline = table, width, math.inf
        self._memo: dict[tuple[int, Group], Move | None] = {}
        self._scorers: dict[int, Scorer] = {}
        # By depth, groups that it is too little for: their rows as bits, and who breaks them up.
        self._cores: dict[int, deque[tuple[int, Breaks]]] = defaultdict(
            partial(deque, maxlen=_CORES)
        )

    def remember(self, core: Group, depth: int) -> None:
        """Note that `depth` guesses cannot be enough for `core`."""
        self._cores[depth].append((_bits(core), self._breaks_up(core)))

    def capacity(self, depth: int) -> int:
        """No more targets than this can be told apart and guessed in `depth` guesses."""
        return sum((self.table.full + 1) ** level for level in range(depth))

    def move(self, group: Group, depth: int) -> Move | None:
        """A first move of a tree that needs at most `depth` guesses."""
        if len(group) <= depth:
            return self.table.own_column[group[0]], group[0]
        if len(group) > self.capacity(depth):
            return None
        if (depth, group) not in self._memo:
            if time.monotonic() > self.deadline:
                raise OutOfTime
            found = self._search(group, depth)
            if len(self._memo) > _MEMO_LIMIT:
                self._memo.clear()
            self._memo[depth, group] = found
        return self._memo[depth, group]

    def hard_part(self, group: Group, move: Move, depth: int) -> Group | None:
        """A group that `move` leaves and the remaining guesses cannot finish; largest first."""
        parts = sorted(self.table.split(group, *move).values(), key=len, reverse=True)
        return next((part for part in parts if not self.move(part, depth - 1)), None)

    def core(self, group: Group, depth: int) -> Group:
        """Drop targets from an impossible group for as long as it stays impossible."""
        step = max(len(group) // 4, 1)
        while step:
            start = 0
            while start < len(group):
                rest = group[:start] + group[start + step :]
                if rest and not self.move(rest, depth):
                    group = rest
                else:
                    start += step
            step //= 2
        return group

    def columns(self, group: Group, depth: int) -> Columns:
        """The guesses that leave no group beyond capacity, the most even split first."""
        if depth not in self._scorers:
            most = min(self.capacity(depth - 1), len(self.table.targets))
            sizes = range(len(self.table.targets) + 1)
            cost = ((size / most) ** 2 if size <= most else _OVERFULL for size in sizes)
            self._scorers[depth] = Scorer(self.table, cost)
        scores = self._scorers[depth].scores(group)
        allowed = (scores < _OVERFULL / 2).nonzero()[0]
        return allowed[scores[allowed].argsort(kind="stable")]

    def _search(self, group: Group, depth: int) -> Move | None:
        outside = ~_bits(group)
        if any(not core & outside for core, _ in self._cores[depth]):
            return None
        columns, seen = self.columns(group, depth), {frozenset([group])}
        for core, breaks in self._cores[depth - 1]:
            if not core & outside:
                columns = columns[breaks[columns]]
        tries = self.width or math.inf
        while len(columns) and tries > 0:
            column, columns = int(columns[0]), columns[1:]
            for move in self._moves(group, column):
                if (split := frozenset(self.table.split(group, *move).values())) in seen:
                    continue
                seen.add(split)
                if not (hard := self.hard_part(group, move, depth)):
                    return move
                if not self.width and len(hard) <= SMALL_CORE:
                    hard = self.core(hard, depth - 1)
                    if depth > 3:  # shallower ones are quicker to find again than to look up
                        self.remember(hard, depth - 1)
                columns = columns[self._breaks_up(hard)[columns]]
                tries -= 1
        return None

    def _moves(self, group: Group, column: int) -> Iterator[Move]:
        winners = self.table.winners(group, column)
        # Count rules cannot tell anagrams apart, so one stands for all.
        for winner in winners if self.table.rules is BLANKS else winners[:1]:
            yield column, winner
        if not winners:
            yield column, None

    def _breaks_up(self, group: Group) -> Breaks:
        replies = self.table.replies.take(group, axis=0)
        breaks: Breaks = (replies != replies[0]).any(axis=0)
        breaks[[self.table.own_column[row] for row in group]] = True
        return breaks

    def plan(self, group: Group, depth: int, beam: Beam, move: Move | None = None) -> Plan:
        """The tree, taking the beam's lower mean wherever that keeps within the depth."""
        if move is None:
            if (quickest := beam.plan(group)).worst <= depth:
                return quickest
            move = self.move(group, depth)
        assert move, "only a group that was found to fit is planned"
        parts = self.table.split(group, *move)
        branches = {reply: self.plan(part, depth - 1, beam) for reply, part in parts.items()}
        plan = plan_from(self.table, group, move[0], branches)
        if move[1] is not None:
            plan.tree["guess"] = self.table.targets[move[1]]
        return plan
