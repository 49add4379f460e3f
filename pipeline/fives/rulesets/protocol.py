"""What a guess is told about a target.

A reply is a number: the count under count rules, and a bit for each blank (the first blank
lowest) under blanks rules. No reply says that a guess has won; only being the word does.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fives.errors import InputError
from fives.lexicon.release import Release, name_of, shape_of
from fives.lexicon.shape import Shape
from fives.spelling import Word

Reply = int

LENGTHS = range(3, 11)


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


def named(name: object) -> Rules:
    if not isinstance(name, str) or name.lower() not in RULES:
        raise InputError(f"There are no {name} rules. Choose from: {', '.join(RULES)}.")
    return RULES[name.lower()]


def written_reply(rules: Rules, guess: Word, target: Word) -> str:
    shape = Shape(len(target) or 1)
    for word in (target, guess):
        if complaint := shape.complaint(word):
            raise InputError(f"{word.upper()} {complaint}, so {rules.name} rules cannot score it.")
    return rules.write(rules.reply(guess, target), len(target))


def playable_length(lists: Release) -> int:
    """The length of the lists' words, if the rules can be played with them."""
    shape = shape_of(lists)
    if not isinstance(shape.length, int) or shape.length not in LENGTHS:
        raise InputError(
            f"{name_of(lists)} has words of {shape.in_words} letters, and a game needs one length "
            "from 3 to 10. Use lists built with such a --length."
        )
    if shape.allow_repeats:
        raise InputError(
            f"{name_of(lists)} allows repeated letters, and neither count nor blanks rules say how "
            "those are scored. Use lists built without --allow-repeats."
        )
    return shape.length
