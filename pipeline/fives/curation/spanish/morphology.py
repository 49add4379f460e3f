"""What the flags of the Spanish dictionary mean, and the forms that its word list leaves out."""

import re
import string
from collections.abc import Iterator, Sequence

import pandas as pd

from fives.curation.frequency import zipfs_of
from fives.curation.hunspell.readings import Kind, Reading, hunspell_readings, reading
from fives.language import Language

_MAKES_A_WORD = frozenset("ABCFHJKLMOPQT")  # -ción, -miento, -ble and the like
_DIMINUTIVE = frozenset("NU")
_PREFIXES = frozenset(string.ascii_lowercase)
_FEMININE, _PLURAL = "G", "S"
_INFINITIVE = re.compile("[aeií]r(?:se)?$")
_UNSTRESSED = str.maketrans("áéíóú", "aeiou")


def from_hunspell(snapshot: pd.DataFrame) -> Iterator[Reading]:
    for spelling, lemma, kind in hunspell_readings(snapshot, _kind_of):
        if kind == Kind.INFLECTED and spelling.endswith("s"):  # one flag makes ROJA and ROJAS
            yield Reading(spelling, lemma, Kind.PLURAL)
        elif kind == Kind.UNEXPLAINED and spelling.endswith("mente"):
            yield Reading(spelling, lemma, Kind.HEADWORD)
        else:
            yield Reading(spelling, lemma, kind)


def from_the_list(
    words: Sequence[str], said: Sequence[Reading], language: Language
) -> Iterator[Reading]:
    """The list has headwords alone. A regular plural counts too, if wordfreq has met it."""
    yield from (reading(word, "", Kind.HEADWORD) for word in words)
    headwords = [*words, *(one.spelling for one in said if one.kind == Kind.HEADWORD)]
    nouns = [word for word in headwords if not _INFINITIVE.search(word) and not word.endswith("s")]
    plurals = list(map(_plural, nouns))
    for word, plural, zipf in zip(nouns, plurals, zipfs_of(plurals, language), strict=True):
        if zipf:
            yield reading(plural, word, Kind.PLURAL)


def _kind_of(entry: str, suffix: str) -> Kind:
    if not suffix:
        # GATOS has an entry of its own only so that it can take a prefix.
        return Kind.UNEXPLAINED if set(entry.split()) <= _PREFIXES else Kind.HEADWORD
    if suffix in _MAKES_A_WORD:
        return Kind.HEADWORD
    if suffix == _FEMININE or suffix in _DIMINUTIVE:
        return Kind.INFLECTED
    return Kind.PLURAL if suffix == _PLURAL else Kind.CONJUGATED


def _plural(word: str) -> str:
    if word[-1] in "aeiouáéó":
        return f"{word}s"
    return re.sub("z$", "c", word[:-2] + word[-2:].translate(_UNSTRESSED)) + "es"
