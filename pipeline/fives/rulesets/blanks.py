"""Blanks rules: the reply has a bit for each blank whose letter is anywhere in the guess."""

import math
from collections.abc import Hashable, Sequence, Set
from typing import TYPE_CHECKING, Any

from fives.common.errors import InputError
from fives.common.spelling import Word, anagram_key
from fives.language import ENGLISH, load_language
from fives.rulesets.protocol import Costs, Proof, Reply, Rules, Turn

if TYPE_CHECKING:
    import numpy.typing as npt

    from fives.rulesets.letters import Letters


class Blanks(Rules):
    name = "blanks"
    costs = Costs(lambda size: size * max(2 - 0.95 / size, 1.35 + 0.2 * math.log2(size)))
    party = True
    explanation = "A guess goes under each blank whose hidden letter is anywhere in the guess."
    how_to_reply = "For each letter of your word, type x if the guess has it and . if not"

    def reply(self, guess: Word, target: Word) -> Reply:
        return sum(1 << place for place, letter in enumerate(target) if letter in guess)

    def write(self, reply: Reply, length: int) -> str:
        return "".join(".x"[hit] for hit in self.hits(reply, length))

    def read(self, text: str, length: int) -> Reply:
        marks = text.lower().replace("…", "...")
        if len(marks) != length or set(marks) - set("x._-"):
            raise InputError(
                f"'{text}' is not a reply under blanks rules. Give {length} marks, x for a blank "
                f"that was hit and . for one that was not, as in {self.example(length)}"
            )
        return sum(1 << place for place, mark in enumerate(marks) if mark == "x")

    def describe(self, guess: Word, reply: Reply) -> str:
        hit = [str(place) for place, is_hit in enumerate(self.hits(reply, len(guess)), 1) if is_hit]
        blanks = f"{'blanks' if hit[1:] else 'blank'} {', '.join(hit)}" if hit else "nothing"
        return f"hits {blanks} ({self.write(reply, len(guess))})"

    def hits(self, reply: Reply, length: int) -> list[bool]:
        return [bool(reply >> place & 1) for place in range(length)]

    def squares(self, reply: Reply, length: int) -> str:
        return "".join("🟨" if hit else "⬜" for hit in self.hits(reply, length))

    def distance(self, one: Reply, other: Reply) -> int:
        return (one ^ other).bit_count()

    def full(self, length: int) -> Reply:
        return (1 << length) - 1

    def matrix(self, targets: Sequence[Word], guesses: Sequence[Word]) -> "npt.NDArray[Any]":
        from fives.rulesets.letters import weighted_hits

        return weighted_hits(
            targets, guesses, self.alphabet, [1 << place for place in range(len(targets[0]))]
        )

    def paired(self, hidden: "Letters", played: "Letters") -> "npt.NDArray[Any]":
        from fives.rulesets.letters import paired_hits

        return paired_hits(hidden, played, [1 << place for place in range(len(hidden))])

    def equivalence(self, guess: Word) -> Hashable:
        return anagram_key(guess)

    def deduce(self, turns: Sequence[Turn], length: int, holding: str = "") -> Proof:
        options = [
            {
                c
                for c in self.alphabet
                if all((c in guess) == bool(reply >> i & 1) for guess, reply in turns)
            }
            for i in range(length)
        ]
        needed = set(holding)
        if not _can_fill(options, needed):
            return Proof()
        places = tuple(
            "".join(
                letter
                for letter in sorted(options[place])
                if _can_fill(
                    [o - {letter} for i, o in enumerate(options) if i != place], needed - {letter}
                )
            )
            for place in range(length)
        )
        return Proof(
            "".join(c for c in self.alphabet if not _can_fill([o - {c} for o in options], needed)),
            "".join(c for c in self.alphabet if c not in "".join(places)),
            places,
        )


def _can_fill(options: list[set[str]], needed: set[str]) -> bool:
    """Whether every blank can have a different letter, with all the needed ones among them.

    By the Mendelsohn-Dulmage theorem, it is enough that each of the two can be done alone.
    """
    homes = [{place for place, letters in enumerate(options) if c in letters} for c in needed]
    return _all_differ(options) and _all_differ(homes)


def _all_differ(choices: Sequence[Set[Hashable]]) -> bool:
    """Whether a different one can be taken from each set: a bipartite matching."""
    holder: dict[Hashable, int] = {}

    def seat(place: int, tried: set[Hashable]) -> bool:
        for choice in choices[place] - tried:
            tried.add(choice)
            if choice not in holder or seat(holder[choice], tried):
                holder[choice] = place
                return True
        return False

    return all(seat(place, set()) for place in range(len(choices)))


BLANKS = Blanks(load_language(ENGLISH))
