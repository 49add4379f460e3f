"""The words that the solver's commands work on."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from fives.common.errors import InputError
from fives.formats.items import Choice
from fives.lexicon.locate import Lists
from fives.lexicon.wordlist import WordList
from fives.rulesets.lists import lists_for
from fives.rulesets.protocol import Rules
from fives.terminal import warn

if TYPE_CHECKING:
    from fives.solver.vocabulary import Vocabulary

DEFAULT_SECONDS = 60

Targets = Annotated[Path | None, Option(metavar="FILE", help="Targets, instead of the release's.")]
Guesses = Annotated[Path | None, Option(metavar="FILE", help="Guesses. Default: the targets file.")]


def open_problem(
    rules: Rules,
    lists: Lists,
    length: str | None,
    files: tuple[Path | None, Path | None],
    choice: Choice,
) -> tuple[Rules, WordList, "Vocabulary"]:
    from fives.solver.vocabulary import from_files

    if length and files[0]:
        raise InputError("The words of --targets have a length of their own. Leave out --length.")
    wordlist = lists_for(rules, lists, {"length": length})
    rules = rules.in_language(wordlist.language)
    return rules, wordlist, from_files(wordlist, rules, files, choice, warn)
