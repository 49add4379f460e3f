"""What a guess is told about a target.

A reply is a number: the count under count rules, and a bit for each blank (the first blank
lowest) under blanks rules. No reply says that a guess has won; only being the word does.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fives.errors import InputError
from fives.lexicon.release import Lists
from fives.spelling import Word

Reply = int


class Turn(NamedTuple):
    guess: Word
    reply: Reply


@dataclass(frozen=True)
class Rules:
    name: str
    reply: Callable[[Word, Word], Reply]  # guess, target
    write: Callable[[Reply, int], str]  # reply, word length
    read: Callable[[str, int], Reply]
    distance: Callable[[Reply, Reply], int]  # how many slips would turn one into the other

    def fitting(self, words: Iterable[Word], turns: Sequence[Turn]) -> list[Word]:
        """The words that could be the target after `turns`, none of which won."""
        left = list(words)
        for guess, reply in turns:
            left = [w for w in left if self.reply(guess, w) == reply and w != guess]
        return left

    def split(self, guess: Word, words: Iterable[Word]) -> dict[Reply, list[Word]]:
        """`words` by the reply that each would give. The guess itself wins, so it is in no part."""
        parts: dict[Reply, list[Word]] = {}
        for word in words:
            if word != guess:
                parts.setdefault(self.reply(guess, word), []).append(word)
        return parts


def _count(guess: Word, target: Word) -> Reply:
    return sum(map(guess.__contains__, target))


def _read_count(text: str, length: int) -> Reply:
    if text not in map(str, range(length + 1)):
        raise InputError(f"'{text}' is not a reply under count rules. Give 0 to {length}.")
    return int(text)


def _blanks(guess: Word, target: Word) -> Reply:
    return sum(1 << place for place, letter in enumerate(target) if letter in guess)


def _write_blanks(reply: Reply, length: int) -> str:
    return "".join(".x"[reply >> place & 1] for place in range(length))


def _read_blanks(text: str, length: int) -> Reply:
    marks = text.lower().replace("…", "...")
    if len(marks) != length or set(marks) - set("x._-"):
        raise InputError(
            f"'{text}' is not a reply under blanks rules. Give {length} marks, x for a blank "
            f"that was hit and . for one that was not, as in {_write_blanks(0b10, length)}"
        )
    return sum(1 << place for place, mark in enumerate(marks) if mark == "x")


COUNT = Rules("count", _count, lambda reply, _: str(reply), _read_count, lambda a, b: abs(a - b))
BLANKS = Rules("blanks", _blanks, _write_blanks, _read_blanks, lambda a, b: (a ^ b).bit_count())
RULES = {rules.name: rules for rules in (COUNT, BLANKS)}


def check_playable(lists: Lists) -> None:
    if lists.folder.shape.allow_repeats:
        raise InputError(
            f"{lists.path} allows repeated letters, and neither count nor blanks rules say how "
            "those are scored. Use lists built without --allow-repeats."
        )
