"""Words as arrays, for the rule sets' matrices. This alone of them needs NumPy."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import numpy.typing as npt

from fives.common.spelling import Word

Letters = npt.NDArray[np.uint8]


def letter_numbers(words: Sequence[Word], alphabet: str) -> Letters:
    """A row for each place and a column for each word. The alphabet's first letter is 0."""
    numbers = "".join(words).translate({ord(letter): n for n, letter in enumerate(alphabet)})
    spelled = np.frombuffer(numbers.encode(), np.uint8).reshape(len(words), -1)
    return np.ascontiguousarray(spelled.T)


def letter_sets(words: Sequence[Word], alphabet: str) -> npt.NDArray[np.uint32]:
    """A bit for each letter of each word."""
    bits = np.uint32(1) << letter_numbers(words, alphabet).astype(np.uint32)
    sets: npt.NDArray[np.uint32] = np.bitwise_or.reduce(bits, axis=0)
    return sets


def letter_counts(words: Sequence[Word], alphabet: str) -> Letters:
    """A row for each letter and a column for each word."""
    counts = np.zeros((len(alphabet), len(words)), np.uint8)
    for letters in letter_numbers(words, alphabet):
        counts[letters, np.arange(len(words))] += 1
    return counts


def weighted_hits(
    targets: Sequence[Word], guesses: Sequence[Word], alphabet: str, weights: Sequence[int]
) -> npt.NDArray[Any]:
    """For each target and guess, the summed weights of the target's letters that the guess has."""
    kind = np.min_scalar_type(sum(weights))
    holds = letter_counts(guesses, alphabet).astype(kind)
    replies = np.zeros((len(targets), len(guesses)), kind)
    for weight, letters in zip(weights, letter_numbers(targets, alphabet), strict=True):
        replies += (holds * kind.type(weight))[letters]
    return replies


def colours(targets: Sequence[Word], guesses: Sequence[Word], alphabet: str) -> npt.NDArray[Any]:
    """For each target and guess, a digit in base three a place: 2 for green and 1 for yellow."""
    hidden, played, copies = (
        letter_numbers(targets, alphabet),
        letter_numbers(guesses, alphabet),
        letter_counts(targets, alphabet),
    )
    length, step = len(hidden), 512  # guesses at a time, so that the work stays in the cache
    kind = np.min_scalar_type(3**length - 1)
    replies = np.empty((len(targets), len(guesses)), kind)
    for start in range(0, len(guesses), step):
        some = played[:, start : start + step]
        greens = some[:, :, None] == hidden[:, None, :]
        total = np.zeros(greens.shape[1:], kind)
        for place in range(length):
            # Earlier copies in the guess come first, and so do later ones that are green.
            taken = (some[:place] == some[place]).sum(axis=0, dtype=np.uint8)
            spare = copies[some[place]].view(np.int8) - taken.view(np.int8)[:, None]
            for later in range(place + 1, length):
                same = np.flatnonzero(some[later] == some[place])
                spare[same] -= greens[later, same]
            digit = ((spare > 0) | greens[place]).view(np.uint8) + greens[place].view(np.uint8)
            total += digit.astype(kind, copy=False) * kind.type(3**place)
        replies[:, start : start + step] = total.T
    return replies


def paired_hits(hidden: Letters, played: Letters, weights: Sequence[int]) -> npt.NDArray[np.int64]:
    """As `weighted_hits`, for each target and the one guess in its column."""
    hits = (hidden[:, None] == played).any(axis=1)
    return np.asarray(np.array(weights) @ hits)


def paired_colours(hidden: Letters, played: Letters) -> npt.NDArray[np.int64]:
    """As `colours`, for each target and the one guess in its column."""
    open_places, replies = hidden != played, np.zeros(hidden.shape[1], np.int64)
    for place, letters in enumerate(played):
        spare = ((hidden == letters) & open_places).sum(axis=0, dtype=np.uint8)
        taken = ((played[:place] == letters) & open_places[:place]).sum(axis=0, dtype=np.uint8)
        replies += np.where(open_places[place], spare > taken, 2) * 3**place
    return replies
