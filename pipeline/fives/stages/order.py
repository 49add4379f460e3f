"""What a build is asked for, by the command or through the API."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from fives.common.errors import InputError
from fives.formats.items import Choice
from fives.lexicon.params import load_project
from fives.lexicon.settings import Project, changes_for


class Order(NamedTuple):
    project: Project
    keep: bool  # on disk: in `out`, or else in the project's build folder
    out: Path | None
    replace: bool
    choice: Choice


def of(
    out: Path | None,
    *,
    keep: bool,
    params: Path | None = None,
    targets: int | None = None,
    add: Sequence[Path] = (),
    block: Sequence[Path] = (),
    overrides: Sequence[Path] = (),
    ratings: Sequence[Path] = (),
    column: str | int | None = None,
    key: str | None = None,
    encoding: str | None = None,
    replace: bool = False,
    **options: Any,
) -> Order:
    """The options add to the settings file, or take the place of what it says."""
    changes = changes_for(options)
    if "targets.threshold" in changes and targets is not None:
        raise InputError("--threshold and --targets each set the line. Give only one.")
    if "targets.threshold" in changes or targets is not None:
        changes["targets.count"] = targets
    filed = load_project(params).settings
    if "targets.no_tag" in changes:
        asked = load_project(changes=changes).settings.targets.no_tag
        changes["targets.no_tag"] = [*filed.targets.no_tag, *asked]
    given = {"add": add, "block": block, "overrides": overrides, "ratings": ratings}
    for kind, files in given.items():
        for path in files:
            if str(path) == "-" or path.is_fifo():
                raise InputError(
                    f"{path} is a pipe, and a build must be repeatable from its files. "
                    "Save the input to a file first."
                )
        named = [str(path.absolute()) for path in files]
        changes[f"edits.{kind}"] = [*getattr(filed.edits, kind), *named]
    project = load_project(params, changes)
    choice = Choice(*(None if given is None else str(given) for given in (column, key, encoding)))
    return Order(project, keep, out, replace, choice)
