"""The rules, in order. The first that holds for a word gives its reason."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pandas as pd

from fives.english import demotions, rejections
from fives.english.rejections import Standard
from fives.english.schema import Mask, Words


class Rule(NamedTuple):
    reason: str
    holds: Callable[[Words, Standard], Mask]

    @property
    def name(self) -> str:
        return self.holds.__name__.replace("_", "-")

    @property
    def statement(self) -> str:
        return " ".join((self.holds.__doc__ or "").split())


RULES = (
    Rule("slur", rejections.slur),
    Rule("slang", rejections.slang_spelling),
    Rule("numeral", rejections.roman_numeral),
    Rule("proper-name", rejections.only_a_name),
    Rule("abbreviation", rejections.abbreviation),
    Rule("not-in-dictionary", rejections.not_in_dictionary),
    Rule("sensitive", demotions.sensitive),
    Rule("archaic", demotions.archaic_form),
    Rule("name-like", demotions.rides_on_a_name),
    Rule("name-like", demotions.form_of_a_name),
    Rule("regional", demotions.other_dialect),
    Rule("variant", demotions.variant_spelling),
    Rule("fragment", demotions.short_fragment),
    Rule("fragment", demotions.mistaken_for_slang),
)


def first_to_hold(words: Words, standard: Standard) -> pd.DataFrame:
    """Each word's `reason` and `rule`, both empty where no rule holds."""
    holds = [rule.holds(words, standard).to_numpy(bool) for rule in RULES]
    first = np.select(holds, list(range(len(RULES))), len(RULES))
    verdicts = np.array([*((rule.reason, rule.name) for rule in RULES), ("", "")], object)
    return pd.DataFrame(verdicts[first], words.index, ["reason", "rule"], object)
