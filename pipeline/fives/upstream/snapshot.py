"""Remaking a snapshot from upstream."""

import gzip
import tempfile
from pathlib import Path

from fives.common.errors import FivesError, sample
from fives.common.files import json_bytes, lines_bytes, sha256, write_file
from fives.upstream.catalog import Source
from fives.upstream.fetch import Patience, obtain
from fives.upstream.sidecar import FORMAT, read_sidecar, read_snapshot


def adopt(bundled: Path, folder: Path) -> bool:
    """Start `folder` as a copy of the bundled sources, for a pull to be compared with."""
    if any(folder.glob("*.json")) or not any(bundled.glob("*.json")):
        return False
    for path in filter(Path.is_file, bundled.rglob("*")):
        if not (copy := folder / path.relative_to(bundled)).exists():
            write_file(copy, path.read_bytes())
    return True


def refresh(
    source: Source,
    folder: Path,
    origin: str | None = None,
    *,
    update: bool = False,
    checksum: str | None = None,
    patience: Patience | None = None,
) -> str:
    """Remake one snapshot and say what happened. On any failure the old one stays whole."""
    with tempfile.TemporaryDirectory() as scratch:
        unpacked = obtain(source, origin, Path(scratch), checksum, patience or Patience())
        try:
            rows = source.extract(unpacked)
            version = source.read_version(unpacked)
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise FivesError(f"This is not {source.title} as expected: {error!r}.") from error
    if len(rows) < 2:
        raise FivesError(f"No words found: this is not {source.title}. Check --from.")
    if source.patch and version in (source.version, None):
        rows = source.patch.apply(rows)
    content = lines_bytes("\t".join(map(str, row)) for row in rows)
    try:
        old = read_snapshot(folder, source.name)
    except FivesError:
        old = b""
    sidecar = _recorded(folder, source.name)
    pinned = sidecar.get("sha256") == sha256(content)
    # A copy that states no version is no reason to forget the version of the same rows.
    renamed = update and version not in (None, sidecar.get("version"))
    first = not (folder / f"{source.name}.json").exists()
    if pinned and not renamed and content == old:
        return f"unchanged, {len(rows) - 1:,} rows"
    if first or (pinned and not renamed):
        outcome = f"written, {len(rows) - 1:,} rows"
    elif update:
        difference = "the same rows" if pinned else _difference(old, content)
        named = f"version {version}" if version else "an unknown version"
        outcome = f"updated to {named}: {difference}"
    else:
        raise FivesError(
            f"Upstream differs from the pinned snapshot: {_difference(old, content)}. "
            "Nothing was changed. Run again with --update to accept it."
        )
    if content != old:
        write_file(folder / f"{source.name}.tsv.gz", gzip.compress(content, mtime=0))
    if renamed or not pinned:
        write_file(folder / f"{source.name}.json", json_bytes(_sidecar(source, version, content)))
    return outcome


def _recorded(folder: Path, name: str) -> dict[str, object]:
    try:
        return read_sidecar(folder, name)
    except FivesError:
        return {}


def _sidecar(source: Source, version: str | None, content: bytes) -> dict[str, object]:
    return {
        "format": FORMAT,
        **source.describe(version),
        "rows": content.count(b"\n") - 1,
        "sha256": sha256(content),
    }


def _difference(old: bytes, new: bytes) -> str:
    before, after = set(old.decode().splitlines()), set(new.decode().splitlines())

    def describe(rows: set[str], verb: str) -> str:
        words = sample(sorted({row.split("\t")[0] for row in rows}))
        return f"{len(rows):,} rows {verb}" + (f" ({words})" if rows else "")

    return f"{describe(after - before, 'added')}, {describe(before - after, 'removed')}"
