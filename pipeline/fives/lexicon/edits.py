"""What an editor or a user has decided about a word."""

from collections.abc import Container, Iterable, Mapping
from typing import NamedTuple

from fives.common.spelling import Word
from fives.language import Language
from fives.lexicon.shape import LONGEST

STANDARD, USER, ADDED, BLOCKED = "standard", "user", "added", "blocked"


class Override(NamedTuple):
    word: Word
    verdict: str
    reason: str
    note: str
    origin: str


class Overrides(NamedTuple):
    """All that a maker has said about single words."""

    rulings: Mapping[Word, Override] = {}
    ratings: Mapping[Word, float] = {}  # as familiarity


def in_force(
    edits: Iterable[Override], spellings: Container[Word], language: Language
) -> dict[Word, Override]:
    """The last edit of each word. Blocking what no source has changes nothing, so it is dropped."""
    last = {edit.word: edit for edit in edits}
    return {
        word: edit
        for word, edit in last.items()
        if language.is_letters(word) and len(word) <= LONGEST
        if edit.origin != BLOCKED or word in spellings
    }
