"""The evidence table: a row for each spelling, and what each column means.

Case and accents are folded in the index and survive in the columns: a lowercase entry sets `size`
and a capitalised one `name_size`, so that a name can never displace an ordinary word.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np
import numpy.typing as npt
import pandas as pd

from fives.curation import audience
from fives.curation.schema import Column, Flags, Mask, Rows, Words, rows_of
from fives.language import ENGLISH, load_language

LANGUAGE = load_language(ENGLISH)
DIALECTS = tuple(LANGUAGE.dialects)


class Size:
    """SCOWL's scale: the smallest dictionary that would hold a word."""

    CORE = 10  # the commonest few thousand words
    COMMON = 20
    SMALL = 35  # a pocket dictionary
    MEDIUM = 50  # a desk dictionary; also where well-known names start
    SPELLCHECK = 60  # the largest that SCOWL's maker trusts for checking spelling
    LARGE = 70  # a college dictionary
    HUGE = 80  # word-game lexicons
    UNVETTED = 95  # lists that nobody has checked
    UNLISTED = 100


def _size(meaning: str) -> Column:
    return Column("int32", Size.UNLISTED, f"least SCOWL size {meaning}")


def _count(meaning: str) -> Column:
    return Column("int32", 0, meaning)


def _flag(meaning: str) -> Column:
    return Column("bool", False, meaning)


def _text(meaning: str) -> Column:
    return Column("object", "", meaning)


SENSE_LABELS = ("slur", "offensive", "vulgar", "sexual", "mature", "archaic", "british")

# What `pull` hands to `judge`.
EVIDENCE = {
    "size": _size("as a lowercase word"),
    "name_size": _size("with a capital"),
    "abbreviation_size": _size("as an abbreviation"),
    "clipping_size": _size("as a lowercase abbreviation, such as INFO"),
    "numeral_size": _size("as a Roman numeral"),
    **{f"{d}_size": _size(f"as the usual {d} spelling") for d in DIALECTS},
    **{f"{d}_variant_size": _size(f"as any {d} variant") for d in DIALECTS},
    **{f"{d}_equal_size": _size(f"as a {d} variant that is nearly as usual") for d in DIALECTS},
    "accented": _flag("SCOWL also spells it with an accent"),
    "spellings": _text("those spellings, after the plain one if SCOWL has that too"),
    "senses": _count("lowercase senses in WordNet"),
    "name_senses": _count("capitalised senses in WordNet"),
    "tagged": _count("lowercase uses in WordNet's sense-tagged texts"),
    **{part: _count(f"senses as a {part}") for part in ("noun", "verb", "adjective")},
    **{f"{label}_senses": _count(f"senses that are {label}") for label in SENSE_LABELS},
    "irregular": _text("WordNet's irregular analyses, as in `v:go`, with spaces between"),
    "spoken": _count("uses in subtitles, if they mostly have it in lowercase"),
    "spoken_name": _count("uses in subtitles, if they mostly capitalise it"),
    "zipf": Column("float64", 0.0, "wordfreq's Zipf frequency in English, over all its accents"),
    "foreign_zipf": Column("float64", 0.0, "its highest Zipf in ten other languages"),
    "letterpress": _flag("the Letterpress list has it"),
    "wordnik": _flag("the Wordnik list has it"),
    "listed": _flag("a further list has it, or it is labelled a word"),
    "cuss": Column("int32", -1, "how sure cuss is that it is profane, from 0 to 2"),
    "profanity": _flag("better-profanity has it"),
    "labels": _text("the project's usage labels, with spaces between"),
    "grades": _text("the project's grade from each reading, as in `AB`"),
    "gb_grades": _text("the same among Britons, where that differs"),
    "share": _count("the project's estimate of the percentage who know it, if it is near the line"),
    **audience.COLUMNS,
}

# What the rules and the model read: the evidence, and what morphology and usage make of it.
ANALYSED = EVIDENCE | {
    "length": _count("letters"),
    "lemma": Column("category", None, "the spelling that it is a form of, or itself"),
    "inflection": _text("the tag for its kind of form, if it is one"),
    "slur": _flag("it, or its lemma, is a slur in every sense"),
    "sensitive": _flag("it, or its lemma, is vulgar, sexual or hurtful"),
    "mature": _flag("it is not offensive, but unwanted in a game for children"),
    "slang": _flag("it is a slang spelling"),
    "informal": _flag("it is slang in every sense"),
    "archaic": _flag("it is archaic in every sense"),
    "british": _flag("it is little used in America"),
    "american": _flag("it is little used in Britain"),
    "name": _flag("it is labelled as known mostly as a name"),
    "ordinary": _flag("it is labelled as an ordinary word, whatever else it looks like"),
    "fragment": _flag("it is labelled as no word by itself"),
    "variant": _flag("it is labelled as a lesser spelling"),
    "grade": Column("float64", 0.0, "the mean of its grades, from F (1) to A (6)"),
    "gb_grade": Column("float64", 0.0, "the same among Britons"),
    "twin": Column("int64", 0, "the row of its American spelling, or its own"),
    "regular_s": _flag("it is an -s form that whoever knows its lemma would know"),
    "in_use": Column("float64", 1.0, "if it is a form, the chance that people use it"),
    "strained": _flag("it is a form that people hardly ever use"),
    "drops_g": _flag("with a G on its end it is a common word"),
}


def of_spellings(words: Words, column: str, spellings: Iterable[str]) -> npt.NDArray[Any]:
    """A column's value for other spellings, blank for those that the table lacks."""
    rows = rows_of(words, spellings)
    return np.where(rows >= 0, words[column].to_numpy()[rows], ANALYSED[column].blank)  # type: ignore[call-overload,no-any-return]


def lemma_rows(words: Words) -> Rows:
    return np.asarray(words["lemma"].cat.codes, np.intp)


def of_lemma(words: Words, column: str) -> "pd.Series[Any]":
    return pd.Series(words[column].to_numpy()[lemma_rows(words)], words.index)


def is_form(words: Words, kind: str | None = None) -> Flags:
    """Whether each word is an inflection: of one kind, or of any."""
    kinds = words["inflection"].to_numpy()
    found: Flags = kinds == kind if kind else kinds.astype(bool)
    return found


def in_a_game_list(words: Words) -> Mask:
    return words["letterpress"] | words["wordnik"] | words["listed"]
