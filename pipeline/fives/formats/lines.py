"""Plain text: a word or a phrase a line, words with spaces between, or a list with bullets."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from fives.formats.columns import Row, is_wrapped_run, table_entries
from fives.formats.delimited import TRAILING_COMMENT
from fives.formats.headers import HEAD_ROWS, first_word_line
from fives.formats.items import (
    NOWHERE,
    Choice,
    Group,
    Item,
    Report,
    entry,
    is_number,
    is_word,
    mostly,
)
from fives.formats.text import Text, is_comment

BULLET = re.compile(r"([-*+•]|\d++[.)])[ \t]+(\[[ xX]\] )?")

_SPACES = re.compile(r"\s+")
_MARKS = re.compile(r"\s*+[,;|\t]\s*+")
# What stands between a word and its clue: a dash, or the end of a word in capitals.
_BEFORE_A_CLUE = re.compile(r" +[-–—=] +|(?<=[A-Z]{2}) (?=.*[a-z])")  # noqa: RUF001
_WITH_A_CLUE = re.compile(r"[^,;|\t]+ [-–—=] |[A-Z]{2,} .*[a-z]")  # noqa: RUF001
_COLON = re.compile(r": +")
_SMALL_WORDS = frozenset("a an the of to in is it and on at for you your my with".split())
_LONGER_THAN_A_PHRASE = 5  # words to a line, on average
_EMPHASIS = re.compile(r"([*_`~]++)(.+?)\1$|\[(.+)\]\(.*\)$")


def has_bullets_or_clues(text: Text) -> bool:
    """Then a comma in a line does not make the file CSV."""
    lines = (line.strip() for _, line in islice(text.lines(), 4 * HEAD_ROWS))
    content = (line for line in lines if line and not is_comment(line))
    return mostly(BULLET.match(line) or _WITH_A_CLUE.match(line) for line in content)


def entries(text: Text, choice: Choice, report: Report) -> list[Item]:
    items = line_entries(text, _content(text, report), choice, report)
    if len(items) > 1 and items[0].text == str(len(items) - 1):  # a first line that counts the rest
        size = items.pop(0)
        size.group.sizes.append((size.start, size.end))
        report.skip("count")
    return items


def line_entries(text: Text, lines: Iterator[Item], choice: Choice, report: Report) -> list[Item]:
    """`lines` has an item for each line that holds entries, without its bullet or comment."""
    head = list(islice(lines, HEAD_ROWS))
    lines = chain(head, lines)
    cells = [line.text.split() for line in head]
    if mostly(_WITH_A_CLUE.match(line.text) for line in head):
        return table_entries(
            text, (_row(x, _BEFORE_A_CLUE, 1) for x in lines), choice.column, report
        )
    marks = next((m for m in (_COLON, _MARKS) if mostly(m.search(x.text) for x in head)), None)
    if marks or choice.column not in (None, "*") or _has_scores(cells):
        rows = (_row(line, marks or _SPACES) for line in lines)
        return table_entries(text, rows, choice.column, report, run="," if marks else " ")
    if _is_a_run(cells):
        return [word for line in lines for word in _cells(line, _SPACES)]
    start = first_word_line([line.text for line in head])
    for place in range(1, start + 1):
        report.skip("header" if place == start else "title line")
    if len(cells) > 3 and [len(words) > 1 for words in cells] == [n % 2 for n in range(len(cells))]:
        head[0].group.fixed = "its lines of one word alternate with what may be their clues"
        head[0].group.has_data = True
    is_a_list_of_words = mostly(len(words) == 1 for words in cells)
    items = []
    for line in islice(lines, start, None):
        if line.text.isalpha():
            items.append(line)
        elif is_a_list_of_words and is_prose(line.text):
            report.skip("line of prose", line.text, line.start)
        else:
            items += _stray_line(line)
    return items


def is_prose(line: str) -> bool:
    return line.endswith(":") or (line.endswith((".", "!", "?")) and len(line.split()) > 3)


def _content(text: Text, report: Report) -> Iterator[Item]:
    group = Group()
    for start, line in text.lines():
        if line.isalpha():
            yield Item(line, start, end := start + len(line), start, end, group)
        elif not (stripped := line.strip()).strip(",;\"' "):
            report.skip("blank line")
        elif stripped.startswith(("#", "//")) and not re.match(r"#\d", stripped):
            report.comment(start, start + len(line))
        else:
            first = start + line.index(stripped)
            if comment := TRAILING_COMMENT.search(stripped):
                report.unscanned.append((first + comment.start(), start + len(line)))
                stripped = stripped[: comment.start()].rstrip()
            at = bullet.end() if (bullet := BULLET.match(stripped)) else 0
            end = first + len(stripped)
            yield Item(stripped[at:], first + at, end, first, end, group)


def _has_scores(head: list[list[str]]) -> bool:
    return mostly(len(cells) > 1 and any(map(is_number, cells[:HEAD_ROWS])) for cells in head)


def _is_a_run(head: list[list[str]]) -> bool:
    words = [word.lower() for cells in head for word in cells]
    if not mostly(len(cells) > 1 for cells in head):
        return False
    if len(head) == 1 or (max(map(len, head)) > 2 and is_wrapped_run(head)):
        return True
    are_sayings = 10 * sum(word in _SMALL_WORDS for word in words) > len(words)
    return len(words) >= _LONGER_THAN_A_PHRASE * len(head) and not are_sayings


def _row(line: Item, between: re.Pattern[str], most: int | None = None) -> Row:
    row, start = Row([], [], line.first, line.last), 0
    gaps = [gap.span() for gap in islice(between.finditer(line.text), most)]
    for end, following in (*gaps, (len(line.text), 0)):
        text, at = without_emphasis(line.text[start:end], line.start + start)
        row.cells.append(text)
        row.starts.append(at)
        start = following
    return row


def without_emphasis(text: str, start: int) -> tuple[str, int]:
    """Markdown's `**piano**` and `[piano](link)`, with the offset of what is left."""
    while found := _EMPHASIS.match(text[:200]) if len(text) <= 200 else None:
        inner = 2 if found[1] else 3
        text, start = found[inner], start + found.start(inner)
    return text, start


def _cells(line: Item, between: re.Pattern[str]) -> Iterator[Item]:
    row = _row(line, between)
    for cell, start in zip(row.cells, row.starts, strict=True):
        if cell and not is_number(cell):
            yield entry(cell, start, start, start + len(cell), line.group)


def _stray_line(line: Item) -> list[Item]:
    """Among lines of one entry each: one in quotes, with its score, or of several words."""
    cells = list(_cells(line, _MARKS))
    if len(cells) == 1:
        return [entry(cells[0].text, cells[0].start, line.first, line.last, line.group)]
    if not cells or not all(is_word(cell.text) for cell in cells):
        return [entry(line.text, line.start, line.first, line.last, line.group)]
    for left, right in zip(cells, [*cells[1:], None], strict=True):
        rest = line.text[left.last - line.start :]
        left.after = left.last + len(rest) - len(rest.lstrip(" ")) if rest else NOWHERE
        if right:
            right.before = left.after
    return cells
