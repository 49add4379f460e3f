"""Options that several commands share."""

import math
from collections.abc import Callable, Mapping
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

from typer import BadParameter, Option

from fives.lexicon.settings import ListOptions


class Dialect(StrEnum):
    us = "us"
    gb = "gb"


class RuleSet(StrEnum):
    COUNT = "count"
    BLANKS = "blanks"
    WORDLE = "wordle"


class Role(StrEnum):
    targets = "targets"
    guesses = "guesses"


ListsOption = Annotated[
    str | None,
    Option(
        "--lists",
        metavar="DIR_OR_VERSION",
        help="The release to read. Default: FIVES_LISTS, else the newest bundled.",
    ),
]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
Everything = Annotated[bool, Option("--all", help="Show every word, not just the first few.")]
Column = Annotated[
    str | None, Option(metavar="NAME_OR_NUMBER", help="The column of a table that has the words.")
]
Key = Annotated[
    str | None, Option(metavar="NAME", help="Which list, in a file of several; * is all of them.")
]
Encoding = Annotated[
    str | None, Option(metavar="NAME", help="Of your files, such as cp1252. Default: detected.")
]
Params = Annotated[
    Path | None, Option(metavar="FILE", help="Settings. Default: ./params.yaml, else the standard.")
]
RulesOption = Annotated[RuleSet, Option("--rules", case_sensitive=False, help="The rule set.")]
AnyRules = Annotated[RuleSet | None, Option("--rules", case_sensitive=False, help="The rule set.")]
ShapeOfRules = Annotated[
    RuleSet | None,
    Option(
        "--rules",
        case_sensitive=False,
        help="Words as these rules shape them: wordle allows repeats.",
    ),
]
_LIVE = "A live game"
FirstDay = Annotated[
    str | None,
    Option(metavar="DATE", help="The first answer's day. Implies --swap.", rich_help_panel=_LIVE),
]
GameGuesses = Annotated[
    Path | None, Option(metavar="FILE", help="The words that it accepts.", rich_help_panel=_LIVE)
]
GuessesKey = Annotated[
    str | None, Option(metavar="NAME", help="Which list in that file.", rich_help_panel=_LIVE)
]
Hard = Annotated[
    bool, Option("--hard", help="Under Wordle rules: a guess must use what has been revealed.")
]
Length = Annotated[
    str | None, Option(metavar="N_OR_RANGE", help="Letters in a word, such as 6 or 4-15.")
]
AnyLength = Annotated[bool, Option("--any-length", help="Words of every length, repeats and all.")]
NoTag = Annotated[
    list[str] | None, Option(metavar="TAG", help="Keep words with this tag as guesses only.")
]
AllowRepeats = Annotated[bool, Option("--allow-repeats", help="Let a word repeat a letter.")]
DialectOption = Annotated[
    Dialect | None, Option("--dialect", case_sensitive=False, help="Whose spellings are targets.")
]
NoPlurals = Annotated[bool, Option("--no-plurals", help="Keep -s forms as guesses only.")]
Family = Annotated[
    bool, Option("--family", help="Keep what is unfit for children as guesses only.")
]
Threshold = Annotated[float | None, Option(min=0, max=1, help="Least familiarity of a target.")]


def a_number(seconds: float | None) -> float | None:
    """NaN passes every test of a range."""
    if seconds is not None and math.isnan(seconds):
        raise BadParameter("nan is not a number of seconds.")
    return seconds


def examples(*commands: str) -> str:
    return "\n\n".join(["Examples:", *(f"fives {command}" for command in commands)])


def list_options(given: Mapping[str, Any]) -> dict[str, Any]:
    """The options for shape and taste among a command's arguments, as the API takes them."""
    options = {name: given.get(name) for name in ListOptions.__annotations__}
    options = {name: value for name, value in options.items() if value is not False}
    return options | {"plurals": False if given.get("no_plurals") else None}


def split_choices(given: list[str] | None) -> list[str]:
    """An option that may be repeated, or hold several values with commas between."""
    return [name.strip().lower() for names in given or () for name in names.split(",")]


# A module's commands by name: the function, then the examples for its help.
Commands = dict[str, tuple[Callable[..., None], *tuple[str, ...]]]
