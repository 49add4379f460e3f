"""Writing files and folders so that they appear whole or not at all."""

import hashlib
import json
import os
import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path

from fives.errors import FivesError, InputError


def sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def lines_bytes(lines: Iterable[str]) -> bytes:
    return "\n".join([*lines, ""]).encode()


def json_bytes(value: object) -> bytes:
    return (json.dumps(value, indent=2, ensure_ascii=False) + "\n").encode()


def check_writable(path: Path) -> None:
    """Fail before long work, rather than after it, if `path` could never be written."""
    if path.is_dir():
        raise InputError(f"{path} is a folder. Name a file to write.")
    folder = next(parent for parent in path.absolute().parents if parent.exists())
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        raise InputError(f"Cannot write {path}: {folder} is not a writable folder. Choose another.")


def write_file(path: Path, content: bytes) -> None:
    if path.exists() and not path.is_file() and not path.is_dir():
        path.write_bytes(content)  # a pipe or a device must not be replaced by a file
        return
    draft = _draft_beside(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            _write_durably(draft, content)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise _unwritable(path, error) from error


def write_folder(path: Path, files: Mapping[str, bytes]) -> None:
    """Create `path`, which must be absent or empty, with one rename."""
    path = path.resolve()
    draft = _draft_beside(path)
    try:
        draft.mkdir(parents=True)
        for name, content in files.items():
            _write_durably(draft / name, content)
        if path.exists():
            path.rmdir()  # Windows will not rename onto an empty folder
        draft.rename(path)
    except OSError as error:
        raise _unwritable(path, error) from error
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def replace_folder(path: Path, files: Mapping[str, bytes]) -> None:
    path = path.resolve()
    scratch = _draft_beside(path)
    try:
        write_folder(scratch / "new", files)
        path.rename(scratch / "old")
        (scratch / "new").rename(path)
    finally:
        if not path.exists():
            (scratch / "old").rename(path)
        shutil.rmtree(scratch, ignore_errors=True)


def holds(folder: Path, files: Mapping[str, bytes]) -> bool:
    return all((folder / n).is_file() and (folder / n).read_bytes() == files[n] for n in files)


def _draft_beside(path: Path) -> Path:
    return path.with_name(f".{path.name}.{os.urandom(4).hex()}.draft")


def _write_durably(path: Path, content: bytes) -> None:
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def _unwritable(path: Path, error: OSError) -> FivesError:
    return FivesError(f"Cannot write {path}: {error.strerror}. Choose a place you can write to.")
