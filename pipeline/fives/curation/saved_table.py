"""A table that is slow to work out, kept in the user's folder for the next run."""

import hashlib
import io
import zipfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from fives.common.errors import FivesError
from fives.common.files import write_file
from fives.common.paths import user_folder
from fives.common.spelling import Word
from fives.curation.schema import Words
from fives.lexicon.provenance import lexicon_inputs
from fives.lexicon.settings import Project

_PARTS = 512  # a look-up unpacks only one


class SavedTable:
    """It is made again when the sources or the code change, or if its file is damaged."""

    def __init__(self, project: Project, work_out: Callable[[], Words]) -> None:
        code = sorted(Path(__file__).parent.rglob("*.py"))
        digest = hashlib.sha256(
            msgspec.json.encode([lexicon_inputs(project), repr(project.language)])
        )
        digest.update(b"".join(map(Path.read_bytes, code)))
        self._stamp, self._work_out, home = digest.hexdigest(), work_out, user_folder()
        self._path = home and home / "cache" / f"explain-{project.language.code}.zip"
        self._file: Path | io.BytesIO = self._path or io.BytesIO()
        self._parts: dict[int, dict[str, list[Any]]] = {}

    def row(self, word: Word) -> dict[str, Any] | None:
        if (number := _part_of(word)) not in self._parts:
            try:
                self._parts[number] = self._read(number)
            except (OSError, KeyError, ValueError, EOFError, zipfile.BadZipFile, zlib.error):
                self._save()
                self._parts[number] = self._read(number)
        part = self._parts[number]
        if word not in part["word"]:
            return None
        place = part["word"].index(word)
        return {name: column[place] for name, column in part.items()}

    def _read(self, number: int) -> dict[str, list[Any]]:
        with zipfile.ZipFile(self._file) as saved:
            content = saved.read(f"{self._stamp}/{number}")
        return msgspec.msgpack.decode(content, type=dict[str, list[Any]])

    def _save(self) -> None:
        table, self._file = self._work_out().reset_index(), io.BytesIO()
        columns = {name: table[name].to_numpy() for name in table}
        numbers = np.fromiter(map(_part_of, columns["word"]), np.int32)
        with zipfile.ZipFile(self._file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as saved:
            for number in range(_PARTS):
                rows = np.flatnonzero(numbers == number)
                part = {name: column[rows].tolist() for name, column in columns.items()}
                saved.writestr(f"{self._stamp}/{number}", msgspec.msgpack.encode(part))
        with suppress(FivesError):  # then it is only slower next time
            if self._path:
                write_file(self._path, self._file.getvalue())


def _part_of(word: Word) -> int:
    return zlib.crc32(word.encode(errors="replace")) % _PARTS
