"""The project's own sources, both model-labelled: usage labels, and grades."""

import re
from pathlib import Path

import pandas as pd

from fives.common.errors import InputError
from fives.formats.records import read_records
from fives.language import Language

FORMAT = 1

# What `labels.csv` may say of a lemma, for the things that no upstream source records.
LABELS = {
    "slur": "a slur with no innocent sense",
    "sensitive": "vulgar, sexual or hurtful",
    "innocent": "not offensive, whatever an offence list or its letters suggest",
    "mature": "not offensive, but unwanted in a game for children",
    "harmless": "fit for children, whatever WordNet or an offence list suggests",
    "slang": "a slang spelling",
    "informal": "slang in every sense",
    "archaic": "no longer in ordinary use",
    "british": "little used in America",
    "american": "little used in Britain",
    "name": "known mostly as a name",
    "ordinary": "known as an ordinary word of its own, whatever else it looks like",
    "fragment": "met only as a prefix, an abbreviation or part of a phrase",
    "variant": "a lesser spelling",
    "word": "an everyday word that the dictionaries lack",
    "uninflected": "chiefly a word in its own right, although it is also a form of another",
    "inflected": "chiefly a form of another word, although it is also one in its own right",
}

# The share of people who know a word, as judged without sight of any rating or score.
GRADES = {
    "A": "95% or more",
    "B": "90 to 95%",
    "C": "82 to 90%",
    "D": "65 to 82%",
    "E": "40 to 65%",
    "F": "under 40%",
}
UNGRADED = 0.0
POINTS = {grade: float(len(GRADES) - place) for place, grade in enumerate(GRADES)}  # F is 1

_READINGS = re.compile(f"[{''.join(GRADES)}]*")


def read_labels(path: Path, language: Language) -> pd.DataFrame:
    labels = []
    for line, row in read_records(path, {"word": ["word"], "label": ["label"]}, (), FORMAT):
        if row["label"] not in LABELS:
            raise InputError(f"{path}, line {line}: the label must be one of {', '.join(LABELS)}.")
        labels.append((language.fold(row["word"]), row["label"]))
    return pd.DataFrame(labels, columns=["word", "label"], dtype=object)


def read_grades(path: Path, language: Language) -> pd.DataFrame:
    """A letter for each reading of the word: `grades` among all speakers, and a column for the
    speakers of each further dialect.
    """
    grades = []
    columns = {name: [name] for name in ("word", "grades", *list(language.dialects)[1:])}
    for line, row in read_records(path, columns, (), FORMAT):
        word, *readings = row.values()
        if not _READINGS.fullmatch("".join(readings)):
            raise InputError(f"{path}, line {line}: a grade must be one of {', '.join(GRADES)}.")
        grades.append((language.fold(word), *readings))
    return pd.DataFrame(grades, columns=list(columns), dtype=object)


def points(readings: "pd.Series[str]") -> "pd.Series[float]":
    """The mean of a word's readings."""
    means = {r: sum(map(POINTS.__getitem__, r)) / len(r) if r else UNGRADED for r in set(readings)}
    return readings.map(means).astype(float)
