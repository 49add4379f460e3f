"""The words that the solver's commands work on."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from fives.cli.output import warn
from fives.errors import InputError
from fives.formats.items import Choice
from fives.lexicon.cut import Cut
from fives.rulesets.lists import lists_for
from fives.rulesets.protocol import Rules

if TYPE_CHECKING:
    from fives.solver.vocabulary import Vocabulary

DEFAULT_SECONDS = 60

Targets = Annotated[Path | None, Option(metavar="FILE", help="Targets, instead of the release's.")]
Guesses = Annotated[Path | None, Option(metavar="FILE", help="Guesses. Default: the targets file.")]


def open_problem(
    rules: Rules,
    lists: str | None,
    length: str | None,
    files: tuple[Path | None, Path | None],
    choice: Choice,
) -> tuple[Cut, "Vocabulary"]:
    from fives.solver.vocabulary import from_files

    if length and files[0]:
        raise InputError("The words of --targets have a length of their own. Leave out --length.")
    cut = lists_for(rules, lists, {"length": length})
    return cut, from_files(cut, rules, files, choice, warn)
