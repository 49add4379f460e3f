"""Playing one game at a terminal, from showing the rules to the last guess."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from fives.common.spelling import Word
from fives.games.coach import Coach
from fives.games.players import (
    Adversary,
    Computer,
    Guesser,
    HonestKeeper,
    Keeper,
    finish_the_word,
    play,
)
from fives.games.results import Result
from fives.games.state import Board, Game
from fives.games.storage import Store
from fives.lexicon.wordlist import WordList
from fives.rulesets.protocol import Turn
from fives.terminal import Line
from fives.tui.board import Picture
from fives.tui.guesser import HumanGuesser
from fives.tui.keeper import HumanKeeper
from fives.tui.prompts import Leaving
from fives.tui.screen import Screen, show_wrapped

_GOALS = {
    "adversary": " It keeps changing while the replies allow.",
    "duel": " Fewest guesses wins.",
    "pair": " Fewest guesses wins.",
    "party": " Take turns.",
}


@dataclass
class Sitting:
    wordlist: WordList
    store: Store
    screen: Screen
    _coach: Coach | None = None
    _saved: bool = False
    _over: bool = False
    _result: Result | None = None

    def sit(self, begin: Callable[[], Game], *, resumed: bool = False) -> None:
        """`begin` may use the screen, to ask for secret words."""
        self._saved = resumed
        with suppress(Leaving, KeyboardInterrupt):
            self.screen.run(lambda: self._play(Coach(begin(), self.wordlist)))
        if self._coach and self._over:
            from fives.tui.ending import show_ending

            results = self.store.results() if self._coach.game.date else []
            show_ending(self._coach, self._result, results)
        elif self._saved and self.store.writable:
            show_wrapped("", "Saved. Go on with `fives play --resume`.")

    def _play(self, coach: Coach) -> None:
        self._coach, game = coach, coach.game
        guessers = [self._guesser(coach, seat) for seat in range(len(game.seats))]
        keepers = [self._keeper(coach, board) for board in game.boards]
        self.screen.say(*_introduction(game, self.wordlist))
        if game.rules.needs_practice and not self._has_played(game):
            self.screen.say(_for_a_beginner(game, len(self.wordlist.targets)))
        self.screen.refresh(Picture(game, game.people[0]))
        for seat in play(game, guessers, keepers):
            self._save()
            self._announce(game, seat)
        self._result, self._over = self.store.finish(game), True
        for seat in filter(game.may_finish, game.people):
            name = "You" if game.people == [seat] else game.seats[seat].name
            self.screen.say(
                f"The game is decided. {name} may finish the word, or /giveup to see it."
            )
            for _ in finish_the_word(game, seat, guessers[seat], keepers[game.seats[seat].board]):
                self._announce(game, seat)

    def _has_played(self, game: Game) -> bool:
        begun = any(board.moves for board in game.boards)
        return begun or any(result.rules == game.rule_set for result in self.store.results())

    def _save(self) -> None:
        if self._coach and not self._over:
            self.store.save(self._coach.game)
            self._saved = True

    def _guesser(self, coach: Coach, seat: int) -> Guesser:
        if not (strength := coach.game.seats[seat].strength):
            return HumanGuesser(coach, seat, self.screen, self._save)

        def computer(turns: Sequence[Turn]) -> Word | None:
            return Computer(coach.impartial, strength, coach.game.seed)(turns)

        return computer

    def _keeper(self, coach: Coach, board: Board) -> Keeper:
        if coach.game.mode == "adversary":
            return Adversary(coach.game.rules, board, self.wordlist.targets)
        if board.target:
            return HonestKeeper(coach.game.rules, board.target)
        return HumanKeeper(coach, board, self.screen)

    def _announce(self, game: Game, seat: int) -> None:
        self.screen.refresh(Picture(game, seat if seat in game.people else game.people[0]))
        who = f"{game.seats[seat].name}: " if game.seats[1:] else ""
        if game.seats[seat].resigned:
            if game.to_move is not None:
                self.screen.say(f"{who}gave up.")
            return
        move, rules = game.board(seat).moves[-1], game.rules
        said = "is the word!" if move.won else rules.describe(move.guess, move.reply)
        if not move.won:
            is_anagram = move.reply == rules.full(game.length)
            said += ": an anagram, but not the word." if is_anagram else "."
        self.screen.say(
            [who, (f"{move.guess.upper()} {said}", "bold green" if move.won else "bold")]
        )
        if move.won and game.to_move is not None:
            self.screen.say(f"{game.seats[game.to_move].name} has one turn left to tie.")


def _introduction(game: Game, wordlist: WordList) -> list[Line]:
    rules = game.rules
    kind = f"{game.length} {'letters' if wordlist.shape.allow_repeats else 'different letters'}"
    turns = f", in {rules.turns} turns" if rules.turns else ""
    lines: list[Line] = [
        f"Find the word of {kind}{turns}.{_GOALS.get(game.mode, '')} {rules.explanation}",
        "Type a word to guess it, -abc to cross letters off, or /help for more.",
    ]
    if any(not board.target and not board.moves for board in game.boards):
        thinking = f"Think of a word of {kind} for the computer to find, and keep it in your head."
        lines.append((thinking, "bold"))
    return lines


def _for_a_beginner(game: Game, targets: int) -> str:
    # People take about half as many guesses again as a solver that forgets nothing.
    good = round(1.5 * game.rules.costs.total(max(targets, 3)) / max(targets, 3))
    offer = "" if game.assist else " Type /assist, and the board marks what the replies prove."
    return f"New to these rules? {good} guesses or fewer is a good score.{offer}"
