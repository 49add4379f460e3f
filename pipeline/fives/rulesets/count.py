"""Count rules: the reply is how many of the guess's letters are in the word."""

import math
from collections.abc import Hashable, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from fives.common.errors import InputError
from fives.common.spelling import Word, anagram_key
from fives.language import ENGLISH, load_language
from fives.rulesets.protocol import Costs, Proof, Reply, Rules, Turn

if TYPE_CHECKING:
    import numpy.typing as npt

    from fives.rulesets.letters import Letters


class Count(Rules):
    name = "count"
    costs = Costs(lambda size: 5.6 if size == 3 else size * (1.1 + 0.55 * math.log2(size)))
    needs_practice = True
    explanation = "The reply is how many of your letters are in it; an anagram does not win."
    how_to_reply = "Type how many letters of the guess are in your word"

    def reply(self, guess: Word, target: Word) -> Reply:
        return sum(map(guess.__contains__, target))

    def write(self, reply: Reply, length: int) -> str:
        return str(reply)

    def read(self, text: str, length: int) -> Reply:
        if text not in map(str, range(length + 1)):
            raise InputError(f"'{text}' is not a reply under count rules. Give 0 to {length}.")
        return int(text)

    def describe(self, guess: Word, reply: Reply) -> str:
        return f"scores {reply}"

    def squares(self, reply: Reply, length: int) -> str:
        return f"{'🟨' * reply}{'⬜' * (length - reply)} {reply}"

    def prompt(self, length: int) -> str:
        return f"0 to {length}"

    def distance(self, one: Reply, other: Reply) -> int:
        return abs(one - other)

    def full(self, length: int) -> Reply:
        return length

    def matrix(self, targets: Sequence[Word], guesses: Sequence[Word]) -> "npt.NDArray[Any]":
        from fives.rulesets.letters import weighted_hits

        return weighted_hits(targets, guesses, self.alphabet, [1] * len(targets[0]))

    def paired(self, hidden: "Letters", played: "Letters") -> "npt.NDArray[Any]":
        from fives.rulesets.letters import paired_hits

        return paired_hits(hidden, played, [1] * len(hidden))

    def equivalence(self, guess: Word) -> Hashable:
        return anagram_key(guess)

    def likenesses(self, word: Word) -> list[str]:
        return [anagram_key(word)]

    def deduce(self, turns: Sequence[Turn], length: int, holding: str = "") -> Proof:
        """Letters in the same guesses are interchangeable: only how many of each class matters."""
        turns = [*turns, *(Turn(letter, 1) for letter in holding)]
        classes: dict[tuple[bool, ...], str] = {}
        for letter in self.alphabet:
            membership = (True, *(letter in turn.guess for turn in turns))
            classes[membership] = classes.get(membership, "") + letter
        ordered = list(classes.items())
        taken: list[set[int]] = [set() for _ in ordered]

        @cache
        def completes(place: int, owed: tuple[int, ...]) -> bool:
            if max(owed) > owed[0] or place == len(ordered):
                return not any(owed)
            membership, letters = ordered[place]
            most = min(
                len(letters), *(n for n, member in zip(owed, membership, strict=True) if member)
            )
            counts = [
                count
                for count in range(most + 1)
                if completes(
                    place + 1, tuple(n - count * m for n, m in zip(owed, membership, strict=True))
                )
            ]
            taken[place].update(counts)
            return bool(counts)

        if not completes(0, (length, *(turn.reply for turn in turns))):
            return Proof()
        outcomes = list(zip(classes.values(), taken, strict=True))
        return Proof(
            "".join(sorted("".join(letters for letters, n in outcomes if n == {len(letters)}))),
            "".join(sorted("".join(letters for letters, n in outcomes if n == {0}))),
        )


COUNT = Count(load_language(ENGLISH))
