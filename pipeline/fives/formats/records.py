"""Tables whose columns are known by their headings: overrides, labels, ratings, schedules."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from fives.errors import InputError
from fives.formats.columns import HEAD_ROWS, Row, heading
from fives.formats.delimited import DELIMITERS, rows, swallowed_rows
from fives.formats.text import Text, is_comment, open_text

_FORMAT = re.compile(r'^ ?"?# *format: *([0-9]{1,9})', re.MULTILINE)


class Header(NamedTuple):
    row: Row
    delimiter: str
    places: dict[str, int | None]


def read_records(
    path: Path,
    columns: Mapping[str, Sequence[str]],
    optional: Sequence[str] = (),
    newest_format: int | None = None,
) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row with its line. `columns` gives the headings that each column may have."""
    text = open_text(path)
    header, line, counted = find_header(text, columns, optional, newest_format), 1, 0
    for row in rows_under(text, header):
        line, counted = line + text.view.count("\n", counted, row.start), row.start
        yield line, {name: cell(row, place) for name, place in header.places.items()}


def find_header(
    text: Text,
    columns: Mapping[str, Sequence[str]],
    optional: Sequence[str] = (),
    newest_format: int | None = None,
) -> Header:
    """Wherever it stands. A table without a `# format: N` line is in format 1."""
    declared = _FORMAT.search(text.view)
    if newest_format and declared and int(declared[1]) > newest_format:
        raise InputError(f"{text.name} is in format {declared[1]}, which needs a newer Fives.")
    required = [name for name in columns if name not in optional]
    for delimiter in DELIMITERS:
        above: list[Row] = []
        for row in islice(rows(text, delimiter), HEAD_ROWS):
            headings = list(map(heading, row.cells))
            places = {
                name: next((headings.index(h) for h in names if h in headings), None)
                for name, names in columns.items()
            }
            if all(places[name] is not None for name in required):
                header = Header(row, delimiter, places)
                _check_nothing_is_above(text, header, above, required)
                return header
            above.append(row)
    raise InputError(f"{text.name} has no header row naming {' and '.join(required)}. Add one.")


def rows_under(text: Text, header: Header) -> Iterator[Row]:
    for row in rows(text, header.delimiter):
        if row.start <= header.row.start or not _is_data(row) or row.cells == header.row.cells:
            continue
        if swallowed_rows(text, row, header.delimiter):
            raise text.fault(row.start, "a quote runs on over later rows. Close it on its line.")
        yield row


def cell(row: Row, place: int | None) -> str:
    return row.cells[place] if place is not None and place < len(row.cells) else ""


def _is_data(row: Row) -> bool:
    return any(row.cells) and not is_comment(row.cells[0])


def _check_nothing_is_above(
    text: Text, header: Header, above: list[Row], required: list[str]
) -> None:
    """Sorting a sheet with its header puts rows above it, where they would pass for a title."""
    below = next(rows_under(text, header), None)
    for row in filter(_is_data, above):
        cells = [cell(row, header.places[name]) for name in required]
        alike = below and all(
            mine and " " not in mine and _looks(mine) == _looks(cell(below, header.places[name]))
            for mine, name in zip(cells, required, strict=True)
        )
        if alike:
            raise text.fault(row.start, "this row stands above the header. Move it below.")


def _looks(cell: str) -> tuple[bool, bool]:
    return cell[:1].isdigit(), cell.islower()
