"""Unpacking archives: plain files only, inside the folder given, within a size limit."""

import gzip
import io
import sys
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from functools import partial
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import IO

import arpy

from fives.common.errors import FivesError

MAX_UNPACKED_BYTES = 500_000_000
DEB_CONTROL = "DEBIAN/control"  # where `dpkg-deb --raw-extract` puts it
_GZIP, _BZIP2, _XZ, _ZSTD = b"\x1f\x8b", b"BZh", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd"
_ZIP, _DEB = b"PK\x03\x04", b"!<arch>\n"
_CHUNK_BYTES = 1 << 20

_DAMAGE = (
    *(tarfile.TarError, zipfile.BadZipFile, arpy.ArchiveFormatError, arpy.ArchiveAccessError),
    *(zlib.error, EOFError, KeyError, ValueError),
)

_Members = Iterator[tuple[str, IO[bytes]]]


class _TooLarge(Exception):
    pass


def is_archive(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        start = file.read(8)
    return start.startswith((_GZIP, _BZIP2, _XZ, _ZSTD, _ZIP, _DEB)) or path.suffix == ".tar"


def unpack(archive: Path, folder: Path, limit: int = MAX_UNPACKED_BYTES) -> None:
    try:
        for name, member in _members(archive.read_bytes(), limit):
            # Windows' rules are the stricter: they know drives and both kinds of slash.
            path = PureWindowsPath(name)
            if path.anchor or ".." in path.parts:
                raise FivesError(f"{archive.name} reaches outside its folder ({name}). Not used.")
            target = folder.joinpath(*path.parts)
            target.parent.mkdir(parents=True, exist_ok=True)
            with target.open("wb") as file:
                limit -= _copy(iter(partial(member.read, _CHUNK_BYTES), b""), file, limit)
    except _TooLarge:
        raise FivesError(
            f"{archive.name} unpacks to far more than any source. Check --from."
        ) from None
    except ImportError as error:
        raise FivesError(
            f"This Python cannot decompress {archive.name}: {error}. "
            "Install that module, or unpack the archive yourself and give --from the folder."
        ) from error
    except _DAMAGE as error:
        raise FivesError(f"{archive.name} is a damaged archive. Fetch it again.") from error


def _copy(chunks: Iterator[bytes], file: IO[bytes], limit: int) -> int:
    size = 0
    for chunk in chunks:
        if (size := size + len(chunk)) > limit:
            raise _TooLarge
        file.write(chunk)
    return size


def _members(content: bytes, limit: int) -> _Members:
    if content.startswith(_ZIP):
        with zipfile.ZipFile(io.BytesIO(content)) as zipped:
            yield from ((i.filename, zipped.open(i)) for i in zipped.infolist() if not i.is_dir())
    elif content.startswith(_DEB):
        yield from _deb_members(content, limit)
    else:
        yield from _tar_members(content, limit)


def _deb_members(content: bytes, limit: int) -> _Members:
    """A Debian package is an `ar` archive: a tar that describes it, then a tar of the files."""
    parts = {
        part.header.name.partition(b".")[0]: part.read()
        for part in arpy.Archive(fileobj=io.BytesIO(content))
    }
    for name, member in _tar_members(parts[b"control"], limit) if b"control" in parts else ():
        if PurePosixPath(name).name == "control":
            yield DEB_CONTROL, member
    yield from _tar_members(parts[b"data"], limit)


def _tar_members(content: bytes, limit: int) -> _Members:
    # Left to itself, tarfile stops short of the checksum that ends a compressed stream.
    with tempfile.TemporaryFile() as plain:
        _copy(_decompressed(content), plain, limit)
        plain.seek(0)
        with tarfile.open(fileobj=plain, mode="r:") as tarred:
            for info in tarred:
                if info.isfile() and (member := tarred.extractfile(info)):
                    yield info.name, member


def _decompressed(content: bytes) -> Iterator[bytes]:
    stream, fault = _decompressor(content)
    try:
        with stream:
            yield from iter(partial(stream.read, _CHUNK_BYTES), b"")
    except fault as error:
        raise tarfile.ReadError(error) from error


def _decompressor(content: bytes) -> tuple[io.BufferedIOBase, type[Exception]]:
    """A stream of the plain bytes, and what it raises on damage. A Python may lack some codecs."""
    packed = io.BytesIO(content)
    if content.startswith(_ZSTD):
        if sys.version_info >= (3, 14):
            from compression import zstd
        else:
            from backports import zstd
        return zstd.ZstdFile(packed), zstd.ZstdError
    if content.startswith(_XZ):
        import lzma

        return lzma.LZMAFile(packed), lzma.LZMAError
    if content.startswith(_BZIP2):
        import bz2

        return bz2.BZ2File(packed), OSError
    return gzip.GzipFile(fileobj=packed) if content.startswith(_GZIP) else packed, OSError
