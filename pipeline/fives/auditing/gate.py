"""The gate behind `--fail-on`. It searches the whole file, not only the list that was judged."""

import re
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from fives.auditing.findings import Findings, audit_file, kinds_in
from fives.formats import scanning
from fives.lexicon.codes import OFFENSIVE
from fives.lexicon.cut import Cut
from fives.lexicon.wordfile import WordFile, word_of
from fives.spelling import Word

# Any text has names and rare words in it, so only these kinds are looked for outside the list.
_SCANNED = (*OFFENSIVE, "blocked", "mature")
_CAMEL_CASE = re.compile(r"(?<=[a-z]{3})(?=[A-Z][a-z])")


class Outside(NamedTuple):
    """A flagged word that is no entry of the list."""

    line: int
    word: Word
    kind: str


class Verdict(NamedTuple):
    within: dict[str, list[Word]]  # by kind
    outside: list[Outside]
    doubt: str | None  # why the file cannot pass, though nothing may have been found

    @property
    def fails(self) -> bool:
        return bool(self.within or self.outside)


def gate(file: WordFile, findings: Findings, kinds: Collection[str]) -> Verdict:
    if not kinds:
        return Verdict({}, [], None)
    within = findings.having(kinds)
    return Verdict(within, _outside(file, findings, kinds, within), _doubt(file, findings))


def scan_only(file: WordFile, cut: Cut, kinds: Collection[str], *, as_targets: bool) -> Verdict:
    """For a file in which no list could be chosen."""
    return Verdict(
        {}, _outside(file, audit_file(file, cut, as_targets=as_targets), kinds, {}), None
    )


def _outside(
    file: WordFile, findings: Findings, kinds: Collection[str], within: dict[str, list[Word]]
) -> list[Outside]:
    implied = ("slur", "blocked", *(["sensitive"] if findings.as_targets else []))
    wanted = [kind for kind in _SCANNED if kind in kinds or ("any" in kinds and kind in implied)]
    failing = {word for words in within.values() for word in words}

    @cache
    def kind_of(word: Word) -> str | None:
        return next(filter(kinds_in(findings.cut, word).__contains__, wanted), None)

    def flagged(piece: str) -> list[tuple[Word, str]]:
        """The words that are to blame, or else the whole piece."""
        if (word := word_of(piece)) in file.counts and word not in failing:
            return []  # it has been judged
        readings = dict.fromkeys([word, word_of(_CAMEL_CASE.sub(" ", piece))])
        whole = [(text, kind) for text in readings if text.islower() and (kind := kind_of(text))]
        parts = dict.fromkeys(part for text, _ in whole for part in re.findall("[a-z]+", text))
        return [(part, kind) for part in parts if (kind := kind_of(part))] or [
            ("".join(parts) if kind_of("".join(parts)) else text, kind) for text, kind in whole[:1]
        ]

    pieces = scanning.find(file.document, lambda piece: bool(flagged(piece))) if wanted else []
    lines = file.document.text.line_numbers(offset for offset, _ in pieces)
    reported = {
        (line, part)
        for word, some in file.lines_of(failing if pieces else ()).items()
        for line in some
        for part in (word, *re.findall("[a-z]+", word))
    }
    found = (
        Outside(line, word, kind)
        for line, piece in zip(lines, pieces, strict=True)
        for word, kind in flagged(piece.text)
        if (line, word) not in reported
    )
    return list(dict.fromkeys(found))


def _doubt(file: WordFile, findings: Findings) -> str | None:
    if findings.foreign or not findings.english:
        return f"{file.path} does not look like English words, which is all that Fives judges."
    for offset, doubt in scanning.doubts(file.document):
        return str(file.document.text.fault(offset, f"{doubt}."))
    return None
