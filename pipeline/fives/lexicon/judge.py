"""Verdicts on any word, under a release's settings or changed ones."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any

from fives.lexicon.release import Entry, Lists
from fives.lexicon.shape import Shape
from fives.spelling import Word, is_letters


class Judge:
    """Answers from the release where it can, and calls the slow `run_rules` where it cannot."""

    def __init__(
        self,
        release: Lists,
        changes: Mapping[str, Any],
        run_rules: Callable[[], dict[Word, Entry]],
        *,
        any_length: bool,
    ) -> None:
        self._release, self._changes, self._rules = release, changes, cache(run_rules)
        built = release.folder.shape
        asked = Shape(
            changes.get("shape.length", built.length),
            changes.get("shape.allow_repeats", built.allow_repeats),
        )
        self.shape = None if any_length else asked

    def verdict(self, word: Word) -> Entry:
        if self.shape and not self._changes:
            return self._release.lookup(word)
        if fault := self.shape.fault(word) if self.shape else None:
            return Entry(word=word, status="rejected", reason=fault)
        return self.shape_aside(word)

    def shape_aside(self, word: Word) -> Entry:
        if not self._changes and not self._release.folder.shape.fault(word):
            return self._release.lookup(word)
        unknown = "not-in-dictionary" if is_letters(word) else "not-letters"
        return self._rules().get(word) or Entry(word=word, status="rejected", reason=unknown)

    def targets(self) -> Iterable[Entry]:
        if self.shape and not self._changes:
            return map(self._release.lookup, self._release.targets)
        return (
            entry
            for word, entry in self._rules().items()
            if entry.status == "target" and not (self.shape and self.shape.fault(word))
        )
