"""`play` and `challenge`."""

from contextlib import suppress
from enum import StrEnum
from typing import Annotated, Any

from typer import Argument, Option

from fives.cli.options import (
    PLAYERS,
    AnyRules,
    Chosen,
    Commands,
    Hard,
    RuleSet,
    RulesOption,
    flags_for,
    with_options,
)
from fives.common.errors import InputError
from fives.lexicon.locate import STANDARD, Lists, load
from fives.terminal import go_plain, show
from fives.tui.prompts import Leaving


class Mode(StrEnum):
    solo = "solo"
    duel = "duel"
    pair = "pair"
    party = "party"
    adversary = "adversary"
    plate = "plate"


class Level(StrEnum):
    easy = "easy"
    medium = "medium"
    hard = "hard"


def _for(panel: str, *names: str, **details: Any) -> Any:
    return Option(*names, rich_help_panel=panel, **details)


_WORD, _OTHERS, _PLATES = "Choosing the word", "Playing with others", "The plate game"
_ANY_WORD = "Let a secret be any accepted word, fair target or not."
_FIVES = "solo duel pair party adversary"


@with_options("length", "dialect", "no_plurals", *PLAYERS)
def play(
    chosen: Chosen,
    mode: Annotated[Mode, Argument(case_sensitive=False, help="How to play.")] = Mode.solo,
    rule_set: AnyRules = None,
    hard: Hard = False,
    assist: Annotated[bool, Option("--assist", help="Mark what the replies prove.")] = False,
    resume: Annotated[bool, Option("--resume", help="Go on with the last game left.")] = False,
    plain: Annotated[bool, Option("--plain", help="Print lines, with no live screen.")] = False,
    difficulty: Annotated[Level | None, _for(_WORD, help="Default: medium, any target.")] = None,
    target: Annotated[str | None, _for(_WORD, metavar="WORD", help="Play for this word.")] = None,
    seed: Annotated[int | None, _for(_WORD, help="The same seed gives the same game.")] = None,
    daily: Annotated[bool, _for(_WORD, "--daily", help="Today's word, for everyone.")] = False,
    date: Annotated[str | None, _for(_WORD, metavar="ISO", help="Another day's word.")] = None,
    challenge: Annotated[str | None, _for(_WORD, metavar="CODE", help="A friend's word.")] = None,
    strength: Annotated[Level | None, _for(_OTHERS, help="Of the computer, in a duel.")] = None,
    in_head: Annotated[bool, _for(_OTHERS, "--in-head", help="Give the replies yourself.")] = False,
    any_word: Annotated[bool, _for(_OTHERS, "--any-word", help=_ANY_WORD)] = False,
    players: Annotated[
        str | None, _for(_OTHERS, metavar="NAMES", help="Ann,Bo. In a party the first chooses.")
    ] = None,
    plate: Annotated[list[str] | None, _for(_PLATES, help="A plate to play.")] = None,
    rounds: Annotated[int | None, _for(_PLATES, min=1, help="Play so many plates.")] = None,
    civil: Annotated[bool, _for(_PLATES, "--civil", help="Pick in secret; no race.")] = False,
    score: Annotated[bool, _for(_PLATES, "--score", help="Keep score.")] = False,
    lists: Lists = STANDARD,
) -> None:
    """Play Fives: alone, against the computer or with friends. Or play the plate game."""
    daily = daily or date is not None
    _check_options(
        "--resume" if resume else mode.value,
        {
            "--rules": (rule_set, _FIVES),
            "--hard": (hard, _FIVES),
            **{flags_for({name: value})[0]: (True, _FIVES) for name, value in chosen.items()},
            "--any-word": (any_word, "solo duel pair party"),
            "--difficulty": (difficulty, "solo duel"),
            "--target": (target is not None, "solo duel party"),
            "--challenge": (challenge, "solo"),
            "--daily": (daily, "solo"),
            "--strength": (strength, "duel"),
            "--in-head": (in_head, "duel"),
            "--players": (players, "pair party plate"),
            "--plate": (plate, "plate"),
            "--rounds": (rounds, "plate"),
            "--civil": (civil, "plate"),
            "--score": (score, "plate"),
        },
    )
    if sum(map(bool, (difficulty, target, challenge, daily))) > 1:
        raise InputError(
            "--difficulty, --target, --challenge and --daily each pick the word. Give one."
        )
    names = [name.strip() for name in (players or "").split(",") if name.strip()]
    if len({name.casefold() for name in names}) < len(names):
        raise InputError("Two players have the same name. Give each their own.")
    if plain:
        go_plain()
    if mode is Mode.plate and not resume:
        import random

        from fives.tui.plates import PlateGame

        PlateGame(load(lists), names, civil, score, random.Random(seed)).play(plate or [], rounds)
        return

    from fives.games.seating import Wishes
    from fives.tui import starting

    if resume:
        starting.resume(lists, assist)
        return
    wishes = Wishes(
        mode="daily" if daily else mode.value,
        rule_set=rule_set,
        hard=hard,
        lists=lists,
        options=chosen,
        any_word=any_word,
        difficulty=difficulty or Level.medium,
        strength=(strength or Level.medium).value,
        players=names,
        target=target,
        challenge=challenge,
        date=date,
        seed=seed,
        in_head=in_head,
        assist=assist,
    )
    starting.start(wishes)


def _check_options(mode: str, options: dict[str, tuple[object, str]]) -> None:
    for name, (given, modes) in options.items():
        if given and mode not in modes.split():
            fitting = " or ".join(f"`fives play {fit}`" for fit in modes.split())
            raise InputError(f"{name} does not go with {mode}. It is for {fitting}.")


@with_options("length", "dialect")
def challenge(
    chosen: Chosen,
    word: Annotated[str | None, Argument(help="Without it, you are asked unseen.")] = None,
    rule_set: RulesOption = RuleSet.COUNT,
    hard: Hard = False,
    any_word: Annotated[bool, Option("--any-word", help=_ANY_WORD)] = False,
    lists: Lists = STANDARD,
) -> None:
    """Make a code that gives a friend your word without showing it."""
    from fives.games.challenges import challenge_command
    from fives.games.seating import Wishes, fair_target, setting_for
    from fives.tui.screen import Screen
    from fives.tui.secrets import Secrets

    rules, wordlist, _ = setting_for(
        Wishes(rule_set=rule_set, hard=hard, lists=lists, options=chosen)
    )
    with suppress(Leaving):
        ask = Secrets(wordlist, Screen(), any_word)
        secret = fair_target(wordlist, word, any_word=any_word) if word else ask("")
        show(challenge_command(secret, rules))


COMMANDS: Commands = {
    "play": (
        play,
        "play",
        "play --daily --rules blanks",
        "play --rules wordle --hard",
        "play --length 6 --no-plurals --family",
        "play --length 4 --age 7 --concrete",
        "play duel --strength hard",
        "play party --players Ann,Bo,Cy",
        "play plate --players Ann,Bo --civil --score",
    ),
    "challenge": (challenge, "challenge gourd --rules blanks"),
}
