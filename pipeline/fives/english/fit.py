"""Fitting the familiarity model to prevalence norms."""

from collections.abc import Mapping
from dataclasses import asdict

import numpy as np
import pandas as pd

from fives.english.features import FEATURES, measure
from fives.english.model import CREDIT, FORMAT, KNOWN, Model, logistic
from fives.english.schema import Values, Words
from fives.errors import FivesError, InputError

# Five-letter words are kept back as the test. Their neighbours in length count the most.
WEIGHT_BY_LENGTH = {3: 0.3, 4: 2.0, 6: 1.0, 7: 0.2, 8: 0.05, 9: 0.03, 10: 0.02}
FEWEST_WORDS = 200
_RATING_ERROR = 0.02  # a rating near 90% could have fallen on either side of it
_RIDGE = 0.15


def fit(words: Words, norms: Mapping[str, float]) -> dict[str, object]:
    """The model as stored."""
    features = measure(words).assign(rating=words.index.map(norms.get))
    usable = features["rating"].notna() & features["length"].isin(WEIGHT_BY_LENGTH)
    usable &= (words["inflection"] != "plural") | (words["senses"] > 0)
    model = _fit(features[usable])
    return {"format": FORMAT, "credit": CREDIT, "words": int(usable.sum()), **asdict(model)}


def _fit(features: pd.DataFrame) -> Model:
    """Logistic regression, with each curve held to its feature's direction."""
    try:
        from scipy.optimize import minimize
    except ImportError:
        raise FivesError("Fitting needs SciPy. Run `pip install scipy`.") from None
    if len(features) < FEWEST_WORDS:
        raise InputError(
            f"Too few rated words: a fit needs {FEWEST_WORDS} "
            "of lengths other than five. Give fuller norms."
        )
    weight = features["length"].map(WEIGHT_BY_LENGTH).to_numpy()
    ratings = features["rating"].to_numpy(float)
    known = logistic((ratings - KNOWN + 0.005) / _RATING_ERROR)  # ratings are rounded to 0.01

    ramps = {name: _ramps(features[name].to_numpy(), f.knots) for name, f in FEATURES.items()}
    design = np.hstack([np.ones((len(features), 1)), *ramps.values()])
    limits = {+1: (0, None), -1: (None, 0), 0: (None, None)}
    bounds = [limits[0], *(limits[f.direction] for f in FEATURES.values() for _ in f.knots[1:])]

    def loss(steps: Values) -> tuple[float, Values]:
        log_odds = design @ steps
        misfit = weight @ (np.logaddexp(0, log_odds) - known * log_odds)
        slope = design.T @ (weight * (logistic(log_odds) - known))
        return float(misfit + _RIDGE * steps @ steps), slope + 2 * _RIDGE * steps

    options = {"maxiter": 5000, "ftol": 1e-14}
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
            "at": list(map(float, FEATURES[name].knots)),
            "adds": adds.round(3).tolist(),
        }
    return Model(round(float(intercept), 3), curves)


def _ramps(values: Values, knots: tuple[float, ...]) -> Values:
    """A column per span between knots, rising from 0 to 1 across it."""
    return np.asarray((values[:, None] - np.array(knots[:-1])) / np.diff(knots)).clip(0, 1)
