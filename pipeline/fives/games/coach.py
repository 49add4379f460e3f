"""Hints during a game, and the review and the shareable result after it."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fives.games.state import Board, Game
from fives.rulesets.count import COUNT
from fives.rulesets.protocol import Rules
from fives.solver.advisor import Advisor
from fives.spelling import Word
from fives.wording import counted

HINTS = ("words", "letter", "guess")


def hint(game: Game, board: Board, advisor: Advisor, grade: str | None = None) -> str:
    """Unless a grade is named, each hint asked for on one turn gives more away than the last."""
    grade = grade or HINTS[min(board.hints.count(len(board.moves)), len(HINTS) - 1)]
    board.hints.append(len(board.moves))
    left = advisor.candidates(board.turns)[0]
    if grade == "words":
        return "Only one word fits." if len(left) == 1 else f"{len(left):,} words still fit."
    if grade == "guess":
        return f"Try {(advisor.best(board.turns) or '').upper()}."
    # An adversary has no word yet, so only what all its words share can be promised.
    words = left if game.mode == "adversary" else [board.target or ""]
    known = game.rules.deduce(board.turns, game.length).present + board.revealed
    fresh = sorted(set(words[0]).intersection(*words) - set(known))
    if not fresh:
        return (
            "There is no letter left to give away." if len(words) == 1 else "No new letter is sure."
        )
    letter = next((letter for letter in fresh if letter not in board.confirmed), fresh[0])
    board.revealed += letter
    board.mark(letter, confirm=True)
    return f"The word has the letter {letter.upper()}."


class Reviewed(NamedTuple):
    guess: Word
    before: int
    after: int
    choice: Word  # the solver's
    skill: float  # what the guess could be expected to reveal, as a share of what its choice could
    luck: float  # bits that the reply revealed beyond the expected


def review(board: Board, advisor: Advisor) -> Iterator[Reviewed]:
    rules = advisor.rules
    for place, move in enumerate(board.moves):
        turns = board.turns[:place]
        left = advisor.candidates(turns)[0]
        after = [] if move.won else rules.fitting(left, board.turns[place : place + 1])
        choice = advisor.best(turns) or move.guess
        own, best = (_expected_bits(rules, word, left) for word in (move.guess, choice))
        skill = min(own / best, 1) if best else float(move.guess in left)
        luck = math.log2(max(len(left), 1) / max(len(after), 1)) - own
        yield Reviewed(move.guess, len(left), len(after), choice, skill, luck)


def _expected_bits(rules: Rules, guess: Word, left: Sequence[Word]) -> float:
    sizes = [len(part) for part in rules.split(guess, left).values()] + [1] * (guess in left)
    return sum(size / len(left) * math.log2(len(left) / size) for size in sizes)


def shareable(game: Game) -> list[str]:
    """The shape of a daily game, with no letter of any word."""
    board = game.boards[0]
    score = counted(len(board.moves), "guess", "guesses")
    score = score if game.winners else f"gave up after {score}"
    helped = f", {counted(len(board.hints), 'hint')}" if board.hints else ""
    replies = ["*" if m.won else game.rules.write(m.reply, game.length) for m in board.moves]
    heading = f"Fives {game.date}, {game.rule_set} rules: {score}{helped}"
    return [heading, " ".join(replies)] if game.rules is COUNT else [heading, *replies]
