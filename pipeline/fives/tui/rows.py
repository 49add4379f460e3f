"""One board, a row to a guess, in several layouts from the roomiest to the tightest."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from fives.games.state import Board, Game, Move
from fives.terminal import width_of
from fives.tui.fit import Row, shortened, side_by_side, widest
from fives.tui.marks import TILES, Marks

_REPLY = "bold cyan"
_LONGEST_NAME = 12


class Layout(NamedTuple):
    heading: list[Row]
    rows: list[Row]

    @property
    def width(self) -> int:
        return widest([*self.heading, *self.rows])


def fitted(game: Game, board: Board, marks: Marks, width: int, *, blank_turns: bool) -> Layout:
    """The roomiest layout that fits, or else the tightest."""
    for layout in _Layouts(game, board, marks, blank_turns).each():
        if layout.width <= width:
            break
    return layout


class _Layouts:
    def __init__(self, game: Game, board: Board, marks: Marks, blank_turns: bool) -> None:
        self._game, self._board, self._marks = game, board, marks
        self._rules, self._length = game.rules, game.length
        self._turns = max(len(board.moves), (game.rules.turns or 0) if blank_turns else 0)

    def each(self) -> Iterator[Layout]:
        marks = self._marks
        if marks.tiled:
            yield self._rows(lambda move: [*self._tiles(move), "  ", self._written(move)], 3)
            yield self._rows(self._tiles, 3, tight=True)
        elif self._rules.hits(0, self._length):
            yield self._under_blanks(marks.compact, 3)
            yield self._under_blanks(marks.bare, 1)
        else:
            yield self._rows(lambda move: self._scored(marks.spaced, move, remark=True), 3)
            yield self._rows(lambda move: self._scored(marks.spaced, move), 3)
        if not marks.tiled:
            yield self._rows(lambda move: self._scored(marks.compact, move), 1, tight=True)
        yield self._rows(lambda move: self._scored(marks.bare, move), 1, tight=True)

    def _rows(self, draw: Callable[[Move], Row], cell: int, *, tight: bool = False) -> Layout:
        rows = [draw(move) for move in self._board.moves]
        rows += [[("_".center(cell) * self._length, "dim")]] * (self._turns - len(rows))
        number = "{:>2} " if tight else "{:>3}. "
        rows = [[(number.format(n), "dim"), *row] for n, row in enumerate(rows, 1)]
        if len(self._game.seats) > len(self._game.boards):
            seats = self._game.seats
            names = [shortened(seats[move.seat].name, _LONGEST_NAME) for move in self._board.moves]
            rows = side_by_side([rows, [[(name, "dim")] for name in names]], widest(rows) + 1)
        return Layout([], rows)

    def _tiles(self, move: Move) -> Row:
        marked = zip(move.guess, self._rules.marks(move.reply, self._length), strict=True)
        return [span for letter, mark in marked for span in TILES[mark].cell(letter)]

    def _written(self, move: Move) -> tuple[str, str]:
        return self._rules.write(move.reply, self._length), "dim" if self._marks.tiled else _REPLY

    def _scored(self, spell: Callable[[str], Row], move: Move, *, remark: bool = False) -> Row:
        word = spell(move.guess)
        room = max(width_of(spell(other.guess)) for other in self._board.moves) - width_of(word)
        row = [*word, " " * (room + 1 + remark), self._written(move)]
        if move.won:
            return [*row, ("  the word!" if remark else "!", "bold green")]
        is_anagram = move.reply == self._rules.full(self._length)
        return [*row, "  an anagram"] if remark and is_anagram else row

    def _under_blanks(self, spell: Callable[[str], Row], gap: int) -> Layout:
        """As on paper: the guess is written under each blank that it hit."""
        length = self._length
        width = max([length, *(width_of(spell(move.guess)) for move in self._board.moves)]) + gap

        def draw(move: Move) -> Row:
            word = spell(move.guess)
            if not any(hits := self._rules.hits(move.reply, length)):
                return [("(", "dim"), *word, (" hit nothing)", "dim")]
            miss: Row = [(".".center(length), "dim")]
            return side_by_side([[word if hit else miss] for hit in hits], width)[0]

        labels: list[list[Row]] = []
        for place, letters in enumerate(self._marks.proof.places or [""] * length, 1):
            label = f"{place}={letters.upper()}" if len(letters) == 1 else str(place)
            labels.append([[(label.center(length, "_"), _REPLY)]])
        margin = " " * (3 if gap == 1 else 5)
        heading: Row = [margin, *side_by_side(labels, width)[0]]
        return Layout([heading], self._rows(draw, 1, tight=gap == 1).rows)
