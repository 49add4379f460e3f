"""Can a group always be found within so many guesses?

With a width this is a beam search, whose "no" means only "not found". Without one it tries
every guess, and its "no" is a proof. Both rest on one fact: a group is at least as hard as any
part of it, so a guess that leaves a known hard core in one piece need not be tried. A proof
learns as it goes: the cores that ruled out every guess together make a core one level up.

Where the guesses allowed depend on the path, a core holds only while no more of them are, and
`traps.py` rules out most guesses before any is tried.
"""

import math
import time
from collections import defaultdict
from collections.abc import Iterator
from functools import reduce
from operator import or_

import numpy as np

from fives.solver.beam import Beam, Stage, plan_from
from fives.solver.cores import (
    Core,
    Library,
    Pairs,
    allowed_bits,
    column_mask,
    core_of,
    least_cover,
    row_bits,
    rows_in,
)
from fives.solver.scoring import Scorer, count_groups, replies_of
from fives.solver.table import ANY_GUESS, Allowance, Columns, Group, Table
from fives.solver.traps import traps_of
from fives.solver.tree import Plan

Move = tuple[int, int | None]  # a column, and the target that it is played as, if any

_MEMO_LIMIT = 1_000_000
_PRESSURE = 10  # groups that a guess must make, to be worth a trap's member with no turn to spare
_OVERFULL = 1000.0  # the cost of a group that no play could finish in time
SMALL_CORE = 30  # shrinking a larger group, or any in hard mode, costs more than it saves


class OutOfTime(Exception):
    pass


class DepthSearch:
    def __init__(self, table: Table, width: int | None = None) -> None:
        self.table, self.width, self.deadline = table, width, math.inf
        self.cores: dict[int, Library] = defaultdict(Library)  # by the depth that is too little
        self._memo: dict[tuple[int, Group, Allowance], Move | None] = {}
        self._shrunken: set[tuple[int, int]] = set()
        self._scorers: dict[int, Scorer] = {}
        self._pairs = Pairs(table)
        self._every_column = (1 << len(table.words)) - 1
        self._traps = traps_of(table) if table.narrows else None
        self._learns = width is None

    def capacity(self, depth: int) -> int:
        """No more targets than this can be told apart and guessed in `depth` guesses."""
        return sum((self.table.full + 1) ** level for level in range(min(depth, 32)))

    def move(self, group: Group, depth: int, allowance: Allowance = ANY_GUESS) -> Move | None:
        """A first move of a tree that needs at most `depth` guesses."""
        if len(group) <= depth:
            return self.table.own_column[group[0]], group[0]
        if len(group) > self.capacity(depth):
            return None
        key = depth, group, allowance
        if key not in self._memo:
            if time.monotonic() > self.deadline:
                raise OutOfTime
            found = self._last_but_one(group, allowance) if depth == 2 else self._search(*key)
            if len(self._memo) > _MEMO_LIMIT:
                self._memo.clear()
            self._memo[key] = found
        return self._memo[key]

    def core(self, group: Group, depth: int, allowance: Allowance = ANY_GUESS) -> Core:
        """A small part of an impossible group that is impossible too."""
        known = min(self._cores_in(group, depth, allowance), key=_size, default=None)
        if known and (_size(known) > SMALL_CORE or (depth, known.rows) in self._shrunken):
            return known
        group = rows_in(known.rows) if known else group
        if depth == 2 and self.table.costs.sift and (pairs := self._pairs.inseparable(group)):
            group, allowance = pairs, ANY_GUESS
        elif depth <= 2 or (len(group) <= SMALL_CORE and not self.table.narrows):
            group = self._shrunk(group, depth, allowance)
        core = core_of(self.table, group, allowance)
        self._shrunken.add((depth, core.rows))
        if depth > 1:
            self.cores[depth].add(core)
        return core

    def plan(
        self, group: Group, depth: int, beam: Beam, stage: Stage, move: Move | None = None
    ) -> Plan:
        """The tree, taking the beam's lower mean wherever that keeps within the depth."""
        if move is None:
            if (quickest := beam.plan(group, stage)).worst <= depth:
                return quickest
            move = self.move(group, depth, stage.allowance)
        assert move, "only a group that was found to fit is planned"
        branches = {
            reply: self.plan(part, depth - 1, beam, beam.after(stage, move[0], part))
            for reply, part in self.table.split(group, *move).items()
        }
        plan = plan_from(self.table, group, move[0], branches)
        if move[1] is not None:
            plan.tree["guess"] = self.table.targets[move[1]]
        return plan

    def _cores_in(self, group: Group, depth: int, allowance: Allowance) -> Iterator[Core]:
        allowed = allowed_bits(self.table, allowance)
        cores = self.cores[depth].within(group, row_bits(group))
        return (core for core in cores if not allowed & ~core.allowed)

    def _shrunk(self, group: Group, depth: int, allowance: Allowance) -> Group:
        """Drop targets from an impossible group for as long as it stays impossible."""
        step = max(len(group) // 4, 1)
        while step:
            start = 0
            while start < len(group):
                rest = group[:start] + group[start + step :]
                if rest and not self.move(rest, depth, allowance):
                    group = rest
                else:
                    start += step
            step //= 2
        return group

    def _last_but_one(self, group: Group, allowance: Allowance) -> Move | None:
        """With two guesses left, the first must tell apart all that it does not win."""
        table = self.table
        if not table.costs.sift:
            found = self.promising(group, 2, table.allowed(allowance))
            return next(self._moves(group, int(found[0]))) if len(found) else None
        columns = table.allowed(allowance)
        for size in sorted({min(len(group), size) for size in (10, 24, len(group))}):
            places = np.flatnonzero(count_groups(replies_of(table, group[:size], columns)) == size)
            if not len(found := places if columns is None else columns[places]):
                return None
            columns = found
        return next(self._moves(group, int(found[0])))

    def promising(self, group: Group, depth: int, among: Columns | None) -> Columns:
        """The guesses that may be worth trying, the most even split first."""
        table = self.table
        if table.costs.sift:
            groups = count_groups(replies_of(table, group, among)).astype(np.int32)
            if self._traps and among is not None:
                groups = groups - _PRESSURE * self._traps.pressure(group, depth, among)
            order: Columns = (-groups).argsort(kind="stable")
            return order if among is None else among[order]
        if depth not in self._scorers:
            most = min(self.capacity(depth - 1), len(table.targets))
            sizes = range(len(table.targets) + 1)
            cost = ((size / most) ** 2 if size <= most else _OVERFULL for size in sizes)
            self._scorers[depth] = Scorer(table, cost)
        scores = self._scorers[depth].scores(group)
        if among is None:
            among = np.flatnonzero(scores < _OVERFULL / 2)
        return among[scores[among].argsort(kind="stable")]

    def _search(self, depth: int, group: Group, allowance: Allowance) -> Move | None:
        table, bits = self.table, row_bits(group)
        if next(self._cores_in(group, depth, allowance), None):
            return None
        untried, reasons = self._every_column & allowed_bits(table, allowance), []
        for core in self.cores[depth - 1].within(group, bits):
            reasons.append(core)
            if not (untried := untried ^ untried & core.whole):
                break
        among = table.allowed(allowance)
        if self._learns:
            among = np.flatnonzero(column_mask(untried, len(table.words)))
        if self._traps and not len(among := self._traps.safe(group, depth, among)):
            return None
        columns = self.promising(group, depth, among) if untried else np.zeros(0, np.intp)
        tries, seen = self.width or math.inf, {frozenset([group])}
        while len(columns) and tries > 0:
            column, columns, needed = int(columns[0]), columns[1:], 0
            for move in self._moves(group, column):
                parts = sorted(table.split(group, *move).values(), key=len, reverse=True)
                if self.width and not table.narrows:
                    if frozenset(parts) in seen:
                        continue
                    seen.add(frozenset(parts))
                if not (hard := self._hard_part(group, parts, column, depth, allowance)):
                    return move
                tries -= 1
                after = table.after(allowance, column, hard)
                core = (
                    self.core(hard, depth - 1, after)
                    if self._learns
                    else core_of(table, hard, after)
                )
                columns = columns[~column_mask(core.whole, len(table.words))[columns]]
                reasons.append(core)
                needed |= core.rows | (0 if move[1] is None else 1 << move[1])
            reasons.append(Core(needed, 1 << column))
        if self._learns and SMALL_CORE < len(group) < len(table.targets) and not table.costs.sift:
            rows = least_cover(reasons, self._every_column)
            self.cores[depth].add(core_of(table, rows_in(rows)))
        return None

    def _hard_part(
        self, group: Group, parts: list[Group], column: int, depth: int, allowance: Allowance
    ) -> Group | None:
        """A part that the remaining guesses cannot finish."""
        after = self.table.after
        if self._traps:
            if parts == [group]:  # the guess tells nothing, and can only narrow what comes next
                return group
            parts = [part for part in parts if len(part) >= depth]  # the rest are guessed in turn
            if depth > 3 and parts[1:]:
                parts.sort(key=lambda p: self.choices(p, depth - 1, after(allowance, column, p)))
        elif self._learns and self.table.costs.sift:
            if depth > 3:  # look-alikes are quicker to prove hard than a larger, varied part
                likeliest = sorted(parts[:8], key=lambda part: -self._ruled_out(part, depth - 1))
                parts = [*likeliest, *parts[8:]]
        elif self._learns:  # one that is known to be, before any is searched
            for part in parts[:6]:
                if next(self.cores[depth - 1].within(part, row_bits(part)), None):
                    return part
        elif parts == [group]:  # the guess tells nothing, and can only narrow what comes next
            return group
        return next(
            (p for p in parts if not self.move(p, depth - 1, after(allowance, column, p))), None
        )

    def choices(self, group: Group, depth: int, allowance: Allowance) -> int:
        """How many guesses the traps leave to be tried. The fewer, the sooner it is settled."""
        if not self._traps or depth < 3 or not self._traps.within(group, depth):
            return len(self.table.words)
        return len(self._traps.safe(group, depth, self.table.allowed(allowance)))

    def _ruled_out(self, group: Group, depth: int) -> int:
        """How many guesses are already known to fail on the group."""
        cores = self.cores[depth - 1].within(group, row_bits(group))
        return reduce(or_, (core.whole for core in cores), 0).bit_count()

    def _moves(self, group: Group, column: int) -> Iterator[Move]:
        winners = self.table.distinct_winners(group, column)
        yield from ((column, winner) for winner in winners)
        if not winners:
            yield column, None


def _size(core: Core) -> int:
    return core.rows.bit_count()
