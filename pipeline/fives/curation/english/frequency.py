"""Zipf frequencies from wordfreq. Its author asks that they not be published as tables."""

from collections.abc import Iterable, Sequence
from importlib import metadata
from itertools import chain

import numpy as np
import wordfreq

from fives.common.errors import FivesError
from fives.curation.english.schema import LANGUAGE
from fives.curation.schema import Values, Words, rows_of

VERSION = LANGUAGE.curation.packages[0]["version"]

# A word commoner in one of these owes some of its English frequency to quotation and names.
FOREIGN = ("es", "fr", "de", "it", "pt", "nl", "sv", "id", "tr", "fil")


def with_frequencies(words: Words) -> Words:
    if (installed := metadata.version("wordfreq")) != VERSION:
        raise FivesError(
            f"The model was fitted to wordfreq {VERSION}, but {installed} is installed. "
            f"Run `pip install wordfreq=={VERSION}`."
        )
    return words.assign(
        zipf=_english_zipf(words),
        foreign_zipf=_highest_zipf(words, FOREIGN),
    )


def _english_zipf(words: Words) -> Values:
    """JALAPENO and JALAPEÑO are one word, so their frequencies add up."""
    spellings, zipfs = _zipfs("en", "large")
    rows = rows_of(words, (word if word.isascii() else LANGUAGE.fold(word) for word in spellings))
    per_billion = np.bincount(rows[rows >= 0], 10 ** zipfs[rows >= 0], len(words))
    return np.asarray(np.log10(np.maximum(per_billion, 1)).round(2))


def _highest_zipf(words: Words, languages: Sequence[str]) -> Values:
    highest = np.zeros(len(words))
    for language in languages:
        spellings, zipfs = _zipfs(language, "small")
        rows = rows_of(words, spellings)
        np.maximum.at(highest, rows[rows >= 0], zipfs[rows >= 0])
    return highest


def _zipfs(language: str, size: str) -> tuple[Iterable[str], Values]:
    # wordfreq keeps words in bins, each a hundredth of a Zipf point below the last.
    bins = wordfreq.read_cBpack(wordfreq.available_languages(size)[language])
    return chain(*bins), np.repeat((900 - np.arange(len(bins))) / 100, list(map(len, bins)))
