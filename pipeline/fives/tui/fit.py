"""Fitting styled lines to a width."""

import re
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from fives.terminal import Line, Span, printable, width_of

Row = list[Span]


def styled(line: Line) -> list[tuple[str, str]]:
    spans = line if isinstance(line, list) else [line]
    pairs = ((span, "") if isinstance(span, str) else span for span in spans)
    return [(printable(text), style) for text, style in pairs]


def widest(rows: Iterable[Row]) -> int:
    return max(map(width_of, rows), default=0)


def wrap(line: Line, width: int) -> list[Row]:
    """Break between words. What follows hangs from the indent, or from a label and two spaces."""
    spans = styled(line)
    text = "".join(text for text, _ in spans)
    if width_of([text.rstrip()]) <= width:
        return [[*spans]]
    styles = [style for text, style in spans for _ in text]
    label = re.match(r" *(?:\S+(?: \S+)?  +)?", text)
    hang = min(label.end() if label else 0, width // 2)
    rows: list[Row] = []
    start = 0
    while text[start:].strip():
        indent, end = " " * hang if rows else "", start + 1
        while end < len(text) and width_of([indent, text[start : end + 1]]) <= width:
            end += 1
        if end < len(text) and (space := text.rfind(" ", start, end + 1)) > start + hang * (
            not rows
        ):
            end = space
        rows.append([indent, *zip(text[start:end], styles[start:end], strict=True)])
        start = len(text) - len(text[end:].lstrip())
    return rows


def wrap_all(lines: Iterable[Line], width: int) -> list[Row]:
    return [row for line in lines for row in wrap(line, width)]


def side_by_side(columns: Sequence[Sequence[Row]], width: int) -> list[Row]:
    """Each column but the last is padded to `width`."""
    rows: list[Row] = []
    for *cells, last in zip_longest(*columns, fillvalue=Row()):
        padded = (span for cell in cells for span in [*cell, " " * (width - width_of(cell))])
        rows.append([*padded, *last])
    return rows


def shortened(text: str, width: int) -> str:
    text = printable(text)
    if width_of([text]) <= width:
        return text
    while text and width_of([text]) > width - 3:
        text = text[:-1]
    return f"{text}..."
