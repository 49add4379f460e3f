"""British and American twins: the same word, spelled two ways."""

import re

import numpy as np

from fives.english.schema import Rows, Size, Words, rows_of

# Each British spelling, and what Americans write for it. A word may need more than one.
_CHANGES = tuple(
    (re.compile(british), american)
    for british, american in (
        (r"(?<=\w\w)([iy])s(?=(?:e[drs]?|ers|ing(?:ly)?|ation(?:s|al)?|able)$)", r"\1z"),
        (r"(?<=\w\w)our", "or"),
        (r"(?<=[bgtv])re(?=s?$|[a-z]{4})", "er"),
        (r"(?<=[bgtv])r(?=ed$|ing$)", "er"),
        (r"(?<=\w\w[aeiou])ll(?=ed|ing|er|or|ous|ist|en)", "l"),
        (r"(?<=[aio])l(?=s?$|ment|ful)", "ll"),
        (r"[ao]e(?=\w\w)", "e"),
        (r"enc(?=e)", "ens"),
        (r"ogue(?=s?$)", "og"),
        (r"mme(?=s?$)", "m"),
        (r"oul(?=[dt])", "ol"),
        (r"gre(?=y)", "gra"),
        (r"^sce(?=pt)", "ske"),
        (r"^cos(?=y|ie|il|in)", "coz"),
        (r"ough", "ow"),
        (r"^py(?=j)", "pa"),
        (r"^mou(?=st)", "mu"),
    )
)


def american_twins(words: Words) -> Rows:
    """For a spelling that is only British, the row of its American twin; else the word's own."""
    twins = np.arange(len(words))
    british = np.flatnonzero(words["gb_size"] < words["us_size"])
    us_size, gb_size = words["us_size"].to_numpy(), words["gb_size"].to_numpy()
    tried = [(row, way) for row in british.tolist() for way in _respelled(words.index[row])]
    for (row, _), twin in zip(tried, rows_of(words, (way for _, way in tried)), strict=True):
        if twin >= 0 and us_size[twin] < gb_size[twin] and us_size[twin] < Size.UNLISTED:
            twins[row] = twin
    return twins


def _respelled(word: str) -> list[str]:
    ways = [word]
    for british, american in _CHANGES:
        if british.search(word):
            ways += [british.sub(american, way) for way in ways]
    return ways[1:]
