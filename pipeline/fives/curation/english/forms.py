"""Whether people really use an inflection. A known lemma does not make every form of it fair.

The norms rate lemmas, so all of this is judged and not fitted.
"""

import numpy as np

from fives.curation.english.schema import is_form, lemma_rows, of_lemma
from fives.curation.grades import POINTS, UNGRADED
from fives.curation.model import logistic
from fives.curation.schema import Values, Words

# The Zipf at which a form is as likely as not to be in use. ZINCS is at 0, COYER at 1.1 and YELPS
# at 2.2.
_IN_USE_FROM = {"plural": 1.85, "comparative": 2.0, "irregular-plural": 2.2}
_IN_USE_FROM_OTHERWISE = 1.2
_IN_USE_SPREAD = 0.18
_NEVER_SPOKEN = 0.3  # subtitles lack it in lowercase: suspect a name or a slip (INFOS, YOGAS)
_CURIOSITY = 2.6  # an -s form this far below its lemma is one (FOOTS, WHILES)
_IN_USE_BY_GRADE = (0.0, 0.02, 0.1, 0.45, 0.9, 1.0)  # F to A, for a form that has a grade
_AS_USUAL = 0.7  # an irregular -s form within this of its lemma is no harder than it (WIVES)


def with_forms(words: Words) -> Words:
    """Add `regular_s` and `in_use`, and widen `strained` to forms that no label has reached."""
    zipf, lemmas, grade = words["zipf"].to_numpy(), lemma_rows(words), words["grade"].to_numpy()
    regular = (words["irregular"] == "").to_numpy() | (zipf > zipf[lemmas] - _AS_USUAL)
    regular_s = is_form(words, "plural") & regular
    middle = np.full(len(words), _IN_USE_FROM_OTHERWISE)
    for kind, in_use_from in _IN_USE_FROM.items():
        middle[is_form(words, kind)] = in_use_from
    middle = np.where(regular_s, np.maximum(middle, zipf[lemmas] - _CURIOSITY), middle)
    middle[regular_s & (words["spoken"] == 0).to_numpy()] += _NEVER_SPOKEN
    in_use, graded = logistic((zipf - middle) / _IN_USE_SPREAD), grade != UNGRADED
    in_use[graded] = np.interp(grade[graded], sorted(POINTS.values()), _IN_USE_BY_GRADE)

    # A form that Americans seldom use may only be British, and an irregular one only old.
    plain = is_form(words) & (words["senses"] == 0) & (words["irregular"] == "")
    unused = np.maximum(in_use, in_use[words["twin"]]) < 0.5
    known = (grade[lemmas] >= POINTS["A"]) & (of_lemma(words, "gb_grades") == "")
    strained = words["strained"] | plain & unused & known
    return words.assign(regular_s=regular_s, in_use=in_use, strained=strained)


def met_now_and_then(words: Words) -> Values:
    """The chance that a form is in use, by its frequency alone."""
    return logistic((words["zipf"].to_numpy() - _IN_USE_FROM_OTHERWISE) / _IN_USE_SPREAD)
