"""`init`."""

import re
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from fives.cli import options
from fives.cli.options import Commands
from fives.common import paths
from fives.common.errors import InputError
from fives.common.files import update_files
from fives.common.guard import guard
from fives.formats.text import open_text, read_bytes
from fives.language import ENGLISH, load_language
from fives.lexicon.locate import Lists, load
from fives.lexicon.params import load_project, own_settings, read_game
from fives.lexicon.settings import PARAMS
from fives.terminal import show, warn

_OVERRIDES = """\
# format: 1
# Your own verdicts, applied after the standard ones. A verdict is target, guess or rejected.
# A guess or a rejected word needs a reason code, such as unfamiliar, sensitive or proper-name.
# For example, without the leading "# ":
# crwth,target,,our players are all musicians
word,verdict,reason,note
"""


def init(
    folder: Annotated[Path, Argument(help="Where to write them.")] = Path(),
    game: Annotated[
        Path | None, Option(metavar="FILE", help="A game's answers, for `fives audit` to check.")
    ] = None,
    key: options.Key = None,
    column: options.Column = None,
    encoding: options.Encoding = None,
    start: options.FirstDay = None,
    guesses: options.GameGuesses = None,
    guesses_key: options.GuessesKey = None,
    language: options.LanguageOption = None,
) -> None:
    """Write a commented params.yaml and overrides.csv to start from."""
    about = {
        name: value
        for name, value in locals().items()
        if name not in ("folder", "game", "language")
    }
    params, overrides = folder / PARAMS, folder / "overrides.csv"
    settings = paths.PARAMS.read_text("utf-8").partition("\n# Search widths")[0]
    settings = settings.replace("overrides: []", "overrides: [overrides.csv]")
    for name, value in own_settings(load_language(language or ENGLISH)).items():
        settings = re.sub(rf"(?m)^( *{name.rpartition('.')[2]}: )\S+", rf"\g<1>{value}", settings)
    files = {params: (b"", settings.encode()), overrides: (b"", _OVERRIDES.encode())}
    if game:
        # Decisions and settings that are there already are kept.
        files = {path: files[path] for path in files if not (path.exists() or params.exists())}
        files[params] = _with_the_game(params, settings, game, about, language)
    elif any(about.values()):
        raise InputError("Those options describe a game. Name its file with --game.")
    else:
        for path in filter(Path.exists, files):
            raise InputError(f"{path} exists already. Move it, or name another folder.")
    guard(files)
    update_files(files, warn)
    then = (
        "Run `fives audit` or `fives audit --diff`" if game else "Edit them, then run `fives build`"
    )
    show(f"Wrote {' and '.join(map(str, files))}. {then} in that folder.")


def _with_the_game(
    params: Path, fresh: str, game: Path, about: dict[str, Any], language: str | None
) -> tuple[bytes, bytes]:
    """The content of `params`, and what it is to be."""
    from fives.auditing.setup import find_game, game_section

    if params.exists() and read_game(params):
        raise InputError(f"{params} has a game: section already. Edit it, or remove it first.")
    filed = load_project(params).language.code if params.exists() else None
    if filed and language not in (None, filed):
        raise InputError(
            f"{params} has the language {filed}. Change it there, or name another folder."
        )
    found = find_game(game, about, load(Lists(language=language or filed)))
    show(*found.said)
    section, shape = game_section(found.settings, params.parent), found.shape
    if not params.exists():
        fresh = fresh.replace("length: 5  ", f"length: {shape.length:<3}")
        fresh = fresh.replace("repeats: false", "repeats: true ") if shape.allow_repeats else fresh
        return b"", (fresh + section).encode()
    if load_project(params).settings.shape != shape:
        repeats = str(shape.allow_repeats).lower()
        warn(f"These words need shape.length: {shape.length} and shape.allow_repeats: {repeats}.")
    text = open_text(params)
    newline = "\r\n" if "\r\n" in text.exact else "\n"
    return read_bytes(params), text.encode(text.exact + section.replace("\n", newline))


COMMANDS: Commands = {
    "init": (init, "init my-lists", "init --game src/words.ts --start 2022-01-01"),
}
