"""Finding the families of a certificate, and proving them again, on two cores."""

import math
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import cache
from itertools import combinations

from fives.common.errors import FivesError
from fives.common.spelling import Word
from fives.solver.certificate import Certificate
from fives.solver.cores import core_of, rows_in
from fives.solver.depth import DepthSearch, OutOfTime
from fives.solver.sifting import beam_for
from fives.solver.table import Group, Table
from fives.solver.vocabulary import Vocabulary
from fives.solver.workers import Workers, worker_table

_FIRST_ALLOWANCE = 2.0  # seconds for one family, trebled on each pass over the openings left
_FAMILIES_PER_ALLOWANCE = 4  # that may run out of time before an opening is put off
_MOST_DIFFERENT = 4  # letters, between the words of a family
_ADDED = (0, 1, 2, 4, 8, 16, 32)  # targets, tried in turn on a family that has become too easy

Job = tuple[int, int, float]  # an opening, the guesses after it, and the seconds for one family


def extend(
    certificate: Certificate,
    table: Table,
    words: Vocabulary,
    seconds: float,
    changed: Callable[[int], None],
) -> None:
    """Add families until no opening is left, the time is up, or an opening proves to work.

    `changed` is told how many are left after each, so that the certificate can be kept.
    """
    left = certificate.openings_left(table)
    if not left:
        return
    strongest = beam_for(table, 1).openings(len(table.words))
    order = list(dict.fromkeys([*strongest, *range(len(table.words))]))

    def jobs() -> Iterator[Job]:
        allowance = _FIRST_ALLOWANCE
        while left:
            for column in order:
                if left >> column & 1:
                    yield column, certificate.turns - 1, allowance
            allowance *= 3

    workers = Workers(table.rules, words.targets, words.guesses, time.monotonic() + seconds)
    with closing(workers), suppress(OutOfTime, KeyboardInterrupt):
        for family in workers.stream(_family_left_by, jobs()):
            if family == ():
                return
            if family and (whole := core_of(table, family).whole) & left:
                left &= ~whole
                certificate.families.append(sorted(table.targets[row] for row in family))
                if not left:
                    _drop_the_needless(certificate, table)
                changed(left.bit_count())
            if not left:
                return


def carry_over(
    old: Certificate,
    old_words: Vocabulary,
    table: Table,
    words: Vocabulary,
    report: Callable[[str], None],
) -> Certificate:
    """The families of an earlier version that are still too hard, some with a few words added.

    One needs no new proof if it has kept all its targets, and no guess of a new kind has come.
    """
    rules, rows = table.rules, {word: row for row, word in enumerate(table.targets)}
    known = set(map(rules.equivalence, old_words.guesses))
    no_new_guess = known.issuperset(map(rules.equivalence, table.words))
    new, jobs = Certificate.empty(rules, words, old.turns), []
    for family in old.families:
        rest = tuple(sorted(rows[word] for word in family if word in rows))
        if no_new_guess and len(rest) == len(family):
            new.families.append(family)
        elif rest:
            jobs.append((rest, _nearest_to(family, rest, table), old.turns - 1))
    with closing(Workers(rules, words.targets, words.guesses, math.inf)) as workers:
        for place, group in enumerate(workers.run(_too_hard_again, jobs), 1):
            new.families += [sorted(table.targets[row] for row in group)] if group else []
            report(f"Proved {place} of {len(jobs)} families again")
    if not new.openings_left(table):
        _drop_the_needless(new, table)
    return new


def reprove(
    certificate: Certificate, table: Table, words: Vocabulary, report: Callable[[str], None]
) -> None:
    """Search every family to the end, trusting nothing but its words."""
    jobs = [(group, certificate.turns - 1) for group in certificate.groups(table)]
    with closing(Workers(table.rules, words.targets, words.guesses, math.inf)) as workers:
        for place, finished in enumerate(workers.run(_can_be_finished, jobs)):
            if finished:
                raise FivesError(
                    f"The certificate is wrong: family {place + 1} can be finished in "
                    f"{certificate.turns - 1} guesses. Take it out, and search again."
                )
            report(f"Proved {place + 1} of {len(jobs)} families")


def _drop_the_needless(certificate: Certificate, table: Table) -> None:
    """Later families may cover all that an earlier one did. The largest go first."""
    wholes = dict(enumerate(core_of(table, group).whole for group in certificate.groups(table)))
    for place in sorted(wholes, key=lambda place: -len(certificate.families[place])):
        alone = wholes[place]
        for other, whole in wholes.items():
            alone &= ~whole if other != place else alone
        if not alone:
            del wholes[place]
    certificate.families = sorted((certificate.families[place] for place in wholes), key=len)


def _nearest_to(family: list[Word], rest: Group, table: Table) -> Group:
    """Other targets, first those that the most openings would leave in one piece with it."""
    replies = table.rules.matrix(family, table.words)
    whole = (replies == replies[0]).all(axis=0)
    alike = (table.replies[:, whole] == replies[0, whole]).sum(axis=1)
    letters = Counter(letter for word in family for letter in word)
    others = set(table.everything).difference(rest)
    likeness = {
        row: (alike[row], sum(map(letters.__getitem__, table.targets[row]))) for row in others
    }
    return tuple(sorted(others, key=lambda row: (likeness[row], row), reverse=True)[: _ADDED[-1]])


@cache
def _searches() -> tuple[DepthSearch, DepthSearch]:
    """A quick one and an exhaustive one, which keep what they learn from job to job."""
    return DepthSearch(worker_table(), 2), DepthSearch(worker_table())


def _can_be_finished(job: tuple[Group, int]) -> bool:
    return bool(_searches()[1].move(*job))


def _too_hard_again(job: tuple[Group, Group, int]) -> Group | None:
    rest, nearest, depth = job
    quick, prover = _searches()
    for count in _ADDED:
        group = tuple(sorted(rest + nearest[:count]))
        if not quick.move(group, depth) and not prover.move(group, depth):
            return group
    return None


def _family_left_by(job: Job) -> Group | None:
    """None if the time was too short, and no rows if the opening leaves nothing too hard."""
    opening, depth, allowance = job
    quick, prover = _searches()
    undecided = 0
    for family in _look_alikes(worker_table(), opening):
        quick.deadline = prover.deadline = time.monotonic() + allowance
        try:
            if quick.move(family, depth) or prover.move(family, depth):
                continue
        except OutOfTime:
            if (undecided := undecided + 1) > _FAMILIES_PER_ALLOWANCE:
                return None
            continue
        with suppress(OutOfTime):
            return rows_in(prover.core(family, depth).rows)
        return family
    return None if undecided else ()


def _look_alikes(table: Table, opening: int) -> list[Group]:
    """In each reply's group, the words that share some letters; the smallest such sets first."""
    sharing, parts = defaultdict(list), table.split(table.everything, opening)
    for reply, part in parts.items():
        for row in part:
            letters = sorted(table.targets[row])
            for shared in range(max(table.length - _MOST_DIFFERENT, 1), table.length):
                for key in set(combinations(letters, shared)):
                    sharing[reply, key].append(row)
    found = {*map(tuple, sharing.values()), *parts.values()}
    own = set(table.winners(table.everything, opening))
    return sorted((group for group in found if own.isdisjoint(group)), key=lambda g: (len(g), g))
