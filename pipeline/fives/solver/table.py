"""A game as integers: a row per target, a column per guess, and the reply where they meet.

The searches see only this, and the one idea on top: splitting targets by reply.
"""

import copy
from collections.abc import Hashable, Sequence
from functools import cached_property

import numpy as np
import numpy.typing as npt

from fives.common.errors import InputError
from fives.common.spelling import Word
from fives.rulesets.letters import Letters, letter_numbers
from fives.rulesets.protocol import Limit, Rules, Turn

Group = tuple[int, ...]  # rows of the table, ascending
Columns = npt.NDArray[np.intp]
Allowance = int  # stands for a set of guesses that may be played

ANY_GUESS: Allowance = 0
MAX_BYTES = 450_000_000  # a search and its two workers each hold a table, within 2 GB in all
_ALLOWANCES_KEPT = 20_000


class Table:
    """Guesses that the rules cannot tell apart share a column, as anagrams do under count rules."""

    def __init__(
        self,
        rules: Rules,
        targets: Sequence[Word],
        guesses: Sequence[Word],
        played: Sequence[Turn] = (),
    ) -> None:
        self.rules, self.targets, self.length = rules, targets, len(targets[0])
        first: dict[Hashable, Word] = {}
        for word in (*guesses, *targets):
            first.setdefault(rules.equivalence(word), word)
        self.full, self.costs = rules.full(self.length), rules.costs
        if len(first) * len(targets) * np.min_scalar_type(self.full).itemsize > MAX_BYTES:
            raise InputError(
                f"{len(targets):,} targets and {len(guesses):,} guesses are too many to search "
                "in 2 GB. Use shorter lists."
            )
        self.words = list(first.values())
        self._columns = {key: column for column, key in enumerate(first)}
        self.own_column = list(map(self.column_of, targets))
        self.replies = rules.matrix(targets, self.words)
        self.narrows = rules.hard  # whether the guesses allowed depend on the path
        self.turns = max((rules.turns or 0) - len(played), 0) or None  # that are left
        self._limits: list[Limit] = [None]
        self._allowances: dict[Limit, Allowance] = {None: ANY_GUESS}
        self._after: dict[tuple[Allowance, int, int], Allowance] = {}
        self._allowed: dict[Allowance, Columns] = {}
        self.start = self._allowance(rules.limit(played))

    @property
    def everything(self) -> Group:
        return tuple(range(len(self.targets)))

    def relaxed(self) -> "Table":
        """The same game with every guess always allowed, which can only be easier."""
        table = copy.copy(self)
        table.narrows, table.start = False, ANY_GUESS
        return table

    def column_of(self, guess: Word) -> int:
        return self._columns[self.rules.equivalence(guess)]

    def split(self, group: Group, column: int, winner: int | None = None) -> dict[int, Group]:
        """The targets left by each reply. The `winner` (by default the first) is not left."""
        return self.parted(group, self.replies[group, column].tolist(), winner)

    def parted(
        self, group: Group, replies: list[int], winner: int | None = None
    ) -> dict[int, Group]:
        """The same, from the group's replies."""
        parts: dict[int, list[int]] = {}
        for row, reply in zip(group, replies, strict=True):
            parts.setdefault(reply, []).append(row)
        if alike := parts.get(self.full):
            alike.remove(alike[0] if winner is None else winner)
        return {reply: tuple(rows) for reply, rows in parts.items() if rows}

    def winners(self, group: Group, column: int) -> list[int]:
        return [row for row in group if self.own_column[row] == column]

    def distinct_winners(self, group: Group, column: int) -> list[int]:
        """Of targets that give the same reply to every guess, one stands for all."""
        return list(
            {self._kinds[row]: row for row in reversed(self.winners(group, column))}.values()
        )[::-1]

    def word(self, group: Group, column: int) -> Word:
        """The word to play for a column: one that can win, if there is one."""
        winners = self.winners(group, column)
        return self.targets[winners[0]] if winners else self.words[column]

    def after(self, allowance: Allowance, column: int, part: Group) -> Allowance:
        """What may be played once `column` has left `part`."""
        if not self.narrows:
            return ANY_GUESS
        step = allowance, column, self.replies.item(part[0], column)
        if step not in self._after:
            turn = Turn(self.words[column], step[2])
            limit = self.rules.limit_after(self._limits[allowance], turn)
            self._after[step] = self._allowance(limit)
        return self._after[step]

    def allowed(self, allowance: Allowance) -> Columns | None:
        """None is every column. A target that still fits is always among them."""
        if allowance == ANY_GUESS:
            return None
        if allowance not in self._allowed:
            if len(self._allowed) > _ALLOWANCES_KEPT:
                self._allowed.clear()
            self._allowed[allowance] = np.flatnonzero(self.allows(self._limits[allowance]))
        return self._allowed[allowance]

    def allows(self, limit: Limit) -> npt.NDArray[np.bool_]:
        if limit is None:
            return np.ones(len(self.words), bool)
        return self.rules.allowed(self.letters, limit)

    def _allowance(self, limit: Limit) -> Allowance:
        if limit not in self._allowances:
            self._allowances[limit] = len(self._limits)
            self._limits.append(limit)
        return self._allowances[limit]

    @cached_property
    def letters(self) -> Letters:
        return letter_numbers(self.words, self.rules.alphabet)

    @cached_property
    def _kinds(self) -> list[int]:
        kinds: dict[bytes, int] = {}
        return [kinds.setdefault(row.tobytes(), n) for n, row in enumerate(self.replies)]
