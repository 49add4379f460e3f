"""The entries of a table, whatever file it came from."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice

from msgspec import Struct

from fives.common.errors import InputError, sample
from fives.formats.headers import (
    HEAD_ROWS,
    WORD_HEADINGS,
    Cells,
    first_data_row,
    heading,
    is_varied,
    letter_case,
    names_data,
)
from fives.formats.items import (
    Ambiguous,
    Group,
    Item,
    Report,
    bare,
    entry,
    is_number,
    is_phrase,
    is_word,
    mostly,
)
from fives.formats.text import Text

_TOTALS = ("total", "totals", "sum", "subtotal", "grand total")
_CALENDAR = ("no", "number", "id", "date", "day", "index", "puzzle")  # of a place, not of a word
_NEARLY_ALL = 0.9


class Row(Struct, gc=False):
    cells: Cells  # without their padding and quotes
    starts: list[int]  # the offset of each cell's text
    first: int
    last: int


def table_entries(
    text: Text,
    rows: Iterable[Row],
    column: str | None,
    report: Report,
    *,
    name: str = "",
    headed: bool = False,
    run: str | None = None,
) -> list[Item]:
    """With `run`, rows of nothing but words are one list, with that mark between its words."""
    body = (row for row in rows if any(row.cells))
    head = list(islice(body, HEAD_ROWS))
    expected = column or ("word" if is_named_a_table(text.name) else None)
    start = 1 if headed else first_data_row([row.cells for row in head], expected)
    for place in range(1, start + 1):
        report.skip("header" if place == start else "title line")
    header, data = (
        head[start - 1].cells if head[:start] else [],
        [row.cells for row in head[start:]],
    )
    if not data:
        return []
    rest = chain(head[start:], body)
    chosen = choose_column(text.name, header, data, column)
    if chosen is not None:
        group = _group_for(header, data, chosen)
        group.name = name
        return list(_one_column(rest, header, data, chosen, group, report))
    if run is None or header or (len(data) > 1 and column == "*" and not is_wrapped_run(data)):
        fixed = "its columns would shift" if run == " " else ""
        return _every_cell(rest, Group(name, "cells", fixed=fixed))
    return [as_one_of_a_run(text.view, item, run) for item in _every_cell(rest, Group(name))]


def is_named_a_table(file: str) -> bool:
    return file.lower().endswith((".csv", ".tsv", ".xlsx"))


def as_one_of_a_run(view: str, item: Item, mark: str) -> Item:
    """It then goes with its quotes and the mark beside it."""
    while view[item.first - 1 : item.first] == view[item.last : item.last + 1] in ('"', "*", "`"):
        item.first, item.last = item.first - 1, item.last + 1
    if view[max(item.first - 80, 0) : item.first].rstrip(" ").endswith(mark):
        item.before = view.rindex(mark, 0, item.first)
    if view[item.last : item.last + 80].lstrip(" ").startswith(mark):
        item.after = view.index(mark, item.last)
    return item


def choose_column(file: str, header: Cells, data: list[Cells], column: str | None) -> int | None:
    """The column of words, or None if every cell is one."""
    if column == "*" or (not header and column is None and _is_one_line_of_words(data)):
        return None
    columns, headings = _columns(header, data), list(map(heading, header))

    def choices(places: Iterable[int]) -> str:
        return sample(
            (
                header[n] if n < len(header) and header[n] else f"{n + 1} ({columns[n][0][:20]})"
                for n in places
                if columns[n] or n < len(header)
            ),
            40,
        )

    if column is not None:
        if heading(column) in headings:
            return headings.index(heading(column))
        if column.isdecimal() and len(column) < 9 and 1 <= int(column) <= len(columns):
            return int(column) - 1
        every = choices(n for n, cells in enumerate(columns) if cells)
        raise InputError(f"{file} has no column {column}. Choose from: {every}.")
    candidates = _likely_columns(headings, columns)
    if len(candidates) == 1:
        return candidates[0]
    if not candidates:
        raise InputError(f"{file} has no column of words. Name one with --column.")
    wide = len(candidates) > 2 or not data[0][-1]  # two columns are likelier to be two lists
    if not header and wide and len(candidates) == sum(map(bool, columns)) and is_wrapped_run(data):
        return None
    raise Ambiguous(
        f"{file} has several columns that could hold the words: "
        f"{choices(n for n in candidates if columns[n])}. "
        "Choose one with --column, or take every cell with --column '*'."
    )


def has_data(header: Cells, data: list[Cells], chosen: int) -> bool:
    """Whether a row says something about its word, and not only which day or number it has."""
    return any(
        cells
        and place != chosen
        and not (place < len(header) and heading(header[place]) in _CALENDAR)
        and not (place == 0 and not header and all(map(is_number, cells)))
        for place, cells in enumerate(_columns(header, data))
    )


def is_wrapped_run(data: list[Cells]) -> bool:
    """No table has only different words of one length, or a comma at the end of each line."""
    words = [bare(cell) for row in data for cell in row if cell]
    alike = max(Counter(map(len, words)).values()) >= _NEARLY_ALL * len(words)
    continued = all(row[-1] == "" for row in data[:-1]) and len({*map(len, data)}) > 1
    return (alike or continued) and len(set(words)) >= _NEARLY_ALL * len(words)


def _columns(header: Cells, data: list[Cells]) -> list[Cells]:
    width = max(map(len, [header, *data]))
    return [[row[n] for row in data if n < len(row) and row[n]] for n in range(width)]


def _likely_columns(headings: list[str], columns: list[Cells]) -> list[int]:
    named = [n for n, name in enumerate(headings) if name in WORD_HEADINGS]
    if named:
        return [n for n in named if headings[n] in ("word", "words")] or named
    lettered = [n for n, cells in enumerate(columns) if any(map(str.isalpha, "".join(cells)))]
    lettered = [n for n in lettered if not names_data("".join(headings[n : n + 1]))] or lettered
    wordy = [n for n in lettered if mostly(map(is_word, columns[n]))]
    # Phrases that follow a list's words are its clues. Those beside a category are the list.
    first = next((n for n in wordy if is_varied(columns[n])), len(columns))
    phrases = [n for n in lettered if n < first and mostly(map(_is_a_short_phrase, columns[n]))]
    return sorted({*wordy, *phrases}) or lettered


def _is_a_short_phrase(cell: str) -> bool:
    return is_phrase(cell) and len(cell.split()) <= 4


def _is_one_line_of_words(data: list[Cells]) -> bool:
    cells = data[0]
    return len(data) == 1 and (not any(map(is_number, cells)) or sum(map(is_word, cells)) > 1)


def _every_cell(rows: Iterable[Row], group: Group) -> list[Item]:
    return [
        entry(cell, start, start, start + len(cell), group)
        for row in rows
        for cell, start in zip(row.cells, row.starts, strict=True)
        if cell
    ]


def _group_for(header: Cells, data: list[Cells], chosen: int) -> Group:
    """Removing a row must not take a word of another list with it."""
    headings = dict(enumerate(map(heading, header)))
    if any(name in WORD_HEADINGS - {"lemma"} for n, name in headings.items() if n != chosen):
        return Group(layout="cells")
    group = Group(has_data=has_data(header, data, chosen))
    if headings.get(chosen) not in WORD_HEADINGS and any(
        n != chosen and not names_data(headings.get(n, "")) and is_varied(cells)
        for n, cells in enumerate(_columns(header, data))
        if mostly(map(is_word, cells))
    ):
        group.fixed = (
            "another column has words too, and a row could be one record or part of several "
            "lists (head the column `word` for the first, or give --column '*' for the second)"
        )
    return group


def _one_column(
    rows: Iterator[Row], header: Cells, head: list[Cells], chosen: int, group: Group, report: Report
) -> Iterator[Item]:
    totals = _Totals(head, chosen)
    filled = Counter(max(n for n, cell in enumerate(cells, 1) if cell) for cells in head)
    usual = max(filled, key=lambda width: (filled[width], -width))
    width = max(len(header), chosen + 1) if header else usual
    for row, last in _marking_the_last(rows):
        cells = row.cells
        if cells == header:
            report.skip("header")
        elif chosen >= len(cells) or not cells[chosen]:
            report.skip(
                "wordless row", "" if group.layout == "cells" else " ".join(cells), row.first
            )
        elif totals.is_total(cells, last=last):
            report.skip("total")
        else:
            text, start = cells[chosen], row.starts[chosen]
            overlong = len(cells) > width and any(cells[width:])
            if overlong or (len(cells) < usual and not is_phrase(text)):
                report.skip("ragged row", " ".join(cells[:chosen] + cells[chosen + 1 :]), row.first)
            record = (
                (start, start + len(text)) if group.layout == "cells" else (row.first, row.last)
            )
            yield entry(text, start, *record, group)


def _marking_the_last(rows: Iterator[Row]) -> Iterator[tuple[Row, bool]]:
    held = next(rows)
    for row in rows:
        yield held, False
        held = row
    yield held, True


class _Totals:
    """TOTAL is a word too, unless it is written unlike the rest or its row adds them up."""

    def __init__(self, head: list[Cells], chosen: int) -> None:
        self._chosen = chosen
        self._words = [
            w for w in _columns([], [*head, [""] * (chosen + 1)])[chosen] if not self._is_a_label(w)
        ]
        self._sums = {n: 0.0 for cells in head for n, cell in enumerate(cells) if is_number(cell)}

    def is_total(self, cells: Cells, *, last: bool) -> bool:
        label = cells[self._chosen]
        if self._is_a_label(label) and len(self._words) > 1 and any(map(is_number, cells)):
            if not label.isalpha() or letter_case(label) not in map(letter_case, self._words):
                return True
            if last and any(abs(s - _value(cells, n)) < 0.01 < s for n, s in self._sums.items()):
                return True
        for place in self._sums:
            self._sums[place] += _value(cells, place)
        return False

    @staticmethod
    def _is_a_label(cell: str) -> bool:
        return cell.lower().rstrip(":") in _TOTALS


def _value(cells: Cells, place: int) -> float:
    with suppress(ValueError, IndexError):
        return float(cells[place])
    return 0
