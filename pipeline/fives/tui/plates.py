"""The plate game at the terminal."""

import random
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count, islice

from fives.common.errors import InputError
from fives.common.spelling import Word
from fives.common.wording import counted
from fives.games.plates import Round, generate_plate
from fives.lexicon.release import Release
from fives.lexicon.wordlist import WordList
from fives.rulesets.plates import plate_letters
from fives.solver.plates import shortest, shortest_common
from fives.tui.glossary import definition
from fives.tui.prompts import Leaving
from fives.tui.screen import Screen

_SOLO = "You"
_STOP = ("/done", "/giveup", "/pass")


@dataclass
class PlateGame:
    lists: Release
    players: list[str]
    civil: bool
    scoring: bool
    chance: random.Random
    screen: Screen = field(default_factory=Screen)
    allowed: set[Word] = field(default_factory=set)  # the players agreed to allow it
    points: Counter[str] = field(default_factory=Counter)

    def play(self, plates: list[str], rounds: int | None) -> None:
        """Plays the given plates. With `rounds`, or with none given, further plates follow."""
        for plate in plates:
            plate_letters(plate, self.lists.language)
        self.screen.say(
            [("The plate game", "bold"), ": find the shortest common word that holds the letters."]
        )
        self.screen.say(self._how())
        with suppress(Leaving, KeyboardInterrupt):
            for number in islice(count(), rounds or len(plates) or None):
                self._round(
                    plates[number] if number < len(plates) else self._next_plate(not rounds)
                )
        if self.scoring and self.points:
            self.screen.say("", (f"Final score: {self._score()}", "bold"))

    def _how(self) -> str:
        if len(self.players) < 2:
            return "Type words, each shorter than the last. /hint helps; /done shows the answer."
        if self.civil:
            return "Each types a word unseen, /hint or /pass. The shortest wins and ties stand."
        return f"Type your name and a word, as in `{self.players[0]} paper`; /hint; or /done."

    def _next_plate(self, ask: bool) -> str:
        while ask and (typed := self.screen.ask("Type a plate, or Enter for a made-up one> ")):
            try:
                if typed.startswith("/"):
                    raise InputError(self._how())
                plate_letters(typed, self.lists.language)
            except InputError as error:
                self.screen.say(str(error))
            else:
                return typed
        return generate_plate(self.lists.common, self.lists.language.vowels, self.chance)

    def _round(self, plate: str) -> None:
        several = len(self.players) > 1
        current = Round(
            plate_letters(plate, self.lists.language),
            self.lists.language,
            race=several and not self.civil,
        )
        answers = shortest_common(self.lists, current.letters)
        self.screen.say(
            "",
            [
                "Plate ",
                (f"[ {plate.upper()} ]", "bold cyan"),
                f"  letters {current.letters.upper()}",
            ],
        )
        if not answers:
            self.screen.say("No common word holds those letters.")
            return
        if several and self.civil:
            self._in_secret(current, answers[0])
        else:
            self._in_the_open(current, answers[0])
        over_par = (current.best or 0) - len(answers[0])
        if not current.leaders:
            self.screen.say("Nobody found a word." if several else "No word found.")
        elif several:
            won = ", ".join(f"{p} with {current.words[p].upper()}" for p in current.leaders)
            self.screen.say(
                (f"{'A tie' if len(current.leaders) > 1 else 'The winner'}: {won}.", "bold green")
            )
        elif over_par > 0:
            self.screen.say(f"Yours is {counted(over_par, 'letter')} longer than the shortest.")
        else:
            self.screen.say(("Nothing common is shorter!", "bold green"))
        self._show_shortest(current.letters, answers)
        self.points.update(dict.fromkeys(self.players or [_SOLO], 0))
        self.points.update(current.leaders if several or over_par <= 0 else ())
        if self.scoring:
            self.screen.say(f"Score: {self._score()}")

    def _in_the_open(self, current: Round, answer: Word) -> None:
        par = len(answer)
        names = {name.casefold(): name for name in self.players}
        while (current.best or par + 1) > par and (
            line := self.screen.ask("> ")
        ).lower() not in _STOP:
            who, _, word = line.rpartition(" ") if current.race else ("", "", line)
            player = (
                names.get(who.strip(" :").casefold()) if current.race else [*self.players, _SOLO][0]
            )
            if line.lower() == "/hint":
                self.screen.say(current.hint(answer))
            elif line.lower().startswith("/define "):
                self.screen.say(
                    definition(
                        WordList(self.lists), self.lists.language.fold(line.partition(" ")[2])
                    )
                )
            elif not player or not word or word.startswith("/"):
                self.screen.say(self._how())
            elif objection := current.objection(player, self.lists.language.fold(word)):
                self.screen.say(objection)
            elif self._is_allowed(self.lists.language.fold(word)):
                current.words[player] = self.lists.language.fold(word)
                self.screen.say(f"{word.upper()} stands, with {len(word)} letters.")

    def _in_secret(self, current: Round, answer: Word) -> None:
        picks = {}
        for player in self.players:
            while (
                word := self.lists.language.fold(
                    self.screen.ask(f"{player}, your word (it will not show): ", hidden=True)
                )
            ) not in _STOP:
                if word == "/hint":
                    self.screen.say(current.hint(answer))
                elif objection := current.objection(player, word):
                    self.screen.say(objection)
                else:
                    picks[player] = word
                    break
        for player, word in picks.items():
            self.screen.say(f"{player}: {word.upper()}")
            if self._is_allowed(word):
                current.words[player] = word

    def _show_shortest(self, letters: str, common: list[Word]) -> None:
        agreed = shortest(sorted(self.allowed), letters)
        words, listed = (", ".join(some[:8]).upper() for some in (agreed, common))
        if agreed and len(agreed[0]) <= len(common[0]):
            self.screen.say(f"Shortest: {words}, which you allowed. In the common list: {listed}")
        else:
            self.screen.say(f"Shortest: {listed}")

    def _is_allowed(self, word: Word) -> bool:
        question = f"{word.upper()} is not in the list of common words. Agree to allow it?"
        if word in self.lists.common:
            return True
        if word not in self.allowed and self.screen.agree(question):
            self.allowed.add(word)
        return word in self.allowed

    def _score(self) -> str:
        return ", ".join(f"{player} {points}" for player, points in self.points.most_common())
