"""The version that a copy of each source says it is, or None. File names prove nothing."""

import gzip
import json
import re
import zlib
from pathlib import Path

from fives.common.files import sha256
from fives.upstream.extract import find
from fives.upstream.unpack import DEB_CONTROL

WORDNIK_SHA256 = "bfd1b4eb4ade1ba81e84c7e24248b9a1aecec9d9baa427453b367a83e30e0451"

_MOST_CHARACTERS = 20_000_000  # room for the record of every package on a system
_VERSION = r"\d[\w.+!-]*"
_SCOWL_DATE = r"\d{4}\.\d\d\.\d\d(?:\.\d+)?"


def scowl(folder: Path) -> str | None:
    lists = find(folder, "english-words.10").resolve().parent
    heading = rf"\(SCOWL\)\s+Version ({_SCOWL_DATE})"
    version = _stated(lists.parent / "VERSION", rf"\A({_SCOWL_DATE})\s*\Z")
    version = version or _stated(lists.parent / "README", heading)
    if version or not lists.match("usr/share/dict/scowl"):
        return version
    root = lists.parents[3]
    # The maker's part of the version, without Debian's epoch and revision.
    record = rf"^Package: scowl\n(?:.+\n)*?Version: (?:\d+:)?({_SCOWL_DATE})"
    return (
        _stated(root / DEB_CONTROL, record)
        or _stated(root / "usr/share/doc/scowl/README.gz", heading)
        or _stated(root / "var/lib/dpkg/status", record)  # slim systems install no READMEs
    )


def wordnet(folder: Path) -> str | None:
    nouns = find(folder, "data.noun").with_name("data.noun")
    return _stated(nouns, rf"^ +\d+ WordNet ({_VERSION}) Copyright")


def debian(package: str, data: str, folder: Path) -> str | None:
    """The maker's part of the version, from the `.deb` or from the record of what is installed."""
    record = rf"^Package: {package}\n(?:.+\n)*?Version: (?:\d+:)?(\d[\d.]*)"
    roots = [root for root in find(folder, data).resolve().parents if (root / "usr/share").is_dir()]
    files = (root / name for root in roots[:1] for name in (DEB_CONTROL, "var/lib/dpkg/status"))
    return next(filter(None, (_stated(file, record) for file in files)), None)


def lexique(folder: Path) -> str | None:
    """Its file's name is all that it says, and `extract` takes no other."""
    return "3.83" if find(folder, "Lexique383.txt").name == "Lexique383.txt" else None


def npm(package: str, data: str, folder: Path) -> str | None:
    file = find(folder, data)
    try:
        described = json.loads(_text(file.with_name("package.json")))
        # A loose file may lie beside the package.json of the user's own project.
        ours = described["name"] == package and file.name == data
        version = re.fullmatch(_VERSION, described["version"])
        return version[0] if ours and version else None
    except (ValueError, KeyError, TypeError):
        return None


def better_profanity(folder: Path) -> str | None:
    file = find(folder, "profanity_wordlist.txt").resolve()
    if not file.match("better_profanity/profanity_wordlist.txt"):
        return None
    root = file.parents[1]
    record = rf"^Name: better[-_]profanity\n(?:.+\n)*?Version: ({_VERSION})"
    records = [*root.glob("better_profanity-*.dist-info/METADATA"), root / "PKG-INFO"]
    stated = {_stated(path, record) for path in records} - {None}
    return stated.pop() if len(stated) == 1 else None


def wordnik(folder: Path) -> str | None:
    """The list says nothing of itself, so only its checksum can tell."""
    pinned = sha256(find(folder, "wordlist-*.txt").read_bytes()) == WORDNIK_SHA256
    return "20210729" if pinned else None


def _stated(path: Path, pattern: str) -> str | None:
    match = re.search(pattern, _text(path), flags=re.MULTILINE)
    return match[1] if match else None


def _text(path: Path) -> str:
    opener = gzip.open if path.suffix == ".gz" else open
    try:
        with opener(path, "rt", encoding="utf-8-sig", errors="replace") as file:
            return file.read(_MOST_CHARACTERS)
    except (OSError, EOFError, zlib.error):
        return ""
