"""Reading a published release."""

import os
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import cast

from fives.lexicon.codes import REASONS, STATUSES, Status, Tier
from fives.lexicon.manifest import Folder
from fives.spelling import Word, anagram_key, fold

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
        self._folder = Folder(Path(path))

    def __repr__(self) -> str:
        return f"Release({str(self.path)!r})"

    @property
    def path(self) -> Path:
        return self._folder.path

    @property
    def version(self) -> str:
        return self._folder.version

    @cached_property
    def targets(self) -> tuple[Word, ...]:
        """The fair answers, sorted."""
        return tuple(self._folder.text("targets.txt").split())

    @cached_property
    def guesses(self) -> tuple[Word, ...]:
        """Every accepted word, targets included, sorted."""
        return tuple(self._folder.text("guesses.txt").split())

    @cached_property
    def common(self) -> tuple[Word, ...]:
        """The familiar words of every length, sorted."""
        return tuple(self._folder.text("common.txt").split())

    def lookup(self, word: str) -> Entry:
        """The verdict on any text, in any letter case."""
        word = fold(word)
        if (row := self._rows.get(word)) is None:
            reason = self._folder.shape.fault(word) or self._rejected.get(word, "not-in-dictionary")
            return Entry(word=word, status="rejected", reason=reason)
        _, status, familiarity, tier, reason, tags, lemma, *_ = row
        if status not in STATUSES or not familiarity.replace(".", "", 1).isdecimal():
            raise self._folder.damaged("words.csv", f"has a malformed row for {word}")
        return Entry(
            word=word,
            status=status,
            reason=reason or None,
            familiarity=float(familiarity),
            tier=cast(Tier, tier),
            tags=tuple(tags.split()),
            lemma=lemma,
        )

    def anagrams(self, letters: str) -> tuple[Word, ...]:
        """Every accepted word made of exactly these letters, sorted."""
        return tuple(self._groups.get(anagram_key(fold(letters)), ()))

    @cached_property
    def _rows(self) -> dict[Word, list[str]]:
        return {row[0]: row for row in self._folder.rows("words.csv", *WORD_COLUMNS)}

    @cached_property
    def _rejected(self) -> dict[Word, str]:
        return {row[0]: row[1] for row in self._folder.rows("rejected.csv", "word", "reason")}

    @cached_property
    def _groups(self) -> dict[str, list[Word]]:
        groups, key = defaultdict(list), WORD_COLUMNS.index("anagram_key")
        for word, row in self._rows.items():
            groups[row[key]].append(word)
        return groups


class Lists(Release):
    """A release with what the rest of Fives needs of it, beyond the public API."""

    @property
    def folder(self) -> Folder:
        return self._folder

    @property
    def rejected(self) -> dict[Word, str]:
        return self._rejected

    @property
    def groups(self) -> dict[str, list[Word]]:
        return self._groups

    @cached_property
    def familiarity(self) -> dict[Word, float]:
        return {word: float(row[2]) for word, row in self._rows.items()}

    @cached_property
    def offensive(self) -> frozenset[Word]:
        """Accepted, but never offered as a suggestion, hint or move."""
        return frozenset(word for word, row in self._rows.items() if "offensive" in row[5])

    def entries(self) -> list[Entry]:
        return list(map(self.lookup, self._rows))

    def rule(self, word: Word) -> str | None:
        """The name of the rule that decided an accepted word."""
        return self._rows[word][WORD_COLUMNS.index("rule")] if word in self._rows else None

    def by_familiarity(self, words: "tuple[Word, ...] | list[Word]") -> list[Word]:
        return sorted(words, key=lambda word: (-self.familiarity.get(word, 0), word))

    def why_not(self, entry: Entry) -> str:
        """The entry's reason, to follow its word in a sentence."""
        reason = REASONS.get(entry.reason or "")
        complaint = self._folder.shape.complaint(entry.word)
        return complaint or f"is {reason.meaning if reason else entry.reason}"
