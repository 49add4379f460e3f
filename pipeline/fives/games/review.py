"""How well each guess was chosen, and how lucky it was."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from fives.common.spelling import Word
from fives.games.state import Board, Move
from fives.rulesets.protocol import Rules
from fives.solver.advisor import Advisor


class Reviewed(NamedTuple):
    move: Move
    before: int
    left: list[Word]  # none after a win
    choice: Word  # the solver's, among familiar words
    skill: float  # what the guess could be expected to reveal, as a share of what its choice could
    luck: float  # bits that the reply revealed beyond the expected


def review(board: Board, advisor: Advisor) -> Iterator[Reviewed]:
    rules = advisor.rules
    for place, move in enumerate(board.moves):
        turns, told = board.turns[:place], replace(advisor, holding=board.revealed_by(place))
        before = told.candidates(turns)[0]
        left = [] if move.won else rules.fitting(before, board.turns[place : place + 1])
        choice = told.best(turns, familiar=True) or move.guess
        own, best = (_expected_bits(rules, word, before) for word in (move.guess, choice))
        skill = min(own / best, 1) if best else float(move.guess in before)
        luck = math.log2(max(len(before), 1) / max(len(left), 1)) - own
        yield Reviewed(move, len(before), left, choice, skill, luck)


def _expected_bits(rules: Rules, guess: Word, left: Sequence[Word]) -> float:
    sizes = [len(part) for part in rules.split(guess, left).values()] + [1] * (guess in left)
    return sum(size / len(left) * math.log2(len(left) / size) for size in sizes)
