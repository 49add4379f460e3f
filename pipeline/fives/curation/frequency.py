"""Zipf frequencies from wordfreq. Its author asks that they not be published as tables."""

from importlib import metadata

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
    foreign = np.max([_zipf(dictionary, language, "small") for language in FOREIGN], axis=0)
    return dictionary.assign(zipf=_zipf(dictionary, "en", "large"), foreign_zipf=foreign)


def _zipf(dictionary: pd.DataFrame, language: str, size: str) -> np.ndarray:
    # wordfreq keeps words in bins, each a hundredth of a Zipf point below the last.
    bins = wordfreq.read_cBpack(wordfreq.available_languages(size)[language])
    zipfs = np.repeat((900 - np.arange(len(bins))) / 100, [len(words) for words in bins])
    words = pd.Index([word for words in bins for word in words], dtype=object)
    rows = dictionary.index.get_indexer(words)
    result = np.zeros(len(dictionary))
    result[rows[rows >= 0]] = zipfs[rows >= 0]
    return result
