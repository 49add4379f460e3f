"""CSV, TSV and their like, such as `WORD;50` and `word:50`.

The standard library's reader gives no offsets, and takes an unclosed quote to run to the end.
"""

import csv
import io
import re
from collections.abc import Iterable, Iterator

from fives.formats.columns import Row, is_named_a_table, table_entries
from fives.formats.headers import HEAD_ROWS, WORD_HEADINGS, heading
from fives.formats.items import Choice, Item, Report, is_number, is_word
from fives.formats.text import Text, is_comment

DELIMITERS = "\t;,|"
TRAILING_COMMENT = re.compile(r"\s(?:#|//).*")

_DECLARED = re.compile(r'"?sep=(.)"?\r?\n')
_QUOTED = re.compile(r' *+"((?:[^"]++|"")*+)"[ \r]*+')
_HEAD_BYTES = 2**16


def find_delimiter(text: Text) -> str | None:
    """The mark that splits most of the first lines, if any does."""
    if declared := _DECLARED.match(text.view):
        return declared[1]
    head = re.sub(r'"[^"\n]*"|(?<=[,;\t])"[^"]*"(?=[,;\t\r\n]|\Z)', "q", text.view[:_HEAD_BYTES])
    lines = [line for line in head.split("\n")[: 4 * HEAD_ROWS] if line.strip()]
    lines = [line for line in lines if not re.match(r'[\s"]*(#(?!\d)|//)', line)]
    lines = [TRAILING_COMMENT.sub("", line).strip().removesuffix(":") for line in lines]
    shares = {mark: sum(mark in line for line in lines) for mark in f"{DELIMITERS}:"}
    best = max(DELIMITERS, key=shares.__getitem__)
    # In `piano: keys, pedals` the colon is the delimiter, and the comma part of the clue.
    labelled = all(re.match(r"[^,;|\t:]+:", line) for line in lines) and shares[best] < len(lines)
    marks = (":",) if labelled else (best, ":")
    return next((m for m in marks if shares[m] and 2 * shares[m] >= len(lines)), None)


def entries(text: Text, delimiter: str, choice: Choice, report: Report) -> list[Item]:
    def content() -> Iterator[Row]:
        for row in rows(text, delimiter):
            if not any(row.cells):
                report.skip("empty row")
            elif is_comment_row(row):
                report.skip("comment")  # CSV has no comments of its own, so the scan reads it
            else:
                if swallowed := swallowed_rows(text, row, delimiter):
                    report.skip("quoted cell that runs over several rows", swallowed, row.first)
                if is_word(word := TRAILING_COMMENT.sub("", row.cells[-1]).rstrip()):
                    row.cells[-1] = word
                yield row

    # Unless it is named as a table, a file may be one list that is wrapped into lines.
    head = [line.strip() for line in text.view[:_HEAD_BYTES].split("\n")[:HEAD_ROWS]]
    widths = [line.count(delimiter) for line in head if line and not is_comment(line)]
    is_a_grid = len(widths) > 1 and len(set(widths)) == 1
    is_a_table = is_a_grid and (delimiter == "\t" or is_named_a_table(text.name))
    return table_entries(
        text, content(), choice.column, report, run=None if is_a_table else delimiter
    )


def rows(text: Text, delimiter: str) -> Iterator[Row]:
    declared = _DECLARED.match(text.view)
    resume = 0
    for start, line in text.lines(declared.end() if declared else 0):
        if start < resume:
            continue
        if '"' not in line or line.lstrip().startswith(("# ", "//")):
            yield split_row(line.split(delimiter), start, start, start + len(line))
        else:
            yield (row := _quoted_row(text, delimiter, start))
            resume = row.last + 1


def split_row(cells: list[str], start: int, first: int, last: int) -> Row:
    """Of cells that follow each other from `start`, with one character between them."""
    row = Row([], [], first, last)
    for cell in cells:
        row.cells.append(stripped := cell.strip())
        row.starts.append(start + cell.find(stripped))
        start += len(cell) + 1
    return row


def is_comment_row(row: Row) -> bool:
    """`#11` is a number, `#` heads a column of them, and a cell of two lines was quoted as data."""
    first = row.cells[0]
    if not is_comment(first) or is_number(first) or "\n" in first:
        return False
    return first != "#" or not any(heading(cell) in WORD_HEADINGS for cell in row.cells)


def swallowed_rows(text: Text, row: Row, delimiter: str) -> str:
    """The lines within a row's quotes that look like rows: two stray quotes may have paired."""
    if text.view.find("\n", row.first, row.last) < 0:
        return ""
    inner = (line for cell in row.cells for line in cell.split("\n")[1:])
    alike = (line for line in inner if line.count(delimiter) >= max(len(row.cells) - 2, 1))
    cells = ((line, line.split(delimiter)) for line in alike)
    return " ".join(
        line for line, parts in cells if any(map(is_word, parts)) and not _is_prose(parts)
    )


def csv_bytes(table: Iterable[Iterable[object]], delimiter: str = ",") -> bytes:
    """CSV in which no cell can run as a spreadsheet formula."""
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter, lineterminator="\n").writerows(
        [f"'{c}" if isinstance(c, str) and c.startswith(tuple("=+-@\t\r")) else c for c in row]
        for row in table
    )
    return out.getvalue().encode()


def _is_prose(parts: list[str]) -> bool:
    """A comma in a sentence has a space after it."""
    return all(part[:1] in ("", " ", "\r") for part in parts[1:])


def _quoted_row(text: Text, delimiter: str, start: int) -> Row:
    view, plain = text.view, re.compile(f"[^{re.escape(delimiter)}\n]*+")
    row = Row([], [], start, start)
    while cell := plain.match(view, start):
        value, end = cell[0], cell.end()
        if value.lstrip(" ").startswith('"'):
            quoted = _QUOTED.match(view, start)
            if quoted and view[quoted.end() : quoted.end() + 1] in ("", "\n", delimiter):
                value, start, end = quoted[1].replace('""', '"'), quoted.start(1), quoted.end()
            elif not quoted or "\n" in quoted[0]:
                raise text.fault(start, "a quote is never closed. Close it, or remove it.")
        row.cells.append(value.strip())
        row.starts.append(start + value.find(row.cells[-1]))
        row.last, start = end - view.endswith("\r", 0, end), end + 1
        if view[end : end + 1] != delimiter:
            break
    return row
