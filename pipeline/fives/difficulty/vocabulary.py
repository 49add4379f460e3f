"""The words that a player might think of."""

from collections.abc import Container
from typing import NamedTuple

from fives.common.spelling import Word
from fives.lexicon.store import KNOWN_FROM, Record
from fives.lexicon.wordlist import WordList

_THOUGHT_OF_FROM = 0.03  # familiarity
_INFLECTED = {"plural", "past", "conjugated"}


class Thinkable(NamedTuple):
    word: Word
    familiarity: float
    is_inflected: bool

    @property
    def is_usual(self) -> bool:
        """Whether a player would expect such a word as an answer."""
        return self.familiarity >= KNOWN_FROM and not self.is_inflected


def thinkable(wordlist: WordList, length: int, allowed: Container[Word] | None) -> list[Thinkable]:
    """Sorted. Players do not know which words are answers, so no option of taste counts here."""
    return sorted(
        Thinkable(r.word, verdict.familiarity, _has_an_ending(r, verdict.tags))
        for r, verdict in wordlist.accepted(lengths=[length])
        if verdict.familiarity >= _THOUGHT_OF_FROM
        if allowed is None or r.word in allowed
    )


def _has_an_ending(record: Record, tags: tuple[str, ...]) -> bool:
    """As WALKS and TRIED do. Players think of FOUND as of any other word."""
    is_regular = record.word[:-1].startswith(record.lemma[:-1]) and record.word != record.lemma
    return is_regular and not _INFLECTED.isdisjoint(tags)
