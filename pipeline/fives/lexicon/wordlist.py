"""Verdicts on any word, under a release's settings or changed ones, with no build."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from fives.common.spelling import Word, anagram_key, is_letters
from fives.lexicon import screen
from fives.lexicon.codes import ACCEPTED, REASONS, SHAPE_FAULTS
from fives.lexicon.edits import STANDARD, Override, Overrides
from fives.lexicon.locate import lexicon_for
from fives.lexicon.release import (
    Entry,
    Release,
    by_familiarity,
    edits_in,
    entry_for,
    manifest_of,
    offensive_in,
    one_group_in,
    ratings_in,
    record_in,
    shape_of,
)
from fives.lexicon.settings import changed
from fives.lexicon.steps import BY_TASTE, Verdicts
from fives.lexicon.store import Judgement, Lexicon, Record


class WordList:
    """A release never changes, so it speaks for the words of its own shape and dialect. The
    lexicon speaks for the rest, under the same settings and edits.
    """

    def __init__(self, release: Release, changes: Mapping[str, Any] | None = None) -> None:
        self.release = release
        self._built = manifest_of(release).fives.settings
        settings = changed(self._built, changes or {}, "The options")
        if "targets.threshold" in (changes or {}):  # which takes the place of a wanted number
            settings = replace(settings, targets=replace(settings.targets, count=None))
        unwanted = tuple(sorted({*self._built.targets.no_tag, *settings.targets.no_tag}))
        self.settings = replace(settings, targets=replace(settings.targets, no_tag=unwanted))
        self.shape, self._dialect = settings.shape, settings.targets.dialect
        self._same_dialect = self._dialect == self._built.targets.dialect
        self._same_taste = self.settings.targets == self._built.targets
        # Version 1.0.0 had no such tag, and must not pass for fit for children.
        self._asks_of_maturity = manifest_of(release).fives.lexicon is None and (
            settings.targets.family or "mature" in unwanted
        )
        self._new_line = "targets.threshold" in (changes or {})

    def entry(self, word: Word) -> Entry:
        """For folded text."""
        if (fault := self.shape.fault(word)) in SHAPE_FAULTS:
            return Entry(word=word, status="rejected", reason=fault)
        return self.shape_aside(word)

    def shape_aside(self, word: Word) -> Entry:
        if not is_letters(word):
            parts = (self.verdict(part)[1].tags for part in screen.words_within(word))
            tags = ("offensive",) if any("offensive" in tags for tags in parts) else ()
            return Entry(word=word, status="rejected", reason="not-letters", tags=tags)
        return entry_for(*self.verdict(word))

    def verdict(self, word: Word) -> tuple[Record, Judgement]:
        """For a run of letters, shape aside."""
        if not self._is_published(word):
            record = self._lexicon.record(word, self._dialect)
            return record, self._verdicts.decide(record)
        record = record_in(self.release, word)
        given = record.judgement
        if self._same_taste and not self._new_line:
            return record, given
        if given.reason in BY_TASTE:
            record = replace(record, judgement=replace(given, reason="", rule="fair"))
        if self._asks_of_maturity and self._is_unfit_for_children(word):
            tags = (*record.judgement.tags, "mature")
            record = replace(record, judgement=replace(record.judgement, tags=tags))
        # Without a new line, the release's own stands, which may have been drawn by rank.
        by_rank = self._built.targets.count and not self._new_line
        return record, self._verdicts.decide(record, not given.reason if by_rank else None)

    def meaning(self, reason: str, rule: str = "") -> str:
        """To follow "is". Where rank draws the line, everybody may know a word below it."""
        if reason == "unfamiliar" and rule != "override" and (count := self.settings.targets.count):
            return f"outside the top {count:,}"
        return REASONS[reason].meaning

    def meaning_for(self, entry: Entry) -> str:
        """The entry's reason in words, which give none of its letters away."""
        rule = self.verdict(entry.word)[1].rule if entry.status == "guess" else ""
        return self.meaning(entry.reason or "", rule)

    def why_not(self, entry: Entry) -> str:
        """The entry's reason, to follow its word in a sentence."""
        return self.shape.complaint(entry.word) or f"is {self.meaning_for(entry)}"

    def kinds(self, word: Word) -> set[str]:
        """Every reason that holds for a run of letters, shape aside, and not only the first."""
        verdict = self.verdict(word)[1]
        kinds = {verdict.reason, *(tag for tag in verdict.tags if tag in REASONS)} - {""}
        if "offensive" in verdict.tags:
            kinds.add("sensitive")
        if verdict.reason in ACCEPTED and verdict.reason and verdict.rule != "override":
            if verdict.familiarity < self.settings.targets.threshold:
                kinds.add("unfamiliar")
            if (set(self.settings.targets.no_tag) - REASONS.keys()) & set(verdict.tags):
                kinds.add("excluded")
        if verdict.reason not in ("", "not-in-dictionary"):
            judged = self._lexicon.record(word, self._dialect).judgement
            kinds.update(filter(None, (judged.reason, *judged.also)))
        return kinds if verdict.reason in ACCEPTED else kinds - {"plural", "mature"}

    def accepted(
        self,
        spelled: Callable[[Word], object] = bool,
        *,
        lengths: Collection[int] | None = None,
        targets_only: bool = False,
    ) -> Iterator[tuple[Record, Judgement]]:
        """The accepted words of the shape, in no set order. The arguments narrow them."""
        wanted = self.shape.lengths
        narrowed = wanted if lengths is None else {n for n in lengths if n in wanted}
        reasons = {""} if targets_only else ACCEPTED
        apart = {
            *self._edits,
            *self._ratings,
        }  # words for which the lexicon does not have the last word
        if self._same_dialect:
            apart.update(
                self.release.targets
                if targets_only and not self._new_line
                else self.release.guesses
            )
        for word in apart:
            if len(word) in narrowed and spelled(word) and not self.shape.fault(word):
                record, verdict = self.verdict(word)
                if verdict.reason in reasons:
                    yield record, verdict
        if self._same_dialect and self.shape == shape_of(self.release):
            return
        least = self.settings.targets.threshold if targets_only else 0
        for record in self._lexicon.records(self._dialect, narrowed):
            word, judged = record.word, record.judgement
            if judged.reason not in reasons or judged.familiarity < least or not spelled(word):
                continue
            if word not in apart and not self.shape.fault(word) and not self._is_published(word):
                verdict = self._verdicts.decide(record)
                if verdict.reason in reasons:
                    yield record, verdict

    def every_spelling(self) -> Iterator[tuple[Record, Judgement]]:
        """The lexicon's record of each, and the verdict here, shape aside."""
        for record in self._lexicon.records(self._dialect):
            if self._is_published(record.word):
                yield record, self.verdict(record.word)[1]
            else:
                yield record, self._verdicts.decide(record)

    @cached_property
    def targets(self) -> tuple[Word, ...]:
        """Sorted."""
        if self.is_as_built:
            return self.release.targets
        return tuple(sorted(record.word for record, _ in self.accepted(targets_only=True)))

    def is_unwelcome(self, tags: Collection[str]) -> bool:
        """Whether a word with these tags is never offered, though it may be guessed."""
        return "offensive" in tags or (self.settings.targets.family and "mature" in tags)

    @cached_property
    def ranked(self) -> tuple[tuple[Word, ...], tuple[Word, ...], frozenset[Word]]:
        """The targets and the guesses, most familiar first, and the unwelcome among them."""
        release = self.release
        if self.is_as_built and not self.settings.targets.family:
            targets, guesses = (
                by_familiarity(release, w) for w in (release.targets, release.guesses)
            )
            return tuple(targets), tuple(guesses), offensive_in(release)
        words = sorted((-verdict.familiarity, r.word, verdict) for r, verdict in self.accepted())
        return (
            tuple(word for _, word, verdict in words if not verdict.reason),
            tuple(word for _, word, _ in words),
            frozenset(word for _, word, verdict in words if self.is_unwelcome(verdict.tags)),
        )

    @property
    def is_as_built(self) -> bool:
        return self._same_taste and not self._new_line and self.shape == self._built.shape

    def anagrams(self, letters: str) -> list[Entry]:
        """The accepted words of these letters, shape aside, sorted."""
        if not is_letters(letters):
            return []
        if self._is_published(letters):
            words = set(one_group_in(self.release, letters))
        else:
            edited = (word for word in self._edits if len(word) == len(letters))
            words = {word for word in edited if anagram_key(word) == anagram_key(letters)}
            words.update(self._lexicon.anagrams(letters))
        entries = map(self.shape_aside, sorted(words))
        return [entry for entry in entries if entry.status != "rejected"]

    def is_spelled(self, word: Word) -> bool:
        """Whether any source has the spelling, even to refuse it."""
        return word in self._lexicon

    def spellings(self, lengths: Collection[int]) -> Iterator[Word]:
        return self._lexicon.spellings(lengths)

    def is_regional(self, word: Word, dialect: str) -> bool:
        """Whether it belongs to the other dialect."""
        judgement = self._lexicon.record(word, dialect).judgement
        return "regional" in (judgement.reason, *judgement.also)

    def is_a_known_name(self, word: Word) -> bool:
        return "also-name" in self._lexicon.record(word, self._dialect).judgement.tags

    def _is_unfit_for_children(self, word: Word) -> bool:
        tags = self._lexicon.record(word, self._dialect).judgement.tags
        return "mature" in tags or "offensive" in tags

    def _is_published(self, word: Word) -> bool:
        return self._same_dialect and not shape_of(self.release).fault(word)

    @cached_property
    def _lexicon(self) -> Lexicon:
        return lexicon_for(self.release)

    @cached_property
    def _edits(self) -> dict[Word, Override]:
        if not any(self._built.edits.values()):
            return {}
        return {edit.word: edit for edit in edits_in(self.release) if edit.origin != STANDARD}

    @cached_property
    def _ratings(self) -> dict[Word, float]:
        return ratings_in(self.release)

    @cached_property
    def _verdicts(self) -> Verdicts:
        return Verdicts(self.settings, Overrides(self._edits, self._ratings))
