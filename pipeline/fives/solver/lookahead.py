"""Rating the next guesses by playing out the rest of the game, quickly enough to answer at once."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from fives.common.spelling import Word
from fives.rulesets.protocol import Rules, Turn
from fives.solver.beam import LATE
from fives.solver.sifting import beam_for
from fives.solver.table import Table
from fives.solver.vocabulary import Vocabulary

_WIDTHS = ((30, 8), (100, 4), (300, 2))  # for up to so many words left
_LEAST_RATED = 3


class Rated(NamedTuple):
    word: Word
    mean: float  # guesses to finish, this one included
    estimated: bool = False
    may_lose: bool = False


def rate(
    rules: Rules,
    words: Vocabulary,
    left: Sequence[Word],
    turns: Sequence[Turn],
    most: int,
    *,
    estimate: bool,
) -> list[Rated]:
    """At least the `most` best guesses and the best familiar one, best first."""
    table = Table(rules, left, words.moves, turns)
    width = next((width for size, width in _WIDTHS if len(left) <= size), 1)
    beam, everything = beam_for(table, width), table.everything
    options = dict(beam.shortlist(everything, max(most, width, _LEAST_RATED)))
    familiar = np.unique([table.column_of(word) for word in words.targets])
    if len(np.intersect1d(familiar, list(options))) < min(width, _LEAST_RATED):
        among = np.union1d(familiar, table.own_column)  # which are allowed, whatever else is not
        options |= dict(beam.shortlist(everything, min(width, _LEAST_RATED), among=among))
    totals: dict[int, float] = {
        column: len(left) + sum(beam.expected[len(part)] for part in parts)
        if estimate
        else beam.cost(everything, (column, parts), beam.start)
        for column, parts in options.items()
    }
    order = sorted(totals, key=lambda c: (totals[c], c not in table.own_column, c > familiar[-1]))
    return [
        Rated(table.word(everything, c), totals[c] % LATE / len(left), estimate, totals[c] >= LATE)
        for c in order
    ]
