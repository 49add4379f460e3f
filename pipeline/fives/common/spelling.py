"""Words as runs of letters."""

import unicodedata

Word = str

ALPHABET = "abcdefghijklmnopqrstuvwxyz"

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
