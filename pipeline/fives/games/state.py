"""A game of Fives: who hunts which word, what has been guessed, and whose turn it is."""

import os
from typing import Annotated

from msgspec import Meta, Struct, field

from fives.common.spelling import Word
from fives.language import ENGLISH, load_language
from fives.rulesets import RULES
from fives.rulesets.protocol import Reply, Rules, Turn

Letters = Annotated[str, Meta(pattern=r"^[^\W\d_A-Z]*\Z")]
Index = Annotated[int, Meta(ge=0)]

MODES = ("solo", "daily", "adversary", "duel", "pair", "party")


def new_id() -> str:
    return os.urandom(4).hex()


class Move(Struct):
    seat: Index
    guess: Word
    reply: Annotated[Reply, Meta(ge=0, lt=2**32)]
    won: bool = False


class Board(Struct):
    """One hidden word and the guesses at it. A word kept in a player's head has no `target`."""

    target: Word | None
    moves: list[Move] = field(default_factory=list)
    confirmed: Letters = ""
    crossed: Letters = ""
    notes: list[str] = field(default_factory=list)
    hints: list[int] = field(default_factory=list)  # for each, how many moves had been made
    revealed: Letters = ""  # letters given away by hints
    revealed_after: dict[Letters, int] = field(default_factory=dict)  # so many moves; format 2

    @property
    def turns(self) -> list[Turn]:
        """The guesses that did not win."""
        return [Turn(move.guess, move.reply) for move in self.moves if not move.won]

    @property
    def finder(self) -> int | None:
        return next((move.seat for move in self.moves if move.won), None)

    def reveal(self, letter: str) -> None:
        self.revealed += letter
        self.revealed_after[letter] = len(self.moves)
        self.mark(letter, confirm=True)

    def revealed_by(self, moves: int) -> str:
        return "".join(c for c in self.revealed if self.revealed_after.get(c, moves + 1) <= moves)

    def mark(self, letters: str, *, confirm: bool = False, cross: bool = False) -> None:
        """With neither, the letters' marks are rubbed out."""
        self.confirmed = "".join(
            sorted(set(self.confirmed) - set(letters) | set(letters * confirm))
        )
        self.crossed = "".join(sorted(set(self.crossed) - set(letters) | set(letters * cross)))


class Seat(Struct):
    name: str
    board: Index = 0
    strength: str | None = None  # set for the computer
    resigned: bool = False


class Game(Struct):
    mode: str
    rule_set: str
    length: Annotated[int, Meta(ge=1, le=99)]
    seats: list[Seat]
    boards: list[Board]
    seed: int = 0
    assist: bool = False
    date: str | None = None  # of a daily word
    lists: str | None = None  # the release folder, unless it is the bundled one
    id: str = field(default_factory=new_id)
    # Format 2 added the rest.
    options: dict[str, bool | int | str | list[str]] = field(default_factory=dict)  # shape, taste
    known: bool = False  # the player knew the word, so the statistics leave the game out
    on_the_day: bool = False  # a daily word that was begun on its own date
    language: str = ENGLISH  # format 3

    @property
    def rules(self) -> Rules:
        return RULES[self.rule_set].in_language(load_language(self.language))

    def board(self, seat: int) -> Board:
        return self.boards[self.seats[seat].board]

    def guesses_by(self, seat: int) -> int:
        return sum(move.seat == seat for move in self.board(seat).moves)

    @property
    def finders(self) -> list[int]:
        return [board.finder for board in self.boards if board.finder is not None]

    @property
    def playing(self) -> list[int]:
        return [place for place, seat in enumerate(self.seats) if not seat.resigned]

    def has_turns(self, seat: int) -> bool:
        return not self.rules.turns or self.guesses_by(seat) < self.rules.turns

    @property
    def to_move(self) -> int | None:
        """Whose turn it is, or None once the game is over."""
        playing, found = self.playing, self.finders
        if not playing or (found if len(self.boards) == 1 else len(playing) < len(self.seats)):
            return None
        following = min(playing, key=self.guesses_by)
        # Head to head, whoever went second gets as many turns as the first.
        if any(self.guesses_by(following) >= self.guesses_by(seat) for seat in found):
            return None
        return following if self.has_turns(following) else None

    @property
    def winners(self) -> list[int]:
        """Two winners are a tie."""
        if len(self.boards) > 1 and len(self.playing) < len(self.seats):
            return self.playing
        fewest = min(map(self.guesses_by, self.finders), default=0)
        return sorted(seat for seat in self.finders if self.guesses_by(seat) == fewest)

    @property
    def people(self) -> list[int]:
        return [place for place, seat in enumerate(self.seats) if not seat.strength]

    def may_finish(self, seat: int) -> bool:
        """Whether a person who has lost head to head still has a word to find."""
        beaten = len(self.boards) > 1 and self.to_move is None and seat not in self.finders
        return beaten and seat in self.people and seat in self.playing and self.has_turns(seat)
