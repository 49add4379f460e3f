"""Reading a release's files."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import cast

from msgspec.structs import replace

from fives.common.spelling import Word
from fives.language import ENGLISH, load_language
from fives.lexicon import audience, screen, store
from fives.lexicon.audience import Audience
from fives.lexicon.codes import BY_TASTE, REASONS, STATUSES, Tier, status_for
from fives.lexicon.edits import STANDARD, Override, Overrides
from fives.lexicon.manifest import open_package
from fives.lexicon.package import Contents
from fives.lexicon.sorted_table import SortedTable
from fives.lexicon.store import Judgement, Lexicon, Record

RATINGS = "ratings.csv"
WORD_COLUMNS = (
    *("word", "status", "familiarity", "tier", "reason", "tags", "lemma", "anagram_key"),
    "rule",
)
NEWER_COLUMNS = (*audience.COLUMNS, "spellings")  # English before 1.2.0 takes them from the lexicon


class Release:
    """One version of the lists, in a folder or in memory. Each file is checked when read."""

    def __init__(self, place: Path | Contents) -> None:
        self.package, self.manifest = open_package(place)
        self.path, self.version = self.package.path, self.manifest.version
        own = self.manifest.fives
        self.settings, self.counts, self.is_custom = own.settings, own.counts, own.custom
        self.shape, self.language = own.settings.shape, load_language(own.language or ENGLISH)

    @cached_property
    def targets(self) -> tuple[Word, ...]:
        return tuple(self.package.text("targets.txt").split())

    @cached_property
    def guesses(self) -> tuple[Word, ...]:
        return tuple(self.package.text("guesses.txt").split())

    @cached_property
    def common(self) -> tuple[Word, ...]:
        return tuple(self.package.text("common.txt").split())

    @property
    def rejected(self) -> list[Word]:
        return [row.partition(",")[0] for row in self._rejected.rows]

    @cached_property
    def offensive(self) -> frozenset[Word]:
        """Accepted, but never offered as a suggestion, hint or move."""
        return frozenset(word for word, row in self._rows.items() if "offensive" in row[5])

    @cached_property
    def groups(self) -> dict[str, list[Word]]:
        """The accepted words, by their sorted letters."""
        groups, key = defaultdict(list), WORD_COLUMNS.index("anagram_key")
        for word, row in self._rows.items():
            groups[row[key]].append(word)
        return dict(groups)

    @cached_property
    def overrides(self) -> list[Override]:
        """Those that come with Fives, and the maker's own."""
        rows = self.package.rows("overrides.csv", *Override._fields)
        return [Override(*row[: len(Override._fields)]) for row in rows]

    @cached_property
    def makers_overrides(self) -> Overrides:
        edited = self.overrides if any(self.settings.edits.values()) else ()
        rated = (
            self.package.rows(RATINGS, "word", "familiarity")
            if RATINGS in self.package.checksums
            else ()
        )
        return Overrides(
            {override.word: override for override in edited if override.origin != STANDARD},
            {row[0]: float(row[1]) for row in rated},
        )

    @cached_property
    def lexicon(self) -> Lexicon:
        """The one that the release was built from, if it lies beside it; else the bundled one."""
        beside = self.path and self.path.resolve().parent.parent / "lexicon"
        if (
            beside
            and beside != self.language.bundled / "lexicon"
            and (beside / store.MANIFEST).is_file()
        ):
            own = Lexicon(beside)
            if own.checksum == self.manifest.fives.lexicon:
                return own
        return store.bundled(self.language)

    def anagrams(self, letters: str) -> list[Word]:
        """Quicker than `groups` for one group."""
        return self._accepted.anagrams(letters)

    def by_familiarity(self, words: Iterable[Word]) -> list[Word]:
        familiarity = self._familiarity
        return sorted(words, key=lambda word: (-familiarity.get(word, 0), word))

    def record(self, word: Word) -> Record:
        """The published verdict on a word of the release's shape."""
        if line := self._accepted.row(word):
            row = line.split(",")
            if len(row) < len(WORD_COLUMNS):
                raise self.package.damaged("words.csv", f"has a short row for {word}")
            _, status, familiarity, tier, reason, tags, lemma, _, rule, *more = row
            try:
                if status not in STATUSES or (reason and reason not in REASONS):
                    raise ValueError
                if not familiarity.replace(".", "", 1).isdecimal():
                    raise ValueError
                grades, spellings = self._newer_columns(word, more)
            except ValueError:
                raise self.package.damaged("words.csv", f"has a malformed row for {word}") from None
            known, flags = float(familiarity), tuple(tags.split())
            judgement = Judgement(reason, rule, known, flags, cast(Tier, tier), (), grades, known)
            return Record(word, lemma, judgement, spellings)
        if line := self._rejected.row(word):
            row = line.split(",")
            if row[1] not in REASONS or status_for(row[1]) != "rejected":
                raise self.package.damaged("rejected.csv", f"has a malformed row for {word}")
            reason, flags = row[1], tuple(" ".join(row[2:3]).split())  # 1.0.0 has no tags here
        else:
            reason, flags = screen.judge_unknown(word, self.language)
        return Record(word, word, Judgement(reason, reason, 0.0, flags))

    def before_taste(self, word: Word, *, needs_maturity: bool) -> Record:
        """The same, as it was before the threshold and the options of taste were applied."""
        record = self.record(word)
        judgement = record.judgement
        if judgement.reason in BY_TASTE:
            by_override = judgement.rule == "override" and judgement.reason == "unfamiliar"
            judgement = replace(judgement, reason="", rule="override" if by_override else "fair")
        # Release 1.0.0 has no tag `mature`, and must not pass for fit for children.
        if needs_maturity and self.manifest.fives.lexicon is None:
            tags = self.lexicon.record(word, self.settings.targets.dialect).judgement.tags
            if "mature" in tags or "offensive" in tags:
                judgement = replace(judgement, tags=(*judgement.tags, "mature"))
        return replace(record, judgement=judgement)

    def _newer_columns(self, word: Word, cells: list[str]) -> tuple[Audience, str]:
        if NEWER_COLUMNS[0] in self._accepted.columns:
            *grades, spellings = cells[: len(NEWER_COLUMNS)]
            return Audience.of(grades), spellings
        record = self.lexicon.record(word, self.settings.targets.dialect)
        return record.judgement.audience, record.spellings

    @cached_property
    def _accepted(self) -> SortedTable:
        return self._sorted_table("words.csv", *WORD_COLUMNS)

    @cached_property
    def _rejected(self) -> SortedTable:
        return self._sorted_table("rejected.csv", "word", "reason")

    def _sorted_table(self, name: str, *columns: str) -> SortedTable:
        table = SortedTable(self.package.text(name))
        if tuple(table.columns[: len(columns)]) != columns:
            raise self.package.damaged(name, f"is not a table of {', '.join(columns)}")
        return table

    @cached_property
    def _rows(self) -> dict[Word, list[str]]:
        return {row[0]: row for row in self.package.rows("words.csv", *WORD_COLUMNS)}

    @cached_property
    def _familiarity(self) -> dict[Word, float]:
        try:
            return {word: float(row[2]) for word, row in self._rows.items()}
        except ValueError as error:
            raise self.package.damaged("words.csv", f"has a malformed row ({error})") from None
