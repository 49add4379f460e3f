"""The project's own sources, both model-labelled: usage labels, and grades."""

import re
from pathlib import Path

import numpy as np
import pandas as pd

from fives.common.errors import InputError
from fives.curation.schema import Values
from fives.formats.records import read_records
from fives.language import Language
from fives.lexicon.ratings import as_familiarity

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
    "strained": "a form that people hardly ever use",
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

_MIDDLES = (20, 52.5, 73.5, 86, 92.5, 97.5)  # F to A
_USUAL_ZIPF = 2.5
_SHARES = {"": 0} | {str(share): share for share in range(1, 101)}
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
    speakers of each further dialect. `share` is a finer reading, as a percentage; 0 is none.
    """
    grades = []
    columns = {name: [name] for name in ("word", "grades", *list(language.dialects)[1:], "share")}
    for line, row in read_records(path, columns, ["grades", "share"], FORMAT):
        word, *readings, share = row.values()
        if not _READINGS.fullmatch("".join(readings)):
            raise InputError(f"{path}, line {line}: a grade must be one of {', '.join(GRADES)}.")
        if share not in _SHARES:
            raise InputError(f"{path}, line {line}: a share must be a whole number from 1 to 100.")
        grades.append((language.fold(word), *readings, _SHARES[share]))
    return pd.DataFrame(grades, columns=list(columns), dtype=object).astype({"share": "int32"})


def points(readings: "pd.Series[str]") -> "pd.Series[float]":
    """The mean of a word's readings."""
    means = {r: sum(map(POINTS.__getitem__, r)) / len(r) if r else UNGRADED for r in set(readings)}
    return readings.map(means).astype(float)


def as_percentage(grade: Values) -> Values:
    """The middle of the share that a grade stands for, from its points."""
    return np.interp(grade, sorted(POINTS.values()), _MIDDLES)


def unfitted_familiarity(grade: Values, share: Values, zipf: Values) -> Values:
    """The rule of `--no-norms`. No number in it was fitted, or tuned against any ratings.

    The percentage who know a word is that of its grade, averaged with its `share` if it has one.
    It gains a point for each Zipf point over 2.5, and loses one for each under. A word is as
    familiar as a rating of that percentage would make it. One with neither has no familiarity.
    """
    graded = np.where(grade == UNGRADED, share, as_percentage(grade))
    percentage = np.where(share > 0, (graded + share) / 2, graded) + zipf - _USUAL_ZIPF
    codes, distinct = pd.factorize(np.where(graded == 0, 0, percentage).round(1))
    return np.array([as_familiarity(value / 100) for value in distinct])[codes]
