"""Seating the players of a new game, and giving each board its word."""

import datetime
import random
from collections.abc import Callable
from dataclasses import dataclass

from fives.dates import read_date
from fives.errors import InputError
from fives.games.challenges import read_challenge
from fives.games.choosing import choose_target
from fives.games.daily import word_of_the_day
from fives.games.state import Board, Game, Seat
from fives.lexicon.cut import Cut
from fives.lexicon.release import Release, shape_of, why_not
from fives.paths import RELEASES
from fives.rulesets import RULES
from fives.rulesets.blanks import BLANKS
from fives.rulesets.count import COUNT
from fives.rulesets.lists import playable_length
from fives.rulesets.protocol import Rules
from fives.spelling import Word


@dataclass(frozen=True)
class Wishes:
    mode: str
    rule_set: str | None
    difficulty: str
    strength: str
    players: list[str]
    target: str | None
    challenge: str | None
    date: str | None
    seed: int
    in_head: bool
    assist: bool


def new_game(lists: Release, wishes: Wishes, ask_secret: Callable[[str], Word]) -> Game:
    """`ask_secret` gets a word from the player whom it is given the name of."""
    mode, players = wishes.mode, wishes.players
    rules = RULES[wishes.rule_set] if wishes.rule_set else BLANKS if mode == "party" else COUNT
    date = None
    if mode == "daily":
        date = read_date(wishes.date) if wishes.date else datetime.date.today()
    if wishes.challenge:
        target, rules = _challenge(lists, wishes)
    elif date:
        target = word_of_the_day(lists, date)
    elif wishes.target is not None:
        target = fair_target(lists, wishes.target)
    else:
        target = choose_target(lists, rules, wishes.difficulty, random.Random(wishes.seed))

    seats, boards = [Seat("You")], [Board(target)]
    if mode == "duel":
        seats.append(Seat("The computer", 1, wishes.strength))
        boards.append(Board(None if wishes.in_head else ask_secret("Player")))
    elif mode == "pair":
        players = players or ["Player 1", "Player 2"]
        if len(players) != 2:
            raise InputError("A pair is two players, as in --players Ann,Bo.")
        seats = [Seat(name, place) for place, name in enumerate(players)]
        boards = [Board(ask_secret(name)) for name in players][::-1]
    elif mode == "party":
        if rules is not BLANKS:
            raise InputError("Several guessers play under blanks rules. Leave out --rules count.")
        if len(players) < 2:
            raise InputError("Name the chooser, then the guessers, as in --players Ann,Bo,Cy.")
        seats = [Seat(name) for name in players[1:]]
        boards = [Board(target if wishes.target else ask_secret(players[0]))]
    folder = lists.path.resolve() if lists.path else None
    return Game(
        mode,
        rules.name,
        playable_length(Cut(lists), COUNT),
        seats,
        boards,
        seed=wishes.seed,
        assist=wishes.assist,
        date=date.isoformat() if date else None,
        lists=None if not folder or folder.parent == RELEASES else str(folder),
    )


def fair_target(lists: Release, word: str) -> Word:
    entry = lists.lookup(word)
    if entry.status != "target":
        why = why_not(shape_of(lists), entry)
        raise InputError(f"{entry.word.upper()} is not a fair target: it {why}. Choose another.")
    return entry.word


def _challenge(lists: Release, wishes: Wishes) -> tuple[Word, Rules]:
    word, rules = read_challenge(wishes.challenge or "")
    if shape_of(lists).fault(word) or lists.lookup(word).reason in ("slur", "blocked"):
        raise InputError("These lists cannot play that challenge. Give --lists as your friend did.")
    return word, RULES[wishes.rule_set] if wishes.rule_set else rules
