"""Finding the release that a user means."""

import os
import re
from functools import cache
from pathlib import Path

from semver import Version

from fives.common import paths
from fives.common.errors import FivesError, InputError
from fives.language import ENGLISH, load_language
from fives.lexicon.release import Release
from fives.lexicon.settings import PARAMS

_VERSION = re.compile(r"(\d+)\.(\d+)\.(\d+)(?:-([^+]+))?")


def named_lists(lists: str | os.PathLike[str] | None) -> str:
    """What the user asked for: `--lists`, or else `FIVES_LISTS`. Empty for the standard lists."""
    return os.fspath(lists or os.environ.get("FIVES_LISTS", ""))


def load(lists: str | os.PathLike[str] | None = None) -> Release:
    """The release in a folder or of a version; else the newest bundled."""
    return Release(_locate(name)) if (name := named_lists(lists)) else newest()


def _locate(name: str) -> Path:
    path = Path(os.path.expanduser(name))  # noqa: PTH111  # which never raises
    if os.path.exists(path):  # noqa: PTH110
        return path
    for release in [*_bundled(), *versions_in(Path("build", "releases"))]:
        if release.name == name:
            return release
    known = ", ".join(release.name for release in _bundled())
    raise InputError(
        f"{name} is neither a folder nor a known version ({known}). Name one of those."
    )


@cache
def newest() -> Release:
    """The standard lists, whatever the environment says."""
    return Release(_bundled()[-1])


def _bundled() -> list[Path]:
    if not (found := versions_in(paths.RELEASES)):
        raise FivesError(f"{paths.RELEASES} holds no release. Run `fives build`.")
    return found


def unused_settings(lists: str | None) -> str | None:
    """What to tell someone who gets the standard lists in a folder with settings of its own."""
    if named_lists(lists):
        return None
    try:
        own = Path(PARAMS).read_bytes() if Path(PARAMS).is_file() else b""
    except OSError:
        return None
    # Other tools keep a params.yaml too.
    if not re.search(rb"\b(shape|dictionary|targets|tiers|edits):", own.replace(b"\0", b"")):
        return None
    if own == paths.PARAMS.read_bytes():
        return None
    built = max(Path("build", "custom").glob("[0-9]*"), key=os.path.getmtime, default=None)
    way = (
        f"give --lists {built}"
        if built
        else "run `fives build --out lists`, and give --lists lists"
    )
    return (
        f"The standard lists, {_bundled()[-1].name}, answer here, without this folder's {PARAMS}. "
        f"To use its settings, {way}."
    )


def version_before(release: Release) -> Path | None:
    beside = versions_in(release.path.parent) if release.path else []
    earlier = [
        path
        for path in [*(_bundled() if release.language is load_language(ENGLISH) else ()), *beside]
        if version_order(path.name) < version_order(release.version)
    ]
    return max(earlier, key=lambda path: version_order(path.name), default=None)


def versions_in(folder: Path) -> list[Path]:
    """The releases in `folder`, oldest first."""
    found = [path for path in folder.glob("[0-9]*") if _VERSION.match(path.name)]
    return sorted(found, key=lambda path: version_order(path.name))


def version_order(version: str) -> Version:
    """Settings allow versions that are not strictly semantic, such as 1.02.0-my_try."""
    found = _VERSION.match(version)
    return Version(int(found[1]), int(found[2]), int(found[3]), found[4]) if found else Version(0)
