"""Seating the players of a new game, and giving each board its word."""

import datetime
import os
import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from fives.common.dates import read_date
from fives.common.errors import InputError
from fives.common.spelling import Word
from fives.games.challenges import read_challenge
from fives.games.choosing import choose_target
from fives.games.daily import daily_target
from fives.games.state import Board, Game, Seat
from fives.lexicon.entry import Entry
from fives.lexicon.locate import STANDARD, Lists, bundled_versions, load
from fives.lexicon.settings import changes_for
from fives.lexicon.wordlist import WordList
from fives.rulesets import RULES, named
from fives.rulesets.lists import options_for, playable_length
from fives.rulesets.protocol import Rules


@dataclass(frozen=True)
class Wishes:
    mode: str = "solo"
    rule_set: str | None = None
    hard: bool = False
    lists: Lists = STANDARD
    options: Mapping[str, Any] = field(default_factory=dict)
    difficulty: str = "medium"
    strength: str = "medium"
    players: Sequence[str] = ()
    target: str | None = None
    any_word: bool = False
    challenge: str | None = None
    date: str | None = None
    seed: int | None = None
    in_head: bool = False
    assist: bool = False


class Setting(NamedTuple):
    rules: Rules
    wordlist: WordList
    options: dict[str, Any]


def setting_for(wishes: Wishes) -> Setting:
    """A challenge brings its own rules and length, unless others are asked for."""
    release = load(wishes.lists)
    usual = next(rules for rules in RULES.values() if rules.party or wishes.mode != "party")
    word, offered = (
        read_challenge(wishes.challenge, release.language) if wishes.challenge else (None, usual)
    )
    hard = wishes.hard or (offered.hard and wishes.rule_set in (None, offered.name))
    rules = named(wishes.rule_set or offered.name, hard).in_language(release.language)
    if wishes.mode == "party" and not rules.party:
        raise InputError(f"Several guessers play under {usual.title} rules. Leave out --rules.")
    options = options_for(rules, wishes.lists, wishes.options)
    if word and release.shape.length != len(word):
        options = {"length": len(word)} | options
    wordlist = WordList(release, changes_for(options))
    playable_length(wordlist, rules)
    if not wordlist.targets:
        raise InputError("These options leave no targets. Loosen them.")
    return Setting(rules, wordlist, {} if wordlist.is_as_built else options)


def lists_of(game: Game, lists: Lists) -> WordList:
    """For a saved game. If its own lists are gone, the standard ones stand in."""
    kept = game.lists if game.lists and Path(game.lists).exists() else None
    lists = lists._replace(name=lists.name or kept)
    lists = lists if lists.named or lists.language else Lists(language=game.language)
    wordlist = WordList(load(lists), changes_for(game.options))
    if wordlist.language is not game.rules.language:
        raise InputError(
            f"The saved game is in {game.rules.language.name}. Give --lists of that language."
        )
    if playable_length(wordlist, game.rules) != game.length:
        raise InputError(f"The saved game has {game.length}-letter words. Give --lists of those.")
    return wordlist


def new_game(
    wishes: Wishes, setting: Setting, played: Sequence[Word], ask_secret: Callable[[str], Word]
) -> Game:
    """`ask_secret` gets a word from the player whom it is given the name of, if any."""
    rules, wordlist, options = setting
    seed = int.from_bytes(os.urandom(4)) if wishes.seed is None else wishes.seed
    date, today = None, datetime.date.today()
    if wishes.mode == "daily":
        date = read_date(wishes.date) if wishes.date else today
    if wishes.challenge:
        target = _challenge(wordlist, wishes.challenge)
    elif date:
        target = daily_target(wordlist, date)
    elif wishes.target is not None:
        target = fair_target(wordlist, wishes.target, any_word=wishes.any_word)
    else:
        avoided = played if wishes.seed is None else ()  # a seed always gives the same word
        target = choose_target(wordlist, rules, wishes.difficulty, random.Random(seed), avoided)
    folder = wordlist.release.path.resolve() if wordlist.release.path else None
    return Game(
        wishes.mode,
        rules.key,
        len(target),
        *_seated(wishes, target, ask_secret),
        seed=seed,
        assist=wishes.assist,
        date=date.isoformat() if date else None,
        lists=None if not folder or folder in bundled_versions(wordlist.language) else str(folder),
        options=options,
        known=wishes.target is not None,
        on_the_day=date == today,
        language=wordlist.language.code,
    )


def _seated(
    wishes: Wishes, target: Word, ask_secret: Callable[[str], Word]
) -> tuple[list[Seat], list[Board]]:
    players = wishes.players
    if wishes.mode == "duel":
        kept = Board(None if wishes.in_head else ask_secret(""))
        return [Seat("You"), Seat("The computer", 1, wishes.strength)], [Board(target), kept]
    if wishes.mode == "pair":
        players = players or ["Player 1", "Player 2"]
        if len(players) != 2:
            raise InputError("A pair is two players, as in --players Ann,Bo.")
        seats = [Seat(name, place) for place, name in enumerate(players)]
        return seats, [Board(ask_secret(name)) for name in players][::-1]
    if wishes.mode == "party":
        if len(players) < 2:
            raise InputError("Name the chooser, then the guessers, as in --players Ann,Bo,Cy.")
        board = Board(target if wishes.target else ask_secret(players[0]))
        return [Seat(name) for name in players[1:]], [board]
    return [Seat("You")], [Board(target)]


def may_be_secret(entry: Entry, *, any_word: bool) -> bool:
    return entry.status == "target" or (any_word and entry.status == "guess")


def fair_target(wordlist: WordList, word: str, *, any_word: bool = False) -> Word:
    entry = wordlist.entry(wordlist.language.fold(word))
    if may_be_secret(entry, any_word=any_word):
        return entry.word
    agreeing = ", or agree on it and give --any-word" if entry.status == "guess" else ""
    why = wordlist.why_not(entry)
    raise InputError(
        f"{entry.word.upper()} is not a fair target: it {why}. Choose another{agreeing}."
    )


def _challenge(wordlist: WordList, code: str) -> Word:
    word, rules = read_challenge(code, wordlist.language)
    entry = wordlist.entry(word)
    unfit = wordlist.settings.targets.is_family and wordlist.is_unwelcome(entry.tags)
    if wordlist.fault(word) or entry.reason in ("slur", "blocked") or unfit:
        raise InputError(
            f"That challenge is for {rules.title} rules, and these lists cannot play its word. "
            "Give --lists and the other options as your friend did."
        )
    return word
