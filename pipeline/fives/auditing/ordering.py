"""Where new words go in a list."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import pairwise

_NEARLY_ALL = 0.98


def places_for(new: Iterable[str], words: Sequence[str]) -> dict[str, int]:
    """The position of the entry before which each goes: in order if the list is sorted, else last.

    A list may be sorted but for a few strays, or be one sorted run after another.
    """
    breaks = [0, *(n for n, (a, b) in enumerate(pairwise(words), 1) if a > b), len(words)]
    if len(breaks) - 2 > (1 - _NEARLY_ALL) * len(words):
        return dict.fromkeys(new, len(words))
    start, end = max(pairwise(breaks), key=lambda run: run[1] - run[0])
    if 2 * (end - start) < len(words):
        start, end = 0, len(words)
    return {word: bisect_left(words, word, start, end) for word in new}
