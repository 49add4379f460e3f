"""A reading is one thing that a spelling can be: a word, a form of some lemma, or a name."""

from collections.abc import Callable, Iterator
from enum import IntEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from fives.common.errors import InputError
from fives.curation.grades import FORMAT
from fives.formats.records import read_records


class Kind(IntEnum):
    """A spelling is taken for the first of these that it can be."""

    HEADWORD = 0
    PLURAL = 1
    INFLECTED = 2  # a feminine, a diminutive, or an adjective with its ending
    COMPARATIVE = 3
    CONJUGATED = 4
    UNEXPLAINED = 5  # an entry with no sign of being a headword: often an irregular form
    ABBREVIATION = 6
    NAME = 7
    NONE = 8


class Reading(NamedTuple):
    spelling: str  # with its accents
    lemma: str
    kind: Kind


def hunspell_readings(
    snapshot: pd.DataFrame, kind_of: Callable[[str, str], Kind | None]
) -> Iterator[Reading]:
    """`kind_of` is given a row's `entry` and a suffix's flag. It gives None to leave those out."""

    @cache
    def pattern(entry: str, forms: str) -> list[tuple[int, str, Kind]]:
        return [
            (int(dropped), ending, kind)
            for suffix, dropped, endings in (group.rsplit("/", 2) for group in forms.split("|"))
            if (kind := kind_of(entry, suffix)) is not None
            for ending in endings.split("-")
        ]

    for word, entry, forms in zip(*(snapshot[c].tolist() for c in snapshot), strict=True):
        for dropped, ending, kind in pattern(entry, forms):
            yield reading(word[: len(word) - dropped] + ending, word, kind)


def reading(spelling: str, lemma: str, kind: Kind) -> Reading:
    """Capitals make it a name or an abbreviation, whatever else is said of it."""
    if not spelling.islower():
        kind = Kind.NAME if spelling[2:].islower() or spelling.istitle() else Kind.ABBREVIATION
    return Reading(spelling.lower(), lemma if Kind.HEADWORD < kind <= Kind.CONJUGATED else "", kind)


def read_readings(path: Path) -> list[Reading]:
    """The project's own: words that the dictionaries lack, and forms that they do not explain."""
    kinds, readings = {kind.name.lower(): kind for kind in Kind if kind <= Kind.CONJUGATED}, []
    for line, row in read_records(path, {n: [n] for n in ("word", "kind", "lemma")}, (), FORMAT):
        if row["kind"] not in kinds:
            raise InputError(f"{path}, line {line}: the kind must be one of {', '.join(kinds)}.")
        readings.append(reading(row["word"], row["lemma"], kinds[row["kind"]]))
    return readings
