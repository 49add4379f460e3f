"""Whether hard mode can always be won in time, settled an opening at a time on two cores.

Each opening is first searched narrowly, which finds most trees at once. Then it is searched to the
end, which gives a tree or a few targets that the opening cannot cope with. Either way it is
settled, and an opening that takes too long is put off until the others have had their turn.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from typing import NamedTuple

import numpy as np

from fives.solver.beam import plan_from
from fives.solver.cores import Core, rows_in
from fives.solver.depth import DepthSearch, OutOfTime
from fives.solver.sifting import beam_for
from fives.solver.table import Group, Table
from fives.solver.traps import traps_of
from fives.solver.tree import Plan
from fives.solver.workers import Workers, worker_table

_NARROW = 3
_FIRST_ALLOWANCE = 0.3  # seconds for one opening, trebled on each pass over those that are left

Job = tuple[int, int, float]  # an opening, the turns, and the seconds for a search to the end


class Decision(NamedTuple):
    plan: Plan | None
    openings_left: int
    witness: Group  # the targets that ruled the other openings out


def decide(table: Table, turns: int, workers: Workers, report: Callable[[str], None]) -> Decision:
    left, witness, plan = set(range(len(table.words))), set[int](), None
    with suppress(OutOfTime, KeyboardInterrupt):
        # Both workers do this, as each needs the tables of the traps.
        order, trapped = next(workers.stream(_safe_openings, iter([turns, turns])))
        left, witness = set(order), set(trapped)

        def jobs() -> Iterator[Job]:
            allowance = 0.0
            while left:
                yield from ((column, turns, allowance) for column in order if column in left)
                allowance = 3 * allowance or _FIRST_ALLOWANCE

        for outcome in workers.stream(_try_opening, jobs()):
            if isinstance(outcome, Plan):
                plan = outcome
            elif outcome:
                before = len(left)
                left = {column for column in left if not outcome.whole >> column & 1}
                witness.update(rows_in(outcome.rows) if len(left) < before else ())
                if before // 50 > len(left) // 50:
                    report(f"{len(left):,} of {len(table.words):,} openings are not yet ruled out")
            if plan or not left:
                break
    return Decision(plan, len(left), tuple(sorted(witness)))


@cache
def _searches() -> tuple[DepthSearch, DepthSearch]:
    """A narrow one and an exhaustive one, which keep what they learn from job to job."""
    return DepthSearch(worker_table(), _NARROW), DepthSearch(worker_table())


def _safe_openings(turns: int) -> tuple[list[int], list[int]]:
    """The most promising first, and the members of the traps that rule out the rest."""
    table = worker_table()
    columns = _searches()[0].promising(table.everything, turns, np.arange(len(table.words)))
    trapped: list[int] = []
    for trap, part in traps_of(table).within(table.everything, turns) if turns > 1 else ():
        if not (safe := trap.losses(part, turns, columns) == 0).all():
            columns, trapped = columns[safe], [*trapped, *trap.rows]
    return columns.tolist(), trapped


def _try_opening(job: Job) -> Plan | Core | None:
    """A tree; or targets, with the openings that they rule out; or None if it is not settled."""
    (opening, turns, allowance), table, (narrow, prover) = job, worker_table(), _searches()
    split = table.split(table.everything, opening)
    afters = {part: table.after(table.start, opening, part) for part in split.values()}
    by_choices = sorted(afters, key=lambda part: narrow.choices(part, turns - 1, afters[part]))
    hard = (part for part in by_choices if not narrow.move(part, turns - 1, afters[part]))
    if not allowance and next(hard, None):
        return None
    settled = True
    for part in hard:
        prover.deadline = time.monotonic() + allowance
        try:
            if not prover.move(part, turns - 1, afters[part]):
                return prover.core(part, turns - 1, afters[part])
        except OutOfTime:
            settled = False
    if not settled:
        return None
    beam, prover.deadline = beam_for(table, 1), float("inf")
    branches = {
        reply: (narrow if narrow.move(part, turns - 1, afters[part]) else prover).plan(
            part, turns - 1, beam, beam.after(beam.start, opening, part)
        )
        for reply, part in split.items()
    }
    return plan_from(table, table.everything, opening, branches)
