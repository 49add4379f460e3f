"""Zipf frequencies from wordfreq. Its author asks that they not be published as tables."""

from collections.abc import Sequence
from importlib import metadata
from itertools import chain

import numpy as np
import wordfreq

from fives.english.schema import Values, Words, rows_of
from fives.errors import FivesError
from fives.upstream.sidecar import WORDFREQ

VERSION = WORDFREQ["version"]

# A word commoner in one of these owes some of its English frequency to quotation and names.
FOREIGN = ("es", "fr", "de", "it", "pt", "nl", "sv", "id", "tr", "fil")


def with_frequencies(words: Words) -> Words:
    if (installed := metadata.version("wordfreq")) != VERSION:
        raise FivesError(
            f"The model was fitted to wordfreq {VERSION}, but {installed} is installed. "
            f"Run `pip install wordfreq=={VERSION}`."
        )
    return words.assign(
        zipf=_highest_zipf(words, ["en"], "large"),
        foreign_zipf=_highest_zipf(words, FOREIGN, "small"),
    )


def _highest_zipf(words: Words, languages: Sequence[str], size: str) -> Values:
    highest = np.zeros(len(words))
    for language in languages:
        # wordfreq keeps words in bins, each a hundredth of a Zipf point below the last.
        bins = wordfreq.read_cBpack(wordfreq.available_languages(size)[language])
        zipfs = np.repeat((900 - np.arange(len(bins))) / 100, list(map(len, bins)))
        rows = rows_of(words, chain(*bins))
        np.maximum.at(highest, rows[rows >= 0], zipfs[rows >= 0])
    return highest
