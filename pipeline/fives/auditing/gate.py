"""An audit of a file: which kinds fail it, and which entries a mend takes out."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace

from fives.auditing.findings import Findings, audit, kinds_in
from fives.errors import InputError
from fives.formats.items import Item
from fives.formats.reading import WordFile
from fives.lexicon.codes import OFFENSIVE, SHAPE_FAULTS
from fives.lexicon.cut import Cut
from fives.spelling import Word, fold

_MANY = 20  # words; to lose so many on shape alone is more likely a forgotten option


@dataclass(frozen=True)
class Audited:
    file: WordFile
    findings: Findings

    @property
    def not_english(self) -> str | None:
        if not self.findings.foreign:
            return None
        return f"{self.file.path} does not look like English, and Fives judges only English."

    @property
    def shape_advice(self) -> str | None:
        if self.findings.foreign or not self.findings.advice:
            return None
        return f"Much of this list fails on shape alone. Try again with {self.findings.advice}."

    def unread_offences(self, kinds: Collection[str]) -> list[tuple[str, Item]]:
        """Text that was not taken for words may hold one all the same, so a gate searches it."""
        wanted = [kind for kind in OFFENSIVE if kind in kinds or "any" in kinds]
        found, report = [], self.file.report
        for item in [*report.labels, *report.unread] if wanted else ():
            held = kinds_in(self.findings.cut, fold(item.text))
            found += [(kind, item) for kind in wanted if kind in held][:1]
        return found

    def to_drop(self, kinds: Collection[str]) -> tuple[set[Word], bool]:
        """The words of those kinds, or with none every fault; and whether duplicates go."""
        found = self.findings.having(kinds or ["any"])
        words = {word for kind, some in found.items() if kind != "duplicate" for word in some}
        return words, "duplicate" in found

    def check_fixable(self, kinds: Collection[str]) -> None:
        if self.not_english:
            raise InputError(f"{self.not_english} It is unchanged; --clean writes what is sound.")
        misshapen = sum(len(self.findings.faults.get(kind, ())) for kind in SHAPE_FAULTS)
        if not kinds and misshapen >= _MANY and self.findings.advice:
            raise InputError(
                f"--fix would remove {misshapen:,} words of {self.file.path} for their shape. "
                f"Give {self.findings.advice} to keep them, or --drop any if you mean it."
            )


def audit_file(file: WordFile, cut: Cut, *, as_targets: bool) -> Audited:
    findings = audit(file.counts, cut, as_targets=as_targets)
    if findings.foreign and "duplicate" in findings.faults:
        # Only in English does an accent make no other word: CAÑON is not CANON.
        twice = set(findings.faults["duplicate"])
        written = Counter((w, item.text.strip().lower()) for w, item in file.items() if w in twice)
        same = list(dict.fromkeys(word for (word, _), count in written.items() if count > 1))
        faults = {k: words for k, words in (findings.faults | {"duplicate": same}).items() if words}
        findings = replace(findings, faults=faults)
    return Audited(file, findings)
