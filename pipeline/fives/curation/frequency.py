"""Zipf frequencies from wordfreq. Its author asks that they not be published as tables."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from importlib import metadata
from itertools import chain

import numpy as np
import pandas as pd
import wordfreq

from fives.common.errors import FivesError
from fives.curation.schema import Values
from fives.language import Language


def check_version(language: Language) -> None:
    wanted = language.curation.packages[0]["version"]
    if (installed := metadata.version("wordfreq")) != wanted:
        raise FivesError(
            f"The model was fitted to wordfreq {wanted}, but {installed} is installed. "
            f"Run `pip install wordfreq=={wanted}`."
        )


def zipfs_of(spellings: Sequence[str], language: Language) -> Values:
    """Accents tell spellings apart, and ligatures do not: CŒUR is COEUR."""
    plain, known = str.maketrans(language.ligatures), _by_spelling(language)
    wanted = "\n".join(spellings).translate(plain).split("\n")[: len(spellings)]
    return np.array([known.get(spelling, 0.0) for spelling in wanted])


def highest_zipf(words: pd.Index, codes: Sequence[str]) -> Values:
    highest = np.zeros(len(words))
    for code in codes:
        spellings, zipfs = every_zipf(code, "small")
        rows = words.get_indexer(pd.Index(list(spellings), dtype=object))
        np.maximum.at(highest, rows[rows >= 0], zipfs[rows >= 0])
    return highest


def every_zipf(code: str, size: str) -> tuple[Iterable[str], Values]:
    # wordfreq keeps words in bins, each a hundredth of a Zipf point below the last.
    bins = wordfreq.read_cBpack(wordfreq.available_languages(size)[code])
    return chain(*bins), np.repeat((900 - np.arange(len(bins))) / 100, list(map(len, bins)))


@lru_cache(maxsize=1)
def _by_spelling(language: Language) -> dict[str, float]:
    spellings, zipfs = every_zipf(language.code, "large")
    plain = "\n".join(spellings).translate(str.maketrans(language.ligatures)).split("\n")
    return dict(zip(plain[::-1], zipfs[::-1].tolist(), strict=True))  # the commoner wins
