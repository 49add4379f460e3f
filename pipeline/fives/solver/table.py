"""Every guess's reply for every target, and the one idea on top: splitting targets by reply."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

import numpy as np
import numpy.typing as npt

from fives.errors import InputError
from fives.rulesets.replies import BLANKS, Rules
from fives.spelling import Word

Group = tuple[int, ...]  # rows of the table, ascending
Scores = npt.NDArray[np.float32]

MAX_CELLS = 150_000_000  # keeps a search and its workers within 2 GB
_CHUNK_CELLS = 4_000_000
_FIELD_BITS = 5
_FIELDS = 3  # to a 16-bit lane


def letter_bits(words: Sequence[Word]) -> npt.NDArray[np.uint32]:
    """A row per word, and for each of its letters a bit."""
    codes = np.frombuffer("".join(words).encode(), np.uint8).reshape(len(words), -1) - ord("a")
    return np.uint32(1) << codes.astype(np.uint32)


def letter_sets(words: Sequence[Word]) -> npt.NDArray[np.uint32]:
    sets: npt.NDArray[np.uint32] = np.bitwise_or.reduce(letter_bits(words), axis=1)
    return sets


class Table:
    """A row per target. A column per set of letters, since anagrams get the same replies."""

    def __init__(self, rules: Rules, targets: Sequence[Word], guesses: Sequence[Word]) -> None:
        self.rules, self.targets, self.length = rules, targets, len(targets[0])
        words = [*guesses, *targets]
        first: dict[int, Word] = {}
        for letters, word in zip(letter_sets(words).tolist(), words, strict=True):
            first.setdefault(letters, word)
        if len(first) * len(targets) * (1 + (self.length > 8)) > MAX_CELLS:
            raise InputError(
                f"{len(targets):,} targets and {len(guesses):,} guesses are too many to search "
                "in 2 GB. Use shorter lists."
            )
        self.words = list(first.values())
        columns = {letters: column for column, letters in enumerate(first)}
        self.own_column = [columns[letters] for letters in letter_sets(targets).tolist()]
        self.full = 2**self.length - 1 if rules is BLANKS else self.length  # an anagram's reply

        kind: Any = np.uint8 if self.full < 256 else np.uint16
        alphabet = np.arange(26, dtype=np.uint32)[:, None]
        holds = (np.array(list(first), np.uint32) >> alphabet & 1).astype(kind)
        self.replies = np.zeros((len(targets), len(first)), kind)
        for place, bits in enumerate(letter_bits(targets).T):
            weight = kind(1 << place if rules is BLANKS else 1)
            self.replies += (holds * weight)[np.bitwise_count(bits - 1)]

    @property
    def everything(self) -> Group:
        return tuple(range(len(self.targets)))

    def split(self, group: Group, column: int, winner: int | None = None) -> dict[int, Group]:
        """The targets left by each reply. The `winner` (by default the first) is not left."""
        parts: dict[int, list[int]] = {}
        for row, reply in zip(group, self.replies[:, column].take(group).tolist(), strict=True):
            parts.setdefault(reply, []).append(row)
        if anagrams := parts.get(self.full):
            anagrams.remove(anagrams[0] if winner is None else winner)
        return {reply: tuple(rows) for reply, rows in parts.items() if rows}

    def winners(self, group: Group, column: int) -> list[int]:
        return [row for row in group if self.own_column[row] == column]

    def word(self, group: Group, column: int) -> Word:
        """The word to play for a column: one that can win, if there is one."""
        winners = self.winners(group, column)
        return self.targets[winners[0]] if winners else self.words[column]

    def sizes(self, group: Group) -> npt.NDArray[np.integer]:
        """How many targets each reply (row) of each guess (column) leaves."""
        sizes = np.zeros((self.full + 1, len(self.words)), np.int32)
        if self.full < 32:
            for start in range(0, len(group), 255):  # bytes add fastest
                replies = self.replies.take(group[start : start + 255], axis=0)
                for reply in range(len(sizes)):
                    sizes[reply] += np.add.reduce((replies == reply).view(np.uint8), 0, np.uint8)
        else:
            columns, step = np.arange(len(self.words)), _CHUNK_CELLS // len(self.words) + 1
            for start in range(0, len(group), step):
                replies = self.replies.take(group[start : start + step], axis=0)
                cells = (replies.astype(np.intp) * len(columns) + columns).ravel()
                sizes += np.bincount(cells, minlength=sizes.size).reshape(sizes.shape)
        sizes[self.full] -= sizes[self.full] > 0
        return sizes

    @cached_property
    def packed(self) -> npt.NDArray[np.uint16] | None:
        """For up to six replies: a 5-bit field each, so that adding rows counts them all."""
        if self.full >= 2 * _FIELDS or self.replies.size > MAX_CELLS // 5:
            return None
        codes = np.zeros((2, 2 * _FIELDS), np.uint16)
        for reply in range(2 * _FIELDS):
            codes[reply // _FIELDS, reply] = 1 << _FIELD_BITS * (reply % _FIELDS)
        return np.concatenate([lane[self.replies] for lane in codes], axis=1)


class Scorer:
    """Scores every guess at once, as the sum of `cost[size]` over the groups that it leaves."""

    def __init__(self, table: Table, cost: Iterable[float]) -> None:
        self.table = table
        self.cost = np.fromiter(cost, np.float32)
        padded = np.resize(self.cost, 2**_FIELD_BITS)
        self._share = padded / np.maximum(np.arange(len(padded), dtype=np.float32), 1)
        self._lanes = []
        for lane in range(2):
            replies = range(lane * _FIELDS, (lane + 1) * _FIELDS)
            low, middle, high = (
                np.r_[0, padded[:-1]] if r == table.full else padded for r in replies
            )
            self._lanes.append(
                (high[:, None, None] + middle[:, None] + low).astype(np.float32).ravel()
            )

    def scores(self, group: Group) -> Scores:
        """The three ways give the same sums; each is the quickest for some sizes."""
        table, total = self.table, None
        if len(group) < 2**_FIELD_BITS and table.packed is not None:
            counts = np.add.reduce(table.packed.take(group, axis=0), 0, np.uint16)
            half = len(table.words)
            total = self._lanes[0].take(counts[:half], mode="wrap")
            total += self._lanes[1].take(counts[half:], mode="wrap")
        elif len(group) < min(table.full, 2**_FIELD_BITS):
            replies = table.replies.take(group, axis=0)
            alike = np.add.reduce((replies[:, None] == replies).view(np.uint8), 0, np.uint8)
            total = np.add.reduce(self._share.take(alike, mode="wrap"), 0)
            columns = [table.own_column[row] for row in group]
            anagrams = alike[range(len(group)), columns]
            total[columns] += self.cost[anagrams - 1] - self.cost[anagrams]
        else:
            total = np.add.reduce(self.cost.take(table.sizes(group), mode="wrap"), 0)
        result: Scores = total
        return result
