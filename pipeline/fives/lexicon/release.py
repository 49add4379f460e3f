"""Reading a release.

`Release` is public, and is kept small. The functions below it give the rest of Fives what else
it needs of one.
"""

import os
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import cast

from fives.common.errors import checked_text
from fives.common.spelling import Word, anagram_key, fold
from fives.lexicon import screen
from fives.lexicon.codes import REASONS, STATUSES, Status, Tier, status_for
from fives.lexicon.edits import Override
from fives.lexicon.manifest import Manifest, open_package
from fives.lexicon.package import Contents, Package
from fives.lexicon.shape import Shape
from fives.lexicon.sorted_table import SortedTable
from fives.lexicon.store import Judgement, Record

RATINGS = "ratings.csv"
WORD_COLUMNS = (
    *("word", "status", "familiarity", "tier", "reason", "tags", "lemma", "anagram_key"),
    "rule",
)


@dataclass(frozen=True, kw_only=True)
class Entry:
    """The verdict on one word. A rejected word has no familiarity, tier or lemma."""

    word: Word
    status: Status
    reason: str | None = None
    familiarity: float | None = None
    tier: Tier | None = None
    tags: tuple[str, ...] = ()
    lemma: Word | None = None


class Release:
    """One version of the lists. Files are read, and checked, when first needed."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self._package, self._manifest = open_package(Path(path))

    def __repr__(self) -> str:
        return f"Release({str(self.path)!r})" if self.path else f"<Release {self.version}>"

    @property
    def path(self) -> Path | None:
        """None for lists that were built in memory."""
        return self._package.path

    @property
    def version(self) -> str:
        return self._manifest.version

    @cached_property
    def targets(self) -> tuple[Word, ...]:
        """The fair answers, sorted."""
        return tuple(self._package.text("targets.txt").split())

    @cached_property
    def guesses(self) -> tuple[Word, ...]:
        """Every accepted word, targets included, sorted."""
        return tuple(self._package.text("guesses.txt").split())

    @cached_property
    def common(self) -> tuple[Word, ...]:
        """The familiar words of every length, sorted."""
        return tuple(self._package.text("common.txt").split())

    def lookup(self, word: str) -> Entry:
        """The verdict on any text, in any letter case."""
        word = fold(checked_text(word, "word"))
        if fault := shape_of(self).fault(word):
            return Entry(word=word, status="rejected", reason=fault)
        record = record_in(self, word)
        return entry_for(record, record.judgement)

    def anagrams(self, letters: str) -> tuple[Word, ...]:
        """Every accepted word made of exactly these letters, sorted."""
        return tuple(self._groups.get(anagram_key(fold(checked_text(letters, "word"))), ()))

    @cached_property
    def _accepted(self) -> SortedTable:
        return self._sorted_table("words.csv", *WORD_COLUMNS)

    @cached_property
    def _rejected(self) -> SortedTable:
        return self._sorted_table("rejected.csv", "word", "reason")

    def _sorted_table(self, name: str, *columns: str) -> SortedTable:
        table = SortedTable(self._package.text(name))
        if tuple(table.columns[: len(columns)]) != columns:
            raise self._package.damaged(name, f"is not a table of {', '.join(columns)}")
        return table

    @cached_property
    def _rows(self) -> dict[Word, list[str]]:
        return {row[0]: row for row in self._package.rows("words.csv", *WORD_COLUMNS)}

    @cached_property
    def _groups(self) -> dict[str, list[Word]]:
        groups, key = defaultdict(list), WORD_COLUMNS.index("anagram_key")
        for word, row in self._rows.items():
            groups[row[key]].append(word)
        return groups

    @cached_property
    def _familiarity(self) -> dict[Word, float]:
        try:
            return {word: float(row[2]) for word, row in self._rows.items()}
        except ValueError as error:
            raise self._package.damaged("words.csv", f"has a malformed row ({error})") from None

    @cached_property
    def _offensive(self) -> frozenset[Word]:
        return frozenset(word for word, row in self._rows.items() if "offensive" in row[5])


def in_memory(files: Contents) -> Release:
    release = Release.__new__(Release)
    release._package, release._manifest = open_package(files)
    return release


def manifest_of(release: Release) -> Manifest:
    return release._manifest


def package_of(release: Release) -> Package:
    return release._package


def shape_of(release: Release) -> Shape:
    return release._manifest.fives.settings.shape


def short_credit(release: Release) -> str:
    """On one line, for a comment in an exported list."""
    sources = ", ".join(source.get("title", "") for source in release._manifest.sources)
    credit = (
        f"Fives word lists {release.version}, licensed under CC BY-SA 4.0 "
        f"(https://creativecommons.org/licenses/by-sa/4.0/). Made from {sources}. "
        "The release's NOTICE file has their terms, and should travel with this one."
    )
    return " ".join(credit.split())


def name_of(release: Release) -> str:
    return str(release.path or release.version)


def rejected_in(release: Release) -> list[Word]:
    return [row.partition(",")[0] for row in release._rejected.rows]


def one_group_in(release: Release, letters: str) -> list[Word]:
    """Quicker than `Release.anagrams`, which first groups every word."""
    return release._accepted.anagrams(letters)


def offensive_in(release: Release) -> frozenset[Word]:
    """Accepted, but never offered as a suggestion, hint or move."""
    return release._offensive


def groups_in(release: Release) -> dict[str, list[Word]]:
    return release._groups


def edits_in(release: Release) -> list[Override]:
    rows = release._package.rows("overrides.csv", *Override._fields)
    return [Override(*row[: len(Override._fields)]) for row in rows]


def ratings_in(release: Release) -> dict[Word, float]:
    if RATINGS not in release._package.checksums:
        return {}
    return {row[0]: float(row[1]) for row in release._package.rows(RATINGS, "word", "familiarity")}


def by_familiarity(release: Release, words: Iterable[Word]) -> list[Word]:
    familiarity = release._familiarity
    return sorted(words, key=lambda word: (-familiarity.get(word, 0), word))


def record_in(release: Release, word: Word) -> Record:
    """The verdict on a word of the release's shape, with the rule that gave it."""
    if line := release._accepted.row(word):
        row = line.split(",")
        if len(row) < len(WORD_COLUMNS):
            raise release._package.damaged("words.csv", f"has a short row for {word}")
        _, status, familiarity, tier, reason, tags, lemma, _, rule, *_ = row
        agrees = status in STATUSES and (not reason or reason in REASONS)
        if not agrees or not familiarity.replace(".", "", 1).isdecimal():
            raise release._package.damaged("words.csv", f"has a malformed row for {word}")
        verdict = Judgement(reason, rule, float(familiarity), tuple(tags.split()), cast(Tier, tier))
        return Record(word, lemma, verdict)
    if line := release._rejected.row(word):
        row = line.split(",")
        if row[1] not in REASONS or status_for(row[1]) != "rejected":
            raise release._package.damaged("rejected.csv", f"has a malformed row for {word}")
        reason, flags = row[1], tuple(" ".join(row[2:3]).split())  # 1.0.0 has no tags here
    else:
        reason, flags = screen.judge_unknown(word)
    return Record(word, word, Judgement(reason, reason, 0.0, flags))


def entry_for(record: Record, verdict: Judgement) -> Entry:
    status = status_for(verdict.reason)
    if status == "rejected":
        return Entry(word=record.word, status=status, reason=verdict.reason, tags=warnings(verdict))
    return Entry(
        word=record.word,
        status=status,
        reason=verdict.reason or None,
        familiarity=verdict.familiarity,
        tier=verdict.tier,
        tags=verdict.tags,
        lemma=record.lemma,
    )


def warnings(verdict: Judgement) -> tuple[str, ...]:
    """The tags that a rejected word keeps."""
    return ("offensive",) if "offensive" in verdict.tags else ()
