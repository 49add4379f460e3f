"""Sets of words that share no letter.

Letters are covered from the rarest up: each step takes a word whose rarest letter is the rarest
one still unused, or spends one of the letters that the set may leave out. So every set is
found once, and the rare letters prune early. All partial sets advance together, in arrays.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
import numpy.typing as npt

from fives.common.errors import InputError
from fives.common.spelling import Word, anagram_key
from fives.rulesets.letters import letter_sets

Masks = npt.NDArray[np.uint32]
Solution = list[list[Word]]  # for each word, it and its anagrams

_INDEXED = 5  # the commonest letters, by which words are sorted out before being compared
_CHUNK_CELLS = 8_000_000
_MOST_PARTIAL_SETS = 10_000_000  # bounds memory
_FIRST_PREFIX = 60


def find(
    words: Sequence[Word],
    alphabet: str,
    size: int,
    limit: int | None = None,
    include: Sequence[Word] = (),
) -> list[Solution]:
    """`words` run from most to least familiar. So do the sets, by their least familiar word."""
    groups: dict[str, list[Word]] = defaultdict(list)
    for word in dict.fromkeys([*include, *words]):
        groups[anagram_key(word)].append(word)
    fixed = [groups[anagram_key(word)] for word in include]
    taken = set("".join(include))
    free = [group for key, group in groups.items() if taken.isdisjoint(key)]
    if size == len(fixed) or not free:
        return [fixed] * (size == len(fixed))
    masks = _by_rarity(letter_sets([group[0] for group in free], alphabet), len(alphabet))
    spare = len(alphabet) - (size - len(fixed)) * len(free[0][0])

    # Every set within the most familiar words outranks every other, so widen until enough are in.
    prefix = min(_FIRST_PREFIX, len(masks)) if limit else len(masks)
    while len(found := _disjoint(masks[:prefix], size - len(fixed), spare, len(alphabet))) < (
        limit or 0
    ):
        if prefix >= len(masks):
            break
        prefix += prefix // 4
    found.sort(axis=1)
    best = found[np.lexsort(found.T)[:limit]].tolist()
    return [[*fixed, *(free[index] for index in indexes)] for indexes in best]


def unused_letters(solution: Solution, alphabet: str) -> str:
    return "".join(c for c in alphabet if all(c not in group[0] for group in solution))


def _by_rarity(sets: Masks, letter_count: int) -> Masks:
    """The same sets, with the rarest letter as the lowest bit."""
    letters = np.arange(letter_count, dtype=np.uint32)
    holds = sets[:, None] >> letters & 1
    masks: Masks = (holds[:, holds.sum(axis=0).argsort()] << letters).sum(axis=1, dtype=np.uint32)
    return masks


def _disjoint(masks: Masks, size: int, spare: int, letter_count: int) -> npt.NDArray[np.intp]:
    """A row of indexes into `masks` for each set."""
    rarest = np.bitwise_count((masks & (~masks + 1)) - 1)
    shelves = {letter: np.flatnonzero(rarest == letter) for letter in range(letter_count)}
    used, skips = np.zeros(1, np.uint32), np.array([spare])
    chosen = np.zeros((1, 0), np.intp)
    for _ in range(size):
        # Each partial set goes on as it is, and again for every further letter it may skip.
        origin, variants = np.arange(len(used)), []
        while len(origin):
            variants.append((origin, used, skips))
            more = skips > 0
            origin, used, skips = origin[more], used[more] | (used[more] + 1), skips[more] - 1
        if not variants:
            return np.zeros((0, size), np.intp)
        origin, used, skips = map(np.concatenate, zip(*variants, strict=True))
        pairs, total = [np.zeros((2, 0), np.intp)], 0
        for some in _extend(used, masks, shelves):
            if (total := total + some.shape[1]) > _MOST_PARTIAL_SETS:
                raise InputError("There are too many sets to search. Narrow them with --tier.")
            pairs.append(some)
        states, words = np.concatenate(pairs, axis=1)
        chosen = np.column_stack([chosen[origin[states]], words])
        used, skips = used[states] | masks[words], skips[states]
    return chosen


def _extend(
    used: Masks, masks: Masks, shelves: Mapping[int, npt.NDArray[np.intp]]
) -> Iterator[npt.NDArray[np.intp]]:
    """Pairs of a partial set and a word that covers its next letter and nothing used."""
    shift = len(shelves) - _INDEXED
    next_letter = np.bitwise_count((~used & (used + 1)) - 1).astype(np.uint16)
    keys = next_letter << _INDEXED | (used >> shift).astype(np.uint16) & (2**_INDEXED - 1)
    order = keys.argsort(kind="stable")
    for states in np.split(order, np.flatnonzero(np.diff(keys[order])) + 1):
        letter, common = divmod(int(keys[states[0]]), 2**_INDEXED)
        if (shelf := shelves.get(letter)) is None:
            continue
        shelf = shelf[masks[shelf] >> shift & common == 0]
        step = _CHUNK_CELLS // (len(shelf) + 1)
        for start in range(0, len(states) * bool(len(shelf)), step):
            some = states[start : start + step]
            rows, columns = divmod(np.flatnonzero(used[some, None] & masks[shelf] == 0), len(shelf))
            yield np.stack([some[rows], shelf[columns]])
