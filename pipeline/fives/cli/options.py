"""Options that several commands share."""

import math
from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import wraps
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Annotated, Any, get_args

from typer import BadParameter, Option

from fives.lexicon.locate import Lists


class RuleSet(StrEnum):
    COUNT = "count"
    BLANKS = "blanks"
    WORDLE = "wordle"


class Role(StrEnum):
    targets = "targets"
    guesses = "guesses"


_ListsName = Annotated[
    str | None,
    Option(
        "--lists",
        metavar="DIR_OR_VERSION",
        help="The release to read. Default: FIVES_LISTS, else the newest bundled.",
    ),
]
LanguageOption = Annotated[
    str | None, Option("--language", metavar="en|es|nl|fr", help="Of the words. Default: English.")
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

SHAPE = ("length", "any_length", "allow_repeats", "rules")
PLAYERS = ("conjugated", "family", "age", "concrete", "pleasant", "pos", "no_norms")
TASTE = ("dialect", "no_plurals", "no_tag", *PLAYERS, "threshold")
Chosen = dict[str, Any]  # those of shape and taste that were given, as the API takes them


def _shaping(*names: str, **details: Any) -> Any:
    return Option(*names, rich_help_panel="Shape and taste", **details)


_SHAPE_AND_TASTE: dict[str, tuple[Any, Any]] = {
    "length": (str | None, _shaping(metavar="N_OR_RANGE", help="Letters, such as 6 or 4-15.")),
    "any_length": (bool, _shaping("--any-length", help="Words of every length, repeats and all.")),
    "allow_repeats": (bool, _shaping("--allow-repeats", help="Let a word repeat a letter.")),
    "rules": (RuleSet | None, _shaping(case_sensitive=False, help="wordle allows repeats.")),
    "dialect": (str | None, _shaping(metavar="us|gb", help="Whose spellings are targets.")),
    "no_plurals": (bool, _shaping("--no-plurals", help="Keep -s forms as guesses only.")),
    "conjugated": (bool, _shaping("--conjugated", help="Let conjugated verbs be targets.")),
    "no_tag": (
        list[str] | None,
        _shaping(metavar="TAG", help="Keep a tag's words as guesses only."),
    ),
    "family": (bool, _shaping("--family", help="The same for what is unfit for children.")),
    "age": (int | None, _shaping(metavar="N", help="Only targets that are learnt by this age.")),
    "concrete": (bool, _shaping("--concrete", help="Only what could be drawn or pointed at.")),
    "pleasant": (bool, _shaping("--pleasant", help="Only words that are neutral or better.")),
    "pos": (list[str] | None, _shaping(metavar="PARTS", help="Only noun,verb,adjective,adverb.")),
    "no_norms": (bool, _shaping("--no-norms", help="Familiarity that is fitted to no ratings.")),
    "threshold": (float | None, _shaping(min=0, max=1, help="Least familiarity of a target.")),
}


def with_options(*names: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Gives a command these options of shape and taste, gathered in its parameter `chosen`."""

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @wraps(command)
        def gathered(**given: Any) -> None:
            chosen = {name: given.pop(name) for name in names}
            chosen = {n: v for n, v in chosen.items() if v is not None and v is not False}
            for name in ("plurals", "norms"):
                if chosen.pop(f"no_{name}", False):
                    chosen[name] = False
            command(chosen=chosen, **given)

        annotations = {name: Annotated[_SHAPE_AND_TASTE[name]] for name in names}
        return _with_parameters(gathered, "chosen", annotations)

    return decorate


def with_lists(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command `--lists` and `--language`, gathered in any parameter `lists`."""

    @wraps(command)
    def gathered(lists: str | None, language: str | None, **given: Any) -> None:
        command(lists=Lists(lists, language), **given)

    if "lists" not in signature(command).parameters:
        return command
    return _with_parameters(gathered, "lists", {"lists": _ListsName, "language": LanguageOption})


def _with_parameters(
    command: Callable[..., None], replaced: str, annotations: Mapping[str, Any]
) -> Callable[..., None]:
    """Typer reads a command's options from its signature."""
    parameters = [p for p in signature(command).parameters.values() if p.name != replaced]
    for name, annotation in annotations.items():
        default = False if get_args(annotation)[0] is bool else None
        parameters.append(
            Parameter(name, Parameter.KEYWORD_ONLY, default=default, annotation=annotation)
        )
    command.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    command.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return command


def flags_for(options: Mapping[str, Any]) -> list[str]:
    """Options as the API takes them, as they are typed. False stands for `--no-plurals`."""
    words = []
    for name, value in options.items():
        flag = f"--{'no-' * (value is False)}{name.replace('_', '-')}"
        for one in value if isinstance(value, list) else [value]:
            words += [flag] if isinstance(one, bool) else [flag, str(one)]
    return words


def a_number(seconds: float | None) -> float | None:
    """NaN passes every test of a range."""
    if seconds is not None and math.isnan(seconds):
        raise BadParameter("nan is not a number of seconds.")
    return seconds


def examples(*commands: str) -> str:
    return "\n\n".join(["Examples:", *(f"fives {command}" for command in commands)])


def split_choices(given: list[str] | None) -> list[str]:
    """An option that may be repeated, or hold several values with commas between."""
    return [name.strip().lower() for names in given or () for name in names.split(",")]


# A module's commands by name: the function, then the examples for its help.
Commands = dict[str, tuple[Callable[..., None], *tuple[str, ...]]]
