"""A person at the keyboard, as a guesser."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from fives.common.spelling import Word
from fives.games.coach import HINTS, Coach
from fives.games.state import Board, Game
from fives.rulesets.protocol import Turn
from fives.terminal import aligned
from fives.tui.board import Picture
from fives.tui.glossary import definition
from fives.tui.screen import Screen, yes_or_no

WAYS_OUT = [["/giveup", "end the game and see the word"], ["/quit", "save it for --resume"]]

_HELP = [
    ["+abc", "confirm letters"],
    ["-abc", "cross letters off"],
    ["=abc", "rub marks out; = alone, all"],
    ["/assist", "mark all that is proved"],
    ["/notes TEXT", "keep a note on the board"],
    ["/hint", "words left; a letter; a guess"],
    ["/define WORD", "what a word means"],
    *WAYS_OUT,
]
_BARE_COMMANDS = ("help", "notes", "hint", "assist", "define", "giveup", "give up", "quit", "exit")


def gives_up(line: str) -> bool:
    return line.lower().replace(" ", "").replace("-", "") == "/giveup"


@dataclass
class HumanGuesser:
    coach: Coach
    seat: int
    screen: Screen
    save: Callable[[], None]

    @property
    def game(self) -> Game:
        return self.coach.game

    @property
    def board(self) -> Board:
        return self.game.board(self.seat)

    def __call__(self, turns: Sequence[Turn]) -> Word | None:
        game = self.game
        self._draw()
        name = f"{game.seats[self.seat].name}, guess" if game.people[1:] else "Guess"
        while not gives_up(line := self.screen.ask(f"{name} {game.guesses_by(self.seat) + 1}> ")):
            if line.startswith(("+", "-", "=")):
                self._mark(line)
            elif line.startswith(("/", "?")):
                self._obey(*line[1:].strip().partition(" ")[::2])
            elif line and not (objection := self._objection(self.game.rules.language.fold(line))):
                return self.game.rules.language.fold(line)
            elif game.to_move is None and (going_on := yes_or_no(line)) is not None:
                if not going_on:  # to the offer to finish a lost game's word
                    break
            elif line:
                self.screen.say(f"{objection} That cost no turn.")
        return None

    def _objection(self, guess: Word) -> str | None:
        rules, wordlist = self.game.rules, self.coach.wordlist
        if any(move.guess == guess for move in self.board.moves):
            return f"{guess.upper()} has been guessed already."
        entry = wordlist.entry(guess)
        # A saved game's word stays legal, even if newer lists have dropped it.
        if entry.status == "rejected" and guess != self.board.target:
            if guess in _BARE_COMMANDS:
                return f"Commands start with a slash: /{guess}."
            return f"{guess[:40].upper()} {wordlist.why_not(entry)}."
        objection = rules.objection(guess, rules.limit(self.board.turns))
        return objection and f"{guess.upper()} {objection}."

    def _mark(self, line: str) -> None:
        text, alphabet = self.game.rules.language.fold(line), self.game.rules.alphabet
        if set(text) - set(f"{alphabet}+-=, "):
            self.screen.say("Marks are + - or = and then letters, as in `+an -blue`.")
            return
        sign = ""
        for character in text if text != "=" else f"={alphabet}":
            if character in "+-=":
                sign = character
            elif character in alphabet:
                self.board.mark(character, confirm=sign == "+", cross=sign == "-")
        self._draw()
        self.save()

    def _obey(self, command: str, argument: str) -> None:
        say, board = self.screen.say, self.board
        match command.lower():
            case "" | "help" | "h":
                say(self.game.rules.explanation, "Type a word, or:", *aligned(_HELP, indent=1))
                return
            case "define" | "d":
                word = self.game.rules.language.fold(argument) or (
                    board.moves[-1].guess if board.moves else ""
                )
                say(definition(self.coach.wordlist, word) if word else "Name a word: /define WORD.")
                return
            case "hint" if argument.lower() in ("", *HINTS):
                grade = argument.lower() or self.coach.next_hint(board)
                tells = grade == "guess" and self.coach.may_tell_the_word(board)
                if tells and not self.screen.agree("This hint may be the word itself. Show it?"):
                    return
                say(self.coach.hint(board, grade))
                self.screen.refresh(Picture(self.game, self.seat))
            case "hint":
                say(f"Ask for /hint alone, or with one of: {', '.join(HINTS)}.")
            case "notes" | "note" | "board":
                board.notes += filter(None, [argument.strip()])
                self._draw()
            case "assist":
                self.game.assist = not self.game.assist
                say(f"The assist is {'on' if self.game.assist else 'off'}.")
                self._draw()
            case _:
                say(f"There is no command /{command[:40]}. Type /help.")
                return
        self.save()

    def _draw(self) -> None:
        self.screen.draw(Picture(self.game, self.seat))
