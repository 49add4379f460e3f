"""Finding offensive spellings by a language's patterns, even those that no dictionary has."""

import re
from collections.abc import Iterable
from functools import cache

from fives.common.spelling import Word
from fives.language import Language

_LEET = str.maketrans("013457@$!", "oieastasi")


def matching(words: Iterable[Word], patterns: Iterable[str]) -> list[Word]:
    text = f" {' '.join(words)} "  # one search of all is far quicker than a search of each
    places = (found.start() + 1 for pattern in patterns for found in re.finditer(pattern, text))
    return [text[text.rfind(" ", 0, at) + 1 : text.find(" ", at)] for at in places]


def judge_unknown(word: Word, language: Language) -> tuple[str, tuple[str, ...]]:
    """The reason and the tags of a spelling that no source has."""
    slur, vulgar = patterns(language)
    # Letters drawn out to get past a filter are cut back, which also bounds the search.
    padded = " " + re.sub(r"(.)\1\1+", r"\1\1", word) + " "
    if slur.search(padded):
        return "slur", ("offensive",)
    return "not-in-dictionary", ("offensive",) if vulgar.search(padded) else ()


def words_within(text: str, language: Language) -> set[Word]:
    """The runs of letters in any text, also with SH1T read as SHIT."""
    return {*language.words_in(text), *language.words_in(text.translate(_LEET), shortest=4)}


@cache
def patterns(language: Language) -> list[re.Pattern[str]]:
    """For a slur and for a vulgar word. The report's JavaScript reads them too."""
    offence = language.offence
    kinds = offence.slurs, (*offence.vulgar, *offence.misspelt)
    return [re.compile("|".join(kind) or "(?!)") for kind in kinds]
