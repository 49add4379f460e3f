"""How many guesses are always enough, how many are not, and which words are to blame."""

import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from fives.common.errors import InputError
from fives.common.spelling import Word
from fives.lexicon.release import Release
from fives.rulesets.protocol import Rules
from fives.solver.blame import Family, late_for, to_blame
from fives.solver.bounds import Bound, lower_bound
from fives.solver.certificate import Certificate
from fives.solver.certifying import extend, reprove
from fives.solver.deciding import decide
from fives.solver.published import published, published_certificate
from fives.solver.search import search
from fives.solver.sifting import beam_for
from fives.solver.sparing import fewest_late
from fives.solver.table import Table
from fives.solver.tree import Strategy, replay
from fives.solver.vocabulary import Vocabulary
from fives.solver.workers import Workers

_FIRST_LOOK = 0.05  # of the time, for a bound at which the search for a tree can stop
_TREE_SHARE = 0.75  # of the time for a question about so many turns; the rest is for small families
_SPARING = 0.15  # of the time again, to look for few answers to remove


class Cover(NamedTuple):
    """What a certificate shows."""

    turns: int
    families: int
    openings: int
    openings_left: int
    reproved: bool


class Guarantee(NamedTuple):
    lower: int
    upper: int
    witness: list[Word]  # targets that cannot all be found in fewer than `lower`
    cover: Cover | None
    families: list[Family]
    remove: list[Word]  # without these answers, the turns that were asked about are enough
    openings_left: int | None  # if the search went an opening at a time, and did not finish

    def winnable_in(self, turns: int) -> bool | None:
        return True if self.upper <= turns else False if self.lower > turns else None


@dataclass
class Prover:
    lists: Release
    words: Vocabulary
    rules: Rules
    seconds: float  # for each bound, or with `turns` for the answer
    report: Callable[[str], None]
    turns: int | None = None  # stop once it is known whether so many are enough
    certificate: Path | None = None  # to check and extend, or to start
    afresh: bool = False

    def prove(self) -> Guarantee:
        table = Table(self.rules, self.words.targets, self.words.guesses)
        deadline = time.monotonic() + self.seconds
        # They start with their first job, and keep what they learn for the next.
        with closing(Workers(self.rules, table.targets, self.words.guesses, deadline)) as workers:
            return self._prove(table, workers)

    def _prove(self, table: Table, workers: Workers) -> Guarantee:
        bound, certificate = Bound(1, list(self.words.targets[:1])), self._certificate()
        if certificate and not certificate.openings_left(table):
            bound = _bound_from(certificate)
        best, left = published(self.lists, self.words, self.rules, "worst"), None
        if not best and self.turns and table.narrows:
            best, bound, left = self._decide(table, self.turns, workers)
        elif not best:
            best, bound = self._search(table, bound)
        upper = max(replay(best.tree, self.rules, self.words.targets, self.words.guesses))
        wanted = upper if self.turns is None else self.turns + 1 if upper > self.turns else 1
        if self.certificate and wanted > 2:  # whether or not the bound has been proved otherwise
            certificate = certificate or Certificate.empty(self.rules, self.words, wanted - 1)
            self._extend(certificate, table, self.certificate)
            if not certificate.openings_left(table) and certificate.turns >= bound.guesses:
                bound = _bound_from(certificate)
        # What a certificate has left open, a search of the whole list will not close.
        most = certificate.turns if certificate and bound.guesses <= certificate.turns else wanted
        if not self.turns:
            bound = lower_bound(table, min(most, wanted), self.seconds, self.report, bound)
        elif not table.narrows:
            seconds = max(workers.deadline - time.monotonic(), _FIRST_LOOK * self.seconds)
            bound = lower_bound(table, min(most, wanted), seconds, self.report, bound)
        cover = None
        if certificate:
            if self.afresh:
                reprove(certificate, table, self.words, self.report)
            sizes = len(certificate.families), len(table.words)
            left = certificate.openings_left(table).bit_count()
            cover = Cover(certificate.turns, *sizes, left, self.afresh)
        if not self.turns or upper <= self.turns:
            return Guarantee(bound.guesses, upper, bound.witness, cover, [], [], None)
        workers.deadline = time.monotonic() + _SPARING * self.seconds
        if plan := fewest_late(self.turns, workers, self.report):
            other = Strategy.replayed(plan.tree, self.rules, "worst", self.words, None)
            upper = min(upper, other.worst)
            best = min(best, other, key=lambda one: len(late_for(one, self.words, self.turns or 0)))
        remove = late_for(best, self.words, self.turns)
        families = to_blame(remove, self.rules, self.words, bound, self.turns)
        return Guarantee(bound.guesses, upper, bound.witness, cover, families, remove, left or None)

    def _decide(self, table: Table, turns: int, workers: Workers) -> tuple[Strategy, Bound, int]:
        """Also gives how many openings are left unsettled."""
        beam, bound = beam_for(table, 1), Bound(1, list(self.words.targets[:1]))
        plan, left = beam.plan(table.everything), 0
        if plan.worst > turns:
            found, left, rows = decide(table, turns, workers, self.report)
            plan = found or plan
            if not found and not left:
                bound = Bound(turns + 1, sorted(table.targets[row] for row in rows))
        return Strategy.replayed(plan.tree, self.rules, "worst", self.words, None), bound, left

    def _search(self, table: Table, bound: Bound) -> tuple[Strategy, Bound]:
        most = self.turns + 1 if self.turns else len(table.targets)
        bound = lower_bound(table, most, _FIRST_LOOK * self.seconds, self.report, bound)
        proved: list[int] = []
        best = search(
            self.rules,
            self.words,
            "worst",
            seconds=self.seconds * (_TREE_SHARE if self.turns else 1),
            enough=max(bound.guesses, self.turns or 1),
            report=self.report,
            refuted=proved.append,
        )
        if proved and proved[0] >= bound.guesses:
            bound = Bound(proved[0] + 1, sorted(self.words.targets))
        return best, bound

    def _certificate(self) -> Certificate | None:
        if not self.certificate:
            return published_certificate(self.words, self.rules)
        if not self.certificate.exists():
            return None
        found = Certificate.read(self.certificate)
        if not found.is_about(self.rules, self.words):
            raise InputError(f"{self.certificate} is about other lists or rules. Name a new file.")
        return found

    def _extend(self, certificate: Certificate, table: Table, path: Path) -> None:
        def keep(left: int) -> None:
            certificate.write(path)
            self.report(f"{left:,} of {len(table.words):,} openings are not yet ruled out")

        certificate.write(path)
        extend(certificate, table, self.words, self.seconds, keep)


def _bound_from(certificate: Certificate) -> Bound:
    words = {word for family in certificate.families for word in family}
    return Bound(certificate.turns + 1, sorted(words))
