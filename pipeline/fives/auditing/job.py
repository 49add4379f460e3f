"""What to audit and how to mend it: from the options, and from `game:` in `params.yaml`."""

import datetime
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct, structs

from fives.auditing.decisions import Decisions, read_decisions
from fives.auditing.findings import FAULTS
from fives.common.dates import read_date
from fives.common.errors import InputError
from fives.common.files import real
from fives.formats.items import Choice
from fives.lexicon.query import check_choices
from fives.lexicon.release import Release
from fives.lexicon.settings import PARAMS, ListOptions, Project, changes_for
from fives.lexicon.wordlist import WordList


class Game(Struct, frozen=True):
    """The settings under `game:`. Each is also an option of `audit`, which beats it."""

    file: str | None = None
    key: str | None = None
    column: str | None = None
    encoding: str | None = None
    role: Literal["targets", "guesses"] = "targets"
    rules: Literal["count", "blanks", "wordle"] | None = None
    start: datetime.date | None = None
    guesses: str | None = None
    guesses_key: str | None = None
    overrides: tuple[str, ...] = ()
    fail_on: tuple[str, ...] = ()
    drop: tuple[str, ...] = ()
    swap: bool = False
    respell: bool = False
    add_missing: bool = False
    seed: int = 0
    difficulty: bool = False

    @property
    def choice(self) -> Choice:
        return Choice(self.column, self.key, self.encoding)

    @property
    def as_targets(self) -> bool:
        return self.role == "targets"

    @property
    def swaps(self) -> bool:
        return self.swap or self.start is not None


class Job(Struct, frozen=True):
    path: Path
    game: Game
    wordlist: WordList
    decisions: Decisions
    inputs: list[Path]  # the other files that were read for it


def make_job(
    path: Path | None,
    options: Mapping[str, Any],
    release: Release,
    params: Path | None,
    note: Callable[[str], None],
) -> Job:
    """`options` has those of `Game` and of `ListOptions`. One that is None is as if not given."""
    given = {name: value for name, value in options.items() if value is not None}
    saved, changes, project = _settings(params, release, note) if params else ({}, {}, None)
    if path is None:
        if "file" not in saved:
            raise InputError(
                f"Name a file to audit, or set one up in {params or PARAMS} with "
                "`fives init --game FILE`."
            )
        path = Path(saved["file"])
    elif "file" in saved and real(Path(saved["file"])) != real(path):
        note(f"{params} is set up for {saved['file']}, so its game: section is not used.")
        saved = {}
    own = _checked({n: v for n, v in given.items() if n not in _SHAPE_AND_TASTE}, "The options")
    game = Game(
        **saved | own | {"overrides": saved.get("overrides", ()) + own.get("overrides", ())}
    )
    _check_together(game)
    chosen = {name: value for name, value in given.items() if name in _SHAPE_AND_TASTE}
    if "plural" in game.fail_on:
        chosen["plurals"] = False
    named = {*game.fail_on, *game.drop}
    chosen |= {option: True for kind, option in _SWITCHED_ON.items() if kind in named}
    wordlist = WordList(release, changes | changes_for(chosen | {"rules": game.rules}))
    for kind, option in _NEEDING.items():
        if kind in named and not getattr(wordlist.settings.targets, option):
            raise InputError(f"No word is a fault of the kind {kind} without --{option}. Give it.")
    files = list(map(Path, game.overrides))
    decisions = read_decisions(project, files, game.encoding, wordlist, note)
    return Job(path, game, wordlist, decisions, [*files, *(project.files if project else ())])


_SHAPE_AND_TASTE = ListOptions.__annotations__.keys() - {"rules"}
# The kinds of fault that hold only under an option.
_SWITCHED_ON = {"abstract": "concrete", "unpleasant": "pleasant"}
_NEEDING = {"advanced": "age", "part-of-speech": "pos"}


def _settings(
    params: Path, release: Release, note: Callable[[str], None]
) -> tuple[dict[str, Any], dict[str, Any], Project]:
    """The game's own, with its files found from `params`; the shape and taste; and all the rest."""
    from fives.lexicon.params import changed_in, load_project, read_game

    project = load_project(params, {"language": release.language.code})
    saved, changed = _checked(read_game(params), f"{params}, under game"), changed_in(params)
    saved |= {n: str(project.folder / saved[n]) for n in ("file", "guesses") if n in saved}
    saved["overrides"] = tuple(str(project.folder / name) for name in saved.get("overrides", ()))
    if unused := sorted(
        changed.keys()
        & {"targets.count", "edits.ratings", "dictionary.lists", "dictionary.max_size"}
    ):
        note(
            f"{params}: {', '.join(unused)} counts only in a build. Build lists, and give --lists."
        )
    wanted = {
        k: v for k, v in changed.items() if k.startswith(("shape.", "targets.")) and k not in unused
    }
    return saved, wanted, project


def _checked(values: Mapping[str, Any], origin: str) -> dict[str, Any]:
    types = {field.name: field.type for field in structs.fields(Game)}
    checked = {}
    for name, given in values.items():
        if name not in types:
            raise InputError(f"{origin}: there is no {name[:60]}. Choose from: {', '.join(types)}.")
        try:
            if given is not None:
                checked[name] = msgspec.convert(_as_meant(name, given), types[name])
        except (ValueError, TypeError) as error:
            raise InputError(f"{origin}: {name} cannot be used ({error}). Correct it.") from None
    return checked


def _as_meant(name: str, given: Any) -> Any:
    """The forms in which people write a setting, as the one in which it is kept."""
    if name == "start":
        return read_date(given)
    if name in ("fail_on", "drop"):
        listed = msgspec.convert([given] if isinstance(given, str) else given, list[str])
        kinds = [kind.strip().lower() for some in listed for kind in some.split(",")]
        check_choices("kind of fault", kinds, [*FAULTS, "any"])
        return kinds
    if name == "overrides":
        return [
            _as_meant("file", one)
            for one in (given if isinstance(given, list | tuple) else [given])
        ]
    return (
        str(given)
        if isinstance(given, Path | str)
        or (name in ("key", "column", "guesses_key") and isinstance(given, int))
        else given
    )


def _check_together(game: Game) -> None:
    if not game.as_targets and game.difficulty:
        raise InputError("--difficulty is for answers. Leave out --as guesses.")
    if not game.as_targets and (game.swaps or game.guesses):
        raise InputError("--swap, --start and --guesses are for answers. Leave out --as guesses.")
    if game.guesses_key and not game.guesses:
        raise InputError("--guesses-key chooses a list in the file of --guesses. Give that too.")
