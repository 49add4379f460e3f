"""Stage 2: which spellings are words at all, with a reason for each that is not."""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from fives.english.evidence import UNLISTED, rows_for
from fives.english.morphology import with_inflections
from fives.english.rules import REJECTIONS, first_to_hold
from fives.english.usage import with_usage
from fives.lexicon.settings import Settings
from fives.spelling import Word, is_letters
from fives.stages.checks import forbid


def filter_words(
    dictionary: pd.DataFrame, settings: Settings, also: Iterable[Word] = ()
) -> pd.DataFrame:
    """A row per candidate, with `fits` (the shape) and `reason` (empty if accepted).

    Candidates are the spellings of the wanted shape, the words in `also`, and for `common.txt`
    and as relatives, the dictionary words of every other shape that wordfreq has met.
    """
    shape, spellings = settings.shape, dictionary.index.to_numpy()
    lengths = np.fromiter(map(len, spellings), int)
    fitting = {w for w in spellings[lengths == shape.length] if not shape.fault(w)}
    listed = (dictionary["size"] <= 80) | dictionary["letterpress"] | dictionary["listed"]
    attested = spellings[(listed & (dictionary["zipf"] > 0)).to_numpy()]
    names = sorted(filter(is_letters, dict.fromkeys([*attested, *fitting, *also])))

    words = with_usage(with_inflections(rows_for(dictionary, names), dictionary), dictionary)
    words["fits"] = [len(word) == shape.length and not shape.fault(word) for word in names]
    words = words.join(first_to_hold(REJECTIONS, words, settings))

    accepted = words[words["reason"] == ""]
    sourced = (accepted["size"] < UNLISTED) | accepted["letterpress"] | accepted["listed"]
    forbid("filter", "accepted words that no dictionary has", accepted.index[~sourced])
    forbid("filter", "accepted slurs", accepted.index[accepted["slur"]])
    return words
