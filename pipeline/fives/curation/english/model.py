"""The familiarity of English words: the model's, adjusted for inflections and for Britain."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd

from fives.curation.english.dialects import american_twins
from fives.curation.english.features import BY_GRADES, FEATURES
from fives.curation.english.schema import is_form, lemma_rows
from fives.curation.grades import POINTS, UNGRADED, points
from fives.curation.model import Model, logistic
from fives.curation.schema import Rows, Values, Words

CREDIT = (
    "Fitted to Brysbaert, Mandera, McCormick and Keuleers (2019), Word prevalence norms for "
    "62,000 English lemmas, rated by their volunteers. Those norms are licensed under CC BY-NC-SA "
    "4.0. Only the model's weights were fitted to them, and no rating is included."
)

# A known lemma does not make every form of it fair. The norms rate lemmas, so this part is
# judged, not fitted: the Zipf at which a form is as likely as not to be in use.
# ZINCS is at 0, COYER at 1.1 and YELPS at 2.2.
_IN_USE_FROM = {"plural": 1.85, "comparative": 2.0, "irregular-plural": 2.2}
_IN_USE_FROM_OTHERWISE = 1.2
_IN_USE_SPREAD = 0.18
_NEVER_SPOKEN = 0.3  # subtitles lack it in lowercase: suspect a name or a slip (INFOS, YOGAS)
_STRAINED = 2.6  # an -s form this far below its lemma is a curiosity (FOOTS, WHILES)
_GRADE_POINTS = sorted(POINTS.values())
_IN_USE_BY_GRADE = (0.0, 0.02, 0.1, 0.45, 0.9, 1.0)  # F to A, for a form that has a grade
# The least familiarity in Britain of a word with a British grade, F to A. The counts are
# American and no British ratings were fitted, so this too is judged.
_BRITISH_BY_GRADE = (0.0, 0.0, 0.1, 0.4, 0.75, 0.95)
_AS_USUAL = 0.7  # an irregular -s form within this of its lemma is no harder than it (WIVES)


class Scores(NamedTuple):
    """`familiarity` is the curves' value (`known`) for the row `scored_as`, times `in_use`."""

    familiarity: Values
    scored_as: Rows
    known: Values
    in_use: Values


def read_model(path: Path) -> Model:
    return Model.read(path, FEATURES, optional=BY_GRADES)  # an older model has no curves for those


def score(model: Model, words: Words, features: pd.DataFrame) -> Scores:
    own = model.known(features)
    headword, zipf = (words["senses"] > 0).to_numpy(), words["zipf"].to_numpy()
    # Whoever knows a word knows its regular -s form, and the norms rate next to none of those.
    lemmas = lemma_rows(words)
    regular = (words["irregular"] == "").to_numpy() | (zipf > zipf[lemmas] - _AS_USUAL)
    inherits = is_form(words, "plural") & regular
    middle = np.full(len(words), _IN_USE_FROM_OTHERWISE)
    for kind, in_use_from in _IN_USE_FROM.items():
        middle[is_form(words, kind)] = in_use_from
    middle = np.where(inherits, np.maximum(middle, zipf[lemmas] - _STRAINED), middle)
    middle[inherits & (words["spoken"] == 0).to_numpy()] += _NEVER_SPOKEN
    in_use = logistic((zipf - middle) / _IN_USE_SPREAD)
    grade = points(words["grades"]).to_numpy()
    graded = grade != UNGRADED
    in_use[graded] = np.interp(grade[graded], _GRADE_POINTS, _IN_USE_BY_GRADE)
    inherits &= (
        own[lemmas] * np.where(headword | graded, in_use, 1) > own
    )  # TONGS is better known than TONG
    in_use[~is_form(words) | (headword | graded) & ~inherits] = 1
    scored_as = np.where(inherits, lemmas, np.arange(len(words)))
    return Scores((own[scored_as] * in_use).round(4), scored_as, own[scored_as], in_use)


def in_britain(words: Words, scores: Scores) -> Values:
    """A spelling is known as well as its American twin, and a word as well as Britons grade it."""
    familiarity = np.maximum(scores.familiarity, scores.familiarity[american_twins(words)])
    grade = points(words["gb_grades"]).to_numpy()
    own = grade != UNGRADED
    judged = np.interp(
        np.where(own, grade, grade[lemma_rows(words)]), _GRADE_POINTS, _BRITISH_BY_GRADE
    )
    # A form that is graded low in America may only be foreign there, so its counts decide.
    met = logistic((words["zipf"].to_numpy() - _IN_USE_FROM_OTHERWISE) / _IN_USE_SPREAD)
    return np.asarray(np.maximum(familiarity, np.where(own, judged, judged * met)).round(4))
