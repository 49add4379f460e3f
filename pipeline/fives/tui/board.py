"""The whole game as one picture: every board, then the alphabet of the player to move."""

import copy
import math

from fives.games.state import Game
from fives.tui.fit import Row, shortened, side_by_side, wrap_all
from fives.tui.marks import TILE_KEY, Marks
from fives.tui.rows import Layout, fitted

_GAP = 2
_LEAST_ROWS = 3
_WIDEST_SIDE = 50


class Picture:
    """It keeps a copy of the game, so it can be redrawn at any size while play goes on."""

    def __init__(self, game: Game, seat: int) -> None:
        self._game, self._seat = copy.deepcopy(game), seat
        self._marks_by_board = [Marks(self._game, board) for board in self._game.boards]
        self._marks = self._marks_by_board[game.seats[seat].board]

    def lines(self, width: int) -> list[Row]:
        """For a transcript, where the marks are put in words too."""
        groups = (("In", self._marks.confirmed), ("Out", self._marks.crossed))
        said = " ".join(f"{name}: {' '.join(sorted(c)).upper()}." for name, c in groups if c)
        boards = self._boards(width, None, blank_turns=False)
        in_words = wrap_all([f" {said}"] if said else [], width)
        return [[], *self._alphabet(width), *in_words, *boards, *self._notes(width), []]

    def screen(self, width: int, height: int | None) -> list[Row]:
        """To keep within `height`, guesses go into columns, and then the earliest are hidden."""
        game = self._game
        about = ", ".join(filter(None, [f"{game.rules.title} rules", game.date]))
        title = wrap_all([[("Fives", "bold"), f": {about}"]], width)
        key = wrap_all([TILE_KEY] if self._marks.tiled else [], width)
        below = [[], *self._alphabet(width), *key, *self._notes(width)]
        room = None if height is None else height - len(title) - len(below) - 1
        has_room = room is None or room > (game.rules.turns or 0)
        boards = self._boards(width, room, blank_turns=has_room and game.to_move is not None)
        return [*title, *([[], *boards] if boards else []), *below]

    def _boards(self, width: int, room: int | None, *, blank_turns: bool) -> list[Row]:
        game = self._game
        if len(game.boards) == 1:
            layout = fitted(game, game.boards[0], self._marks, width, blank_turns=blank_turns)
            return wrap_all(_within(layout, width, room), width)
        half = min((width - _GAP) // 2, _WIDEST_SIDE)
        sides = [self._side(seat, half, blank_turns) for seat in range(len(game.seats))]
        if all(side.width <= half for side in sides):
            return side_by_side([_within(side, half, room) for side in sides], half + _GAP)
        sides = [self._side(seat, width, blank_turns) for seat in range(len(game.seats))]
        stacked = (row for side in sides for row in _within(side, width, room and room // 2))
        return wrap_all(stacked, width)

    def _side(self, seat: int, width: int, blank_turns: bool) -> Layout:
        game = self._game
        marks = self._marks_by_board[game.seats[seat].board]
        heading, rows = fitted(game, game.board(seat), marks, width, blank_turns=blank_turns)
        name = shortened(game.seats[seat].name, width - 3)
        return Layout([[" > " if seat == game.to_move else "   ", (name, "bold")], *heading], rows)

    def _alphabet(self, width: int) -> list[Row]:
        alphabet = self._game.rules.alphabet
        rows = math.ceil(len(alphabet) / max(width // 3, 1))
        step = math.ceil(len(alphabet) / rows)
        starts = range(0, len(alphabet), step)
        return [self._marks.spaced(alphabet[start : start + step]) for start in starts]

    def _notes(self, width: int) -> list[Row]:
        return wrap_all((f" Note: {note}" for note in self._game.board(self._seat).notes), width)


def _within(layout: Layout, width: int, room: int | None) -> list[Row]:
    heading, rows = layout
    if room is None or len(heading) + len(rows) <= room:
        return [*heading, *rows]
    tall, step = max(room - len(heading), _LEAST_ROWS), layout.width + _GAP
    places = tall * max((width + _GAP) // step, 1)
    if len(rows) > places:
        rows = [[(f" {len(rows) - places + 1} more: PgUp", "dim")], *rows[1 - places :]]
    columns = [[*heading, *rows[start : start + tall]] for start in range(0, len(rows), tall)]
    return side_by_side(columns, step) or heading
