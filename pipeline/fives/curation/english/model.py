"""The familiarity of English words: the model's, adjusted for inflections and for Britain."""

import numpy as np
import pandas as pd

from fives.curation.english.forms import met_now_and_then
from fives.curation.english.schema import Size, is_form, lemma_rows, of_lemma
from fives.curation.grades import POINTS, UNGRADED, unfitted_familiarity
from fives.curation.model import Model, Scores
from fives.curation.schema import Flags, Values, Words, marking
from fives.lexicon.store import KNOWN_FROM

_GRADE_POINTS = sorted(POINTS.values())
# The least familiarity in Britain of a word with a British grade, F to A. The counts are
# American and no British ratings were fitted, so this too is judged.
_BRITISH_BY_GRADE = (0.0, 0.0, 0.1, 0.4, 0.75, 0.95)
# Counts miss words that are met in books and lessons, and seldom said or written: TERSE, KNOLL.
_BOOKISH_GRADE = (POINTS["B"] + POINTS["C"]) / 2
_BOOKISH_LENGTH = 5


def score(model: Model, words: Words, features: pd.DataFrame) -> Scores:
    known = model.known(features)
    return _with_forms(np.maximum(known, KNOWN_FROM * _is_bookish(words, features)), words)


def unfitted(words: Words, features: pd.DataFrame) -> Scores:
    """For `--no-norms`."""
    grade = np.where(features["ungraded"], UNGRADED, features["grade"])
    zipf = features["frequency"].to_numpy()
    return _with_forms(unfitted_familiarity(grade, words["share"].to_numpy(), zipf), words)


def in_britain(words: Words, scores: Scores) -> Values:
    """A spelling is known as well as its American twin, and a word as well as Britons grade it."""
    familiarity = np.maximum(scores.familiarity, scores.familiarity[words["twin"]])
    grade = words["gb_grade"].to_numpy()
    own = grade != UNGRADED
    judged = np.interp(
        np.where(own, grade, grade[lemma_rows(words)]), _GRADE_POINTS, _BRITISH_BY_GRADE
    )
    # A form that is graded low in America may only be foreign there, so its counts decide.
    judged = np.where(own, judged, judged * met_now_and_then(words))
    return np.asarray(np.maximum(familiarity, judged).round(4))


def _is_bookish(words: Words, features: pd.DataFrame) -> Flags:
    """Short and in a pocket dictionary, and either rootless and graded halfway to B or better, or
    an irregular past, graded C or better, of a verb graded B or better (SHORN).
    """
    grade, rootless = words["grade"], (features["root"] == 0) & (features["compound"] == 0)
    small = (words["length"] <= _BOOKISH_LENGTH) & (words["size"] <= Size.SMALL)
    old_past = is_form(words, "past") & (grade >= POINTS["C"])
    old_past &= small & (of_lemma(words, "grade") >= POINTS["B"])
    irregular = marking(words, (word for word in words.index[old_past] if not word.endswith("ed")))
    return np.asarray(small & rootless & (grade >= _BOOKISH_GRADE) | irregular)


def _with_forms(own: Values, words: Words) -> Scores:
    """Whoever knows a word knows its regular -s form, and the norms rate next to none of those."""
    lemmas, in_use = lemma_rows(words), words["in_use"].to_numpy().copy()
    stands_alone = ((words["senses"] > 0) | (words["grade"] != UNGRADED)).to_numpy()
    # TONGS is better known than TONG.
    inherits = words["regular_s"].to_numpy() & (
        own[lemmas] * np.where(stands_alone, in_use, 1) > own
    )
    in_use[(lemmas == np.arange(len(words))) | stands_alone & ~inherits] = 1
    scored_as = np.where(inherits, lemmas, np.arange(len(words)))
    return Scores((own[scored_as] * in_use).round(4), scored_as, own[scored_as], in_use)
