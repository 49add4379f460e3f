"""CSV, TSV and their like, such as `WORD;50` and `word:50`.

The standard library's reader gives no places, and takes an unclosed quote to run to the end.
"""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

from fives.formats.columns import HEAD_ROWS, Row, table_entries
from fives.formats.items import NOWHERE, Choice, Item, Report, is_word, without_comment
from fives.formats.text import Text, is_comment

DELIMITERS = "\t;,|"

_DECLARED = re.compile(r' ?"?sep=(.)"? ?\n')
_QUOTED = re.compile(r' *+"((?:[^"]++|"")*+)" *+')
_HEAD_BYTES = 2**16


def find_delimiter(text: Text) -> str | None:
    """The mark that splits the first lines most evenly, if any splits them."""
    if declared := _DECLARED.match(text.view):
        return declared[1]
    lines = text.view[:_HEAD_BYTES].split("\n", 4 * HEAD_ROWS)[: 4 * HEAD_ROWS]
    lines = [re.sub(r'"[^"]*"', "q", line) for line in lines if not is_comment(line)]
    lines = [without_comment(line).strip().removesuffix(":") for line in lines if line.strip()]
    shares = {mark: sum(mark in line for line in lines) for mark in f"{DELIMITERS}:"}
    best = max(DELIMITERS, key=shares.__getitem__)
    found = (mark for mark in (best, ":") if shares[mark] and 2 * shares[mark] >= len(lines))
    return next(found, None)


def entries(text: Text, delimiter: str, choice: Choice, report: Report) -> Iterator[Item]:
    def cell_items(row: Row, places: Sequence[int]) -> Iterable[Item]:
        spans = cell_spans(text, delimiter, row.start)
        alone = len(places) < sum(map(bool, row.cells))  # its place in the row must stay
        for place in places:
            start, end = spans[place]
            before = start - 1 if place and not alone else NOWHERE
            after = end if place + 1 < len(spans) and not alone else NOWHERE
            cell = without_comment(text.view[start:end])
            start, end = start + len(cell) - len(cell.lstrip()), start + len(cell.rstrip())
            yield Item(without_comment(row.cells[place]), start, start, end, before, after)

    def watched(report: Report) -> Iterator[Row]:
        for row in rows(text, delimiter):
            if swallowed := swallowed_rows(text, row, delimiter):
                report.skip("quoted cell that runs over several rows", swallowed, row.start)
            yield row

    return table_entries(text.name, watched, choice.column, report, cell_items)


def rows(text: Text, delimiter: str) -> Iterator[Row]:
    """Each row, with its cells unpadded and unquoted."""
    declared = _DECLARED.match(text.view)
    resume = 0
    for start, line in text.lines(declared.end() if declared else 0):
        if start < resume:
            continue
        if '"' not in line or line.lstrip().startswith(("#", "//")):
            yield Row([cell.strip() for cell in line.split(delimiter)], start, start + len(line))
        else:
            cells = list(_cells(text, delimiter, start))
            resume = cells[-1][2] + 1
            yield Row([cell.strip() for cell, _, _ in cells], start, cells[-1][2])


def cell_spans(text: Text, delimiter: str, row_start: int) -> list[tuple[int, int]]:
    return [(start, end) for _, start, end in _cells(text, delimiter, row_start)]


def swallowed_rows(text: Text, row: Row, delimiter: str) -> str:
    """The lines within a row's quotes that look like rows: two stray quotes may have paired."""
    if text.view.find("\n", row.start, row.end) < 0:
        return ""
    inner = text.view[row.start : row.end].split("\n")[1:]
    alike = (line for line in inner if line.count(delimiter) >= len(row.cells) - 1)
    return " ".join(line for line in alike if any(map(is_word, line.split(delimiter))))


def _cells(text: Text, delimiter: str, start: int) -> Iterator[tuple[str, int, int]]:
    view, plain = text.view, re.compile(f"[^{re.escape(delimiter)}\n]*+")
    while True:
        cell = plain.match(view, start)
        assert cell, "the pattern matches the empty text"
        value, end = cell[0], cell.end()
        if value.lstrip(" ").startswith('"'):
            quoted = _QUOTED.match(view, start)
            if quoted and view[quoted.end() : quoted.end() + 1] in ("", "\n", delimiter):
                value, end = quoted[1].replace('""', '"'), quoted.end()
            elif not quoted or "\n" in quoted[0]:
                raise text.fault(start, "a quote is never closed. Close it, or remove it.")
        yield value, start, end
        if view[end : end + 1] != delimiter:
            return
        start = end + 1


def csv_bytes(table: Iterable[Iterable[object]], delimiter: str = ",") -> bytes:
    """CSV in which no cell can run as a spreadsheet formula."""
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter, lineterminator="\n").writerows(
        [f"'{c}" if isinstance(c, str) and c.startswith(tuple("=+-@\t\r")) else c for c in row]
        for row in table
    )
    return out.getvalue().encode()
