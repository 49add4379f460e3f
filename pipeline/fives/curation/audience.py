"""Reading `audience.csv`, and giving each inflection the grades of its lemma."""

import io
from pathlib import Path

import numpy as np
import pandas as pd

from fives.common.errors import InputError, sample
from fives.curation.schema import Column, Rows, Words
from fives.formats.text import read_text
from fives.lexicon.audience import PARTS_OF_SPEECH, UNGRADED

FORMAT = "# format: 1"
COLUMNS = {
    "age": Column("int32", 0, "the project's grade, in years"),
    "concreteness": Column("float64", 0.0, "the project's grade, from 1 to 5"),
    "pleasantness": Column("float64", 0.0, "the project's grade, from 1 to 9"),
    "pos": Column("object", "", "its parts of speech in everyday use, with spaces between"),
}
_SCALES = {"age": (1, 25), "concreteness": (1, 5), "pleasantness": (1, 9)}
# A form that is graded this far from its lemma has a meaning of its own: GLASSES, SPIRITS, BORED.
_APART = {"age": 3, "concreteness": 0.8, "pleasantness": 1.2}
# What each kind of form can be, the likeliest first.
_PARTS_OF_A_FORM = {
    "plural": ("noun", "verb"),  # an English -s form
    "noun-plural": ("noun", "adjective"),
    "inflected": ("adjective", "noun"),
    "irregular-plural": ("noun",),
    "comparative": ("adjective", "adverb"),
}
_PARTS_OTHERWISE = ("verb",)


def read_audience(path: Path) -> pd.DataFrame:
    text, types = read_text(path), {name: column.dtype for name, column in COLUMNS.items()}
    if not text.startswith(FORMAT):
        raise InputError(f"{path} must start with `{FORMAT}`. A higher one needs a newer Fives.")
    try:
        table = pd.read_csv(
            io.StringIO(text), comment="#", dtype=types | {"word": "object"}, na_filter=False
        )[["word", *COLUMNS]]
    except (ValueError, KeyError) as error:
        raise InputError(f"{path} is no table of word, {', '.join(COLUMNS)}: {error}") from None
    parts = [pos for pos in set(table["pos"]) if set(pos.split()) <= set(PARTS_OF_SPEECH)]
    sound = table["pos"].isin(parts) & ~table["word"].duplicated()
    for name, scale in _SCALES.items():
        sound &= table[name].between(*scale)
    if not sound.all():
        raise InputError(
            f"{path} has a repeat, a grade off its scale or an unknown part of speech: "
            f"{sample(table['word'][~sound])}. Correct those rows."
        )
    return table


def audience_cells(words: Words, lemmas: Rows, inflections: np.ndarray) -> np.ndarray:
    """For the lexicon. `lemmas` has the row of each word's lemma, or its own."""
    graded = words["age"].to_numpy() > 0
    rows = np.flatnonzero(graded | graded[lemmas])
    own, theirs = (words[list(COLUMNS)].iloc[some] for some in (rows, lemmas[rows]))
    apart = np.any(
        [abs(own[n].to_numpy() - theirs[n].to_numpy()).round(1) >= by for n, by in _APART.items()],
        0,
    )
    source = np.where(graded[rows] & apart | ~graded[lemmas[rows]], rows, lemmas[rows])
    parts = [
        pos if is_graded else _parts_of_a_form(of_lemma, kind)
        for pos, is_graded, of_lemma, kind in zip(
            own["pos"].tolist(),
            graded[rows],
            theirs["pos"].tolist(),
            inflections[rows],
            strict=True,
        )
    ]
    cells = np.full(len(words), UNGRADED.cells, object)
    grades = (words[name].to_numpy()[source].tolist() for name in _SCALES)
    cells[rows] = list(map("{},{},{},{}".format, *grades, parts))
    return cells


def _parts_of_a_form(of_lemma: str, kind: str) -> str:
    possible = _PARTS_OF_A_FORM.get(kind, _PARTS_OTHERWISE)
    return " ".join(part for part in of_lemma.split() if part in possible) or possible[0]
