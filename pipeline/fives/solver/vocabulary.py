"""The words that a solver works with, from a release or from files."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from fives.errors import InputError, sample
from fives.files import lines_bytes, sha256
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
    path: Path, column: str | None, warn: Callable[[str], None], length: int | None = None
) -> list[Word]:
    """A file's words of `length` (by default its commonest) that repeat no letter."""
    file = read_words(path, column)
    length = length or Counter(map(len, file.counts)).most_common(1)[0][0]
    shape = Shape(length)
    words = [word for word in file.counts if not shape.fault(word)]
    if not words or length not in LENGTHS:
        wanted = length if length in LENGTHS else "3 to 10"
        raise InputError(f"{path} has no words of {wanted} different letters. Give another list.")
    if note := file.skipped_note():
        warn(note)
    if unusable := [word for word in file.counts if shape.fault(word)]:
        warn(
            f"{path}: skipped {len(unusable):,} that are not {length} different letters "
            f"({sample(unusable, 4)})."
        )
    return words


def from_files(
    lists: Release,
    targets: Path | None,
    guesses: Path | None,
    column: str | None,
    warn: Callable[[str], None],
) -> Vocabulary:
    """Targets alone are their own guesses; guesses alone take the release's targets."""
    if not targets and not guesses:
        return Vocabulary.of(lists)
    answers: Iterable[Word] = (
        read_playable(targets, column, warn) if targets else Vocabulary.of(lists).targets
    )
    answers = by_familiarity(lists, list(answers))
    allowed = answers
    if guesses and guesses != targets:
        allowed = by_familiarity(lists, read_playable(guesses, column, warn, len(answers[0])))
    if missing := sorted(set(answers) - set(allowed)):
        raise InputError(
            f"{guesses} lacks {len(missing):,} of the targets, which could then never be guessed: "
            f"{sample(missing)}. Add them to it, or leave them out of the targets."
        )
    return Vocabulary(tuple(answers), tuple(allowed))
