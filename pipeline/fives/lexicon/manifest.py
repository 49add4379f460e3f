"""What a release's `datapackage.json` says about it."""

from pathlib import Path
from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from fives.common.errors import InputError
from fives.lexicon.package import Contents, Package
from fives.lexicon.settings import ListSettings

FORMAT = 3  # 2 added ranges of lengths, and 3 languages. The earliest that will do is written
MANIFEST = "datapackage.json"

_ADVICE = (
    "The release is damaged: restore it, or build it again into a new folder with "
    "`fives build --out DIR`."
)


class Digest(Struct, frozen=True):
    name: str
    sha256: str


class RecordedDictionary(Struct, frozen=True):
    max_size: int
    lists: list[Digest]


class Recorded(ListSettings, frozen=True):
    """The settings of a build, with its files as their checksums."""

    dictionary: RecordedDictionary
    edits: dict[str, list[Digest]]


class UserFile(Struct, frozen=True):
    """Where a file of the user's was, from the folder of the build."""

    path: str
    sha256: str
    settings: bool = False  # then the checksum is of its values, so that a comment is no change


class Counts(Struct, frozen=True):
    spellings: int
    candidates: int
    rejected: int
    guesses: int
    targets: int
    anagram_groups: int
    common: int
    overridden: int


class Own(Struct, frozen=True):
    """What only Fives reads. Version 1.0.0 has no `lexicon` or `files`."""

    format: int
    custom: bool
    settings: Recorded
    inputs: dict[str, str]
    counts: Counts
    lexicon: str | None = None
    files: list[UserFile] = []
    language: str | UnsetType = UNSET  # English, if it is not there


class Resource(Struct, frozen=True):
    path: str
    hash: str


class Manifest(Struct, frozen=True):
    version: Annotated[str, Meta(max_length=200, pattern=r"^[^\x00]+\Z")]
    sources: list[dict[str, str]]
    fives: Own
    resources: list[Resource]


class _Format(Struct):
    format: int


class _AnyManifest(Struct):
    fives: _Format


def open_package(place: Path | Contents) -> tuple[Package, Manifest]:
    package = Package(place, MANIFEST, _ADVICE)
    if isinstance(place, Path) and not (place / MANIFEST).is_file():
        raise InputError(
            f"{place} is not a release: it has no {MANIFEST}. "
            "Name a folder that `fives build` made."
        )
    package.check_format(package.read_manifest(_AnyManifest).fives.format, FORMAT)
    manifest = package.read_manifest(Manifest)
    package.checksums = {resource.path: resource.hash for resource in manifest.resources}
    return package, manifest
