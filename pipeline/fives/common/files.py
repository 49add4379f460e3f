"""Writing files and folders so that they appear whole or not at all."""

import hashlib
import json
import os
import stat
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from fives.common.errors import FivesError, InputError

_DRAFT = ".draft"
_READY = ".fives-ready"  # a folder's new files, all written, and waiting to be moved into it


def sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def lines_bytes(lines: Iterable[str]) -> bytes:
    return "\n".join([*lines, ""]).encode()


def json_bytes(value: object) -> bytes:
    return (json.dumps(value, indent=2, ensure_ascii=False) + "\n").encode(errors="replace")


def real(path: Path) -> Path:
    """The path with its links followed. Unlike `Path.resolve`, this never raises."""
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
    if not is_stream(path):
        _replace({path: content})
        return
    try:
        _write_through(path, content)
    except OSError as error:
        raise _unwritable(path, error) from error


def update_files(files: Mapping[Path, tuple[bytes, bytes]], note: Callable[[str], None]) -> None:
    """Gives each file its new content, if all still have the content that was read from them.

    `files` has the old and the new content of each. A file that does not exist is empty.
    """
    for path in filter(is_stream, files):
        write_file(path, files[path][1])
    plain = {path: contents for path, contents in files.items() if not is_stream(path)}
    with _locked(real(path).parent for path in plain):
        for path, (old, _) in plain.items():
            if (path.read_bytes() if path.exists() else b"") != old:
                raise FivesError(
                    f"{path} has changed since it was read, so nothing was written. Run this again."
                )
        linked = [path for path in plain if path.exists() and path.stat().st_nlink > 1]
        _replace(
            {path: new for path, (_, new) in plain.items()}, {p: o for p, (o, _) in plain.items()}
        )
    for path in linked:
        note(f"{path} had other hard links. They were not kept, and still have the old content.")


def unix_lines(content: bytes) -> bytes:
    """Git's `core.autocrlf` gives a checkout CRLF line ends, which are no damage."""
    return content.replace(b"\r\n", b"\n") if b"\r" in content else content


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
    """The names in a folder, without the drafts that a killed run left behind."""
    settle(folder)
    names = (path.name for path in folder.iterdir())
    return {name for name in names if not (name.startswith(".") and name.endswith(_DRAFT))}


def holds(folder: Path, files: Mapping[str, bytes]) -> bool:
    return all(
        (folder / n).is_file() and unix_lines((folder / n).read_bytes()) == files[n] for n in files
    )


def _replace(files: Mapping[Path, bytes], old: Mapping[Path, bytes] = {}) -> None:
    """All are written before any is moved. If a move fails, those made get back their `old`."""
    drafts, moved = dict[Path, Path](), list[Path]()
    try:
        for path, content in files.items():
            check_unprotected(path)
            real(path).parent.mkdir(parents=True, exist_ok=True)
            drafts[path] = _draft_in(real(path).parent)
            _write_durably(drafts[path], content, like=real(path))
        for path, draft in drafts.items():
            draft.replace(real(path))
            moved.append(path)
    except OSError as error:
        raise _unwritable(path, error) from error
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
        if 0 < len(moved) < len(files):
            _replace({path: old[path] for path in moved})


@contextmanager
def _locked(folders: Iterable[Path]) -> Iterator[None]:
    """Waits for any other run that is writing there. Locking a folder leaves no file behind."""
    with ExitStack() as stack:
        for folder in sorted(set(folders)) if sys.platform != "win32" else ():
            import fcntl

            with suppress(OSError):  # it is not there yet, or its file system has no locks
                stack.callback(os.close, handle := os.open(folder, os.O_RDONLY))
                fcntl.flock(handle, fcntl.LOCK_EX)
        yield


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
