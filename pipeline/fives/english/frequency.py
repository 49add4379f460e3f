"""Zipf frequencies from wordfreq. Its author asks that they not be published as tables."""

from collections.abc import Sequence
from importlib import metadata
from itertools import chain

import numpy as np
import pandas as pd
import wordfreq

from fives.errors import FivesError

VERSION = "3.1.1"

# A word commoner in one of these owes some of its English frequency to quotation and names.
FOREIGN = ("es", "fr", "de", "it", "pt", "nl", "sv", "id", "tr", "fil")


def with_frequencies(dictionary: pd.DataFrame) -> pd.DataFrame:
    if (installed := metadata.version("wordfreq")) != VERSION:
        raise FivesError(
            f"The model was fitted to wordfreq {VERSION}, but {installed} is installed. "
            f"Run `pip install wordfreq=={VERSION}`."
        )
    return dictionary.assign(
        zipf=_highest_zipf(dictionary, ["en"], "large"),
        foreign_zipf=_highest_zipf(dictionary, FOREIGN, "small"),
    )


def _highest_zipf(dictionary: pd.DataFrame, languages: Sequence[str], size: str) -> np.ndarray:
    highest = np.zeros(len(dictionary))
    for language in languages:
        # wordfreq keeps words in bins, each a hundredth of a Zipf point below the last.
        bins = wordfreq.read_cBpack(wordfreq.available_languages(size)[language])
        zipfs = np.repeat((900 - np.arange(len(bins))) / 100, list(map(len, bins)))
        rows = dictionary.index.get_indexer(pd.Index(list(chain(*bins)), dtype=object))
        np.maximum.at(highest, rows[rows >= 0], zipfs[rows >= 0])
    return highest
