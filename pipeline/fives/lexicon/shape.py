"""What a word must look like, whatever any dictionary says."""

import unicodedata
from dataclasses import dataclass

Word = str

ALPHABET = "abcdefghijklmnopqrstuvwxyz"
LENGTHS = range(3, 11)

_LIGATURES = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d"})


def fold(text: str) -> str:
    """Lowercase, unpadded and without accents: the one spelling that every list uses."""
    if text.isascii():
        return text.strip().lower()
    parts = unicodedata.normalize("NFKD", text).casefold().translate(_LIGATURES)
    return "".join(c for c in parts if unicodedata.category(c) not in ("Mn", "Cf")).strip()


def is_letters(word: str) -> bool:
    return word.isascii() and word.isalpha()


def anagram_key(word: Word) -> str:
    return "".join(sorted(word))


def repeated_letters(word: Word) -> str:
    return "".join(letter for letter in dict.fromkeys(word) if word.count(letter) > 1)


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
