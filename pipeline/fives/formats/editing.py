"""Applying edits to a user's file, and changing no other byte.

The new text is parsed again, and is given back only if it holds exactly the planned entries.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import chain

from fives.errors import InputError
from fives.formats import spreadsheet
from fives.formats.items import NOWHERE, Group, Item
from fives.formats.reading import Document, parse
from fives.formats.text import Span, Text, merged, spliced

_SPACES = " \t"
_COMMENT = re.compile(r"//|/\*|--|#")
_WAY_OUT = "Edit it yourself, or write the sound words to another file with --clean."

_Splice = tuple[int, int, str]


def edited(document: Document, removed: Collection[int]) -> Document:
    """The document without the entries at these positions."""
    if not removed:
        return document
    items = document.items
    gone = [items[position] for position in sorted(removed)]
    planned = [item for position, item in enumerate(items) if position not in removed]
    if not planned:
        raise InputError(
            f"No word of {document.path} would be left. Check the options, or use --drop."
        )
    left = Counter(item.group for item in planned)
    for group in {item.group for item in gone}:
        emptied = not left[group] and not group.may_be_empty
        if why := group.fixed or (f"no word of {group.name} would be left" if emptied else ""):
            raise InputError(f"{document.path} cannot be mended safely: {why}. {_WAY_OUT}")
    if isinstance(text := document.text, spreadsheet.Workbook):
        content = spreadsheet.edited(text, document.content, [(item, None) for item in gone])
    else:
        cuts = [(start, end, "") for start, end in _cuts(text, gone)]
        commas = _tuple_commas(gone, planned, left)
        content = text.encode(spliced(text.exact, [*cuts, *commas, *_sizes(text, gone)]))
    return _checked(document, content, [item.text for item in planned])


def _checked(old: Document, content: bytes, planned: list[str]) -> Document:
    try:
        new = parse(old.path, content, old.choice)
    except InputError:
        pass
    else:
        texts = [item.text for item in new.items]
        # A total that no longer adds up reads as one more word.
        same = texts == planned or (old.report.skipped["total"] and texts[:-1] == planned)
        if same and len(new.report.doubts) == len(old.report.doubts):
            return new
    raise InputError(
        f"{old.path} would not read as planned after the edits, so it is unchanged. {_WAY_OUT}"
    )


def _sizes(text: Text, gone: list[Item]) -> Iterator[_Splice]:
    changes = Counter(span for item in gone for span in item.group.sizes)
    for (start, end), fewer in changes.items():
        yield start, end, str(max(int(text.view[start:end]) - fewer, 1))


def _tuple_commas(gone: list[Item], planned: list[Item], left: Counter[Group]) -> Iterator[_Splice]:
    """Without its comma, `("piano",)` would be a string."""
    tuples = {item.group for item in gone if item.group.layout == "tuple" and left[item.group] == 1}
    bare = (
        {item.group for item in chain(gone, planned) if item.after == NOWHERE} if tuples else set()
    )
    for item in planned if tuples else ():
        if item.group in tuples and item.group in bare:
            yield item.last, item.last, ","


def _cuts(text: Text, gone: list[Item]) -> Iterator[Span]:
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
