"""What a word must look like, whatever any dictionary says."""

import re
import sys
from functools import cached_property

from msgspec import Struct

from fives.common.spelling import repeated_letters
from fives.common.wording import counted
from fives.language import Language

ANY = "any"
LONGEST = 99
LENGTH_FORMS = f"a number from 1 to {LONGEST}, a range such as 4-15, or {ANY}"


def read_length(given: object) -> int | str:
    """A length in the one form in which it is stored. Raises ValueError."""
    if isinstance(given, tuple | list):
        shortest, longest = given
        given = f"{shortest}-{longest}"
    text = str(given).strip().lower()
    if text == ANY:
        return ANY
    if found := re.fullmatch(r"([0-9]{1,3})(?: *- *([0-9]{1,3}))?", text):
        first, last = int(found[1]), int(found[2] or found[1])
        if 1 <= first <= last <= LONGEST:
            return first if first == last else f"{first}-{last}"
    raise ValueError(f"the length must be {LENGTH_FORMS}")


class Shape(Struct, frozen=True, dict=True):
    length: int | str = 5
    allow_repeats: bool = False

    def __post_init__(self) -> None:
        if isinstance(self.length, str) and read_length(self.length) != self.length:
            raise ValueError(f"the length must be {LENGTH_FORMS}")

    @cached_property
    def lengths(self) -> range:
        if self.length == ANY:
            return range(1, sys.maxsize)
        first, _, last = str(self.length).partition("-")
        return range(int(first), int(last or first) + 1)

    @property
    def in_words(self) -> str:
        """The lengths, to stand before "letters"."""
        return "any number of" if self.length == ANY else str(self.length).replace("-", " to ")

    @property
    def described(self) -> str:
        repeats = "which may repeat" if self.allow_repeats else "none repeated"
        return f"{self.in_words} letters, {repeats}"

    def fault(self, word: str, language: Language) -> str | None:
        """The reason code for a folded word that does not fit."""
        if not language.is_letters(word):
            return "not-letters"
        if len(word) not in self.lengths:
            return "wrong-length"
        if not self.allow_repeats and len(set(word)) < len(word):
            return "repeated-letter"
        return None

    def complaint(self, word: str, language: Language) -> str | None:
        """What is wrong, to follow the word in a sentence."""
        match self.fault(word, language):
            case "not-letters":
                return f"is not made of the letters {language.letters_named} alone"
            case "wrong-length":
                return f"has {counted(len(word), 'letter')}, not {self.in_words}"
            case "repeated-letter":
                return f"repeats {' and '.join(repeated_letters(word).upper())}"
        return None
