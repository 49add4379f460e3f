"""The plan of edits that mends a list."""

from collections.abc import Collection
from typing import NamedTuple

from fives.auditing.findings import Findings
from fives.errors import InputError
from fives.formats.editing import edited
from fives.lexicon.codes import SHAPE_FAULTS
from fives.lexicon.wordfile import WordFile
from fives.spelling import Word

_MANY = 20  # words; to lose so many on shape alone is more likely a forgotten option


class Edit(NamedTuple):
    line: int
    word: Word
    reason: str


class Plan(NamedTuple):
    edits: list[Edit]
    mended: WordFile  # as it was parsed again


def faulty(file: WordFile, findings: Findings, kinds: Collection[str]) -> dict[int, str]:
    """The worst kind of each entry that has one of `kinds`, by position."""
    found = findings.having(kinds or ["any"])
    duplicates = dict.fromkeys(file.duplicates if "duplicate" in found else (), "duplicate")
    worst = {
        w: kind for kind, words in reversed(found.items()) if kind != "duplicate" for w in words
    }
    return dict(
        sorted((duplicates | {n: worst[w] for n, w in enumerate(file.each) if w in worst}).items())
    )


def plan(file: WordFile, findings: Findings, kinds: Collection[str]) -> Plan:
    _check_fixable(file, findings, kinds)
    faults = faulty(file, findings, kinds)
    edits = [
        Edit(line, file.each[position], kind)
        for (position, kind), line in zip(faults.items(), file.lines(faults), strict=True)
    ]
    return Plan(edits, WordFile(edited(file.document, faults)) if faults else file)


def _check_fixable(file: WordFile, findings: Findings, kinds: Collection[str]) -> None:
    if findings.foreign:
        raise InputError(f"{findings.warning(file)} It is unchanged; --clean writes what is sound.")
    misshapen = sum(len(findings.faults.get(kind, ())) for kind in SHAPE_FAULTS)
    if not kinds and misshapen >= _MANY and findings.advice:
        raise InputError(
            f"--fix would remove {misshapen:,} words of {file.path} for their shape. "
            f"Give {findings.advice} to keep them, or --drop any if you mean it."
        )
