"""Getting a source's files from a path, a URL, an installed copy or its package client."""

import http.client
import importlib.util
import os
import shutil
import subprocess
import sys
import time
import urllib.parse
import urllib.request
from dataclasses import dataclass
from pathlib import Path
from urllib.error import HTTPError

from tenacity import Retrying, retry_if_exception, stop_after_attempt, wait_incrementing

from fives.common.errors import FivesError, InputError
from fives.common.files import sha256
from fives.upstream.catalog import Source
from fives.upstream.unpack import is_archive, unpack

MAX_DOWNLOAD_BYTES = 200_000_000
CLIENT_SECONDS = 300
_FAILURES = (OSError, ValueError, http.client.HTTPException)


@dataclass(frozen=True)
class Patience:
    attempts: int = 3
    timeout: float = 30.0
    pause: float = 1.0
    deadline: float = 600.0


def obtain(
    source: Source, origin: str | None, scratch: Path, checksum: str | None, patience: Patience
) -> Path:
    """The unpacked source. With no `origin`: an installed copy, else the client, else the URL."""
    origin = origin or _default_origin(source)
    if origin == "client" and not source.client and source.url:
        origin = source.url
    if origin == "installed":
        files = [_installed(source) or _not_installed(source)]
    elif origin == "client":
        files = _run_client(source, scratch / "client")
    elif origin.startswith(("http://", "https://")):
        files = [download(origin, scratch, patience)]
    elif Path(origin).exists():
        files = [Path(origin)]
    else:
        raise InputError(f"{origin} does not exist. Give a path, a URL, 'installed' or 'client'.")
    for file in filter(Path.is_file, files):
        pinned = source.archive_sha256 if file.name == source.archive else None
        _check_archive(file, checksum or pinned)
    if not is_archive(files[0]):
        return files[0]
    for file in files:
        unpack(file, scratch / "unpacked")
    return scratch / "unpacked"


def download(url: str, folder: Path, patience: Patience) -> Path:
    name = Path(urllib.parse.urlsplit(url).path).name
    path = folder / (name if name.strip(".") else "download")
    retrying = Retrying(
        stop=stop_after_attempt(patience.attempts),
        wait=wait_incrementing(patience.pause, patience.pause),
        retry=retry_if_exception(_may_pass),
        reraise=True,
    )
    try:
        path.write_bytes(retrying(_read, url, patience))
    except _FAILURES as error:
        answered = f"the server answered {error.code} " if isinstance(error, HTTPError) else ""
        raise FivesError(
            f"Cannot download {url}: {answered}{getattr(error, 'reason', error)}. "
            "Try later, or give --from a local copy."
        ) from None
    return path


def _may_pass(error: BaseException) -> bool:
    if isinstance(error, HTTPError):
        return error.code >= 500 or error.code in (408, 429)
    return isinstance(error, _FAILURES)


def _read(url: str, patience: Patience) -> bytes:
    deadline = time.monotonic() + patience.deadline
    content = bytearray()
    with urllib.request.urlopen(url, timeout=patience.timeout) as response:
        while chunk := response.read1(1 << 16):
            content += chunk
            if len(content) > MAX_DOWNLOAD_BYTES:
                raise FivesError(f"{url} is far larger than any source. Check the address.")
            if time.monotonic() > deadline:
                raise TimeoutError("the download is too slow")
        promised = int(response.headers.get("Content-Length", len(content)))
    if len(content) < promised:
        raise ConnectionError(f"it was cut off at {len(content):,} of {promised:,} bytes")
    return bytes(content)


def _check_archive(file: Path, expected: str | None) -> None:
    if expected and (actual := sha256(file.read_bytes())) != expected.lower():
        raise FivesError(
            f"{file.name} has the wrong checksum: SHA-256 {actual}, expected {expected}. "
            "Fetch it again, or give --sha256 if you trust this copy."
        )


def _default_origin(source: Source) -> str:
    if _installed(source):
        return "installed"
    if source.url and source.client and not shutil.which(_client_command(source)[0]):
        return source.url
    return "client"


def _installed(source: Source) -> Path | None:
    places = [*map(Path, source.installed), *source.search()]
    if source.client == "pip" and (spec := importlib.util.find_spec(source.name.replace("-", "_"))):
        places += map(Path, spec.submodule_search_locations or ())
    return next(filter(Path.exists, places), None)


def _not_installed(source: Source) -> Path:
    if source.setting and (named := os.environ.get(source.setting)):
        raise FivesError(
            f"It is not where {source.setting} says ({named}). "
            "Set that to the folder of its data files, or unset it."
        )
    if not source.client:
        raise FivesError("No package installs it. Leave out --from, or give a path or a URL.")
    raise FivesError(f"It is not installed. Install it ({source.origin}), or use --from client.")


def _client_command(source: Source) -> list[str]:
    return {
        "apt": ["apt-get", "download"],
        "npm": ["npm", "pack", "--ignore-scripts"],
        "pip": [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"],
    }[source.client or ""]


def _run_client(source: Source, folder: Path) -> list[Path]:
    program, *arguments = _client_command(source)
    way_out = "Give --from a path or a URL instead."
    if not (executable := shutil.which(program)):
        raise FivesError(f"{program} is not on this machine. {way_out}")
    folder.mkdir()
    command = [executable, *arguments, *source.packages]
    try:
        done = subprocess.run(command, cwd=folder, capture_output=True, timeout=CLIENT_SECONDS)
    except subprocess.TimeoutExpired:
        raise FivesError(f"{source.client} took over {CLIENT_SECONDS} s. {way_out}") from None
    files = sorted(filter(Path.is_file, folder.iterdir()))
    if done.returncode or not files:
        said = done.stderr.decode(errors="replace").strip()[-300:]
        raise FivesError(f"{source.client} could not fetch it: {said}\n{way_out}")
    return files
