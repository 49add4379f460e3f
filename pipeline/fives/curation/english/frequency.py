"""The frequencies of English spellings."""

import numpy as np

from fives.curation.english.schema import LANGUAGE
from fives.curation.frequency import check_version, every_zipf, highest_zipf
from fives.curation.schema import Values, Words, rows_of

# A word commoner in one of these owes some of its English frequency to quotation and names.
FOREIGN = ("es", "fr", "de", "it", "pt", "nl", "sv", "id", "tr", "fil")


def with_frequencies(words: Words) -> Words:
    check_version(LANGUAGE)
    return words.assign(zipf=_english_zipf(words), foreign_zipf=highest_zipf(words.index, FOREIGN))


def _english_zipf(words: Words) -> Values:
    """JALAPENO and JALAPEÑO are one word, so their frequencies add up."""
    spellings, zipfs = every_zipf("en", "large")
    rows = rows_of(words, (word if word.isascii() else LANGUAGE.fold(word) for word in spellings))
    per_billion = np.bincount(rows[rows >= 0], 10 ** zipfs[rows >= 0], len(words))
    return np.asarray(np.log10(np.maximum(per_billion, 1)).round(2))
