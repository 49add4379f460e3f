"""Files that are checked against a manifest as they are read: a release, or the lexicon."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TypeVar

import msgspec

from fives.common.errors import FivesError
from fives.common.files import settle, sha256, unix_lines

Decoded = TypeVar("Decoded")
Contents = Mapping[str, bytes]


def checksum(content: bytes) -> str:
    return f"sha256:{sha256(content)}"


class Package:
    """In a folder or in memory. `advice` ends every message about damage."""

    def __init__(self, place: Path | Contents, manifest: str, advice: str) -> None:
        self._place, self.manifest, self._advice = place, manifest, advice
        self.path = place if isinstance(place, Path) else None
        if self.path:
            settle(self.path)
        self.checksums: dict[str, str] = {}

    def unchecked(self, name: str) -> bytes:
        if not isinstance(self._place, Path):
            return self._place[name]
        try:
            return unix_lines((self._place / name).read_bytes())
        except OSError as error:
            raise self.damaged(name, f"cannot be read ({error.strerror})") from error

    def read_manifest(self, kind: type[Decoded]) -> Decoded:
        content = self.unchecked(self.manifest).removeprefix(b"\xef\xbb\xbf")
        try:
            return msgspec.json.decode(content, type=kind)
        except (ValueError, RecursionError) as error:
            raise self.damaged(self.manifest, f"cannot be read ({error})") from error

    def check_format(self, found: int, newest: int) -> None:
        if found > newest:
            raise FivesError(
                f"{self.where(self.manifest)} is in format {found}, newer than the {newest} "
                "that this Fives reads. Upgrade Fives."
            )

    def text(self, name: str) -> str:
        if name not in self.checksums or Path(name).name != name or "\0" in name:
            raise self.damaged(self.manifest, f"does not describe a file {name}")
        content = self.unchecked(name)
        if checksum(content) != self.checksums[name]:
            raise self.damaged(name, f"does not match its checksum in {self.manifest}")
        return content.decode(errors="replace")

    def rows(self, name: str, *columns: str) -> Iterator[list[str]]:
        """The rows of a table that starts with `columns`. A later version may add more."""
        import csv

        try:
            header, *rows = list(csv.reader(self.text(name).splitlines())) or [[]]
        except csv.Error:
            header, rows = [], []
        if header[: len(columns)] != list(columns) or set(map(len, rows)) - {len(header)}:
            raise self.damaged(name, f"is not a table of {', '.join(columns)}")
        return iter(rows)

    def faults(self, *required: str) -> list[str]:
        found = []
        for name in dict.fromkeys([*required, *self.checksums]):
            try:
                self.text(name)
            except FivesError as error:
                found.append(str(error))
        return found

    def where(self, name: str) -> str:
        return str(self.path / name) if self.path else name

    def damaged(self, name: str, fault: str) -> FivesError:
        return FivesError(f"{self.where(name)} {fault}. {self._advice}")
