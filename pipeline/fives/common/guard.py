"""The one check that every output passes, before any work is done for it."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from fives.common.errors import InputError
from fives.common.files import check_unprotected, is_stream, real

_STDIN = Path("-")
_MANIFESTS = {"datapackage.json": b'"fives"', "lexicon.json": b'"spellings"'}


def guard(outputs: Iterable[Path | None], inputs: Iterable[Path | None] = ()) -> None:
    """No file that a command writes may be one that it reads, another that it writes, or part of
    a release.
    """
    read, written = [path for path in inputs if path], list[Path]()
    for out in filter(None, outputs):
        if out.is_dir():
            raise InputError(f"{out} is a folder. Name a file to write.")
        if is_stream(out) and not out.is_file():
            continue
        if any(_is_same(out, path) for path in read):
            raise InputError(f"{out} is an input of this command. Name another file to write.")
        if any(_is_same(out, path) for path in written):
            raise InputError(f"{out} is named for two outputs. Give each its own file.")
        _check_place(out)
        written.append(out)


def guard_folder(out: Path, inputs: Iterable[Path | None] = ()) -> None:
    """The same for a folder whose files are all to be written."""
    for path in filter(None, inputs):
        if real(out) in real(path).parents:
            raise InputError(
                f"{path} is an input of this build, and lies in {out}. Move it out, or choose "
                "another --out."
            )
    _check_place(out)


def _check_place(out: Path) -> None:
    check_unprotected(out)
    for folder in dict.fromkeys([*real(out).parents, *real(out.parent / "_").parents]):
        if folder != real(out) and _is_published(folder):
            raise InputError(
                f"{out} is inside {folder}, which only a build may write. Choose another place."
            )
    nearest = next(parent for parent in real(out).parents if parent.exists())
    if not out.is_dir() and not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        raise InputError(f"Cannot write {out}: {nearest} is not a writable folder. Choose another.")


def _is_published(folder: Path) -> bool:
    for name, mark in _MANIFESTS.items():
        with suppress(OSError):
            if (folder / name).is_file() and mark in (folder / name).read_bytes():
                return True
    return False


def _is_same(out: Path, other: Path) -> bool:
    try:
        return os.path.samestat(out.stat(), os.fstat(0) if other == _STDIN else other.stat())
    except OSError:
        return other != _STDIN and real(out) == real(other)
