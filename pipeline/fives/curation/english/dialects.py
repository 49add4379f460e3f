"""British and American twins: the same word, spelled two ways."""

import numpy as np

from fives.curation.english.schema import LANGUAGE, Size
from fives.curation.schema import Rows, Words, rows_of
from fives.lexicon.dialects import respelt


def american_twins(words: Words) -> Rows:
    """For a spelling that is only British, the row of its American twin; else the word's own."""
    twins = np.arange(len(words))
    british = np.flatnonzero(words["gb_size"] < words["us_size"])
    us_size, gb_size = words["us_size"].to_numpy(), words["gb_size"].to_numpy()
    tried = [
        (row, way)
        for row in british.tolist()
        for way in respelt(words.index[row], LANGUAGE.respellings["regular"])
    ]
    for (row, _), twin in zip(tried, rows_of(words, (way for _, way in tried)), strict=True):
        if twin >= 0 and us_size[twin] < gb_size[twin] and us_size[twin] < Size.UNLISTED:
            twins[row] = twin
    return twins
