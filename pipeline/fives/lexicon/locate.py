"""Finding the release that a user means."""

import os
import re
from pathlib import Path

from fives import paths
from fives.errors import FivesError, InputError
from fives.lexicon.release import Lists, Release


def load(lists: str | os.PathLike[str] | None = None) -> Release:
    """The release in a folder or of a version; else `FIVES_LISTS`; else the newest bundled."""
    return Release(locate(lists))


def open_lists(lists: str | os.PathLike[str] | None = None) -> Lists:
    return Lists(locate(lists))


def locate(lists: str | os.PathLike[str] | None) -> Path:
    name = os.fspath(lists or os.environ.get("FIVES_LISTS", ""))
    bundled = versions_in(paths.RELEASES)
    if not name:
        if not bundled:
            raise FivesError(f"{paths.RELEASES} holds no release. Run `fives build`.")
        return bundled[-1]
    path = Path(name).expanduser()
    if path.exists():
        return path
    for release in [*bundled, *versions_in(Path("build", "releases"))]:
        if release.name == name:
            return release
    known = ", ".join(release.name for release in bundled)
    raise InputError(
        f"{name} is neither a folder nor a known version ({known}). Name one of those."
    )


def versions_in(folder: Path) -> list[Path]:
    """The releases in `folder`, oldest first."""
    found = [path for path in folder.glob("[0-9]*") if re.match(r"\d+\.\d+\.\d+", path.name)]
    return sorted(found, key=lambda path: version_order(path.name))


def version_order(version: str) -> tuple[list[int], bool, str]:
    numbers, _, prerelease = version.partition("+")[0].partition("-")
    return [int(n) for n in re.findall(r"\d+", numbers)], not prerelease, version
