"""Checking that a release is whole and agrees with itself, and that the lexicon is whole."""

import json
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path

from fives.common.errors import FivesError, sample
from fives.common.files import sha256, unix_lines
from fives.common.spelling import anagram_key
from fives.formats.text import read_bytes
from fives.lexicon import store
from fives.lexicon.codes import REASONS, TIERS, status_for
from fives.lexicon.locate import newest
from fives.lexicon.manifest import UserFile
from fives.lexicon.params import values_checksum
from fives.lexicon.release import WORD_COLUMNS, Release

_REQUIRED = (
    *("targets.txt", "guesses.txt", "words.csv", "rejected.csv", "anagrams.json"),
    *("common.txt", "NOTICE"),
)


def release_faults(release: Release) -> list[str]:
    package = release.package
    try:
        return package.faults(*_REQUIRED) or [
            f"{package.where(name)} {fault}: {sample(sorted(words))}."
            for name, fault, offenders in _disagreements(release)
            if (words := list(offenders))
        ]
    except FivesError as error:
        return [str(error)]


def lexicon_faults(release: Release) -> list[str]:
    """Of the lexicon that answers for the words of other shapes."""
    try:
        lexicon = release.lexicon
    except FivesError as error:
        return [str(error)]
    package, language = lexicon.package, lexicon.language
    is_bundled = package.path == language.bundled / "lexicon"
    if is_bundled and lexicon.checksum != newest(language).manifest.fives.lexicon:
        fault = f"is not the one that release {newest(language).version} was built from"
        return [str(package.damaged(store.MANIFEST, fault))]
    return package.faults(*map(store.table_name, range(1, store.LAST_TABLE + 1)))


def changed_inputs(release: Release) -> dict[str, str]:
    """The user's files that are not as they were at the build: "changed" or "missing"."""
    own = release.manifest.fives
    digests = [
        *own.settings.dictionary.lists,
        *(d for ds in own.settings.edits.values() for d in ds),
    ]
    files = own.files or [UserFile(digest.name, digest.sha256) for digest in digests]
    # A release does not say where its project is: it is above the release, or else here.
    folders = [*(release.path.resolve().parents if release.path else ()), Path()]
    found = {}
    for file in files:
        places = [folder / file.path for folder in folders if _is_file(folder / file.path)]
        if not any(_matches(place, file) for place in places):
            found[file.path] = "changed" if places else "missing"
    return found


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:
        return False


def _matches(path: Path, file: UserFile) -> bool:
    try:
        if file.settings:
            return file.sha256 == values_checksum(path)
        content = read_bytes(path)
        checkouts = (content, unix_lines(content), unix_lines(content).replace(b"\n", b"\r\n"))
        return file.sha256 in map(sha256, checkouts)
    except FivesError:
        return False


def _disagreements(release: Release) -> Iterator[tuple[str, str, Iterable[str]]]:
    package, guesses = release.package, set(release.guesses)
    counts = release.counts
    for name in ("targets", "guesses", "common"):
        words = getattr(release, name)
        unordered = (b for a, b in pairwise(words) if a >= b)
        yield f"{name}.txt", "is out of order or repeats a word", unordered
        miscounted = [f"{len(words)}"] if getattr(counts, name) != len(words) else []
        yield f"{name}.txt", "has another count than the manifest", miscounted
    yield (
        "guesses.txt",
        "has words of the wrong shape",
        (w for w in guesses if release.shape.fault(w, release.language)),
    )
    yield "targets.txt", "has words that are not guesses", set(release.targets) - guesses

    table = package.rows("words.csv", *WORD_COLUMNS)
    rows = {row[0]: dict(zip(WORD_COLUMNS, row, strict=False)) for row in table}
    yield "words.csv", "disagrees with guesses.txt", guesses ^ rows.keys()
    targets = {word for word, row in rows.items() if row["status"] == "target"}
    yield "words.csv", "disagrees with targets.txt", targets ^ set(release.targets)
    yield "words.csv", "has impossible verdicts", (w for w in rows if not _is_possible(rows[w]))
    offensive = {word for word, row in rows.items() if "offensive" in row["tags"]}
    yield "common.txt", "has offensive words", offensive.intersection(release.common)

    rejected = {row[0]: row[1] for row in package.rows("rejected.csv", "word", "reason")}
    yield "rejected.csv", "has accepted words", guesses & rejected.keys()
    known = {code for code in REASONS if status_for(code) == "rejected"}
    yield "rejected.csv", "has unknown reasons", (w for w in rejected if rejected[w] not in known)
    try:
        groups = json.loads(package.text("anagrams.json")).items()
        grouped = {(key, word) for key, words in groups for word in words}
    except (ValueError, AttributeError, TypeError, RecursionError):
        grouped = set()
    misplaced = {str(word) for _, word in grouped ^ {(anagram_key(word), word) for word in guesses}}
    yield "anagrams.json", "disagrees with guesses.txt", misplaced


def _is_possible(row: dict[str, str]) -> bool:
    reason, familiarity = row["reason"], row["familiarity"]
    return (
        (not reason or reason in REASONS)
        and status_for(reason) == row["status"] != "rejected"
        and row["tier"] in TIERS
        and familiarity.replace(".", "", 1).isdecimal()
        and float(familiarity) <= 1
    )
