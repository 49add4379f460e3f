"""A person at the keyboard, as a guesser and as the keeper of a word."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from fives.cli.output import aligned, show, wrapped
from fives.cli.prompts import agree, demand
from fives.cli.table.board import board_lines
from fives.errors import InputError
from fives.games.coach import HINTS, hint
from fives.games.players import Answer
from fives.games.state import Board, Game
from fives.lexicon.codes import REASONS
from fives.lexicon.release import Release, shape_of, why_not
from fives.rulesets.protocol import Turn
from fives.solver.advisor import Advisor
from fives.spelling import ALPHABET, Word, fold

_HELP = [
    ["+abc", "confirm letters, shown as [A]"],
    ["-abc", "cross letters off, shown in lowercase"],
    ["=abc", "rub out those letters' marks; = alone rubs out all"],
    ["/assist", "mark what the replies prove, or stop doing so"],
    ["/notes [TEXT]", "show the board, adding a note to it"],
    ["/hint", "the words left; again for a letter; again for a good guess"],
    ["/giveup", "end the game and see the word"],
    ["/quit", "stop for now; `fives play --resume` goes on"],
]
_REPLY_HELP = {
    "count": "Type how many letters of the guess are in your word, or:",
    "blanks": "For each letter of your word, type x if the guess has it and . if not, or:",
}
_BARE_COMMANDS = ("help", "notes", "hint", "assist", "giveup", "give up", "quit", "exit")


def _gives_up(line: str) -> bool:
    return line.lower().replace(" ", "").replace("-", "") == "/giveup"


def ask_secret(lists: Release, name: str) -> Word:
    while True:
        entry = lists.lookup(
            demand(f"{name}, type your secret word (it will not show): ", hidden=True)
        )
        if entry.status == "target":
            return entry.word
        # The reason alone: "repeats S" would give a letter away.
        why = REASONS[entry.reason or ""].meaning
        show(*wrapped(f"That is not a fair target: it is {why}. Choose another."))


@dataclass
class HumanGuesser:
    game: Game
    seat: int
    lists: Release
    advisor: Advisor
    save: Callable[[], None]

    @property
    def board(self) -> Board:
        return self.game.board(self.seat)

    def __call__(self, turns: Sequence[Turn]) -> Word | None:
        self._draw()
        name = f"{self.game.seats[self.seat].name}, guess" if self._shares_keyboard() else "Guess"
        while True:
            line = demand(f"{name} {self.game.guesses_by(self.seat) + 1}> ")
            if _gives_up(line):
                return None
            if line.startswith(("+", "-", "=")):
                self._mark(line)
            elif line.startswith(("/", "?")):
                self._obey(*line[1:].strip().partition(" ")[::2])
            elif line and (objection := self._objection(fold(line))):
                show(*wrapped(f"{objection} That cost no turn."))
            elif line:
                return fold(line)

    def _shares_keyboard(self) -> bool:
        return sum(not seat.strength for seat in self.game.seats) > 1

    def _objection(self, guess: Word) -> str | None:
        if any(move.guess == guess for move in self.board.moves):
            return f"{guess.upper()} has been guessed already."
        entry = self.lists.lookup(guess)
        # A saved game's word stays legal, even if newer lists have dropped it.
        if entry.status != "rejected" or guess == self.board.target:
            return None
        if guess in _BARE_COMMANDS:
            return f"Commands start with a slash: /{guess}."
        return f"{guess[:40].upper()} {why_not(shape_of(self.lists), entry)}."

    def _mark(self, line: str) -> None:
        text = fold(line)
        if set(text) - set(f"{ALPHABET}+-=, "):
            show("Marks are + - or = and then letters, as in `+an -blue`.")
            return
        sign = ""
        for character in text if text != "=" else f"={ALPHABET}":
            if character in "+-=":
                sign = character
            elif character in ALPHABET:
                self.board.mark(character, confirm=sign == "+", cross=sign == "-")
        self._draw()
        self.save()

    def _obey(self, command: str, argument: str) -> None:
        match command.lower():
            case "" | "help" | "h":
                show("Type a word to guess it, or:", *aligned(_HELP, indent=2))
                return
            case "hint" if argument.lower() in ("", *HINTS):
                show(hint(self.game, self.board, self.advisor, argument.lower() or None))
            case "hint":
                show(f"Ask for /hint alone, or with one of: {', '.join(HINTS)}.")
            case "notes" | "note" | "board":
                self.board.notes += filter(None, [argument.strip()])
                self._draw()
            case "assist":
                self.game.assist = not self.game.assist
                show(f"The assist is {'on' if self.game.assist else 'off'}.")
                self._draw()
            case _:
                show(f"There is no command /{command}. Type /help.")
                return
        self.save()

    def _draw(self) -> None:
        show(*board_lines(self.game, self.board))


@dataclass
class HumanKeeper:
    """Keeps a word in their head, and gives the computer its replies."""

    game: Game
    board: Board
    advisor: Advisor

    def __call__(self, guess: Word) -> Answer | None:
        show(f"The computer guesses {guess.upper()}.")
        rules, length = self.game.rules, self.game.length
        full = rules.reply(guess, guess)
        example = f"0 to {length}" if rules.name == "count" else f"as in {rules.write(2, length)}"
        while True:
            line = demand(f"Your reply ({example}; yes if it is your word)> ").lower()
            if line in ("yes", "y", "/win"):
                return Answer(full, won=True)
            if _gives_up(line):
                return None
            if line.startswith(("/", "?")):
                show(*wrapped(_REPLY_HELP[rules.name]), *aligned(_HELP[-2:], indent=2))
                continue
            try:
                reply = rules.read(line, length)
            except InputError as error:
                show(str(error))
                continue
            if reply == full and agree(f"Is {guess.upper()} your word itself?"):
                return Answer(full, won=True)
            return self._reconcile([*self.board.turns, Turn(guess, reply)])

    def _reconcile(self, turns: list[Turn]) -> Answer | None:
        """Have the replies corrected until some word fits them, and answer with the last."""
        doubted = self.advisor.candidates(turns[:-1])[1]
        while True:
            left, widened = self.advisor.candidates(turns)
            if left and (not widened or doubted):
                break
            self._show_doubt(turns, bool(left))
            keep = ", or Enter to keep them" * bool(left)
            line = demand(f"Type a turn's number and its right reply{keep}> ")
            if _gives_up(line):
                return None
            if left and not line:
                break
            number, _, text = line.partition(" ")
            try:
                if number not in map(str, range(1, len(turns) + 1)):
                    raise InputError(f"Start with a turn's number, from 1 to {len(turns)}.")
                reply = self.game.rules.read(text.strip(), self.game.length)
                turns[int(number) - 1] = turns[int(number) - 1]._replace(reply=reply)
            except InputError as error:
                show(str(error))
        for move, turn in zip(self.board.moves, turns, strict=False):
            move.reply = turn.reply
        return Answer(turns[-1].reply)

    def _show_doubt(self, turns: list[Turn], obscure_fits: bool) -> None:
        def written(reply: int) -> str:
            return self.game.rules.write(reply, self.game.length)

        rows = [
            [f"{n}.", guess.upper(), written(reply)] for n, (guess, reply) in enumerate(turns, 1)
        ]
        show(f"No {'fair target' if obscure_fits else 'word'} fits all your replies:")
        show(*aligned(rows, right=[0], indent=2))
        for turn, reply, _ in self.advisor.suspects(turns)[:1]:
            show(f"Should {turn + 1}, {turns[turn].guess.upper()}, be {written(reply)}?")
