"""A game's list once it is judged: which entries are at fault, and on which days."""

import datetime
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from fives.auditing.findings import FAULTS, Findings, audit
from fives.auditing.guesses import Guesses, read_guesses
from fives.auditing.job import Job
from fives.common.errors import InputError
from fives.common.spelling import Word
from fives.difficulty.rating import Difficulty, Rater, rules_for
from fives.lexicon.wordfile import WordFile, read_words

Faults = dict[str, list[int]]  # by kind, worst first: the positions of the entries


class Place(NamedTuple):
    line: int
    word: Word
    date: datetime.date | None
    is_past: bool


@dataclass(frozen=True)
class Audited:
    job: Job
    file: WordFile
    guesses: Guesses | None = None

    @cached_property
    def findings(self) -> Findings:
        job, file = self.job, self.file
        duplicates = (file.each[position] for position in file.duplicates)
        return audit(
            file.counts, duplicates, job.wordlist, job.decisions, as_targets=job.game.as_targets
        )

    @cached_property
    def days_played(self) -> int:
        """How many entries have had their day. Today's word may have been played already."""
        start = self.job.game.start
        return max((datetime.date.today() - start).days + 1, 0) if start else 0

    @cached_property
    def rater(self) -> Rater:
        """Its players may guess only what the game accepts."""
        allowed = {*self.guesses.file.counts, *self.file.counts} if self.guesses else None
        return Rater(self.job.wordlist, rules_for(self.job.wordlist, self.job.game.rules), allowed)

    @cached_property
    def difficulty(self) -> dict[Word, Difficulty]:
        return self.rater.rate(self.file.counts)

    @property
    def paths(self) -> list[Path]:
        """Of the files that a mend may change."""
        return list(
            dict.fromkeys([self.file.path, *([self.guesses.file.path] if self.guesses else [])])
        )

    def date_of(self, position: int) -> datetime.date | None:
        start = self.job.game.start
        return start and start + datetime.timedelta(position)

    def places(self, positions: Collection[int]) -> list[Place]:
        return [
            Place(line, self.file.each[n], self.date_of(n), n < self.days_played)
            for n, line in zip(positions, self.file.lines(positions), strict=True)
        ]

    def faults(self, kinds: Collection[str]) -> Faults:
        """Every entry for which one of `kinds` holds, on past days too."""
        words, each = self.findings.having(kinds), self.file.each
        if self.guesses and not {"any", "unguessable"}.isdisjoint(kinds):
            words = words | {"unguessable": self.guesses.lacking(self.file.counts)}
        found = {}
        for kind, some in words.items():
            wanted, among = (
                set(some),
                self.file.duplicates if kind == "duplicate" else range(len(each)),
            )
            found[kind] = (
                [position for position in among if each[position] in wanted] if some else []
            )
        if not {"any", "decided"}.isdisjoint(kinds):
            copies = [
                n for n in self.file.duplicates if self.job.decisions.keeps_copies(each[n]) is False
            ]
            found["decided"] = sorted({*found.get("decided", ()), *copies})
        return {kind: found[kind] for kind in FAULTS if found.get(kind)}

    def coming_faults(self, kinds: Collection[str]) -> Faults:
        found = self.faults(kinds).items()
        coming = {kind: [n for n in some if n >= self.days_played] for kind, some in found}
        return {kind: some for kind, some in coming.items() if some}

    def notes(self) -> list[str]:
        guesses = self.guesses
        beside = (
            guesses.file.document.items if guesses and guesses.file.path == self.file.path else ()
        )
        notes = self.file.notes(read_too={item.group.name for item in beside})
        notes += guesses.notes() if guesses else ()
        if self.days_played >= len(self.file.each) > 0:
            last = self.date_of(len(self.file.each) - 1)
            notes.append(f"The last day of {self.file.path} is {last}, so no day is left to mend.")
        return notes


def open_audited(job: Job) -> Audited:
    file = read_words(job.path, job.game.choice, job.wordlist.language)
    if job.game.start:
        _check_days_can_be_counted(file, job.game.start)
    guesses = job.game.guesses and read_guesses(Path(job.game.guesses), job.game, file)
    return Audited(job, file, guesses or None)


def worst_kinds(faults: Faults) -> dict[int, str]:
    """Of each entry, worst first and then in the file's order."""
    worst: dict[int, str] = {}
    for kind, positions in faults.items():
        worst |= {position: kind for position in positions if position not in worst}
    return worst


def to_take_out(faults: Faults) -> dict[int, str]:
    """The same without `unguessable`, which is mended in the guesses and not in the answers."""
    return worst_kinds({kind: some for kind, some in faults.items() if kind != "unguessable"})


def _check_days_can_be_counted(file: WordFile, start: datetime.date) -> None:
    report, names = file.document.report, {item.group.name for item in file.document.items}
    causes = {
        "an empty entry": report.skipped["empty entry"],
        "a wordless row": report.skipped["wordless row"],
        "a wordless record": report.skipped["wordless record"],
        "several lists": len(names) > 1,
        "an entry that is not written out": report.doubts,
    }
    if why := next((cause for cause, holds in causes.items() if holds), None):
        raise InputError(
            f"{file.path} has {why}, so the day of each word is not certain. "
            "Correct that, or give --swap in place of --start."
        )
    if len(file.each) > (datetime.date.max - start).days:
        raise InputError("That runs past the year 9999. Give an earlier --start.")
