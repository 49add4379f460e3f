"""Entries as JSON and as CSV."""

from collections.abc import Iterable
from itertools import chain
from typing import Any

from fives.lexicon.codes import SHAPE_FAULTS
from fives.lexicon.entry import Entry
from fives.lexicon.wordlist import WordList
from fives.terminal import printable

_FIELDS = ("word", "status", "reason", "familiarity", "tier", "tags", "lemma")


def record(entry: Entry) -> dict[str, Any]:
    return {name: getattr(entry, name) for name in _FIELDS}


def record_with_shape_aside(wordlist: WordList, entry: Entry) -> dict[str, Any]:
    fields = record(entry)
    if entry.reason in SHAPE_FAULTS:
        fields["shape_aside"] = record(wordlist.shape_aside(entry.word))
    return fields


def entries_csv(entries: Iterable[Entry]) -> bytes:
    from fives.formats.delimited import csv_bytes

    rows = (
        (record(e) | {"word": printable(e.word), "tags": " ".join(e.tags)}).values()
        for e in entries
    )
    return csv_bytes(chain([_FIELDS], rows))
