"""Roots that condemn a spelling, even one that no dictionary has."""

import re
from collections.abc import Iterable

from fives.spelling import Word

# A space marks the start of the word.
_SLUR_ROOTS = (" nigger",)
_VULGAR_ROOTS = (
    *"fuck shit whore slut bitch cunt porn masturbat pedophil paedophil orgasm".split(),
    *(f" {root}" for root in "piss sodom erotic rapist ejaculat niggard negro negress".split()),
    *(" bastard", " prostitut"),
)


def search(words: Iterable[Word]) -> tuple[list[Word], list[Word]]:
    """The words that hold a slur's root, and those that hold a vulgar one."""
    text = f" {' '.join(words)} "  # one search of all is far quicker than a search of each

    def holding(roots: Iterable[str]) -> list[Word]:
        places = (found.start() + 1 for root in roots for found in re.finditer(root, text))
        return [text[text.rfind(" ", 0, at) + 1 : text.find(" ", at)] for at in places]

    return holding(_SLUR_ROOTS), holding(_VULGAR_ROOTS)


_SLUR, _VULGAR = ("|".join(roots) for roots in (_SLUR_ROOTS, _VULGAR_ROOTS))


def judge_unknown(word: Word) -> tuple[str, tuple[str, ...]]:
    """The reason and the tags of a spelling that no source has."""
    if re.search(_SLUR, f" {word}"):
        return "slur", ("offensive",)
    return "not-in-dictionary", ("offensive",) if re.search(_VULGAR, f" {word}") else ()
