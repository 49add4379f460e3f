"""`play`, `challenge` and `stats`."""

import math
import os
from contextlib import suppress
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from fives.cli.options import Commands, Json, ListsOption, RuleSet, RulesOption
from fives.cli.output import Span, aligned, show, show_json, tell, warn
from fives.cli.prompts import Leaving
from fives.errors import FivesError, InputError
from fives.lexicon.cut import Cut
from fives.lexicon.locate import load
from fives.paths import user_folder
from fives.rulesets import RULES
from fives.rulesets.count import COUNT
from fives.rulesets.lists import playable_length
from fives.wording import counted

if TYPE_CHECKING:
    from fives.games.storage import Store

_LONGEST_BAR = 40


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


AnyRules = Annotated[RuleSet | None, Option("--rules", case_sensitive=False, help="The rule set.")]


def _for(panel: str, *names: str, **details: Any) -> Any:
    return Option(*names, rich_help_panel=panel, **details)


_WORD, _OTHERS, _PLATES = "Choosing the word", "Playing with others", "The plate game"


def play(
    mode: Annotated[Mode, Argument(case_sensitive=False, help="How to play.")] = Mode.solo,
    rule_set: AnyRules = None,
    assist: Annotated[bool, Option("--assist", help="Mark what the replies prove.")] = False,
    resume: Annotated[bool, Option("--resume", help="Go on with the last game left.")] = False,
    difficulty: Annotated[Level | None, _for(_WORD, help="Default: medium, any target.")] = None,
    target: Annotated[str | None, _for(_WORD, metavar="WORD", help="Play for this word.")] = None,
    seed: Annotated[int | None, _for(_WORD, help="The same seed gives the same game.")] = None,
    daily: Annotated[bool, _for(_WORD, "--daily", help="Today's word, for everyone.")] = False,
    date: Annotated[str | None, _for(_WORD, metavar="ISO", help="Another day's word.")] = None,
    challenge: Annotated[str | None, _for(_WORD, metavar="CODE", help="A friend's word.")] = None,
    strength: Annotated[Level | None, _for(_OTHERS, help="Of the computer, in a duel.")] = None,
    in_head: Annotated[bool, _for(_OTHERS, "--in-head", help="Give the replies yourself.")] = False,
    players: Annotated[
        str | None, _for(_OTHERS, metavar="NAMES", help="Ann,Bo. In a party the first chooses.")
    ] = None,
    plate: Annotated[list[str] | None, _for(_PLATES, help="A plate to play.")] = None,
    rounds: Annotated[int | None, _for(_PLATES, min=1, help="Play so many plates.")] = None,
    civil: Annotated[bool, _for(_PLATES, "--civil", help="Pick in secret; no race.")] = False,
    score: Annotated[bool, _for(_PLATES, "--score", help="Keep score.")] = False,
    lists: ListsOption = None,
) -> None:
    """Play Fives: alone, against the computer or with friends. Or play the plate game."""
    from fives.games.storage import Store

    daily = daily or date is not None
    _check_options(
        "--resume" if resume else mode.value,
        {
            "--rules": (rule_set, "solo duel pair party adversary"),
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
    seed = int.from_bytes(os.urandom(4)) if seed is None else seed
    if mode is Mode.plate and not resume:
        import random

        from fives.cli.table.plates import PlateGame

        PlateGame(load(lists), names, civil, score, random.Random(seed)).play(plate or [], rounds)
        return

    from fives.cli.table.humans import ask_secret
    from fives.cli.table.sitting import sit
    from fives.games.seating import Wishes, new_game

    store = Store(user_folder(), warn)
    if resume:
        _resume(store, lists, assist)
        return
    release = load(lists)
    playable_length(Cut(release), COUNT)
    if waiting := store.unfinished():
        left = counted(len(waiting), "unfinished game")
        tell(f"{left}: `fives play --resume` goes on with the last.")
    wishes = Wishes(
        mode="daily" if daily else mode.value,
        rule_set=rule_set,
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
    with suppress(Leaving):
        sit(new_game(release, wishes, partial(ask_secret, release)), release, store, resumed=False)


def _check_options(mode: str, options: dict[str, tuple[object, str]]) -> None:
    for name, (given, modes) in options.items():
        if given and mode not in modes.split():
            fitting = " or ".join(f"`fives play {fit}`" for fit in modes.split())
            raise InputError(f"{name} does not go with {mode}. It is for {fitting}.")


def _resume(store: "Store", lists: str | None, assist: bool) -> None:
    from fives.cli.table.sitting import sit

    if not (games := store.unfinished()):
        raise FivesError("There is no unfinished game. Start one with `fives play`.")
    game = games[0]
    release = load(lists or (game.lists if game.lists and Path(game.lists).exists() else None))
    if playable_length(Cut(release), COUNT) != game.length:
        raise InputError(f"The saved game has {game.length}-letter words. Give --lists of those.")
    game.assist |= assist
    store.claim(game)
    sit(game, release, store, resumed=True)


def challenge(
    word: Annotated[str | None, Argument(help="Without it, you are asked unseen.")] = None,
    rule_set: RulesOption = RuleSet.COUNT,
    lists: ListsOption = None,
) -> None:
    """Make a code that gives a friend your word without showing it."""
    from fives.cli.table.humans import ask_secret
    from fives.games.challenges import challenge_code
    from fives.games.seating import fair_target

    release = load(lists)
    playable_length(Cut(release), COUNT)
    with suppress(Leaving):
        secret = fair_target(release, word) if word else ask_secret(release, "Challenger")
        show(f"fives play --challenge {challenge_code(secret, RULES[rule_set])}")


def stats(rule_set: AnyRules = None, json: Json = False) -> None:
    """Show your games, your streak, and how many guesses you take."""
    from fives.games.results import statistics
    from fives.games.storage import Store

    results = [r for r in Store(user_folder(), warn).results() if rule_set in (None, r.rules)]
    overall = statistics(results)
    if json:
        show_json(vars(overall))
        return
    if not results:
        show("No games yet. Start one with `fives play`.")
        return
    outcomes = ", ".join(f"{count} {outcome}" for outcome, count in overall.outcomes.items())
    show([(counted(overall.games, "game"), "bold"), f": {outcomes}."])
    show(f"Streak {overall.streak}, best {overall.best_streak}.")
    for name in RULES:
        part = statistics([result for result in results if result.rules == name])
        if histogram := part.histogram:
            scale = min(_LONGEST_BAR / max(histogram.values()), 4)
            counts = [(n, histogram.get(n, 0)) for n in range(min(histogram), max(histogram) + 1)]
            bars: list[list[Span]] = [
                [str(n), ("#" * math.ceil(c * scale), "green"), str(c)] for n, c in counts
            ]
            show("", [(f"Guesses under {name} rules", "bold"), f", {part.mean_guesses} on average"])
            show(*aligned(bars, right=[0, 2], indent=2))


COMMANDS: Commands = {
    "play": (
        play,
        "play",
        "play --daily --rules blanks",
        "play duel --strength hard",
        "play party --players Ann,Bo,Cy",
        "play plate --players Ann,Bo --civil --score",
    ),
    "challenge": (challenge, "challenge gourd --rules blanks"),
    "stats": (stats, "stats"),
}
