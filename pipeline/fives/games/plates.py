"""A round of the plate game, under the race rules or the civil ones."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field

from fives.rulesets.plates import missing_letters
from fives.spelling import Word, is_letters


def generate_plate(common: Sequence[Word], chance: random.Random) -> str:
    """Its letters come from a common word, so it has an answer. Consonants spell nothing rude."""
    for word in chance.sample(common, min(len(common), 200)):
        if len(consonants := sorted(set(word) - set("aeiouy"))) >= 3:
            break
    letters = "".join(chance.sample(consonants or word, min(3, len(consonants or word))))
    return f"{chance.randint(1, 9)}{letters.upper()} {chance.randint(100, 999)}"


@dataclass
class Round:
    letters: str
    race: bool
    words: dict[str, Word] = field(default_factory=dict)  # each player's standing word

    @property
    def best(self) -> int | None:
        return min(map(len, self.words.values()), default=None)

    @property
    def leaders(self) -> list[str]:
        return [player for player, word in self.words.items() if len(word) == self.best]

    def objection(self, player: str, word: Word) -> str | None:
        """Why the rules refuse the word, leaving aside whether it is common."""
        if self.race and player in self.leaders:
            return f"{player} holds the best word, and may not try again until it is beaten."
        if not is_letters(word):
            return "A word is made of the letters A to Z alone."
        if missing := missing_letters(word, self.letters):
            again = "another " * (missing[0] in word)
            return f"That word needs {again}{' and '.join(missing.upper())}."
        beaten = self.best if self.race else len(self.words.get(player, "")) or None
        if beaten is not None and len(word) >= beaten:
            return f"That word is not shorter than the best so far, which has {beaten} letters."
        return None
