"""Putting a release in its folder, where it appears whole and never changes afterwards."""

from pathlib import Path

from fives.common.errors import FivesError, InputError, sample
from fives.common.files import holds, names_in, real, write_file, write_folder
from fives.common.guard import guard_folder
from fives.lexicon.diff import changed_files, changes
from fives.lexicon.manifest import MANIFEST
from fives.lexicon.package import Contents
from fives.lexicon.provenance import Provenance
from fives.lexicon.release import Release
from fives.lexicon.settings import Project


def destination(out: Path | None, project: Project, origin: Provenance) -> Path:
    """Lists built to order never take a standard release's place."""
    build = project.build
    if out is None:
        out = build / ("custom" if origin.custom else "releases") / origin.version
    standard = {project.language.bundled / "releases", real(build / "releases")}
    if origin.custom and standard & {real(out), *real(out).parents}:
        raise InputError(f"{out} is kept for the standard lists. Choose another --out.")
    _check_destination(out)
    guard_folder(out, project.files)
    return out


def install(files: Contents, out: Path, *, replace: bool = False) -> bool:
    """False if exactly this release was there already."""
    _check_destination(out)
    if not (out / MANIFEST).exists():
        write_folder(out, files)
        return True
    if holds(out, files):
        return False
    old, new = Release(out), Release(files)
    if not old.is_custom:
        raise FivesError(_refusal(old, new))
    if old.version == new.version and holds(out, {n: files[n] for n in files if n != MANIFEST}):
        write_file(out / MANIFEST, files[MANIFEST])  # the user's files have only moved
    elif not replace:
        raise FivesError(_refusal(old, new))
    elif strangers := names_in(out) - {MANIFEST, *old.package.checksums}:
        raise InputError(f"{out} also holds {sample(sorted(strangers))}. Move that out first.")
    else:
        stale = names_in(out) - files.keys()
        write_folder(out, files)
        for name in stale:
            (out / name).unlink()
    return True


def _check_destination(out: Path) -> None:
    if out.exists() and (not out.is_dir() or ((names := names_in(out)) and MANIFEST not in names)):
        raise InputError(f"{out} is in use and is not a release. Name a new or empty folder.")


def _refusal(old: Release, new: Release) -> str:
    if old.manifest == new.manifest and (damage := old.package.faults()):
        return damage[0]
    summary = [f"{c.title}: {len(c.words):,} ({sample(c.words, 5)})" for c in changes(old, new)]
    summary.append(f"files: {', '.join([*changed_files(old, new), MANIFEST])}")
    if old.is_custom:
        way_out = "Choose another --out, or give --replace."
    elif new.is_custom:
        way_out = "Lists built to order need a folder of their own: choose another --out."
    else:
        way_out = "To publish this, raise `version` in params.yaml, or choose another --out."
    heading = f"{old.path} already holds version {old.version}, which never changes."
    return "\n  ".join([f"{heading} This build differs:", *summary]) + f"\n{way_out}"
