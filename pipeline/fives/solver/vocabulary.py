"""The words that a solver works with, from a release or from files."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from fives.errors import InputError, sample
from fives.files import lines_bytes, sha256
from fives.formats.items import Choice
from fives.formats.reading import read_words
from fives.lexicon.release import Release, by_familiarity, offensive_in
from fives.lexicon.shape import Shape
from fives.rulesets.replies import LENGTHS, playable_length
from fives.spelling import Word


@dataclass(frozen=True)
class Vocabulary:
    """Both lists run from most to least familiar, which is how ties are broken."""

    targets: tuple[Word, ...]
    guesses: tuple[Word, ...]
    offensive: frozenset[Word] = frozenset()

    @classmethod
    def of(cls, lists: Release) -> "Vocabulary":
        playable_length(lists)
        targets, guesses = (
            by_familiarity(lists, lists.targets),
            by_familiarity(lists, lists.guesses),
        )
        return cls(tuple(targets), tuple(guesses), offensive_in(lists))

    @property
    def length(self) -> int:
        return len(self.targets[0])

    @cached_property
    def moves(self) -> tuple[Word, ...]:
        """The guesses that may be offered to a player."""
        fair = set(self.targets)
        polite = [w for w in self.guesses if w not in fair and w not in self.offensive]
        return (*self.targets, *polite)

    @cached_property
    def checksum(self) -> str:
        return sha256(lines_bytes([*sorted(self.targets), "", *sorted(self.guesses)]))


def read_playable(
    path: Path,
    choice: Choice,
    warn: Callable[[str], None],
    length: int | None = None,
    *,
    whole: bool = True,
) -> list[Word]:
    """A file's words, which must all be of `length` (by default its commonest) with no repeats.

    A result about a list must cover all of it. Only a puzzle may take less than the `whole`.
    """
    file = read_words(path, *choice)
    length = length or Counter(map(len, file.counts)).most_common(1)[0][0]
    shape = Shape(length)
    unusable = [word[:40] for word in file.counts if shape.fault(word)]
    if len(unusable) == len(file.counts) or length not in LENGTHS:
        wanted = length if length in LENGTHS else "3 to 10"
        raise InputError(f"{path} has no words of {wanted} different letters. Give another list.")
    which = f"{len(unusable):,} of {len(file.counts):,} that are not {length} different letters"
    if unusable and whole:
        raise InputError(
            f"{path} has {which} ({sample(unusable, 4)}), so no result could cover the list. "
            "`fives audit --drop wrong-length,repeated-letter,not-letters --clean` takes them out."
        )
    for note in file.notes():
        warn(note)
    if unusable:
        warn(f"{path}: skipped {which} ({sample(unusable, 4)}).")
    return [word for word in file.counts if not shape.fault(word)]


def from_files(
    lists: Release,
    targets: Path | None,
    guesses: Path | None,
    choice: Choice,
    warn: Callable[[str], None],
) -> Vocabulary:
    """Targets alone are their own guesses; guesses alone take the release's targets."""
    if not targets and not guesses:
        return Vocabulary.of(lists)
    answers: Iterable[Word] = (
        read_playable(targets, choice, warn) if targets else Vocabulary.of(lists).targets
    )
    answers = by_familiarity(lists, list(answers))
    allowed = answers
    if guesses and guesses != targets:
        allowed = by_familiarity(lists, read_playable(guesses, choice, warn, len(answers[0])))
    if missing := sorted(set(answers) - set(allowed)):
        raise InputError(
            f"{guesses} lacks {len(missing):,} of the targets, which could then never be guessed: "
            f"{sample(missing)}. Add them to it, or leave them out of the targets."
        )
    return Vocabulary(tuple(answers), tuple(allowed))
