"""Fitting the familiarity model to prevalence norms."""

from collections.abc import Mapping
from dataclasses import asdict

import numpy as np
import pandas as pd

from fives.curation.english.features import FEATURES, measure
from fives.curation.english.forms import with_forms
from fives.curation.english.model import CREDIT, score
from fives.curation.english.schema import Size, in_a_game_list, is_form
from fives.curation.evaluate import Scores, score_by_length
from fives.curation.fit import fit_curves
from fives.curation.grades import UNGRADED
from fives.curation.model import FORMAT
from fives.curation.schema import Words, rows_of
from fives.lexicon.codes import ACCEPTED

FOLDS = 5


def fit(words: Words, norms: Mapping[str, float]) -> dict[str, object]:
    """The model as stored."""
    rated = _rated(words, measure(words), norms)
    return {
        "format": FORMAT,
        "credit": CREDIT,
        "words": len(rated),
        **asdict(fit_curves(rated, FEATURES)),
    }


def cross_validate(
    words: Words, reasons: "pd.Series[str]", norms: Mapping[str, float], line: float
) -> dict[str, dict[str, Scores]]:
    """Each rated word is judged, rules and all, by a model that was not fitted to it."""
    rows = rows_of(words, norms)
    reason = np.where(rows >= 0, reasons.to_numpy()[rows], "not-in-dictionary")
    accepted, fold = np.isin(reason, list(ACCEPTED)), np.arange(len(rows)) % FOLDS
    tested, ungraded = {}, with_forms(words.assign(grade=UNGRADED, share=0, age=0))
    for title, table in (("with grades", words), ("without grades", ungraded)):
        features, familiarity = measure(table), np.zeros(len(rows))
        for held_out in range(FOLDS):
            rest = {word: norms[word] for word, n in zip(norms, fold, strict=True) if n != held_out}
            scores = score(fit_curves(_rated(table, features, rest), FEATURES), table, features)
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
