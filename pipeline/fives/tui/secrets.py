"""Asking for a secret word."""

from dataclasses import dataclass

from fives.common.spelling import Word
from fives.games.seating import may_be_secret
from fives.lexicon.wordlist import WordList
from fives.tui.screen import Screen, yes_or_no


@dataclass
class Secrets:
    """A secret must be a target, unless the players agree to allow any accepted word."""

    wordlist: WordList
    screen: Screen
    any_word: bool = False

    def __call__(self, name: str) -> Word:
        refused, first = None, f"{name}, type your secret word" if name else "Your secret word"
        while True:
            asked = "Yes, no or another word" if refused else first
            line = self.screen.ask(f"{asked} (it will not show): ", hidden=True)
            if refused and (agreed := yes_or_no(line)) is not None:
                if agreed:
                    self.any_word = True
                    return refused
                refused = None
                continue
            entry = self.wordlist.entry(self.wordlist.language.fold(line))
            if may_be_secret(entry, any_word=self.any_word):
                return entry.word
            refused = entry.word if entry.status == "guess" else None
            # The reason alone: "repeats S" would give a letter away.
            why = self.wordlist.meaning_for(entry)
            way = "Do all agree to allow any accepted word?" if refused else "Choose another."
            self.screen.say(f"That is not a fair target: it is {why}. {way}")
