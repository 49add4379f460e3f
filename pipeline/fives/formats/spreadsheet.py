"""Excel workbooks. Each sheet with text in it is a list.

A workbook is read as text with a line for each row and tabs between the cells, so that it is
scanned like any other file.
"""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from fives.common.errors import InputError
from fives.formats.columns import Row, table_entries
from fives.formats.delimited import split_row
from fives.formats.headers import HEAD_ROWS
from fives.formats.items import Choice, Item, Report, chosen, is_phrase, is_word, mostly
from fives.formats.text import MAX_BYTES, Text, too_large

# What openpyxl would drop from a workbook that it saves.
_UNKEPT = ("xl/drawings/drawing", "xl/media/", "xl/vbaProject", "xl/threadedComments/")


@dataclass(frozen=True)
class Workbook(Text):
    rows: tuple[tuple[str, int], ...] = ()  # for each line, its sheet and its number there

    def line_numbers(self, offsets: Iterable[int]) -> list[int]:
        return [row for _, row in self.places(offsets)]

    def places(self, offsets: Iterable[int]) -> list[tuple[str, int]]:
        return [self.rows[line - 1] for line in super().line_numbers(offsets)]


def is_workbook(content: bytes) -> bool:
    return content.startswith(b"PK\x03\x04") and b"xl/" in content


def decode(name: str, content: bytes) -> Workbook:
    lines = {}
    with _opened(name, content, read_only=True, data_only=True) as book:
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # some programs record them wrongly, which would hide rows
            for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
                cells = ("" if v is None else re.sub(r"[\t\r\n]", " ", str(v)) for v in values)
                if (line := "\t".join(cells)).strip():
                    lines[sheet.title, number] = line
    text = "\n".join(lines.values())
    return Workbook(name, text, text, rows=tuple(lines))


def entries(book: Workbook, choice: Choice, report: Report) -> list[Item]:
    sheets: dict[str, list[Row]] = {}
    for (title, _), (start, line) in zip(book.rows, book.lines(), strict=True):
        row = split_row(line.split("\t"), start, start, start + len(line))
        sheets.setdefault(title, []).append(row)
    lists = [sheet for sheet in sheets.items() if _has_words(sheet[1])] or list(sheets.items())
    prose = [sheet for sheet in sheets.items() if sheet[0] not in dict(lists)]
    taken = chosen(book.name, lists, choice.key, report, prose)
    for _, rows in () if choice.key else prose:
        report.skip("sheet of prose", book.view[rows[0].first : rows[-1].last], rows[0].first)
    report.unscanned += [(rows[0].first, rows[-1].last) for _, rows in lists if rows not in taken]
    return [
        item
        for title, rows in sheets.items()
        if rows in taken
        for item in table_entries(book, rows, choice.column, report, name=title)
    ]


def edited(book: Workbook, content: bytes, changes: list[tuple[Item, str | None]]) -> bytes:
    """With new text in each item's cell. None removes the item."""
    with _opened(book.name, content, rich_text=True) as opened:
        if any(
            part.startswith(_UNKEPT) for part in zipfile.ZipFile(io.BytesIO(content)).namelist()
        ):
            raise InputError(
                f"{book.name} has charts, pictures or macros, which --fix would lose. "
                "Remove the faulty rows yourself, or write the sound words with --clean."
            )
        cells = (cell for sheet in opened.worksheets for row in sheet.iter_rows() for cell in row)
        # Formulas and links name rows, so then a row is emptied and the rest stay in place.
        fixed = any(cell.data_type == "f" or cell.hyperlink for cell in cells)
        emptied: dict[str, list[int]] = {}
        places = book.places(item.start for item, _ in changes)
        for (item, new), (title, row) in zip(changes, places, strict=True):
            column = book.view.count("\t", book.view.rfind("\n", 0, item.start) + 1, item.start)
            whole_row = new is None and item.group.layout != "cells"
            for cell in opened[title][row] if whole_row else [opened[title].cell(row, column + 1)]:
                if cell.value is not None:
                    cell.value, cell.hyperlink = new, None
            if whole_row:
                emptied.setdefault(title, []).append(row)
        for title, rows in emptied.items():
            if not (fixed or opened[title].merged_cells.ranges or opened[title].tables):
                _close_up(opened[title], sorted(rows))
        opened.save(out := io.BytesIO())
    return out.getvalue()


def _has_words(rows: list[Row]) -> bool:
    def is_an_entry(cell: str) -> bool:
        return is_word(cell) or (is_phrase(cell) and len(cell.split()) < 4 and len(rows) > 3)

    return mostly(any(map(is_an_entry, row.cells)) for row in rows[:HEAD_ROWS])


def _close_up(sheet: Any, emptied: list[int]) -> None:
    """Each block of rows moves once; deleting row by row would move them all each time."""
    last_row, last_column = sheet.max_row, sheet.cell(1, sheet.max_column).column_letter
    for gone, (row, following) in enumerate(
        zip(emptied, [*emptied[1:], last_row + 1], strict=True)
    ):
        if row + 1 < following:
            sheet.move_range(f"A{row + 1}:{last_column}{following - 1}", rows=-gone - 1)
    sheet.delete_rows(last_row - len(emptied) + 1, len(emptied))


@contextmanager
def _opened(name: str, content: bytes, **options: bool) -> Iterator[Any]:
    import openpyxl

    try:
        if sum(i.file_size for i in zipfile.ZipFile(io.BytesIO(content)).infolist()) > MAX_BYTES:
            raise too_large(f"{name}, unzipped,")
        with warnings.catch_warnings(action="ignore"):
            yield openpyxl.load_workbook(io.BytesIO(content), **options)
    except InputError:
        raise
    except Exception as error:  # openpyxl raises whatever its XML and zip readers do
        raise InputError(f"{name} is a damaged workbook ({error}). Save it again.") from error
