"""Rules in order. The first that holds for a word gives its reason."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from fives.curation.schema import Mask, Words
from fives.lexicon.codes import status_for


class Rule(NamedTuple):
    reason: str
    holds: Callable[..., Mask]

    @property
    def name(self) -> str:
        return self.holds.__name__.replace("_", "-")

    @property
    def statement(self) -> str:
        return " ".join((self.holds.__doc__ or "").split())


def first_to_hold(rules: Sequence[Rule], words: Words, *more: Any) -> pd.DataFrame:
    """Each word's `reason` and `rule`, and the reasons that `also` hold; empty for none."""
    held = np.zeros(len(words), np.int64)
    for place, rule in enumerate(rules):
        held |= rule.holds(words, *more).to_numpy(np.int64) << place
    codes, distinct = pd.factorize(held)
    sets = ([rule for n, rule in enumerate(rules) if bits >> n & 1] for bits in distinct)
    verdicts = np.array(list(map(_verdict, sets)), object)
    return pd.DataFrame(verdicts[codes], words.index, ["reason", "rule", "also"], object)


def _verdict(holding: list[Rule]) -> tuple[str, str, str]:
    if not holding:
        return "", "", ""
    first, *rest = holding
    # A rejected spelling gets no further reasons such as archaic, and a name is not a misspelling.
    also = dict.fromkeys(
        rule.reason
        for rule in rest
        if status_for(rule.reason) == status_for(first.reason)
        and rule.reason not in (first.reason, "not-in-dictionary")
        and (first.reason, rule.reason) != ("regional", "variant")
    )
    return first.reason, first.name, " ".join(also)
