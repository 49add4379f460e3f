"""The words that a solver works with, from a release or from files."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from fives.common.errors import InputError, sample
from fives.common.files import lines_bytes, sha256
from fives.common.spelling import Word
from fives.formats.items import Choice
from fives.lexicon.wordfile import read_words
from fives.lexicon.wordlist import WordList
from fives.rulesets.lists import playable_length
from fives.rulesets.protocol import Rules


@dataclass(frozen=True)
class Vocabulary:
    """Both lists run from most to least familiar, which is how ties are broken."""

    targets: tuple[Word, ...]
    guesses: tuple[Word, ...]
    offensive: frozenset[Word] = frozenset()
    familiar_only: bool = False

    @classmethod
    def of(cls, wordlist: WordList, rules: Rules) -> "Vocabulary":
        playable_length(wordlist, rules)
        targets, guesses, offensive = wordlist.ranked
        if not targets:
            raise InputError("These options leave no targets. Loosen them.")
        return cls(targets, guesses, offensive)

    @property
    def length(self) -> int:
        return len(self.targets[0])

    @cached_property
    def moves(self) -> tuple[Word, ...]:
        """The guesses that may be offered to a player."""
        if self.familiar_only:
            return self.targets
        fair = set(self.targets)
        polite = [w for w in self.guesses if w not in fair and w not in self.offensive]
        return (*self.targets, *polite)

    @cached_property
    def checksum(self) -> str:
        return sha256(lines_bytes([*sorted(self.targets), "", *sorted(self.guesses)]))


def read_playable(
    path: Path,
    rules: Rules,
    choice: Choice,
    warn: Callable[[str], None],
    length: int | None = None,
    *,
    whole: bool = True,
) -> list[Word]:
    """A file's words, which must all be of `length` (by default its commonest) and playable.

    A result about a list must cover all of it.
    With `whole=False`, skip words that cannot be played.
    """
    file = read_words(path, choice, rules.language)
    length = length or Counter(map(len, file.counts)).most_common(1)[0][0]
    lengths = rules.lengths
    letters = "letters" if rules.repeats else "different letters"
    unusable = [word[:40] for word in file.counts if rules.complaint(word, length)]
    if len(unusable) == len(file.counts) or length not in lengths:
        wanted = length if length in lengths else f"{lengths[0]} to {lengths[-1]}"
        raise InputError(f"{path} has no words of {wanted} {letters}. Give another list.")
    which = f"{len(unusable):,} of {len(file.counts):,} that are not {length} {letters}"
    if unusable and whole:
        raise InputError(
            f"{path} has {which} ({sample(unusable, 4)}), so no result could cover the list. "
            "Take them out with `fives audit`, or for repeated letters give --rules wordle."
        )
    for note in file.notes():
        warn(note)
    if unusable:
        warn(f"{path}: skipped {which} ({sample(unusable, 4)}).")
    return [word for word in file.counts if not rules.complaint(word, length)]


def from_files(
    wordlist: WordList,
    rules: Rules,
    files: tuple[Path | None, Path | None],
    choice: Choice,
    warn: Callable[[str], None],
) -> Vocabulary:
    """Targets alone are their own guesses; guesses alone take the lists' targets."""
    targets, guesses = files
    if not targets and not guesses:
        return Vocabulary.of(wordlist, rules)

    def by_familiarity(words: Iterable[Word]) -> tuple[Word, ...]:
        known = {word: wordlist.shape_aside(word).familiarity or 0 for word in words}
        return tuple(sorted(known, key=lambda word: (-known[word], word)))

    if targets:
        answers = allowed = by_familiarity(read_playable(targets, rules, choice, warn))
    else:
        answers = allowed = Vocabulary.of(wordlist, rules).targets
    if guesses and guesses != targets:
        allowed = by_familiarity(read_playable(guesses, rules, choice, warn, len(answers[0])))
    if missing := sorted(set(answers) - set(allowed)):
        raise InputError(
            f"{guesses} lacks {len(missing):,} of the targets, which could then never be guessed: "
            f"{sample(missing)}. Add them to it, or leave them out of the targets."
        )
    return Vocabulary(answers, allowed)
