"""Tables whose columns are known by their headings: overrides, labels, ratings, schedules."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, takewhile
from pathlib import Path
from typing import NamedTuple

from fives.common.errors import InputError
from fives.formats.columns import Row
from fives.formats.delimited import DELIMITERS, is_comment_row, rows, swallowed_rows
from fives.formats.headers import HEAD_ROWS, heading
from fives.formats.text import Text, open_text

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
    encoding: str | None = None,
) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row with its line. `columns` gives the headings that each column may have."""
    text = open_text(path, encoding)
    header, line, counted = find_header(text, columns, optional, newest_format), 1, 0
    for row in rows_under(text, header):
        line, counted = line + text.view.count("\n", counted, row.first), row.first
        yield line, {name: cell(row, place) for name, place in header.places.items()}


def find_header(
    text: Text,
    columns: Mapping[str, Sequence[str]],
    optional: Sequence[str] = (),
    newest_format: int | None = None,
) -> Header:
    """Wherever it stands. A table without a `# format: N` line is in format 1."""
    required = [name for name in columns if name not in optional]
    fault = InputError(f"{text.name} has no header row naming {' and '.join(required)}. Add one.")
    for delimiter in DELIMITERS:
        try:
            header = _header_with(text, delimiter, columns, required)
        except InputError as error:  # a quote may seem open only because of the wrong delimiter
            fault = error
            continue
        if header:
            _check_format(text, newest_format)
            _check_nothing_is_above(text, header, required)
            return header
    raise fault


def rows_under(text: Text, header: Header) -> Iterator[Row]:
    for row in rows(text, header.delimiter):
        if row.first <= header.row.first or not _is_data(row) or row.cells == header.row.cells:
            continue
        if swallowed_rows(text, row, header.delimiter):
            raise text.fault(row.first, "a quote runs on over later rows. Close it on its line.")
        yield row


def cell(row: Row, place: int | None) -> str:
    return row.cells[place] if place is not None and place < len(row.cells) else ""


def _header_with(
    text: Text, delimiter: str, columns: Mapping[str, Sequence[str]], required: list[str]
) -> Header | None:
    for row in islice(rows(text, delimiter), HEAD_ROWS):
        # A heading may have a second line, such as its unit.
        headings = [heading(cell.partition("\n")[0]) for cell in row.cells]
        whole = list(map(heading, row.cells))
        places = {
            name: next(
                (found.index(h) for h in names for found in (whole, headings) if h in found), None
            )
            for name, names in columns.items()
        }
        if all(places[name] is not None for name in required):
            return Header(row, delimiter, places)
    return None


def _check_format(text: Text, newest: int | None) -> None:
    declared = _FORMAT.search(text.view)
    if newest and declared and int(declared[1]) > newest:
        raise InputError(f"{text.name} is in format {declared[1]}, which needs a newer Fives.")


def _is_data(row: Row) -> bool:
    return any(row.cells) and not is_comment_row(row)


def _check_nothing_is_above(text: Text, header: Header, required: list[str]) -> None:
    """Sorting a sheet with its header puts rows above it, where they would pass for a title."""
    below = next(rows_under(text, header), None)
    above = takewhile(lambda row: row.first < header.row.first, rows(text, header.delimiter))
    for row in filter(_is_data, above):
        cells = [cell(row, header.places[name]) for name in required]
        alike = below and all(
            mine and " " not in mine and _looks(mine) == _looks(cell(below, header.places[name]))
            for mine, name in zip(cells, required, strict=True)
        )
        if alike:
            raise text.fault(row.first, "this row stands above the header. Move it below.")


def _looks(cell: str) -> tuple[bool, bool]:
    return cell[:1].isdigit(), cell.islower()
