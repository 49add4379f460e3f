"""Lower bounds on the guesses that can be guaranteed.

If some of the targets cannot all be found in d guesses, then neither can the whole list. Families
of words that differ in a letter or two are small enough to search exhaustively, and hard.
"""

import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from itertools import combinations
from typing import NamedTuple

from fives.common.spelling import Word
from fives.solver.depth import SMALL_CORE, DepthSearch, OutOfTime
from fives.solver.table import Group, Table

_MOST_DIFFERENT = 3  # letters, between the words of a family
_LARGEST = 70  # words; a larger family is no easier to settle than the whole list
_FIRST_SLICE = 8.0  # seconds for one family, doubled on each pass over those undecided


class Bound(NamedTuple):
    """No strategy finds every word of `witness` in fewer than `guesses`."""

    guesses: int
    witness: list[Word]


def families(table: Table) -> list[Group]:
    """Targets that share most letters, in place or not; smallest first, the whole list last."""
    sharing = defaultdict(list)
    for row, word in enumerate(table.targets):
        for shared in range(max(table.length - _MOST_DIFFERENT, 1), table.length + 1):
            for key in {
                *combinations(sorted(word), shared),
                *combinations(enumerate(word), shared),
            }:
                sharing[key].append(row)
    distinct = {tuple(rows) for rows in sharing.values() if 2 < len(rows) <= _LARGEST} | {
        table.everything
    }
    return sorted(distinct, key=lambda group: (len(group), group))


def learn_hard_families(prover: DepthSearch, depth: int) -> None:
    """Tell an exhaustive search which small families `depth` guesses are too few for."""
    if prover.table.narrows or prover.table.costs.sift:  # where no core is used, or none is small
        return
    quick = DepthSearch(prover.table, 2)
    for family in families(prover.table):
        if len(family) > SMALL_CORE:
            break
        if not quick.move(family, depth) and not prover.move(family, depth):
            prover.core(family, depth)


def lower_bound(
    table: Table,
    upper: int,
    seconds: float,
    report: Callable[[str], None],
    known: Bound | None = None,
) -> Bound:
    """The most that can be proved in the time. `table` must have every legal guess."""
    deadline = time.monotonic() + seconds
    if known and known.guesses >= upper:
        return known
    quick, prover = DepthSearch(table, 2), DepthSearch(table)
    quick.deadline = deadline
    # What is impossible with every guess allowed is far quicker to prove.
    provers = [DepthSearch(table.relaxed()), prover] if table.narrows else [prover]
    depth, witness = 1, table.everything[:1]
    if known:
        depth, witness = known.guesses, tuple(map(table.targets.index, known.witness))
    undecided, allowance = families(table), _FIRST_SLICE
    with suppress(OutOfTime, KeyboardInterrupt):
        while undecided and depth < upper and time.monotonic() < deadline:
            pending, undecided = undecided, []
            for family in pending:
                last = family is pending[-1] and not undecided
                for one in provers:
                    one.deadline = deadline if last else min(deadline, time.monotonic() + allowance)
                try:
                    while depth < upper and not (
                        quick.move(family, depth) or all(one.move(family, depth) for one in provers)
                    ):
                        depth, witness = depth + 1, family
                        report(f"At least {depth} guesses are needed")
                except OutOfTime:
                    undecided.append(family)
                    if time.monotonic() > deadline:
                        raise
            allowance *= 2
    return Bound(depth, sorted(table.targets[row] for row in witness))
