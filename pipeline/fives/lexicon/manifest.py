"""A release folder: its `datapackage.json`, and files that are checked as they are read."""

import csv
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from fives.errors import FivesError, InputError
from fives.files import sha256
from fives.lexicon.shape import Shape

FORMAT = 1
MANIFEST = "datapackage.json"


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        if not (path / MANIFEST).is_file():
            raise InputError(
                f"{path} is not a release: it has no {MANIFEST}. "
                "Name a folder that `fives build` made."
            )
        try:
            manifest = json.loads((path / MANIFEST).read_bytes())
            own = manifest["fives"]
            if own["format"] > FORMAT:
                raise FivesError(
                    f"{path / MANIFEST} is in format {own['format']}, newer than the {FORMAT} "
                    "that this Fives reads. Upgrade Fives."
                )
            self.version = str(manifest["version"])
            self.custom = bool(own["custom"])
            self.settings: dict[str, Any] = dict(own["settings"])
            shape = self.settings["shape"]
            self.shape = Shape(int(shape["length"]), bool(shape["allow_repeats"]))
            self.counts = {name: int(count) for name, count in own["counts"].items()}
            self.sources: list[dict[str, str]] = list(map(dict, manifest["sources"]))
            self.checksums = {str(r["path"]): str(r["hash"]) for r in manifest["resources"]}
        except KeyError as error:
            raise self.damaged(MANIFEST, f"lacks {error}") from error
        except (OSError, ValueError, TypeError, AttributeError) as error:
            raise self.damaged(MANIFEST, f"cannot be read ({error})") from error

    def text(self, name: str) -> str:
        if name not in self.checksums or Path(name).name != name:
            raise self.damaged(MANIFEST, f"does not describe a file {name}")
        try:
            content = (self.path / name).read_bytes()
        except OSError as error:
            raise self.damaged(name, f"cannot be read ({error.strerror})") from error
        if f"sha256:{sha256(content)}" != self.checksums[name]:
            raise self.damaged(name, f"does not match its checksum in {MANIFEST}")
        return content.decode(errors="replace")

    def rows(self, name: str, *columns: str) -> Iterator[list[str]]:
        """The rows of a table that starts with `columns`. A later format may add more."""
        header, *rows = list(csv.reader(self.text(name).splitlines())) or [[]]
        if header[: len(columns)] != list(columns) or set(map(len, rows)) - {len(header)}:
            raise self.damaged(name, f"is not a table of {', '.join(columns)}")
        return iter(rows)

    def damaged(self, name: str, fault: str) -> FivesError:
        return FivesError(
            f"{self.path / name} {fault}. The release is damaged: restore it, or build it again "
            "into a new folder with `fives build --out DIR`."
        )
