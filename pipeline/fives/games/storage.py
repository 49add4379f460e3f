"""Saved games and results, a small file each, so that games at once never share one."""

import base64
import datetime
import json
import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from fives.common.errors import FivesError, InputError
from fives.common.files import json_bytes, write_file
from fives.common.spelling import Word
from fives.games.players import STRENGTHS
from fives.games.results import Result, result_of
from fives.games.state import MODES, Game, new_id
from fives.language import ENGLISH
from fives.rulesets import RULES

FORMAT = 3  # each only adds fields, so an earlier one is read with their defaults

Stored = TypeVar("Stored")


class Store:
    """Trouble with the folder is reported through `warn`, and never stops a game."""

    def __init__(self, home: Path | None, warn: Callable[[str], None]) -> None:
        self.writable, self._warn = home is not None, warn
        if home is None:
            warn("There is no home folder, so no game is saved. Set FIVES_HOME to a folder.")
            home = Path(os.devnull)  # which holds nothing and takes nothing
        self._saves, self._results = home / "saves", home / "results"

    def save(self, game: Game) -> None:
        stored = msgspec.to_builtins(game)
        for board in stored["boards"]:
            board["target"] = _veiled(board["target"])
        self._write(self._saves / f"{game.id}.json", stored)

    def finish(self, game: Game) -> Result | None:
        """Record the game if one person played it, then drop its save."""
        if result := result_of(game, self.results() if game.date else ()):
            stored = msgspec.to_builtins(result) | {"word": _veiled(result.word)}
            self._write(self._results / f"{game.id}.json", stored)
        self._discard(game.id)
        return result

    def unfinished(self) -> list[Game]:
        """The most recently played first."""
        return list(self._read_all(self._saves, _game))

    def claim(self, game: Game) -> None:
        """Go on under a new id, in case the game is still open in another terminal."""
        old, game.id = game.id, new_id()
        self.save(game)
        self._discard(old)

    def results(self) -> list[Result]:
        return list(self._read_all(self._results, _result))

    def _discard(self, name: str) -> None:
        if self.writable:  # otherwise what should replace the save was not written
            with suppress(OSError):
                (self._saves / f"{name}.json").unlink()

    def _write(self, path: Path, stored: dict[str, Any]) -> None:
        if stored["language"] == ENGLISH:  # so that an older Fives can still read it
            stored = {name: value for name, value in stored.items() if name != "language"}
        try:
            write_file(
                path, json_bytes({"format": FORMAT if "language" in stored else 2, **stored})
            )
        except (FivesError, OSError):
            if self.writable:
                self._warn(
                    f"Cannot write to {path.parent}, so this game will not be saved. "
                    "Set FIVES_HOME to a folder you can write to."
                )
            self.writable = False

    def _read_all(
        self, folder: Path, parse: Callable[[dict[str, Any], Path], Stored]
    ) -> Iterator[Stored]:
        dated = []
        with suppress(OSError):
            for path in folder.glob("*.json"):
                with suppress(OSError):  # another game may have just finished
                    dated.append((path.stat().st_mtime_ns, path, path.read_bytes()))
        for _, path, content in sorted(dated, reverse=True):
            try:
                stored = dict(json.loads(content))
                if stored.pop("format") > FORMAT:
                    self._warn(
                        f"{path} is from a newer Fives and is left alone. Upgrade to use it."
                    )
                else:
                    yield parse(stored, path)
            except InputError as error:  # its language is not installed
                self._warn(f"{path} is left alone. {error}")
            except (
                OverflowError,
                ValueError,
                KeyError,
                TypeError,
                IndexError,
                AttributeError,
                RecursionError,
            ):
                self._set_aside(path)

    def _set_aside(self, path: Path) -> None:
        aside = path.with_name(f"{path.stem}.{new_id()}.damaged")
        try:
            path.rename(aside)
            self._warn(f"{path} is damaged and has been set aside as {aside.name}.")
        except OSError:
            self._warn(f"{path} is damaged and is left alone.")


def _veiled(word: Word | None) -> str | None:
    """So that a glance at the file spoils nothing."""
    return word and base64.b64encode(word.encode()).decode()


def _unveiled(text: str | None) -> Word | None:
    return text and base64.b64decode(text).decode()


def _result(stored: dict[str, Any], path: Path) -> Result:
    if named := re.fullmatch(r"daily-(\d{4}-\d\d-\d\d)-\w+", path.stem):  # as in format 1
        finished = datetime.datetime.fromisoformat(stored["finished"]).astimezone()
        stored |= {"date": named[1], "on_the_day": finished.date().isoformat() == named[1]}
    result = msgspec.convert(stored | {"word": _unveiled(stored.get("word"))}, Result)
    if result.replies and max(result.replies) > RULES[result.rules].full(len(result.word or "")):
        raise ValueError("the rules give no such reply")
    return result


def _game(stored: dict[str, Any], _: Path) -> Game:
    game = msgspec.convert(stored, Game)
    for board in game.boards:
        board.target = _unveiled(board.target)
    if not all(_coherence(game)):
        raise ValueError("the game could not have been played")
    return game


def _coherence(game: Game) -> Iterator[object]:
    """What must hold of a game, beyond the types of its parts."""
    rules = game.rules
    yield game.mode in MODES and game.seats and game.id.isalnum()
    yield game.date is None or datetime.date.fromisoformat(game.date)
    for place, seat in enumerate(game.seats):
        yield seat.strength in (None, *STRENGTHS)
        yield game.board(place).target or seat.strength
    for board in game.boards:
        yield not board.target or not rules.complaint(board.target, game.length)
        for move in board.moves:
            yield not rules.complaint(move.guess, game.length) and game.board(move.seat) is board
            yield not board.target or move.reply == rules.reply(move.guess, board.target)
