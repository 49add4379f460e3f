"""What a word must look like, whatever any dictionary says."""

from dataclasses import dataclass

from fives.spelling import is_letters, repeated_letters

LENGTHS = range(3, 11)


@dataclass(frozen=True)
class Shape:
    length: int = 5
    allow_repeats: bool = False

    def fault(self, word: str) -> str | None:
        """The reason code for a folded word that does not fit."""
        if not is_letters(word):
            return "not-letters"
        if len(word) != self.length:
            return "wrong-length"
        if not self.allow_repeats and len(set(word)) < len(word):
            return "repeated-letter"
        return None

    def complaint(self, word: str) -> str | None:
        """What is wrong, to follow the word in a sentence."""
        match self.fault(word):
            case "not-letters":
                return "is not made of the letters A to Z alone"
            case "wrong-length":
                return f"has {len(word)} letter{'s' * (len(word) != 1)}, not {self.length}"
            case "repeated-letter":
                return f"repeats {' and '.join(repeated_letters(word).upper())}"
        return None
