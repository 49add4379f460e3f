"""A schedule's file: CSV of `date,word`, or JSON. Whatever else a row holds is kept."""

import datetime
import json
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from fives.common.dates import read_date
from fives.common.errors import InputError
from fives.common.files import json_bytes
from fives.common.spelling import Word
from fives.formats import records
from fives.formats.text import Text, decode, read_bytes, spliced

FORMAT = 1

Days = Mapping[datetime.date, Word]


class Stored(NamedTuple):
    days: dict[datetime.date, Word]
    updated: Callable[[Days], bytes]  # the file, with these days in it
    content: bytes = b""  # as it was read


def read_schedule(path: Path, fold: Callable[[str], Word], encoding: str | None = None) -> Stored:
    as_json = path.suffix.lower() == ".json"
    if content := read_bytes(path) if path.is_file() else b"":
        text = decode(str(path), content, encoding)
    else:
        blank = json_bytes({"format": FORMAT, "schedule": []}) if as_json else b"date,word\n"
        text = decode(str(path), blank)
    return (_from_json(text, fold) if as_json else _from_csv(text, fold))._replace(content=content)


def _add(days: dict[datetime.date, Any], date: object, row: object) -> None:
    if (day := read_date(date)) in days:
        raise InputError(f"{day} is there twice. Remove one.")
    days[day] = row


def _from_json(text: Text, fold: Callable[[str], Word]) -> Stored:
    rows: dict[datetime.date, dict[str, Any]] = {}
    try:
        stored = json.loads(text.view)
        stored = {"format": FORMAT, "schedule": stored} if isinstance(stored, list) else stored
        if stored["format"] > FORMAT:
            raise InputError(f"it is in format {stored['format']}, which needs a newer Fives.")
        for row in stored["schedule"]:
            _add(rows, row["date"], row)
        days = {day: fold(row["word"]) for day, row in rows.items()}
    except InputError as error:
        raise InputError(f"{text.name}: {error}") from None
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise InputError(
            f"{text.name} is not a schedule. Correct it, or name another file."
        ) from None

    def updated(new: Days) -> bytes:
        changed = {day: word for day, word in new.items() if days.get(day) != word}
        for day, word in changed.items():
            rows[day] = rows.get(day, {"date": str(day)}) | {"word": word}
        return json_bytes(stored | {"schedule": [rows[day] for day in sorted(rows)]})

    return Stored({day: word for day, word in days.items() if word}, updated)


def _from_csv(text: Text, fold: Callable[[str], Word]) -> Stored:
    columns = {"date": ["date", "day"], "word": ["word", "answer", "solution"]}
    header = records.find_header(text, columns, newest_format=FORMAT)
    date_at, word_at = (header.places[name] or 0 for name in columns)
    rows: dict[datetime.date, Any] = {}
    for row in records.rows_under(text, header):
        try:
            if len(row.cells) <= word_at:
                raise InputError("the row has no cell for a word. Add one, even an empty one.")
            _add(rows, records.cell(row, date_at), row)
        except InputError as error:
            raise text.fault(row.first, str(error)) from None
    days = {day: fold(row.cells[word_at]) for day, row in rows.items()}

    def updated(new: Days) -> bytes:
        """Rows that are there stay byte for byte. A new one goes before the next later date."""
        newline = found[0] if (found := re.search(r"\r\n?|\n", text.exact)) else "\n"
        exact = text.exact if text.exact.endswith(("\n", "\r")) else text.exact + newline
        edits, place = [], len(exact)
        for day in sorted({*new, *rows}, reverse=True):
            if day not in rows:
                cells = [""] * len(header.row.cells)
                cells[date_at], cells[word_at] = str(day), new[day]
                edits.append((place, place, header.delimiter.join(cells) + newline))
                continue
            place = rows[day].first
            if new.get(day, days[day]) != days[day]:
                start = rows[day].starts[word_at]
                edits.append((start, start + len(rows[day].cells[word_at]), new[day]))
        return text.encode(spliced(exact, reversed(edits)))

    return Stored({day: word for day, word in days.items() if word}, updated)
