"""A tree that is late for few targets. Without those answers, every game can be won in time.

Where a narrow search cannot finish a group, it takes the guesses that leave the fewest parts which
it cannot finish either, and goes on into those.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import cache

import numpy as np

from fives.solver.beam import Beam, Stage, plan_from
from fives.solver.depth import DepthSearch, OutOfTime
from fives.solver.sifting import beam_for
from fives.solver.table import Group
from fives.solver.traps import traps_of
from fives.solver.tree import Plan
from fives.solver.workers import Workers, worker_table

_WIDTH = 6
_TRIED = 16  # guesses, for a group that cannot be finished
_FOLLOWED = 2  # of those


def fewest_late(turns: int, workers: Workers, report: Callable[[str], None]) -> Plan | None:
    """The best that is found by the workers' deadline."""
    best = None
    with suppress(OutOfTime, KeyboardInterrupt):
        ranked = sorted(workers.stream(_rate_opening, ((rank, turns) for rank in range(_TRIED))))
        for plan in workers.stream(_opened_with, ((column, turns) for _, column in ranked)):
            if not best or plan.late(turns) < best.late(turns):
                best = plan
                report(f"A tree is late for {best.late(turns):,}")
            if best.late(turns) <= 1:
                break
    return best


@cache
def _tools() -> tuple[DepthSearch, Beam]:
    return DepthSearch(worker_table(), _WIDTH), beam_for(worker_table(), 1)


def _rate_opening(job: tuple[int, int]) -> tuple[int, int]:
    (rank, turns), everything, start = job, worker_table().everything, _tools()[1].start
    openings = _likeliest(everything, turns, start)
    column = openings[min(rank, len(openings) - 1)]
    return len(_unfinished(everything, turns, start, column)), column


def _opened_with(job: tuple[int, int]) -> Plan:
    column, turns = job
    return _tree(worker_table().everything, turns, _tools()[1].start, column)


def _tree(group: Group, depth: int, stage: Stage, column: int | None = None) -> Plan:
    (search, beam), table, winner = _tools(), worker_table(), None
    if column is None:
        if depth < 2:
            return beam.plan(group, stage)
        move = search.move(group, depth, stage.allowance)
        column, winner = move or (_least_late(group, depth, stage)[1], None)
    parts = table.split(group, column, winner).items()
    branches = {
        reply: _tree(part, depth - 1, beam.after(stage, column, part)) for reply, part in parts
    }
    plan = plan_from(table, group, column, branches)
    plan.tree["guess"] = plan.tree["guess"] if winner is None else table.targets[winner]
    return plan


@cache
def _least_late(group: Group, depth: int, stage: Stage) -> tuple[int, int]:
    """For a group that cannot be finished: how many are late, and the column to play."""
    if depth < 2:
        return len(group) - depth, worker_table().own_column[group[0]]
    left = {c: _unfinished(group, depth, stage, c) for c in _likeliest(group, depth, stage)}
    followed = sorted(left, key=lambda c: len(left[c]))[: _FOLLOWED if depth > 2 else None]
    return min((sum(_least_late(*part)[0] for part in left[c]), c) for c in followed)


def _unfinished(
    group: Group, depth: int, stage: Stage, column: int
) -> list[tuple[Group, int, Stage]]:
    search, beam = _tools()
    parts = (part for part in worker_table().split(group, column).values() if len(part) >= depth)
    left = ((part, depth - 1, beam.after(stage, column, part)) for part in parts)
    return [one for one in left if not search.move(one[0], depth - 1, one[2].allowance)]


@cache
def _likeliest(group: Group, depth: int, stage: Stage) -> list[int]:
    """Where there are traps, the guesses that lose fewest to them."""
    (search, beam), table = _tools(), worker_table()
    if not table.narrows or depth < 2:
        options = beam.shortlist(group, _TRIED, stage._replace(turns=max(depth, 2)))
        return [column for column, _ in options] or [table.own_column[group[0]]]
    allowed = table.allowed(stage.allowance)
    columns = search.promising(
        group, depth, np.arange(len(table.words)) if allowed is None else allowed
    )
    losses = np.zeros(len(columns), int)
    for trap, part in traps_of(table).within(group, depth):
        losses += trap.losses(part, depth, columns)
    likeliest: list[int] = columns[losses.argsort(kind="stable")[:_TRIED]].tolist()
    return likeliest
