"""Writing files and folders so that they appear whole or not at all."""

import hashlib
import json
import os
import stat
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from fives.errors import FivesError, InputError

_DRAFT = ".draft"
_READY = ".fives-ready"  # a folder's new files, all written, and waiting to be moved into it


def sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def lines_bytes(lines: Iterable[str]) -> bytes:
    return "\n".join([*lines, ""]).encode()


def json_bytes(value: object) -> bytes:
    return (json.dumps(value, indent=2, ensure_ascii=False) + "\n").encode(errors="replace")


def real(path: Path) -> Path:
    """Through any links. Unlike `Path.resolve`, this never raises."""
    return Path(os.path.realpath(path))


def is_stream(path: Path) -> bool:
    """A pipe, a device or an open descriptor, which is written through and never replaced."""
    if path.absolute().as_posix().startswith(("/dev/std", "/dev/fd/", "/proc/")):
        return True
    return path.exists() and not path.is_file() and not path.is_dir()


def check_unprotected(path: Path) -> None:
    """Renaming onto a read-only file would succeed, and the superuser may write to any."""
    with suppress(FileNotFoundError, NotADirectoryError):
        if not path.stat().st_mode & 0o222 or not os.access(path, os.W_OK):
            raise InputError(f"{path} is read-only. Make it writable, or choose another place.")


def write_file(path: Path, content: bytes) -> None:
    try:
        if is_stream(path):
            _write_through(path, content)
            return
        check_unprotected(path)
        target = real(path)
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = _draft_in(target.parent)
        try:
            _write_durably(draft, content, like=target)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise _unwritable(path, error) from error


def write_folder(path: Path, files: Mapping[str, bytes]) -> None:
    """Make `path`, or put the files in it. A folder that exists stays, as a shell may be in it.

    One rename commits either change. If a kill cuts short the moves that follow it, `settle`
    finishes them.
    """
    import shutil

    target = real(path)
    exists = target.exists()
    draft = _draft_in(target if exists else target.parent)
    try:
        for existing in (target, *(target / name for name in files)):
            check_unprotected(existing)
        for stale in target.glob(f".*{_DRAFT}") if exists else ():
            shutil.rmtree(stale, ignore_errors=True)
        draft.mkdir(parents=True)
        for name, content in files.items():
            _write_durably(draft / name, content, like=target / name)
        draft.rename(target / _READY if exists else target)
        settle(target)
    except OSError as error:
        raise _unwritable(path, error) from error
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def settle(folder: Path) -> None:
    if not os.path.isdir(ready := folder / _READY):  # noqa: PTH112  # which never raises
        return
    with suppress(FileNotFoundError):  # another run may be doing the same
        for path in sorted(ready.iterdir(), key=lambda path: path.suffix == ".json"):
            with suppress(FileNotFoundError):
                path.replace(folder / path.name)
        ready.rmdir()


def names_in(folder: Path) -> set[str]:
    """Leaving out what a killed run left behind."""
    settle(folder)
    names = (path.name for path in folder.iterdir())
    return {name for name in names if not (name.startswith(".") and name.endswith(_DRAFT))}


def holds(folder: Path, files: Mapping[str, bytes]) -> bool:
    return all((folder / n).is_file() and (folder / n).read_bytes() == files[n] for n in files)


def _draft_in(folder: Path) -> Path:
    return folder / f".fives-{os.urandom(4).hex()}{_DRAFT}"


def _write_durably(path: Path, content: bytes, like: Path) -> None:
    with path.open("wb") as file:
        if like.exists():
            old = like.stat()
            with suppress(OSError, AttributeError):  # only the superuser may, and not on Windows
                os.chown(path, old.st_uid, old.st_gid)
            path.chmod(stat.S_IMODE(old.st_mode))
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def _write_through(path: Path, content: bytes) -> None:
    # Opened afresh, a redirected standard output would be written from its start again.
    own = [n for n in (1, 2) if os.path.samestat(path.stat(), os.fstat(n))]
    with suppress(BrokenPipeError), open(os.dup(own[0]) if own else path, "wb") as file:  # noqa: PTH123
        file.write(content)


def _unwritable(path: Path, error: OSError) -> FivesError:
    return FivesError(f"Cannot write {path}: {error.strerror}. Choose a place you can write to.")
