"""Drawing a board. Marks never rest on colour: [A] is confirmed, and lowercase is crossed off."""

from itertools import groupby, zip_longest

from fives.cli.output import Line, Span, width_of, wrapped
from fives.games.state import Board, Game, Move
from fives.rulesets.count import COUNT
from fives.rulesets.protocol import Proof
from fives.spelling import ALPHABET

_WIDTH = 80
_CONFIRMED, _CROSSED = "bold green", "dim strike"


class Marks:
    """The player's marks, overruled by what the replies prove if the assist is on."""

    def __init__(self, game: Game, board: Board) -> None:
        self.proof = game.rules.deduce(board.turns, game.length) if game.assist else Proof()
        self.confirmed = set(board.confirmed) - set(self.proof.absent) | set(self.proof.present)
        self.crossed = set(board.crossed) - set(self.proof.present) | set(self.proof.absent)

    def style(self, letter: str) -> str:
        return _CONFIRMED if letter in self.confirmed else _CROSSED * (letter in self.crossed)

    def cell(self, letter: str) -> Span:
        style = self.style(letter)
        text = {_CONFIRMED: f"[{letter.upper()}]", _CROSSED: letter}.get(style, letter.upper())
        return text, style

    def spaced(self, letters: str) -> list[Span]:
        """Three columns a letter, whatever its mark."""
        return [
            span
            for letter in letters
            for span in (
                [self.cell(letter)] if letter in self.confirmed else [" ", self.cell(letter), " "]
            )
        ]

    def compact(self, word: str) -> list[Span]:
        spans: list[Span] = []
        for style, run in groupby(word, self.style):
            text = "".join(run)
            text = text if style == _CROSSED else text.upper()
            spans.append((f"[{text}]" if style == _CONFIRMED else text, style))
        return spans


def board_lines(game: Game, board: Board) -> list[Line]:
    marks = Marks(game, board)
    lines: list[Line] = ["", marks.spaced(ALPHABET)]
    groups = (("In", marks.confirmed), ("Out", marks.crossed))
    said = [f"{name}: {' '.join(sorted(letters)).upper()}." for name, letters in groups if letters]
    lines += [*wrapped(" ".join(said), 1), (" " + "-" * (3 * len(ALPHABET) - 2), "dim")]
    lines += (
        _count_rows(game, board, marks) if game.rules is COUNT else _columns(game, board, marks)
    )
    return [*lines, *(line for note in board.notes for line in wrapped(f"Note: {note}", 1)), ""]


def _count_rows(game: Game, board: Board, marks: Marks) -> list[Line]:
    return [
        [
            (f"{number:>3}. ", "dim"),
            *marks.spaced(move.guess),
            (f"  {move.reply}", "bold cyan"),
            "  the word!" if move.won else "  an anagram" * (move.reply == game.length),
        ]
        for number, move in enumerate(board.moves, 1)
    ]


def _columns(game: Game, board: Board, marks: Marks) -> list[Line]:
    columns: list[list[list[Span]]] = []
    for place, letters in enumerate(marks.proof.places or [ALPHABET] * game.length):
        label = f"{place + 1}{f'={letters.upper()}' * (len(letters) == 1)}"
        hits = [marks.compact(move.guess) for move in board.moves if move.reply >> place & 1]
        columns.append([[(label.center(game.length, "_"), "bold cyan")], *hits])
    width = max(width_of(cell) for column in columns for cell in column) + 3
    lines: list[Line] = []
    if width * game.length <= _WIDTH:
        for row in zip_longest(*columns, fillvalue=list[Span]()):
            lines.append(
                [" ", *(s for cell in row for s in [*cell, " " * (width - width_of(cell))])]
            )
    else:
        lines += [[span for cell in column for span in [" ", *cell]] for column in columns]
    misses = [[" ", *marks.compact(move.guess)] for move in board.moves if not move.reply]
    for start in range(0, len(misses), 6):
        lines += [""] * (not start)
        lines.append(
            [" Hit nothing:", *(span for miss in misses[start : start + 6] for span in miss)]
        )
    return lines


def reply_in_words(game: Game, move: Move) -> str:
    guess = move.guess.upper()
    if move.won:
        return f"{guess} is the word!"
    anagram = ": an anagram, but not the word" * (move.reply == game.rules.reply(guess, guess))
    if game.rules is COUNT:
        return f"{guess} scores {move.reply}{anagram}."
    hit = [str(place + 1) for place in range(game.length) if move.reply >> place & 1]
    blanks = f"blank{'s' * (len(hit) > 1)} {', '.join(hit)}" if hit else "nothing"
    return f"{guess} hits {blanks} ({game.rules.write(move.reply, game.length)}){anagram}."
