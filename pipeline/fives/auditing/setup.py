"""Working out the `game:` settings from a game's own files."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from fives.auditing.audited import Audited, open_audited
from fives.auditing.findings import fitting_shape
from fives.auditing.job import make_job
from fives.common.errors import InputError
from fives.common.wording import counted
from fives.formats.reading import Unchosen
from fives.lexicon.release import Release
from fives.lexicon.shape import Shape

_ANSWERS = re.compile(r"(?i)answer|solution|target|secret|daily")
_GUESSES = re.compile(r"(?i)guess|allow|valid|accept|dictionary")
_COMMENTS = {
    "file": "the answers",
    "key": "their list in that file",
    "start": "the day of the first answer, such as 2022-01-01; with it, no past day changes",
    "guesses": "the words that the game accepts",
    "fail_on": "the kinds of fault that give exit code 1",
    "drop": "the kinds that --fix mends",
    "swap": "a faulty answer gives its place to a sound one; false removes it",
}


class Found(NamedTuple):
    settings: dict[str, Any]
    shape: Shape
    said: list[str]


def find_game(path: Path, given: dict[str, Any], release: Release) -> Found:
    """`given` has what the user said of the keys, the guesses and the start."""
    settings = {name: value for name, value in given.items() if value is not None}

    def opened(settings: dict[str, Any]) -> Audited:
        return open_audited(make_job(path, settings, release, None, lambda _: None))

    try:
        audited, names = opened(settings | {"guesses": None, "guesses_key": None}), []
    except Unchosen as question:
        names = question.names
        keys = [name for name in names if _ANSWERS.search(name)]
        keys = keys or [name for name in names if not _GUESSES.search(name)]
        if len(keys) != 1:
            raise
        settings["key"] = keys[0]
        audited = opened(settings | {"guesses": None, "guesses_key": None})
    if "guesses" in settings:
        audited = opened(settings)
    else:
        for file, key in _likely_guesses(path, [n for n in names if n != settings.get("key")]):
            with suppress(InputError):
                tried = opened(settings | {"guesses": file, "guesses_key": key})
                if tried.guesses and len(tried.guesses.file.each) >= len(tried.file.each):
                    audited, settings = tried, settings | {"guesses": file, "guesses_key": key}
                    break
    shape = fitting_shape(audited.file.counts, Shape())
    return Found({"file": path} | settings, shape, list(_in_words(audited, shape)))


def game_section(settings: dict[str, Any], folder: Path) -> str:
    """As YAML. Its files are named from `folder`."""
    usual = {"start": None, "guesses": None, "swap": True, "drop": ["any"], "fail_on": ["any"]}
    lines = [
        "",
        "# Your game. A bare `fives audit` checks it, and `fives audit --fix` mends it.",
        "game:",
    ]
    for name, value in (settings | {n: v for n, v in usual.items() if n not in settings}).items():
        if value is not None or name in usual:
            shown = (
                Path(os.path.relpath(value, folder)).as_posix()
                if isinstance(value, Path)
                else value
            )
            comment = f"  # {_COMMENTS[name]}" if name in _COMMENTS else ""
            lines.append(f"  {name}: {json.dumps(shown, ensure_ascii=False)}{comment}")
    return "\n".join([*lines, ""])


def _likely_guesses(path: Path, other_lists: list[str]) -> Iterator[tuple[Path, str | None]]:
    """A list in the same file, or a file beside it, that is named as guesses are."""
    yield from ((path, name) for name in other_lists if _GUESSES.search(name))
    beside = sorted(path.parent.glob(f"*{path.suffix}"))
    yield from ((other, None) for other in beside if other != path and _GUESSES.search(other.stem))


def _in_words(audited: Audited, shape: Shape) -> Iterator[str]:
    game, file = audited.job.game, audited.file
    where = f"{game.key} in {file.path}" if game.key else file.path
    yield f"Answers: {counted(len(file.each), 'word')} in {where}, of {shape.described}."
    if audited.findings.foreign:
        raise InputError(f"{audited.findings.warning(file)} Nothing was written.")
    if guesses := audited.guesses:
        how = (
            "with the answers among them"
            if guesses.holds_answers
            else "kept apart from the answers"
        )
        where = (
            f"{game.guesses_key} in {guesses.file.path}" if game.guesses_key else guesses.file.path
        )
        yield f"Guesses: {counted(len(guesses.file.each), 'word')} in {where}, {how}."
    else:
        yield "Guesses: none found. If the game has a list of allowed words, set game.guesses."
    if game.start:
        yield f"Days: {game.start} to {audited.date_of(len(file.each) - 1)}."
    else:
        yield "Days: unknown. If the game is live, set game.start, so that no past day changes."
