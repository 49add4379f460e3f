"""Familiarity: the probability that at least 90% of people know a word.

The log-odds are a sum of one piecewise-linear curve per feature, so that any score can be
taken apart again.
"""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from fives.english.features import FEATURES, Values
from fives.errors import FivesError

FORMAT = 1
KNOWN = 0.9

# A known lemma does not make every form of it fair. The norms rate lemmas, so this part is
# judged, not fitted: the Zipf at which a form is as likely as not to be in use.
# ZINCS is at 0, COYER at 1.1 and YELPS at 2.2.
_IN_USE_FROM = {"plural": 1.85, "comparative": 2.0, "irregular-plural": 2.2}
_IN_USE_FROM_OTHERWISE = 1.2
_IN_USE_SPREAD = 0.18
_NEVER_SPOKEN = 0.3  # subtitles lack it in lowercase: suspect a name or a slip (INFOS, YOGAS)
_STRAINED = 2.6  # an -s form this far below its lemma is a curiosity (FOOTS, WHILES)


def logistic(log_odds: Values) -> Values:
    return np.asarray(1 / (1 + np.exp(-log_odds)))


@dataclass(frozen=True)
class Model:
    intercept: float
    curves: dict[str, dict[str, list[float]]]  # feature -> its knots (`at`) and heights (`adds`)

    @classmethod
    def read(cls, path: Path) -> "Model":
        try:
            stored = json.loads(path.read_bytes())
            if stored["format"] > FORMAT:
                raise FivesError(f"{path} is in a newer format. Upgrade Fives.")
            return cls(stored["intercept"], {name: stored["curves"][name] for name in FEATURES})
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise FivesError(
                f"{path} is missing or damaged. Restore it, or remake it with `fives fit NORMS`."
            ) from error

    def contributions(self, features: pd.DataFrame) -> pd.DataFrame:
        """What each feature adds to each word's log-odds."""
        parts = {n: np.interp(features[n], c["at"], c["adds"]) for n, c in self.curves.items()}
        return pd.DataFrame(parts, index=features.index)

    def score(self, words: pd.DataFrame, features: pd.DataFrame) -> pd.DataFrame:
        """`familiarity`: the curves' value (`known`) for the word `scored_as`, times `in_use`."""
        own = logistic(self.intercept + self.contributions(features).to_numpy().sum(axis=1))
        kind, headword = words["inflection"], (words["senses"] > 0).to_numpy()
        zipf = words["zipf"].to_numpy()
        # Whoever knows a word knows its regular -s form, and the norms rate next to none of those.
        lemmas = words["lemma_row"].to_numpy()
        inherits = (kind == "plural").to_numpy() & (lemmas >= 0)
        inherits &= (words["irregular"] == "").to_numpy() | (zipf > zipf[lemmas] - 0.7)
        middle = kind.map(_IN_USE_FROM).astype(float).fillna(_IN_USE_FROM_OTHERWISE).to_numpy()
        middle = np.where(inherits, np.maximum(middle, zipf[lemmas] - _STRAINED), middle)
        middle = middle + _NEVER_SPOKEN * (inherits & (words["spoken"] == 0).to_numpy())
        in_use = logistic((zipf - middle) / _IN_USE_SPREAD)
        inherits &= own[lemmas] * np.where(headword, in_use, 1) > own  # TONGS outdoes TONG
        in_use[(kind == "").to_numpy() | headword & ~inherits] = 1
        scored_as = np.where(inherits, lemmas, np.arange(len(words)))
        return pd.DataFrame(
            {
                "familiarity": (own[scored_as] * in_use).round(4),
                "scored_as": words.index[scored_as],
                "known": own[scored_as],
                "in_use": in_use,
            },
            index=words.index,
        )
