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


Columns = Mapping[str, Mapping[Word, object]]  # further fields, each by word


def record(entry: Entry, more: Columns | None = None) -> dict[str, Any]:
    fields = {name: getattr(entry, name) for name in _FIELDS}
    return fields | {name: more[name][entry.word] for name in more} if more else fields


def record_with_shape_aside(wordlist: WordList, entry: Entry, more: Columns) -> dict[str, Any]:
    fields = record(entry, more)
    if entry.reason in SHAPE_FAULTS:
        fields["shape_aside"] = record(wordlist.shape_aside(entry.word))
    return fields


def entries_csv(entries: Iterable[Entry], more: Columns) -> bytes:
    from fives.formats.delimited import csv_bytes

    def row(entry: Entry) -> list[object]:
        cells = record(entry, more) | {"word": printable(entry.word)}
        return [" ".join(cell) if isinstance(cell, tuple) else cell for cell in cells.values()]

    return csv_bytes(chain([[*_FIELDS, *more]], map(row, entries)))
