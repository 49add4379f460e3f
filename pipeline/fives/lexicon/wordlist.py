"""The verdict on any word, under a release's settings or changed ones, with no build."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from fives.common.spelling import Word, anagram_key
from fives.lexicon import screen
from fives.lexicon.codes import ACCEPTED, REASONS, SHAPE_FAULTS
from fives.lexicon.entry import Entry, entry_for
from fives.lexicon.notice import LICENCE, POINTER
from fives.lexicon.release import Release
from fives.lexicon.settings import changed, check_dialect
from fives.lexicon.steps import Verdicts
from fives.lexicon.store import Judgement, Record


class WordList:
    """Every answer comes from `verdict`: a word's record, put through the steps of `steps.py`.

    The record is the release's if the word has its shape, and the dialect and the use of norms are
    the release's too, so that a published verdict never changes. Otherwise it is the lexicon's.
    """

    def __init__(self, release: Release, changes: Mapping[str, Any] | None = None) -> None:
        built, changes = release.settings, changes or {}
        settings = changed(built, changes, "The options")
        targets = replace(
            settings.targets,
            no_tag=tuple(sorted({*built.targets.no_tag, *settings.targets.no_tag})),
            count=None if "targets.threshold" in changes else settings.targets.count,
        )
        check_dialect(targets.dialect, release.language)
        self.release, self.language = release, release.language
        self.settings, self.shape = replace(settings, targets=targets), settings.shape

    def verdict(self, word: Word) -> tuple[Record, Judgement]:
        """The record and the verdict of a run of letters, whatever its shape."""
        targets = self.settings.targets
        if not self._is_published(word):
            record = self.release.lexicon.record(word, targets.dialect)
            return record, self._steps.decide(record)
        needs_maturity = targets.is_family or "mature" in targets.no_tag
        record = self.release.before_taste(word, needs_maturity=needs_maturity)
        # With `--targets N`, the release's ranking takes the place of the threshold.
        ranks_high = not self.release.record(word).judgement.reason if targets.count else None
        return record, self._steps.decide(record, ranks_high)

    def entry(self, word: Word) -> Entry:
        """The verdict as users see it, on any text that `Language.fold` has given."""
        if (fault := self.fault(word)) in SHAPE_FAULTS:
            return Entry(word=word, status="rejected", reason=fault)
        return self.shape_aside(word)

    def shape_aside(self, word: Word) -> Entry:
        if self.language.is_letters(word):
            return entry_for(*self.verdict(word))
        parts = (self.verdict(part)[1].tags for part in screen.words_within(word, self.language))
        tags = ("offensive",) if any("offensive" in tags for tags in parts) else ()
        return Entry(word=word, status="rejected", reason="not-letters", tags=tags)

    def fault(self, word: Word) -> str | None:
        """The reason code for folded text of the wrong shape."""
        return self.shape.fault(word, self.language)

    def complaint(self, word: Word) -> str | None:
        return self.shape.complaint(word, self.language)

    def meaning(self, reason: str, rule: str = "") -> str:
        """A reason in words, to follow "is". With `--targets N`, a word is only outranked."""
        if reason == "unfamiliar" and rule != "override" and (count := self.settings.targets.count):
            return f"outside the top {count:,}"
        return REASONS[reason].meaning

    def meaning_for(self, entry: Entry) -> str:
        """The entry's reason in words, which give none of its letters away."""
        verdict = self.verdict(entry.word)[1] if entry.status == "guess" else None
        if verdict and verdict.rule == "audience":
            return verdict.audience.in_words(verdict.reason)
        return self.meaning(entry.reason or "", verdict.rule if verdict else "")

    def why_not(self, entry: Entry) -> str:
        """The entry's reason, to follow its word in a sentence."""
        return self.complaint(entry.word) or f"is {self.meaning_for(entry)}"

    def kinds(self, word: Word) -> set[str]:
        """Every reason that holds for a run of letters, shape aside, and not only the first."""
        verdict, targets = self.verdict(word)[1], self.settings.targets
        kinds = {verdict.reason, *(tag for tag in verdict.tags if tag in REASONS)} - {""}
        if "offensive" in verdict.tags:
            kinds.add("sensitive")
        if verdict.reason in ACCEPTED and verdict.reason and verdict.rule != "override":
            if verdict.familiarity < targets.threshold:
                kinds.add("unfamiliar")
            if (set(targets.no_tag) - REASONS.keys()) & set(verdict.tags):
                kinds.add("excluded")
            kinds.update(verdict.audience.faults(targets))
        if verdict.reason not in ("", "not-in-dictionary"):
            judged = self.release.lexicon.record(word, targets.dialect).judgement
            kinds.update(filter(None, (judged.reason, *judged.also)))
        return kinds if verdict.reason in ACCEPTED else kinds - {"plural", "conjugated", "mature"}

    def accepted(
        self,
        spelled: Callable[[Word], object] = bool,
        *,
        lengths: Collection[int] | None = None,
        targets_only: bool = False,
    ) -> Iterator[tuple[Record, Judgement]]:
        """The accepted words of the shape, in no set order. The arguments narrow them."""
        release, targets, built = self.release, self.settings.targets, self.release.settings.targets
        lengths = (
            self.shape.lengths
            if lengths is None
            else {n for n in lengths if n in self.shape.lengths}
        )
        reasons = {""} if targets_only else ACCEPTED

        def fits(word: Word) -> bool:
            return len(word) in lengths and bool(spelled(word)) and not self.fault(word)

        # The words that the maker edited or rated, and those that the release accepts.
        listed = set().union(*release.makers_overrides)
        if self._has_the_releases_scores:
            listed.update(release.targets if targets_only and targets == built else release.guesses)
        for record, verdict in map(self.verdict, filter(fits, listed)):
            if verdict.reason in reasons:
                yield record, verdict
        if self._has_the_releases_scores and self.shape == release.shape:
            return
        least = targets.threshold if targets_only and targets.norms else 0
        for record in release.lexicon.records(targets.dialect, lengths, spelled):
            word, judged = record.word, record.judgement
            if judged.reason not in reasons or judged.familiarity < least or word in listed:
                continue
            if not self.fault(word) and not self._is_published(word):
                verdict = self._steps.decide(record)
                if verdict.reason in reasons:
                    yield record, verdict

    def rejected(self, spelled: Callable[[Word], object]) -> Iterator[tuple[Record, Judgement]]:
        """The spellings of the shape that a source or the maker has, and that are refused."""
        lexicon, edited = self.release.lexicon, self.release.makers_overrides.rulings
        words = {*lexicon.spellings(self.shape.lengths), *edited}
        judged = (self.verdict(word) for word in words if not self.fault(word) and spelled(word))
        return ((record, verdict) for record, verdict in judged if verdict.reason not in ACCEPTED)

    def every_spelling(self) -> Iterator[tuple[Record, Judgement]]:
        """The lexicon's record of each, and the verdict here, shape aside."""
        for record in self.release.lexicon.records(self.settings.targets.dialect):
            is_published = self._is_published(record.word)
            yield (
                record,
                self.verdict(record.word)[1] if is_published else self._steps.decide(record),
            )

    @property
    def is_as_built(self) -> bool:
        return self.settings == self.release.settings

    @cached_property
    def targets(self) -> tuple[Word, ...]:
        """Sorted."""
        if self.is_as_built:
            return self.release.targets
        return tuple(sorted(record.word for record, _ in self.accepted(targets_only=True)))

    def is_unwelcome(self, tags: Collection[str]) -> bool:
        """Whether a word with these tags is never offered, though it may be guessed."""
        return "offensive" in tags or (self.settings.targets.is_family and "mature" in tags)

    @cached_property
    def ranked(self) -> tuple[tuple[Word, ...], tuple[Word, ...], frozenset[Word]]:
        """The targets and the guesses, most familiar first, and the unwelcome among them."""
        release = self.release
        if self.is_as_built and not self.settings.targets.is_family:
            targets, guesses = map(release.by_familiarity, (release.targets, release.guesses))
            return tuple(targets), tuple(guesses), release.offensive
        words = sorted((-verdict.familiarity, r.word, verdict) for r, verdict in self.accepted())
        return (
            tuple(word for _, word, verdict in words if not verdict.reason),
            tuple(word for _, word, _ in words),
            frozenset(word for _, word, verdict in words if self.is_unwelcome(verdict.tags)),
        )

    def anagrams(self, letters: str) -> list[Entry]:
        """The accepted words of these letters, shape aside, sorted."""
        if not self.language.is_letters(letters):
            return []
        source = self.release if self._is_published(letters) else self.release.lexicon
        edited = self.release.makers_overrides.rulings
        words = {
            *source.anagrams(letters),
            *(w for w in edited if anagram_key(w) == anagram_key(letters)),
        }
        return [
            entry for entry in map(self.shape_aside, sorted(words)) if entry.status != "rejected"
        ]

    @property
    def notice(self) -> str:
        release = self.release
        if self._has_the_releases_scores:
            return release.package.text("NOTICE")
        return release.lexicon.notice(norms=self.settings.targets.norms)

    @property
    def credit(self) -> str:
        """On one line, for a comment in an exported list."""
        sources = ", ".join(source.get("title", "") for source in self.release.manifest.sources)
        credit = (
            f"Fives word lists {self.release.version}, licensed under CC BY-SA 4.0 "
            f"({LICENCE['path']}). Made from {sources}. "
            f"Their NOTICE should travel with this file: {POINTER}"
        )
        return " ".join(credit.split())

    def _is_published(self, word: Word) -> bool:
        return self._has_the_releases_scores and not self.release.shape.fault(word, self.language)

    @cached_property
    def _has_the_releases_scores(self) -> bool:
        asked, built = self.settings.targets, self.release.settings.targets
        return (asked.dialect, asked.norms) == (built.dialect, built.norms)

    @cached_property
    def _steps(self) -> Verdicts:
        return Verdicts(self.settings, self.release.makers_overrides)
