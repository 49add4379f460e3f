"""A round of the plate game, under the race rules or the civil ones."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from fives.common.spelling import Word
from fives.language import Language
from fives.rulesets.plates import missing_letters


def generate_plate(common: Sequence[Word], vowels: str, chance: random.Random) -> str:
    """Its letters come from a common word, so it has an answer. Consonants spell nothing rude."""
    for word in chance.sample(common, min(len(common), 200)):
        if len(consonants := sorted(set(word) - set(vowels))) >= 3:
            break
    letters = "".join(chance.sample(consonants or word, min(3, len(consonants or word))))
    return f"{chance.randint(1, 9)}{letters.upper()} {chance.randint(100, 999)}"


@dataclass
class Round:
    letters: str
    language: Language
    race: bool
    words: dict[str, Word] = field(default_factory=dict)  # each player's standing word
    hints: int = 0

    def hint(self, answer: Word) -> str:
        """The length of a shortest word; then a letter more each time, but never the last."""
        shown = min(self.hints, len(answer) - 1)
        self.hints += 1
        pattern = " ".join(answer[:shown].upper().ljust(len(answer), "_"))
        return f"One is {pattern}" if shown else f"The shortest have {len(answer)} letters."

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
        if not self.language.is_letters(word):
            return f"A word is made of the letters {self.language.letters_named} alone."
        if missing := missing_letters(word, self.letters):
            return f"That word needs {_lacking(word, missing)}."
        beaten = self.best if self.race else len(self.words.get(player, "")) or None
        if beaten is not None and len(word) >= beaten:
            return f"That word is not shorter than the best so far, which has {beaten} letters."
        return None


def _lacking(word: Word, missing: str) -> str:
    """As in "two Ts and an L", or "another P"."""
    phrases = []
    for letter, count in Counter(missing.upper()).items():
        has_some = letter.lower() in word
        if count == 1:
            article = "another" if has_some else "an" if letter in "AEFHILMNORSX" else "a"
            phrases.append(f"{article} {letter}")
        else:
            number = {2: "two", 3: "three"}.get(count, count)
            phrases.append(f"{number} {'more ' if has_some else ''}{letter}s")
    return " and ".join(filter(None, (", ".join(phrases[:-1]), phrases[-1])))
