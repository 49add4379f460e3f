"""The one game loop, and the players that need no terminal."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fives.common.spelling import Word
from fives.games.state import Board, Game, Move
from fives.rulesets.protocol import Reply, Rules, Turn
from fives.solver.advisor import Advisor

STRENGTHS = ("easy", "medium", "hard")

_SHORT_MEMORY = 3  # replies
_CONCENTRATES_AFTER = 9  # turns, so that even the easy computer finishes


class Answer(NamedTuple):
    reply: Reply
    won: bool = False
    instead: Word | None = None  # an earlier guess, which turns out to have been the word


# A guesser sees the turns and nothing else. Either kind of player gives up by returning None.
Guesser = Callable[[Sequence[Turn]], Word | None]
Keeper = Callable[[Word], Answer | None]


def play(game: Game, guessers: Sequence[Guesser], keepers: Sequence[Keeper]) -> Iterator[int]:
    """Play to the end, yielding each seat that moves or gives up. A keeper goes with a board."""
    while (seat := game.to_move) is not None:
        board = game.board(seat)
        if (guess := guessers[seat](board.turns)) is None:
            game.seats[seat].resigned = True
        elif answer := keepers[game.seats[seat].board](guess):
            board.moves.append(Move(seat, answer.instead or guess, answer.reply, answer.won))
        else:
            seat = 1 - seat  # only head to head is a word kept by a player
            game.seats[seat].resigned = True
        yield seat


def finish_the_word(game: Game, seat: int, guesser: Guesser, keeper: Keeper) -> Iterator[int]:
    """Let a loser go on. Nothing here changes who won."""
    board = game.board(seat)
    while game.may_finish(seat) and (guess := guesser(board.turns)) and (answer := keeper(guess)):
        board.moves.append(Move(seat, guess, answer.reply, answer.won))
        yield seat


@dataclass
class HonestKeeper:
    rules: Rules
    target: Word

    def __call__(self, guess: Word) -> Answer:
        return Answer(self.rules.reply(guess, self.target), guess == self.target)


@dataclass
class Adversary:
    """Gives the reply that leaves the most words. `board.target` is always one that still fits."""

    rules: Rules
    board: Board
    targets: Sequence[Word]

    def __call__(self, guess: Word) -> Answer:
        groups = self.rules.split(guess, self.rules.fitting(self.targets, self.board.turns))
        if not groups:
            self.board.target = guess
            return Answer(self.rules.reply(guess, guess), won=True)
        reply = max(sorted(groups), key=lambda reply: len(groups[reply]))
        self.board.target = groups[reply][-1]
        return Answer(reply)


@dataclass
class Computer:
    """Easy forgets old replies, medium guesses any word that fits, hard plays the strategy."""

    advisor: Advisor
    strength: str
    seed: int

    def __call__(self, turns: Sequence[Turn]) -> Word | None:
        if self.strength == "hard":
            return self.advisor.best(turns)
        forgetful = self.strength == "easy" and len(turns) < _CONCENTRATES_AFTER
        tried = {turn.guess for turn in turns}
        left = self.advisor.candidates(turns[-_SHORT_MEMORY:] if forgetful else turns)[0]
        left = [w for w in left if w not in tried and w not in self.advisor.words.offensive]
        rules = self.advisor.rules
        limit = rules.limit(turns)
        left = [word for word in left if not rules.objection(word, limit)]
        # Seeded by the turn, so that a resumed game goes on as it would have.
        chance = random.Random(f"{self.seed}/{len(turns)}")
        return chance.choice(left) if left else self.advisor.best(turns)
