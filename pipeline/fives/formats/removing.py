"""The spans of text that go when entries are removed."""

import re
from collections.abc import Iterator

from fives.formats.items import NOWHERE, Item
from fives.formats.text import Span, Text, merged

_SPACES = " \t"
_COMMENT = re.compile(r"//|/\*|--|#")


def cuts(text: Text, gone: list[Item]) -> Iterator[Span]:
    gone = sorted(gone, key=lambda item: item.first)
    packed = _packed_spans(text.view, [item for item in gone if item.group.layout == "packed"])
    records = _record_spans(
        text.view, [item for item in gone if item.group.layout not in ("packed", "cells")]
    )
    yield from ((item.first, item.last) for item in gone if item.group.layout == "cells")
    yield from packed
    yield from _with_emptied_lines(text.view, merged(records))


def _packed_spans(view: str, gone: list[Item]) -> Iterator[Span]:
    """A word in a string goes with the gap beside it that holds no quote or line end."""

    def weight(gap: Span) -> tuple[bool, bool]:
        between = view[gap[0] : gap[1]]
        return any(quote in between for quote in "\"'`"), "\n" in between

    kept: dict[int, Span | None] = {}  # the gap that is left before a word whose neighbour went
    for item in gone:
        left = kept.pop(item.start, None if item.before == NOWHERE else (item.before, item.start))
        right = None if item.after == NOWHERE else (item.end, item.after)
        dropped, kept[item.after] = right, left
        if left and (not right or weight(right) > weight(left)):
            dropped, kept[item.after] = left, right
        yield item.start, item.end
        if dropped:
            yield dropped


def _record_spans(view: str, gone: list[Item]) -> Iterator[Span]:
    """A record goes with the comma after it. The last of a list takes the one before."""
    reach = NOWHERE
    earlier: dict[int, int] = {}  # a comma that goes, and the nearest before it that stays
    for item in gone:
        start, end = item.first, item.last
        before = earlier.get(item.before, item.before)
        if item.after != NOWHERE:
            earlier[item.after] = before
            if view[end : item.after].strip():  # a comment stands between
                yield item.after, item.after + 1
            else:
                end = item.after + 1
        elif before != NOWHERE:
            # In Go a closing bracket may not start a line unless a comma ends the line before.
            closes = view[end : end + 40].lstrip(_SPACES)[:1] in ("]", "}", ")")
            yield before, end if closes and not _COMMENT.search(view, before, start) else before + 1
        left = start
        while left and view[left - 1] in _SPACES:
            left -= 1
        # The spaces before a record go with it, unless it opens its line or its list.
        if opens := not left or view[left - 1] in "\n[({" or left <= reach:
            while view[end : end + 1] == " " and (
                item.after != NOWHERE or view[end + 1 : end + 2] not in "]})"
            ):
                end += 1
            reach = end
        yield start if opens else left, end


def _with_emptied_lines(view: str, spans: list[Span]) -> Iterator[Span]:
    """A line that is left blank goes whole, with its line end."""
    for start, end in spans:
        first, last = start, end
        while first and view[first - 1] in _SPACES:
            first -= 1
        while last < len(view) and view[last] != "\n" and view[last].isspace():
            last += 1
        opens_a_line = not first or view[first - 1] == "\n"
        if opens_a_line and view[last : last + 1] in ("", "\n") and view[end - 1] != "\n":
            yield first, min(last + 1, len(view))
        else:
            yield start, end
