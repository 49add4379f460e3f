"""Tables in Markdown. Each is called by the heading above it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from fives.formats.columns import Row, table_entries
from fives.formats.items import Choice, Item, Report, chosen
from fives.formats.text import Text

_RULE = re.compile(r"^(?=[^\n|]*+\|)(?=[^\n-]*+-)[-:| \t]++$", re.MULTILINE)
_BAR = re.compile(r"(?<!\\)\|")
_EMPHASIS = "*_` "


class _Table(NamedTuple):
    start: int
    end: int


def has_table(text: Text) -> bool:
    return bool(_RULE.search(text.view, 0, 2**20))


def entries(text: Text, choice: Choice, report: Report) -> Iterator[Item]:
    def cell_items(row: Row, places: Sequence[int]) -> Iterable[Item]:
        spans = list(_spans(text.view[row.start : row.end]))
        for place in places:
            start, end = (row.start + offset for offset in spans[place])
            yield Item(row.cells[place], start, start, end)

    for table in chosen(text.name, list(_tables(text, report)), choice.key, report):
        rows = partial(_rows, text, table)
        yield from table_entries(text.name, rows, choice.column, report, cell_items, headed=True)


def _tables(text: Text, report: Report) -> Iterator[tuple[str, _Table]]:
    title, count, opened, above = "", 0, None, (0, "")
    for start, line in (*text.lines(), (len(text.view), ""), (len(text.view), "")):
        if opened is not None:
            if "|" in line:
                continue
            count += 1
            yield title or f"table{count}", _Table(opened, start)
            title, opened = "", None
        if "|" in above[1] and _RULE.match(line):
            opened, above = above[0], (0, "")
            continue
        if above[1].lstrip().startswith("#"):
            title = above[1].strip("# ")
            report.skip("heading")
        elif above[1].strip():
            report.skip("line outside the table", above[1], above[0])
        above = start, line


def _rows(text: Text, table: _Table, _: Report) -> Iterator[Row]:
    for start, line in text.lines(*table):
        if not _RULE.match(line):
            cells = [line[first:last].strip(_EMPHASIS) for first, last in _spans(line)]
            yield Row(cells, start, start + len(line))


def _spans(line: str) -> Iterator[tuple[int, int]]:
    bars = [-1, *(bar.start() for bar in _BAR.finditer(line)), len(line)]
    for place in range(len(bars) - 1):
        first, last = bars[place] + 1, bars[place + 1]
        if line[first:last].strip() or 0 < place < len(bars) - 2:
            yield first, last
