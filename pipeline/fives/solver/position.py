"""A game on paper: reading its turns, and all that can be said after them."""

from collections.abc import Sequence
from typing import NamedTuple

from fives.common.errors import InputError
from fives.common.spelling import Word
from fives.lexicon.wordlist import WordList
from fives.rulesets import RULES
from fives.rulesets.protocol import Proof, Rules, Turn
from fives.solver.advisor import Advisor, Option, Suspect

_OPTIONS = 5
_SUSPECTS = 3


class Position(NamedTuple):
    candidates: list[Word]
    best: Word | None
    widened: bool
    won_with: Word | None
    options: list[Option]
    best_familiar: Option | None
    proof: Proof
    suspects: list[Suspect]


def assess(advisor: Advisor, turns: Sequence[Turn]) -> Position:
    left, widened = advisor.candidates(turns)
    options = advisor.options(turns, _OPTIONS)
    won = _winning_guess(advisor.rules, turns) if widened or not left else None
    return Position(
        candidates=left or ([won] if won else []),
        best=options[0].word if options else won,
        widened=widened,
        won_with=won,
        options=options[:_OPTIONS],
        best_familiar=next((option for option in options if option.familiar), None),
        proof=advisor.rules.deduce(turns, advisor.words.length),
        suspects=[] if left or won else advisor.suspects(turns)[:_SUSPECTS],
    )


def _winning_guess(rules: Rules, turns: Sequence[Turn]) -> Word | None:
    """A full reply is taken for an anagram, unless only the guess itself can be meant."""
    if not turns:
        return None
    guess, reply = turns[-1]
    won = reply == rules.reply(guess, guess) and rules.fitting([guess], turns[:-1])
    return guess if won else None


def read_turn(
    guess: str, reply: str, earlier: Sequence[Turn], advisor: Advisor, wordlist: WordList | None
) -> Turn:
    """`wordlist` is where the advisor's words came from, if they did not come from files."""
    rules, words, guess = advisor.rules, advisor.words, advisor.rules.language.fold(guess)
    if guess not in words.guesses:
        why = rules.complaint(guess, words.length) or "is not in the list of guesses"
        if wordlist:
            why = wordlist.why_not(wordlist.entry(guess))
        raise InputError(f"{guess.upper()} is not a legal guess: it {why}.")
    if objection := rules.objection(guess, rules.limit(earlier)):
        raise InputError(f"{guess.upper()} {objection}. Check the replies, or leave out --hard.")
    try:
        return Turn(guess, rules.read(reply, words.length))
    except InputError as error:
        others = dict.fromkeys(r.name for r in RULES.values() if _reads(r, reply, words.length))
        hint = f" For that kind of reply, give --rules {' or '.join(others)}." if others else ""
        raise InputError(f"{guess.upper()}: {error}{hint}") from None


def _reads(rules: Rules, reply: str, length: int) -> bool:
    try:
        rules.read(reply, length)
    except InputError:
        return False
    return True
