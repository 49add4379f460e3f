"""How many guesses are always enough, how many are not, and which words are to blame."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from fives.common.errors import InputError
from fives.common.spelling import Word
from fives.lexicon.release import Release
from fives.rulesets.protocol import Rules
from fives.solver.blame import Family, to_blame
from fives.solver.bounds import Bound, lower_bound
from fives.solver.certificate import Certificate
from fives.solver.certifying import extend, reprove
from fives.solver.published import published, published_certificate
from fives.solver.search import search
from fives.solver.table import Table
from fives.solver.tree import Strategy, replay
from fives.solver.vocabulary import Vocabulary

_FIRST_LOOK = 0.05  # of the time, for a bound at which the search for a tree can stop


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

    def winnable_in(self, turns: int) -> bool | None:
        return True if self.upper <= turns else False if self.lower > turns else None


@dataclass
class Prover:
    lists: Release
    words: Vocabulary
    rules: Rules
    seconds: float  # for each bound
    report: Callable[[str], None]
    turns: int | None = None  # stop once it is known whether so many are enough
    certificate: Path | None = None  # to check and extend, or to start
    afresh: bool = False

    def prove(self) -> Guarantee:
        table = Table(self.rules, self.words.targets, self.words.guesses)
        bound, certificate = Bound(1, list(self.words.targets[:1])), self._certificate()
        if certificate and not certificate.openings_left(table):
            bound = _bound_from(certificate)
        best = published(self.lists, self.words, self.rules, "worst")
        if not best:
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
        bound = lower_bound(table, min(most, wanted), self.seconds, self.report, bound)
        cover = None
        if certificate:
            if self.afresh:
                reprove(certificate, table, self.words, self.report)
            sizes = len(certificate.families), len(table.words)
            left = certificate.openings_left(table).bit_count()
            cover = Cover(certificate.turns, *sizes, left, self.afresh)
        late = self.turns is not None and upper > self.turns
        families = to_blame(best, self.words, bound, self.turns or 0) if late else []
        return Guarantee(bound.guesses, upper, bound.witness, cover, families)

    def _search(self, table: Table, bound: Bound) -> tuple[Strategy, Bound]:
        most = self.turns + 1 if self.turns else len(table.targets)
        bound = lower_bound(table, most, _FIRST_LOOK * self.seconds, self.report, bound)
        proved: list[int] = []
        best = search(
            self.rules,
            self.words,
            "worst",
            seconds=self.seconds,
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
