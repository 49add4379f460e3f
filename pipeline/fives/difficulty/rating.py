"""Each word's difficulty: as published, as kept from an earlier run, or else simulated."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import NamedTuple

import msgspec

from fives.common import paths
from fives.common.errors import FivesError, InputError
from fives.common.files import sha256, write_file
from fives.common.spelling import Word
from fives.lexicon.manifest import MANIFEST
from fives.lexicon.wordlist import WordList
from fives.rulesets import named
from fives.rulesets.protocol import Rules

FORMAT = 1  # raise it when the simulation changes, so that no figure of an old one is used
_MOST_KEPT = 200  # files


class Difficulty(NamedTuple):
    guesses: float
    why: str  # empty for a word that is easier than most, or hard for no plain cause


class _Stored(msgspec.Struct):
    format: int
    about: str  # a checksum of all that the figures depend on
    words: dict[Word, Difficulty]


def rules_for(wordlist: WordList, name: str | None) -> Rules:
    """Unless they are named: count rules, or Wordle's for lists that allow repeated letters."""
    rules = named(name or ("wordle" if wordlist.shape.allow_repeats else "count"))
    if wordlist.shape.allow_repeats and not rules.repeats:
        raise InputError(
            f"{rules.title.capitalize()} rules do not score a repeated letter, so they give no "
            "difficulty here. Give --rules wordle, or leave out the repeats."
        )
    return rules.in_language(wordlist.language)


@dataclass
class Rater:
    wordlist: WordList
    rules: Rules
    allowed: Collection[Word] | None = None  # the guesses of the game, if it has its own
    report: Callable[[str], None] = lambda _: None

    def rate(self, words: Iterable[Word]) -> dict[Word, Difficulty]:
        """For those that have the lists' shape, and that the rules can play."""
        by_length = defaultdict(list)
        rated: dict[Word, Difficulty] = {}
        for word in words:
            if len(word) in self.rules.lengths and not self.wordlist.fault(word):
                by_length[len(word)].append(word)
        for length, some in sorted(by_length.items()):
            about, home = self._about(length), paths.user_folder()
            cached = home and home / "cache" / "difficulty" / f"{about[:24]}.json"
            found = _read(cached, about) or self.published(length)
            if lacking := {word for word in some if word not in found}:
                found = self._simulated(length, lacking) | found
                _keep(cached, about, found)
            rated |= {word: found[word] for word in some if word in found}
        return rated

    def published(self, length: int) -> dict[Word, Difficulty]:
        """The figures that come with the standard lists, which need no simulation."""
        build = self.wordlist.language.bundled
        return _read(build / "difficulty" / f"{self.rules.name}.json", self._about(length))

    def publish(self, length: int, build: Path) -> None:
        path, about = build / "difficulty" / f"{self.rules.name}.json", self._about(length)
        if not _read(path, about):
            accepted = {record.word for record, _ in self.wordlist.accepted(lengths=[length])}
            write_file(path, _as_stored(about, self._simulated(length, accepted)))

    def _about(self, length: int) -> str:
        release, settings = self.wordlist.release, self.wordlist.settings
        lists = sha256(release.package.unchecked(MANIFEST)), release.lexicon.checksum
        shape = length, settings.shape.allow_repeats
        scores = settings.targets.dialect, settings.targets.norms
        allowed = self.allowed and sorted(word for word in self.allowed if len(word) == length)
        return sha256(msgspec.json.encode([FORMAT, lists, self.rules.name, shape, scores, allowed]))

    def _simulated(self, length: int, words: set[Word]) -> dict[Word, Difficulty]:
        """For these words, and every other of that length that a player might think of."""
        from fives.difficulty.causes import Causes
        from fives.difficulty.simulation import mean_guesses
        from fives.difficulty.vocabulary import Thinkable, thinkable

        known = thinkable(self.wordlist, length, self.allowed)
        known = known or [Thinkable(word, 0.0, False) for word in sorted(words)]
        others = sorted(words.difference(one.word for one in known))

        def report(share: float) -> None:
            self.report(f"Playing the words of {length} letters: {share * 100 // 25 * 25:.0f}%")

        means = mean_guesses(self.rules, known, others, report=report)
        usual = [mean for one, mean in zip(known, means, strict=False) if one.is_usual]
        causes, middle = Causes(self.rules, known), median(usual or means)
        return {
            word: Difficulty(round(mean, 2), ", ".join(causes.of(word)) if mean > middle else "")
            for word, mean in zip([*(one.word for one in known), *others], means, strict=True)
        }


def _read(path: Path | None, about: str) -> dict[Word, Difficulty]:
    """A file that is missing, damaged or about other lists only costs a simulation."""
    with suppress(OSError, ValueError):
        if path and (stored := msgspec.json.decode(path.read_bytes(), type=_Stored)).about == about:
            return stored.words
    return {}


def _keep(path: Path | None, about: str, words: dict[Word, Difficulty]) -> None:
    with suppress(FivesError, OSError):  # then it is only slower next time
        if path:
            write_file(path, _as_stored(about, words))
            kept = sorted(path.parent.glob("*.json"), key=lambda one: one.stat().st_mtime)
            for old in kept[:-_MOST_KEPT]:
                old.unlink()


def _as_stored(about: str, words: dict[Word, Difficulty]) -> bytes:
    """A word a line."""
    content = msgspec.json.encode(_Stored(FORMAT, about, dict(sorted(words.items()))))
    return content.replace(b"],", b"],\n") + b"\n"
