"""Roots that condemn a spelling, even one that no dictionary has."""

import re
from collections.abc import Iterable
from functools import cache

from fives.common.spelling import Word

# A space marks the start or the end of the word.
_SLUR_ROOTS = (" nigger", " sandnigger", " jigaboo", " raghead", " towelhead", " wetback")
_VULGAR_ROOTS = (
    *"fuck shit whore slut bitch cunt porn masturbat pedophil paedophil necrophil orgasm".split(),
    *"vagin cocksuck dickhead asshole arsehole blowjob".split(),
    *(f" {root}" for root in "piss sodom erotic rapist ejaculat niggard negro negress".split()),
    *(f" {root}" for root in "bastard prostitut clitor fellati fornicat".split()),
)
# The same as people type them to get past a filter. Real words can look so (SNIGGER, SWANK), so
# these count only for what is neither a word nor a name.
_MISSPELT = (
    "f+u+c+k ph+u+c?k f+u+[kq]+(?:[aeiu]|_) f+[vx]?c+k _f+u+c+_ s+h+[iy]+t+(?![aou])",
    "b+[iy]+a?t+c+h penis",
    "[ck]+u+n+t+(?:[syz]|_) (?<!s)n+[iy]+g{2,}(?:[aeu]+[hrsz]*)?_ _nigg[aeou] f+a+g+[aeio]+t",
    "_f+a+g+[sz]*_ _le[sz]+b?o+[sz]?_ _w+h+o+a?r+e*_ a+[sz]{2,}(?:h+o+l|hat|wipe|clown) _w+a+n+k",
    "_t+w+a+t dildo _j+i+z{2,} _p+u+s{2,}(?:y|ie) _re+ta+rd _k+[iy]+k+e+[sz]?_ _tranny",
    "_cum(?:s|d|g)",
    "(?:dick|cock|cum)(?:s?uck|face|head|wad|weed|less) (?:big|suck|my|eat)(?:dick|cock|tit)",
)
_LEET = str.maketrans("013457@$!", "oieastasi")


def search(words: Iterable[Word]) -> tuple[list[Word], list[Word]]:
    """The words that hold a slur's root, and those that hold a vulgar one."""
    text = f" {' '.join(words)} "  # one search of all is far quicker than a search of each
    return _holding(text, _SLUR_ROOTS), _holding(text, _VULGAR_ROOTS)


def misspelt(words: Iterable[Word]) -> list[Word]:
    return _holding(f" {' '.join(words)} ", _misspellings())


def judge_unknown(word: Word) -> tuple[str, tuple[str, ...]]:
    """The reason and the tags of a spelling that no source has."""
    slur, vulgar = _patterns()
    # Letters drawn out to get past a filter are cut back, which also bounds the search.
    padded = " " + re.sub(r"(.)\1\1+", r"\1\1", word) + " "
    if slur.search(padded):
        return "slur", ("offensive",)
    return "not-in-dictionary", ("offensive",) if vulgar.search(padded) else ()


def sources_of_patterns() -> list[str]:
    """For a slur and for a vulgar word. They are written so that JavaScript reads them alike."""
    return [pattern.pattern for pattern in _patterns()]


def words_within(text: str) -> set[Word]:
    """The runs of letters in any text, also with digits and signs read as the letters they ape."""
    return {*re.findall("[a-z]+", text), *re.findall("[a-z]{4,}", text.translate(_LEET))}


def _misspellings() -> list[str]:
    return [pattern.replace("_", " ") for pattern in " ".join(_MISSPELT).split()]


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    return re.compile("|".join(_SLUR_ROOTS)), re.compile(
        "|".join([*_VULGAR_ROOTS, *_misspellings()])
    )


def _holding(text: str, roots: Iterable[str]) -> list[Word]:
    places = (found.start() + 1 for root in roots for found in re.finditer(root, text))
    return [text[text.rfind(" ", 0, at) + 1 : text.find(" ", at)] for at in places]
