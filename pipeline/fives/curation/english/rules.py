"""The rules, in order. The first that holds for a word gives its reason."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pandas as pd

from fives.curation.english import demotions, rejections
from fives.curation.english.rejections import Standard
from fives.curation.schema import Mask, Words
from fives.lexicon.codes import status_for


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
    Rule("informal", demotions.slang_in_every_sense),
    Rule("name-like", demotions.rides_on_a_name),
    Rule("name-like", demotions.form_of_a_name),
    Rule("regional", demotions.other_dialect),
    Rule("variant", demotions.variant_spelling),
    Rule("fragment", demotions.short_fragment),
    Rule("fragment", demotions.no_word_alone),
    Rule("fragment", demotions.mistaken_for_slang),
    Rule("strained", demotions.strained_form),
)


def first_to_hold(words: Words, standard: Standard) -> pd.DataFrame:
    """Each word's `reason` and `rule`, and the reasons that `also` hold; empty for none."""
    held = np.zeros(len(words), np.int64)
    for place, rule in enumerate(RULES):
        held |= rule.holds(words, standard).to_numpy(np.int64) << place
    codes, distinct = pd.factorize(held)
    sets = ([rule for n, rule in enumerate(RULES) if bits >> n & 1] for bits in distinct)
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
