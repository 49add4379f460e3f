"""Fitting the curves of the familiarity model to ratings."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from fives.common.errors import FivesError, InputError
from fives.curation.model import Feature, Model, logistic
from fives.curation.schema import Values
from fives.lexicon.ratings import KNOWN, RATING_ERROR

FEWEST_WORDS = 200
# Short words are few among the ratings, and many in games.
_WEIGHT_AT_LENGTH = {3: 2.0, 5: 2.0, 6: 1.5, 7: 1.0, 10: 0.7, 12: 0.3}
_RIDGE = 0.5


def fit_curves(features: pd.DataFrame, wanted: Mapping[str, Feature]) -> Model:
    """Logistic regression, with each curve held to its feature's direction.

    `features` has a row for each rated word, with its `length` and its `rating` too.
    """
    try:
        from scipy.optimize import minimize
    except ImportError:
        raise FivesError("Fitting needs SciPy. Run `pip install scipy`.") from None
    if len(features) < FEWEST_WORDS:
        raise InputError(f"Too few rated words: a fit needs {FEWEST_WORDS}. Give fuller norms.")
    weight = np.interp(
        features["length"], list(_WEIGHT_AT_LENGTH), list(_WEIGHT_AT_LENGTH.values())
    )
    ratings = features["rating"].to_numpy(float)
    known = logistic((ratings - KNOWN + 0.005) / RATING_ERROR)  # ratings are rounded to 0.01

    ramps = {name: _ramps(features[name].to_numpy(), f.knots) for name, f in wanted.items()}
    design = np.hstack([np.ones((len(features), 1)), *ramps.values()])
    limits = {+1: (0, None), -1: (None, 0), 0: (None, None)}
    bounds = [limits[0], *(limits[f.direction] for f in wanted.values() for _ in f.knots[1:])]

    def loss(steps: Values) -> tuple[float, Values]:
        log_odds = design @ steps
        misfit = weight @ (np.logaddexp(0, log_odds) - known * log_odds)
        slope = design.T @ (weight * (logistic(log_odds) - known))
        return float(misfit + _RIDGE * steps @ steps), slope + 2 * _RIDGE * steps

    options = {"maxiter": 5000, "ftol": 1e-12}
    steps = minimize(loss, np.zeros(len(bounds)), jac=True, bounds=bounds, options=options).x
    intercept, start, curves = steps[0], 1, {}
    for name, ramp in ramps.items():
        rises = steps[start : start + ramp.shape[1]]
        start += len(rises)
        # Centred, so that a contribution reads as "more or less than for the average word".
        average = np.average(ramp @ rises, weights=weight)
        intercept += average
        adds = np.concatenate([[0], rises.cumsum()]) - average
        curves[name] = {
            "at": list(map(float, wanted[name].knots)),
            "adds": adds.round(3).tolist(),
        }
    return Model(round(float(intercept), 3), curves)


def _ramps(values: Values, knots: tuple[float, ...]) -> Values:
    """A column per span between knots, rising from 0 to 1 across it."""
    return np.asarray((values[:, None] - np.array(knots[:-1])) / np.diff(knots)).clip(0, 1)
