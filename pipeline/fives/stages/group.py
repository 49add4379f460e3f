"""Stage 4: the accepted words, grouped by their letters."""

import pandas as pd

from fives.spelling import anagram_key
from fives.stages.checks import forbid


def group(verdicts: pd.DataFrame) -> pd.DataFrame:
    """A row per accepted word of the wanted shape, with its `anagram_key`."""
    accepted = verdicts.index[verdicts["fits"] & (verdicts["status"] != "rejected")]
    forbid("group", "words listed twice", accepted[accepted.duplicated()])
    return pd.DataFrame({"anagram_key": list(map(anagram_key, accepted))}, index=accepted)
