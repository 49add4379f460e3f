"""Entries as JSON and as CSV."""

from collections.abc import Iterable, Mapping
from itertools import chain
from typing import Any

from fives.common.spelling import Word
from fives.lexicon.codes import SHAPE_FAULTS
from fives.lexicon.entry import Entry
from fives.lexicon.wordlist import WordList
from fives.terminal import printable

_FIELDS = tuple(Entry.__annotations__)


def record(entry: Entry) -> dict[str, Any]:
    return {name: getattr(entry, name) for name in _FIELDS}


def record_with_shape_aside(wordlist: WordList, entry: Entry) -> dict[str, Any]:
    fields = record(entry)
    if entry.reason in SHAPE_FAULTS:
        fields["shape_aside"] = record(wordlist.shape_aside(entry.word))
    return fields


def entries_csv(entries: Iterable[Entry], **more: Mapping[Word, object]) -> bytes:
    """`more` has further columns, each by word."""
    from fives.formats.delimited import csv_bytes

    def row(entry: Entry) -> list[object]:
        cells = record(entry) | {"word": printable(entry.word)}
        own = (" ".join(cell) if isinstance(cell, tuple) else cell for cell in cells.values())
        return [*own, *(column[entry.word] for column in more.values())]

    return csv_bytes(chain([[*_FIELDS, *more]], map(row, entries)))
