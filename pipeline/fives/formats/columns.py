"""Finding the header and the column of words in a table, whatever file it came from."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice

from msgspec import Struct

from fives.errors import InputError, sample
from fives.formats.items import Item, Report, clean, is_number, is_word
from fives.formats.text import is_comment

HEAD_ROWS = 60
WORD_HEADINGS = frozenset(
    "word words wordlist lemma headword answer answers solution solutions target targets "
    "guess guesses entry term spelling".split()
)
OTHER_HEADINGS = frozenset(
    "no number id rank score count frequency freq zipf note notes clue hint definition meaning "
    "date day status reason tier tags category length pos difficulty level comment".split()
)
_TOTALS = ("total", "totals", "sum", "subtotal", "grand total")
_NEARLY_ALL = 0.9

Cells = list[str]


class Row(Struct, gc=False):
    cells: Cells
    start: int
    end: int


# The entries that some cells of a row make, if each is to be removed by itself.
CellItems = Callable[[Row, Sequence[int]], Iterable[Item]]


def heading(cell: str) -> str:
    return re.sub(r"[^a-z0-9]", "", cell.lower())


def table_entries(
    file: str,
    rows: Callable[[Report], Iterator[Row]],
    column: str | None,
    report: Report,
    cell_items: CellItems,
    *,
    headed: bool = False,
) -> Iterator[Item]:
    body = _content(rows(report), report)
    head = list(islice(body, HEAD_ROWS))
    start = 1 if headed else _after_header([row.cells for row in head], column)
    for place, row in enumerate(head[:start], 1):
        unknown = [c for c in row.cells if heading(c) not in WORD_HEADINGS | OTHER_HEADINGS]
        report.skip("header" if place == start else "title line", " ".join(unknown), row.start)
    header, data = head[start - 1].cells if start else [], head[start:]
    if not data:
        return
    chosen = choose_column(file, header, [row.cells for row in data], column)
    if chosen is None:
        for row in chain(data, body):
            yield from cell_items(row, [n for n, cell in enumerate(row.cells) if cell])
        return
    filled = Counter(max(n for n, cell in enumerate(row.cells, 1) if cell) for row in data)
    usual = max(filled, key=lambda width: (filled[width], -width))
    width = max(len(header), chosen + 1) if header else usual
    # Removing a row must not take a word of another list with it.
    shared = any(heading(name) in WORD_HEADINGS - {"lemma"} for name in _without(header, chosen))
    for row, last in _marking_the_last(chain(data, body)):
        cells = row.cells
        if cells == header:
            report.skip("header")
        elif chosen >= len(cells) or not cells[chosen]:
            report.skip("wordless row", "" if shared else " ".join(cells), row.start)
        elif cells[chosen].lower().rstrip(":") in _TOTALS and _is_a_total(
            cells, chosen, data, rows, last=last
        ):
            report.skip("total")
        else:
            overlong = len(cells) > width and any(cells[width:])
            if overlong or (len(cells) < usual and not is_word(cells[chosen])):
                report.skip("ragged row", " ".join(_without(cells, chosen)), row.start)
            if shared:
                yield from cell_items(row, [chosen])
            else:
                yield Item(cells[chosen], row.start, row.start, row.end)


def choose_column(file: str, header: Cells, data: list[Cells], column: str | None) -> int | None:
    """The column of words, or None if every cell is one."""
    width = max(map(len, [header, *data]))
    headings = list(map(heading, header))
    if not header and column is None and len(data) == 1 and _is_a_line_of_words(data[0]):
        return None
    cells = [[row[i] for row in data if i < len(row) and row[i]] for i in range(width)]

    def choices(places: Iterable[int]) -> str:
        return sample(header[i] if i < len(header) and header[i] else i + 1 for i in places)

    if column is not None:
        if heading(column) in headings:
            return headings.index(heading(column))
        if column.isdecimal() and len(column) < 9 and 1 <= int(column) <= width:
            return int(column) - 1
        raise InputError(f"{file} has no column {column}. Choose from: {choices(range(width))}.")
    wordy = [i for i in range(width) if 2 * sum(map(is_word, cells[i])) > len(cells[i])]
    named = [i for i, name in enumerate(headings) if name in WORD_HEADINGS]
    plainly = [i for i in named if headings[i] in ("word", "words")]
    lettered = [i for i in range(width) if any(map(str.isalpha, "".join(cells[i])))]
    candidates = plainly or named or wordy or lettered
    if len(candidates) == 1:
        return candidates[0]
    wide = len(wordy) > 2 or not data[0][-1]  # two columns of words are likelier to be two lists
    if not header and wide and len(wordy) == sum(map(bool, cells)) and is_wrapped_run(data):
        return None
    if not candidates:
        raise InputError(f"{file} has no column of words. Name one with --column.")
    raise InputError(
        f"{file} has several columns that could hold the words: {choices(candidates)}. "
        "Choose one with --column."
    )


def is_wrapped_run(data: list[Cells]) -> bool:
    """No table has only different words of one length, or a comma at the end of each line."""
    words = [clean(cell) for row in data for cell in row if cell]
    alike = max(Counter(map(len, words)).values()) >= _NEARLY_ALL * len(words)
    continued = all(row[-1] == "" for row in data[:-1]) and len({*map(len, data)}) > 1
    return (alike or continued) and len(set(words)) >= _NEARLY_ALL * len(words)


def _is_a_line_of_words(cells: Cells) -> bool:
    return not any(map(is_number, cells)) or sum(map(is_word, cells)) > 1


def _content(rows: Iterator[Row], report: Report) -> Iterator[Row]:
    for row in rows:
        cells = row.cells
        if not any(cells):
            report.skip("empty row")
        elif is_comment(cells[0]) and not _is_a_numbered_header(cells):
            report.skip("comment")
        else:
            yield row


def _is_a_numbered_header(cells: Cells) -> bool:
    return cells[0] == "#" and _names_the_words(cells)


def _names_the_words(cells: Cells) -> bool:
    return any(heading(cell) in WORD_HEADINGS for cell in cells[:HEAD_ROWS])


def _without(cells: Cells, place: int) -> Cells:
    return cells[:place] + cells[place + 1 :]


def _marking_the_last(rows: Iterator[Row]) -> Iterator[tuple[Row, bool]]:
    held = next(rows)
    for row in rows:
        yield held, False
        held = row
    yield held, True


def _is_a_total(
    cells: Cells,
    chosen: int,
    head: list[Row],
    rows: Callable[[Report], Iterator[Row]],
    *,
    last: bool,
) -> bool:
    """TOTAL is a word too, unless it is written unlike the rest or its row adds them up."""
    label, numbers = cells[chosen], [n for n, cell in enumerate(cells) if is_number(cell)]
    column = (row.cells[chosen] for row in head if chosen < len(row.cells))
    others = [cell for cell in column if cell.lower() not in _TOTALS]
    if not numbers or len(others) < 2:
        return False
    if not label.isalpha() or all(letter_case(other) != letter_case(label) for other in others):
        return True
    if not last:
        return False
    sums = dict.fromkeys(numbers, 0.0)
    for row in rows(Report()):
        for place in numbers:
            with suppress(ValueError, IndexError):
                sums[place] += float(row.cells[place])
    with suppress(ValueError):
        return any(abs(sums[n] - 2 * float(cells[n])) < 0.01 < sums[n] for n in numbers)
    return False


def letter_case(word: str) -> tuple[bool, bool]:
    return word.islower(), word.isupper()


def _is_plainly_a_header(row: Cells) -> bool:
    """WORD among other known headings, where a run of words would be all of one length."""
    headings = [heading(cell) for cell in row[:HEAD_ROWS] if cell]
    others = sum(name in OTHER_HEADINGS for name in headings)
    varied = len({*map(len, headings)}) > 1
    return "word" in headings and 0 < 2 * others >= len(headings) - 1 and varied


def _after_header(head: list[Cells], column: str | None) -> int:
    """A header has no number where the rows below have them, or is made of known headings."""
    for place, row in enumerate(head):
        if _is_plainly_a_header(row):
            return place + 1
    widths = Counter(sum(map(bool, row)) for row in head[len(head) // 2 :])
    width = widths.most_common(1)[0][0] if head else 0
    for place, row in enumerate(head[:-1]):
        filled = [cell for cell in row if cell]
        if len(filled) == 1 < width and not is_word(filled[0]):
            continue  # a title
        if any(map(is_number, filled)):
            return place if place and _is_a_title(head[0]) else 0
        headings = list(map(heading, filled))
        known = sum(h in WORD_HEADINGS or h in OTHER_HEADINGS for h in headings)
        named = column is not None and heading(column) in headings
        likely = named or "word" in headings or known >= min(2, len(filled))
        if len(filled) > 1 or width == 1:
            if likely or _stands_above_numbers(row, head[place + 1 :]):
                return place + 1
            second = head[place + 1]  # of a header in two rows
            if _names_the_words(second) and _stands_above_numbers(second, head[place + 2 :]):
                return place + 2
            return place if place and _is_a_title(head[0]) else 0
    return 0


def _is_a_title(row: Cells) -> bool:
    return not is_word("".join(row))


def _stands_above_numbers(row: Cells, below: list[Cells]) -> bool:
    for place, cell in enumerate(row[:HEAD_ROWS]):
        under = [other[place] for other in below if place < len(other) and other[place]]
        if cell and under and all(map(is_number, under)):
            return True
    return False
