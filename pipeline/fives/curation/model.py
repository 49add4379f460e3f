"""Familiarity: the probability that at least 90% of people know a word.

The log-odds are a sum of one piecewise-linear curve per feature, so that any score can be
taken apart again.
"""

import json
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd

from fives.common.errors import FivesError
from fives.curation.schema import Rows, Values

FORMAT = 1


def logistic(log_odds: Values) -> Values:
    return np.asarray(1 / (1 + np.exp(-log_odds)))


class Feature(NamedTuple):
    meaning: str
    knots: tuple[float, ...]
    direction: int  # +1 if more can only help, -1 if it can only hurt, 0 if either


class Scores(NamedTuple):
    """`familiarity` is the curves' value (`known`) for the row `scored_as`, times `in_use`."""

    familiarity: Values
    scored_as: Rows
    known: Values
    in_use: Values


@dataclass(frozen=True)
class Model:
    intercept: float
    curves: dict[str, dict[str, list[float]]]  # feature -> its knots (`at`) and heights (`adds`)

    @classmethod
    def read(cls, path: Path, features: Iterable[str], optional: Collection[str] = ()) -> "Model":
        try:
            stored = json.loads(path.read_bytes())
            if stored["format"] > FORMAT:
                raise FivesError(f"{path} is in a newer format. Upgrade Fives.")
            names = [name for name in features if name in stored["curves"] or name not in optional]
            return cls(stored["intercept"], {name: stored["curves"][name] for name in names})
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise FivesError(
                f"{path} is missing or damaged. Restore it, or remake it with `fives fit NORMS`."
            ) from error

    def contributions(self, features: pd.DataFrame) -> pd.DataFrame:
        """What each feature adds to each word's log-odds."""
        parts = {n: np.interp(features[n], c["at"], c["adds"]) for n, c in self.curves.items()}
        return pd.DataFrame(parts, index=features.index)

    def known(self, features: pd.DataFrame) -> Values:
        log_odds = np.full(len(features), self.intercept)
        for name, curve in self.curves.items():
            log_odds += np.interp(features[name], curve["at"], curve["adds"])
        return logistic(log_odds)
