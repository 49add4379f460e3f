"""The plate game's one rule: a word must hold the plate's letters, repeats counted."""

from collections import Counter

from fives.common.errors import InputError
from fives.common.spelling import Word
from fives.language import Language


def plate_letters(plate: str, language: Language) -> str:
    letters = "".join(language.words_in(language.fold(plate)))
    if not letters:
        raise InputError(f"The plate '{plate}' has no letters. Give one such as 7XLP204.")
    return letters


def missing_letters(word: Word, letters: str) -> str:
    return "".join((Counter(letters) - Counter(word)).elements())
