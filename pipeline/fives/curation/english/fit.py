"""Fitting the familiarity model to prevalence norms."""

from collections.abc import Mapping
from dataclasses import asdict

import numpy as np
import pandas as pd

from fives.common.errors import FivesError, InputError
from fives.curation.english.features import FEATURES, measure
from fives.curation.english.model import CREDIT, FORMAT, Model, logistic
from fives.curation.english.schema import Size, Values, Words, in_a_game_list, is_form, rows_of
from fives.curation.evaluate import Scores, score_by_length
from fives.lexicon.codes import ACCEPTED
from fives.lexicon.ratings import KNOWN, RATING_ERROR

FEWEST_WORDS = 200
FOLDS = 5
# Short words are few among the ratings, and many in games.
_WEIGHT_AT_LENGTH = {3: 2.0, 5: 2.0, 6: 1.5, 7: 1.0, 10: 0.7, 12: 0.3}
_RIDGE = 0.5


def fit(words: Words, norms: Mapping[str, float]) -> dict[str, object]:
    """The model as stored."""
    rated = _rated(words, measure(words), norms)
    return {"format": FORMAT, "credit": CREDIT, "words": len(rated), **asdict(_fit(rated))}


def cross_validate(
    words: Words, reasons: "pd.Series[str]", norms: Mapping[str, float], line: float
) -> dict[str, dict[str, Scores]]:
    """Each rated word is judged, rules and all, by a model that was not fitted to it."""
    rows = rows_of(words, norms)
    reason = np.where(rows >= 0, reasons.to_numpy()[rows], "not-in-dictionary")
    accepted, fold = np.isin(reason, list(ACCEPTED)), np.arange(len(rows)) % FOLDS
    tested = {}
    for title, table in (("with grades", words), ("without grades", words.assign(grades=""))):
        features, familiarity = measure(table), np.zeros(len(rows))
        for held_out in range(FOLDS):
            rest = {word: norms[word] for word, n in zip(norms, fold, strict=True) if n != held_out}
            scores = _fit(_rated(table, features, rest)).score(table, features)
            familiarity[fold == held_out] = scores.familiarity[rows[fold == held_out]]
        chosen = (reason == "") & (familiarity >= line)
        tested[title] = score_by_length(norms, chosen.tolist(), (familiarity * accepted).tolist())
    return tested


def _rated(words: Words, features: pd.DataFrame, norms: Mapping[str, float]) -> pd.DataFrame:
    """An -s form is scored by its lemma, and no model scores what is not a word."""
    rows, shares = rows_of(words, norms), np.array(list(norms.values()))
    a_word = (words["size"] <= Size.LARGE) | in_a_game_list(words)
    usable = (a_word & ((words["senses"] > 0) | ~is_form(words, "plural"))).to_numpy()
    kept = (rows >= 0) & usable[rows]
    return features.iloc[rows[kept]].assign(rating=shares[kept])


def _fit(features: pd.DataFrame) -> Model:
    """Logistic regression, with each curve held to its feature's direction."""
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

    ramps = {name: _ramps(features[name].to_numpy(), f.knots) for name, f in FEATURES.items()}
    design = np.hstack([np.ones((len(features), 1)), *ramps.values()])
    limits = {+1: (0, None), -1: (None, 0), 0: (None, None)}
    bounds = [limits[0], *(limits[f.direction] for f in FEATURES.values() for _ in f.knots[1:])]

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
            "at": list(map(float, FEATURES[name].knots)),
            "adds": adds.round(3).tolist(),
        }
    return Model(round(float(intercept), 3), curves)


def _ramps(values: Values, knots: tuple[float, ...]) -> Values:
    """A column per span between knots, rising from 0 to 1 across it."""
    return np.asarray((values[:, None] - np.array(knots[:-1])) / np.diff(knots)).clip(0, 1)
