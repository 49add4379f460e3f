"""Advice for one game, which uses all that the player has been told and nothing else."""

from dataclasses import dataclass, replace
from functools import cached_property

from fives.games.state import Board, Game
from fives.lexicon.wordlist import WordList
from fives.solver.advisor import Advisor
from fives.solver.vocabulary import Vocabulary

HINTS = ("words", "letter", "guess")
_FEW = 20  # words left


@dataclass
class Coach:
    game: Game
    wordlist: WordList

    @cached_property
    def impartial(self) -> Advisor:
        """Knows nothing of any board. It is made when first needed, to keep start-up quick."""
        rules = self.game.rules
        return Advisor.of(self.wordlist.release, rules, Vocabulary.of(self.wordlist, rules))

    def advisor(self, board: Board) -> Advisor:
        """Allows for a word that is no target: one agreed on, or dropped by newer lists."""
        advisor, target = self.impartial, board.target
        if target and target not in (words := advisor.words).targets:
            guesses = tuple(dict.fromkeys((*words.guesses, target)))
            wider = replace(words, targets=(*words.targets, target), guesses=guesses)
            advisor = Advisor(advisor.rules, wider)
        return replace(advisor, holding=board.revealed)

    def next_hint(self, board: Board) -> str:
        """Each hint on one turn gives more away than the last."""
        return HINTS[min(board.hints.count(len(board.moves)), len(HINTS) - 1)]

    def may_tell_the_word(self, board: Board) -> bool:
        """Whether a guess given as a hint is the word, or has a fair chance to be."""
        advisor = self.advisor(board)
        left, best = advisor.candidates(board.turns)[0], advisor.best(board.turns, familiar=True)
        return best == board.target or (best in left and len(left) <= _FEW)

    def hint(self, board: Board, grade: str | None = None) -> str:
        grade = grade or self.next_hint(board)
        board.hints.append(len(board.moves))
        advisor = self.advisor(board)
        left = advisor.candidates(board.turns)[0]
        if grade == "words":
            return "Only one word fits." if len(left) == 1 else f"{len(left):,} words still fit."
        if grade == "guess":
            best = advisor.best(board.turns, familiar=True) or ""
            why = "" if best in left else " It cannot be the word, but it tells the rest apart."
            return f"Try {best.upper()}.{why}"
        # An adversary has no word yet, so only what all its words share can be promised.
        words = left if self.game.mode == "adversary" else [board.target or ""]
        known = self.game.rules.deduce(board.turns, self.game.length, board.revealed).present
        fresh = sorted(set(words[0]).intersection(*words) - set(known))
        if not fresh:
            return (
                "No letter is left to give away." if len(words) == 1 else "No new letter is sure."
            )
        letter = next((letter for letter in fresh if letter not in board.confirmed), fresh[0])
        board.reveal(letter)
        return f"The word has the letter {letter.upper()}."
