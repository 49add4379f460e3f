"""Reading a snapshot: a gzipped table of facts, and the sidecar that describes and pins it."""

import gzip
import json
import zlib
from pathlib import Path
from typing import Any

from fives.common.errors import FivesError
from fives.common.files import sha256

FORMAT = 1


def read_sidecar(folder: Path, name: str) -> dict[str, Any]:
    path = folder / f"{name}.json"
    try:
        sidecar = dict(json.loads(path.read_bytes()))
        newer = sidecar["format"] > FORMAT
        for key in ("name", "sha256", "title", "version", "maker", "licence", "citation"):
            sidecar[key] = str(sidecar[key])
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise _damaged(path, name, "is missing or damaged") from error
    if newer:
        raise FivesError(f"{path} is in a newer format than this Fives reads. Upgrade Fives.")
    return sidecar


def read_snapshot(folder: Path, name: str) -> bytes:
    """The snapshot's content, once it has matched its sidecar."""
    expected = read_sidecar(folder, name)["sha256"]
    path = folder / f"{name}.tsv.gz"
    try:
        content = gzip.decompress(path.read_bytes())
    except (OSError, EOFError, zlib.error) as error:
        raise _damaged(path, name, "is missing or damaged") from error
    if sha256(content) != expected:
        raise _damaged(path, name, f"does not match the checksum in {name}.json")
    return content


def _damaged(path: Path, name: str, fault: str) -> FivesError:
    return FivesError(f"{path} {fault}. Restore it, or remake it with `fives pull {name}`.")
