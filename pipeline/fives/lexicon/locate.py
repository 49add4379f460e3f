"""Finding the release that a user means."""

import os
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from semver import Version

from fives.common import paths
from fives.common.errors import FivesError, InputError
from fives.language import ENGLISH, Language, load_language
from fives.lexicon.release import Release
from fives.lexicon.settings import PARAMS

_VERSION = re.compile(r"(\d+)\.(\d+)\.(\d+)(?:-([^+]+))?")


class Lists(NamedTuple):
    """Which lists are asked for."""

    name: str | None = None  # a folder or a version
    language: str | None = None  # by default that of the named lists, or else English

    @property
    def named(self) -> str:
        """`--lists`, or else `FIVES_LISTS`. Empty for the standard lists."""
        return self.name or os.environ.get("FIVES_LISTS", "")

    def or_as_in(self, params: Path | None) -> "Lists":
        """If nothing is asked for, the standard lists of the language that the settings name."""
        if not params or self.named or self.language:
            return self
        from fives.lexicon.params import values_in

        return Lists(language=values_in(params).get("language"))


STANDARD = Lists()


def load(lists: Lists | str | os.PathLike[str] = STANDARD) -> Release:
    """The release in a folder or of a version; else the newest bundled."""
    lists = lists if isinstance(lists, Lists) else Lists(os.fspath(lists))
    language = load_language(lists.language or ENGLISH)
    release = Release(_locate(lists.named, language)) if lists.named else newest(language)
    if lists.language and release.language is not language:
        raise InputError(
            f"{lists.named} is in {release.language.name}, and not in {language.name}. Name other "
            f"lists{'' if lists.name else ' in FIVES_LISTS'}, or leave out --language."
        )
    return release


def _locate(name: str, language: Language) -> Path:
    path = Path(os.path.expanduser(name))  # noqa: PTH111  # which never raises
    if os.path.exists(path):  # noqa: PTH110
        return path
    bundled = bundled_versions(language)
    for release in [*bundled, *versions_in(language.folder_in(Path("build")) / "releases")]:
        if release.name == name:
            return release
    known = ", ".join(release.name for release in bundled)
    raise InputError(
        f"{name} is neither a folder nor a known version ({known}). Name one of those."
    )


@cache
def newest(language: Language) -> Release:
    """The standard lists, whatever the environment says."""
    if not (found := bundled_versions(language)):
        raise FivesError(f"Fives has no {language.name} lists. Build some, and give --lists.")
    return Release(found[-1])


def bundled_versions(language: Language) -> list[Path]:
    return versions_in(language.bundled / "releases")


def unused_settings(lists: Lists) -> str | None:
    """What to tell someone who gets the standard lists in a folder with settings of its own."""
    if lists.named:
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
    language = load_language(lists.language or ENGLISH)
    built = max(
        (language.folder_in(Path("build")) / "custom").glob("[0-9]*"),
        key=os.path.getmtime,
        default=None,
    )
    way = (
        f"give --lists {built}"
        if built
        else "run `fives build --out lists`, and give --lists lists"
    )
    return (
        f"The standard {language.name} lists, {newest(language).version}, answer here, without "
        f"this folder's {PARAMS}. To use its settings, {way}."
    )


def version_before(release: Release) -> Path | None:
    beside = versions_in(release.path.parent) if release.path else []
    earlier = [
        path
        for path in [*bundled_versions(release.language), *beside]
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
