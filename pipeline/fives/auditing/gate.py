"""The gate behind `--fail-on`. It searches the whole file, not only the list that was judged."""

import re
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from fives.auditing.audited import Audited
from fives.auditing.findings import kinds_in
from fives.common.spelling import Word
from fives.formats import scanning
from fives.lexicon.codes import OFFENSIVE
from fives.lexicon.wordfile import word_of

# Any text has names and rare words in it, so only these kinds are looked for outside the list.
_SCANNED = (*OFFENSIVE, "blocked", "mature")
_CAMEL_CASE = re.compile(r"(?<=[a-z]{3})(?=[A-Z][a-z])")


class Outside(NamedTuple):
    """A flagged word that is no entry of the list."""

    line: int
    word: Word
    kind: str


class Verdict(NamedTuple):
    kinds: list[str]  # that the list has
    outside: list[Outside]
    doubt: str | None  # why the file cannot pass, though nothing may have been found

    @property
    def fails(self) -> bool:
        return bool(self.kinds or self.outside)


def gate(audited: Audited) -> Verdict:
    """The faults of past days do not count: nothing can be done about them."""
    if not (kinds := audited.job.game.fail_on):
        return Verdict([], [], None)
    return Verdict(list(audited.coming_faults(kinds)), _outside(audited, kinds), _doubt(audited))


def _outside(audited: Audited, kinds: Collection[str]) -> list[Outside]:
    file, findings, language = audited.file, audited.findings, audited.file.language
    implied = ("slur", "blocked", *(["sensitive"] if findings.as_targets else []))
    wanted = [kind for kind in _SCANNED if kind in kinds or ("any" in kinds and kind in implied)]
    failing = {word for words in findings.having(kinds).values() for word in words}

    @cache
    def kind_of(text: str) -> str | None:
        return next(filter(kinds_in(findings.wordlist, text).__contains__, wanted), None)

    @cache
    def flagged(piece: str) -> list[tuple[Word, str]]:
        if (word := word_of(piece, language)) in file.counts and word not in failing:
            return []  # it has been judged
        readings = dict.fromkeys([word, word_of(_CAMEL_CASE.sub(" ", piece), language)])
        whole = [text for text in readings if text.islower() and kind_of(text)]
        parts = [part for text in whole for part in language.words_in(text)]
        # The words that are to blame; else the word that they make together; else all of it.
        blamed = [*filter(kind_of, parts)] or [
            *filter(kind_of, ["".join(parts)] * bool(parts)),
            *whole,
        ][:1]
        return [(text, kind_of(text) or "") for text in blamed if findings.kinds_of(text)]

    pieces = scanning.find(file.document, lambda piece: bool(flagged(piece))) if wanted else []
    lines = file.document.text.line_numbers(offset for offset, _ in pieces)
    entries = [n for n, word in enumerate(file.each) if word in failing] if pieces else []
    judged = {
        (place.line, part)
        for place in audited.places(entries)
        for part in {place.word, *language.words_in(place.word)}
    }
    found = (
        Outside(line, word, kind)
        for line, piece in zip(lines, pieces, strict=True)
        for word, kind in flagged(piece.text)
        if (line, word) not in judged
    )
    return list(dict.fromkeys(found))


def _doubt(audited: Audited) -> str | None:
    document = audited.file.document
    if audited.findings.foreign or not audited.findings.native:
        return f"{document.path} does not look like {audited.file.language.name} words."
    for offset, doubt in scanning.doubts(document):
        return str(document.text.fault(offset, f"{doubt}."))
    return None
