"""Options that several commands share."""

from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

from typer import Option


class Dialect(StrEnum):
    us = "us"
    gb = "gb"


class RuleSet(StrEnum):
    COUNT = "count"
    BLANKS = "blanks"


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
Params = Annotated[
    Path | None, Option(metavar="FILE", help="Settings. Default: ./params.yaml, else the standard.")
]
RulesOption = Annotated[RuleSet, Option("--rules", case_sensitive=False, help="The rule set.")]
Length = Annotated[int | None, Option(min=3, max=10, help="Letters in a word.")]
AllowRepeats = Annotated[bool, Option("--allow-repeats", help="Let a word repeat a letter.")]
DialectOption = Annotated[
    Dialect | None, Option("--dialect", case_sensitive=False, help="Whose spellings are targets.")
]
NoPlurals = Annotated[bool, Option("--no-plurals", help="Keep -s forms as guesses only.")]
Threshold = Annotated[float | None, Option(min=0, max=1, help="Least familiarity of a target.")]


def examples(*commands: str) -> str:
    return "\n\n".join(["Examples:", *(f"fives {command}" for command in commands)])


def shape_changes(
    length: int | None,
    allow_repeats: bool,
    dialect: Dialect | None,
    no_plurals: bool,
    threshold: float | None,
) -> dict[str, Any]:
    """The settings that the options given stand for."""
    changes = {
        "shape.length": length,
        "shape.allow_repeats": allow_repeats or None,
        "targets.dialect": dialect and dialect.value,
        "targets.plurals": False if no_plurals else None,
        "targets.threshold": threshold,
    }
    return {key: value for key, value in changes.items() if value is not None}


def split_choices(given: list[str] | None) -> list[str]:
    """An option that may be repeated, or hold several values with commas between."""
    return [name.strip().lower() for names in given or () for name in names.split(",")]


# A module's commands by name: the function, then the examples for its help.
Commands = dict[str, tuple[Callable[..., None], *tuple[str, ...]]]
