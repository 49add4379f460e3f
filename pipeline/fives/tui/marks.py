"""How a letter looks. No mark rests on colour: there are brackets, and lowercase is out."""

from itertools import groupby
from typing import NamedTuple

from fives.games.state import Board, Game
from fives.rulesets.protocol import Mark, Proof
from fives.tui.fit import Row


class Look(NamedTuple):
    frame: str
    style: str
    lowercase: bool = False

    def bare(self, letters: str) -> tuple[str, str]:
        return letters if self.lowercase else letters.upper(), self.style

    def framed(self, letters: str) -> tuple[str, str]:
        return self.frame.format(self.bare(letters)[0]), self.style

    def cell(self, letter: str) -> Row:
        """A letter with its mark, always three columns wide."""
        return [self.framed(letter)] if self.frame != "{}" else [" ", self.bare(letter), " "]


UNMARKED = Look("{}", "")
CONFIRMED = Look("[{}]", "bold green")
CROSSED = Look("{}", "dim strike", lowercase=True)
TILES = {
    Mark.IN_PLACE: Look("[{}]", "black on green"),
    Mark.ELSEWHERE: Look("({})", "black on yellow"),
    Mark.ABSENT: Look("{}", "dim", lowercase=True),
}
TILE_KEY: Row = [
    *(*TILES[Mark.IN_PLACE].cell("a"), " in place, "),
    *(*TILES[Mark.ELSEWHERE].cell("a"), " elsewhere,"),
    *(*TILES[Mark.ABSENT].cell("a"), "absent"),
]


class Marks:
    """What is known of each letter. Replies, and /assist's deductions, beat the player's marks."""

    def __init__(self, game: Game, board: Board) -> None:
        rules, length = game.rules, game.length
        self.tiled = bool(rules.marks(0, length))
        self._best: dict[str, Mark] = {}
        for move in board.moves:
            for letter, mark in zip(move.guess, rules.marks(move.reply, length), strict=False):
                self._best[letter] = max(mark, self._best.get(letter, mark))
        self.proof = rules.deduce(board.turns, length, board.revealed) if game.assist else Proof()
        present = {*self.proof.present, *(c for c, mark in self._best.items() if mark)}
        absent = {*self.proof.absent, *(c for c, mark in self._best.items() if not mark)}
        self.confirmed = set(board.confirmed) - absent | present
        self.crossed = set(board.crossed) - present | absent

    def look(self, letter: str) -> Look:
        if letter not in self.confirmed:
            return CROSSED if letter in self.crossed else UNMARKED
        return TILES[self._best.get(letter, Mark.ELSEWHERE)] if self.tiled else CONFIRMED

    def spaced(self, letters: str) -> Row:
        return [span for letter in letters for span in self.look(letter).cell(letter)]

    def compact(self, word: str) -> Row:
        return [look.framed("".join(run)) for look, run in groupby(word, self.look)]

    def bare(self, word: str) -> Row:
        """Where brackets would not fit, an underline stands for them."""
        spans = (look.bare("".join(run)) for look, run in groupby(word, self.look))
        return [(text, f"{s} underline" if s == CONFIRMED.style else s) for text, s in spans]
