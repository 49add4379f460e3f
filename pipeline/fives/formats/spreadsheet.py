"""Excel workbooks. Each sheet with text in it is a list, and an entry's place is its row."""

import io
import warnings
import zipfile
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from fives.errors import InputError
from fives.formats import text
from fives.formats.columns import HEAD_ROWS, Row, table_entries
from fives.formats.items import NOWHERE, Choice, Item, Report, chosen, is_word

# What openpyxl would drop from a workbook that it saves.
_UNKEPT = ("xl/drawings/drawing", "xl/media/", "xl/vbaProject", "xl/threadedComments/")


def is_workbook(content: bytes) -> bool:
    return content.startswith(b"PK\x03\x04") and b"xl/" in content


def entries(name: str, content: bytes, choice: Choice, report: Report) -> Iterator[Item]:
    """An item's `start` is its row and `end` its sheet. `after` is its column, if it goes alone."""

    def cell_items(row: Row, places: Sequence[int]) -> Iterable[Item]:
        return (Item(row.cells[n], row.start, row.start, row.end, after=n + 1) for n in places)

    with _opened(name, content, read_only=True, data_only=True) as book:
        sheets = [(sheet.title, list(_rows(sheet, n))) for n, sheet in enumerate(book.worksheets)]
    lists = [sheet for sheet in sheets if _has_words(sheet[1])] or [s for s in sheets if s[1]]
    prose = [sheet for sheet in sheets if sheet[1] and sheet not in lists]
    for _, rows in () if choice.key else prose:
        report.skip("sheet of prose", " ".join(" ".join(row.cells) for row in rows), rows[0].start)
    for rows in chosen(name, lists, choice.key, report, prose):
        yield from table_entries(name, partial(_again, rows), choice.column, report, cell_items)


def without(name: str, content: bytes, items: Collection[Item]) -> bytes:
    with _opened(name, content, rich_text=True) as book:
        if any(
            part.startswith(_UNKEPT) for part in zipfile.ZipFile(io.BytesIO(content)).namelist()
        ):
            raise InputError(
                f"{name} has charts, pictures or macros, which --fix would lose. "
                "Remove the faulty rows yourself, or write the sound words with --clean."
            )
        cells = (cell for sheet in book.worksheets for row in sheet.iter_rows() for cell in row)
        # Formulas and links name rows, so then a row is emptied and the rest stay in place.
        fixed = any(cell.data_type == "f" or cell.hyperlink for cell in cells)
        for number, sheet in enumerate(book.worksheets):
            gone = [item for item in items if item.end == number]
            for item in gone:
                for cell in sheet[item.start]:
                    if item.after in (NOWHERE, cell.column) and cell.value is not None:
                        cell.value = cell.hyperlink = None
            if not (fixed or sheet.merged_cells.ranges or sheet.tables):
                _close_up(sheet, sorted(item.start for item in gone if item.after == NOWHERE))
        book.save(out := io.BytesIO())
    return out.getvalue()


def _has_words(rows: list[Row]) -> bool:
    return 2 * sum(any(map(is_word, row.cells)) for row in rows[:HEAD_ROWS]) > len(rows[:HEAD_ROWS])


def _again(rows: list[Row], _: Report) -> Iterator[Row]:
    return iter(rows)


def _close_up(sheet: Any, emptied: list[int]) -> None:
    """Each block of rows moves once; deleting row by row would move them all each time."""
    if not emptied:
        return
    last_row, last_column = sheet.max_row, sheet.cell(1, sheet.max_column).column_letter
    for gone, (row, following) in enumerate(
        zip(emptied, [*emptied[1:], last_row + 1], strict=True)
    ):
        if row + 1 < following:
            sheet.move_range(f"A{row + 1}:{last_column}{following - 1}", rows=-gone - 1)
    sheet.delete_rows(last_row - len(emptied) + 1, len(emptied))


def _rows(sheet: Any, number: int) -> Iterator[Row]:
    sheet.reset_dimensions()  # some programs record them wrongly, which would hide rows
    for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
        if any(cells := ["" if value is None else str(value).strip() for value in values]):
            yield Row(cells, line, number)


@contextmanager
def _opened(name: str, content: bytes, **options: bool) -> Iterator[Any]:
    import openpyxl

    try:
        if (
            sum(i.file_size for i in zipfile.ZipFile(io.BytesIO(content)).infolist())
            > text.MAX_BYTES
        ):
            raise text.too_large(f"{name}, unzipped,")
        with warnings.catch_warnings(action="ignore"):
            yield openpyxl.load_workbook(io.BytesIO(content), **options)
    except InputError:
        raise
    except Exception as error:  # openpyxl raises whatever its XML and zip readers do
        raise InputError(f"{name} is a damaged workbook ({error}). Save it again.") from error
