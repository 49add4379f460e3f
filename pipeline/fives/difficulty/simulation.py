"""Simulated people, who play every word of a list at once.

A player ranks all the words once, by how readily each comes to mind and by chance. They open with
a word that tries common letters, and then always play the first word that fits. So one player is
a tree, and a turn is one split of all the words by their replies.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
import numpy.typing as npt

from fives.common.spelling import Word
from fives.difficulty.vocabulary import Thinkable
from fives.rulesets.letters import letter_counts, letter_numbers
from fives.rulesets.protocol import Rules

Values = npt.NDArray[np.float64]

_CELLS = 60_000  # words times players at once, so that the work stays in the cache
_OPENING_REPEAT = 5.0  # hardly anyone opens with a repeated letter


class Habits(NamedTuple):
    """The first five are log-odds that a word is played before another."""

    familiar: float = 0.3  # for each unit of the log-odds of its familiarity
    repeat: float = 1.0  # against each repeated letter
    common_letters: float = 0.5  # for each standard deviation by which its letters are commoner
    inflected: float = 2.0  # against a regular plural or past
    opening: float = 2.0  # in a first guess: for each one by which its letters are likelier to hit
    # The chance to waste a turn, if no word that fits comes to mind. One usual word halves it.
    waste: float = 0.5
    players: int = 600
    seed: int = 0


def mean_guesses(
    rules: Rules,
    known: Sequence[Thinkable],
    others: Sequence[Word] = (),
    habits: Habits = Habits(),  # noqa: B008
    report: Callable[[float], None] = lambda _: None,
) -> list[float]:
    """For the `known` words and then the `others`. A lost game counts as one turn too many.

    Nobody thinks of one of the `others` while a known word fits, so they change no other figure.
    """
    words = [*(one.word for one in known), *others]
    letters = letter_numbers(words, rules.alphabet)
    ready, opening = _readiness(known, rules.alphabet, habits)
    weight = np.r_[np.exp(ready), np.zeros(len(others))]
    chance, totals = np.random.RandomState(habits.seed), np.zeros(len(words))
    at_once = max(_CELLS // len(words), 1)
    for done in range(0, habits.players, at_once):
        players = min(at_once, habits.players - done)
        luck = chance.gumbel(size=(players, 2, len(known)))
        unknown = np.tile(np.arange(len(known), len(words)), (players, 1))
        rows = np.c_[(-ready - luck[:, 0]).argsort(), unknown].ravel()
        guess = (opening + luck[:, 1]).argmax(axis=1).repeat(len(words))
        group = np.arange(players).repeat(len(words))
        lost, turn = np.zeros(len(rows)), 1  # turns that were wasted
        while len(rows):
            is_last = turn == (rules.turns or np.inf) + 1
            found = (rows == guess) | (guess >= len(known)) | is_last
            taken = (turn + lost[found]).clip(max=rules.turns and rules.turns + 1)
            totals += np.bincount(rows[found], taken, len(words))
            rows, guess, group, lost = rows[~found], guess[~found], group[~found], lost[~found]
            replies = rules.paired(letters.take(rows, axis=1), letters.take(guess, axis=1))
            outcome = group * (rules.full(len(letters)) + 1) + replies
            _, first, group = np.unique(outcome, return_index=True, return_inverse=True)
            guess, turn = rows[first][group], turn + 1
            lost += habits.waste / (1 + np.bincount(group, weight[rows])[group])
        report((done + players) / habits.players)
    means: list[float] = (totals / habits.players).tolist()
    return means


def _readiness(known: Sequence[Thinkable], alphabet: str, habits: Habits) -> tuple[Values, Values]:
    """The log-odds that each word is played, against a usual one's: later on, and as an opening."""
    counts = letter_counts([one.word for one in known], alphabet)
    familiarity = np.array([one.familiarity for one in known])
    inflected = np.array([one.is_inflected for one in known])
    usual = np.array([one.is_usual for one in known])
    usual |= not usual.any()
    share = (counts[:, usual] > 0).mean(axis=1) + 0.001  # of usual words, that hold each letter
    repeats = counts.sum(axis=0) - (counts > 0).sum(axis=0)

    def standard(values: Values) -> Values:
        return np.asarray((values - values[usual].mean()) / (values[usual].std() or 1))

    odds = (familiarity + 0.002) / (1.002 - familiarity)
    by_meaning = habits.familiar * np.log(odds) - habits.inflected * inflected
    ready = by_meaning + habits.common_letters * standard(np.log(share) @ counts)
    ready -= habits.repeat * repeats
    opening = by_meaning + habits.opening * standard(share @ (counts > 0))
    return ready - np.median(ready[usual]), opening - _OPENING_REPEAT * repeats
