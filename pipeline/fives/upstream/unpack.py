"""Unpacking archives: plain files only, inside the folder given, within a size limit."""

import io
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import IO

from fives.errors import FivesError

MAX_UNPACKED_BYTES = 500_000_000
_DEB_MAGIC = b"!<arch>\n"
_MAGIC = (b"\x1f\x8b", b"PK\x03\x04", b"\xfd7zXZ", b"BZh", _DEB_MAGIC)
_AR_HEADER_BYTES = 60


def is_archive(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(8).startswith(_MAGIC) or path.suffix == ".tar"


def unpack(archive: Path, folder: Path, limit: int = MAX_UNPACKED_BYTES) -> None:
    try:
        for name, member in _members(archive.read_bytes()):
            # Windows' rules are the stricter: they know drives and both kinds of slash.
            path = PureWindowsPath(name)
            if path.anchor or ".." in path.parts:
                raise FivesError(f"{archive.name} reaches outside its folder ({name}). Not used.")
            target = folder.joinpath(*path.parts)
            target.parent.mkdir(parents=True, exist_ok=True)
            with target.open("wb") as file:
                for chunk in iter(partial(member.read, 1 << 20), b""):
                    if (limit := limit - len(chunk)) < 0:
                        raise FivesError(f"{archive.name} unpacks to far more than any source.")
                    file.write(chunk)
    except (tarfile.TarError, zipfile.BadZipFile, zlib.error, EOFError, ValueError) as error:
        raise FivesError(f"{archive.name} is a damaged archive. Fetch it again.") from error


def _members(content: bytes) -> Iterator[tuple[str, IO[bytes]]]:
    if content.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(content)) as zipped:
            yield from ((i.filename, zipped.open(i)) for i in zipped.infolist() if not i.is_dir())
        return
    if content.startswith(_DEB_MAGIC):
        content = _deb_data(content)
    with tarfile.open(fileobj=io.BytesIO(content)) as tarred:
        for info in tarred:
            if info.isfile() and (member := tarred.extractfile(info)):
                yield info.name, member


def _deb_data(content: bytes) -> bytes:
    """A Debian package is an `ar` archive, one of whose members is a tar of the files."""
    start = len(_DEB_MAGIC)
    while True:
        header = content[start : start + _AR_HEADER_BYTES]
        size = abs(int(header[48:58]))
        start += _AR_HEADER_BYTES
        if header.startswith(b"data.tar"):
            return content[start : start + size]
        start += size + size % 2
