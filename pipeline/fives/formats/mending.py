"""Taking entries out of a user's file, and changing no other byte."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from fives.errors import InputError
from fives.formats import hunspell, spreadsheet
from fives.formats.items import NOWHERE, Item
from fives.formats.reading import WordFile, read_content
from fives.formats.text import Text
from fives.spelling import Word

Span = tuple[int, int]
_SPACES = " \t"


class Mended(NamedTuple):
    content: bytes
    removed: list[tuple[int, Word]]  # each with the line that it was on


def without(file: WordFile, words: Collection[Word], *, duplicates: bool) -> Mended:
    """With `duplicates`, only the first of each other word stays."""
    kept: list[Word] = []
    gone: list[tuple[Word, Item]] = []
    seen: set[Word] = set()
    for word, item in file.items():
        if word in words or (duplicates and word in seen):
            gone.append((word, item))
        else:
            kept.append(word)
            seen.add(word)
    if not kept:
        raise InputError(f"No word of {file.path} would be left. Check the options, or use --drop.")
    items = [item for _, item in gone]
    content = _content_without(file, items) if items else file.content
    if items and not _reads_as(file, content, kept):
        raise InputError(
            f"{file.path} would not read the same with those entries gone, so it is unchanged. "
            "Remove them yourself, or write the sound words with --clean."
        )
    return Mended(content, list(zip(file.lines(items), (word for word, _ in gone), strict=True)))


def _content_without(file: WordFile, items: list[Item]) -> bytes:
    if (text := file.text) is None:
        return spreadsheet.without(str(file.path), file.content, items)
    pieces, place = [], 0
    for start, end in _with_emptied_lines(text, _merged(_spans(text, items))):
        pieces.append(text.exact[place:start])
        place = max(place, end)
    exact = "".join([*pieces, text.exact[place:]])
    if hunspell.is_hunspell(text, file.suffix):
        exact = hunspell.recounted(text, exact, len(items))
    return text.encode(exact)


def _reads_as(file: WordFile, content: bytes, kept: list[Word]) -> bool:
    try:
        words = [word for word, _ in read_content(file.path, content, file.choice).items()]
    except InputError:
        return False
    # A total that no longer adds up reads as one more word.
    return (words[:-1] if file.report.skipped["total"] and words != kept else words) == kept


def _spans(text: Text, items: list[Item]) -> Iterator[Span]:
    """Each entry goes with the separator after it. The last of a list takes the one before."""
    exact, reach = text.exact, NOWHERE
    earlier: dict[int, int] = {}  # a separator that goes, and the nearest before it that stays
    for item in sorted(items, key=lambda item: item.start):
        start = item.start + exact.startswith("\ufeff", item.start)
        end = item.end - exact.endswith("\r", 0, item.end)
        before = earlier.get(item.start if item.packed else item.before, item.before)
        earlier[item.after] = before
        earlier.pop(NOWHERE, None)
        if item.packed:
            last = item.after == NOWHERE
            yield before if last and before != NOWHERE else start, end if last else item.after
            continue
        if item.after != NOWHERE:
            if exact[end : item.after].strip():  # a comment stands between
                yield item.after, item.after + 1
            else:
                end = item.after + 1
        elif before != NOWHERE and not _keeps_a_tuple(exact, before, end):
            yield before, before + 1
        left = start
        while left and exact[left - 1] in _SPACES and item.before != left - 1:
            left -= 1
        opens = not left or exact[left - 1] in "\r\n[({\ufeff" or left <= reach
        if item.before == item.after == NOWHERE and exact[start - 1 : start] == "\t":
            left, opens = start, False  # a cell of a table whose place in its row must stay
        if opens and (item.after != NOWHERE or exact[end : end + 1] != "\t"):
            while exact[end : end + 1] == " ":
                end += 1
            reach = end
        yield start if opens else left, end


def _keeps_a_tuple(exact: str, comma: int, end: int) -> bool:
    """Without its comma, `("piano",)` would be a string."""
    return exact[comma] == "," and exact[end : end + 200].lstrip()[:1] == ")"


def _merged(spans: Iterable[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return merged


def _with_emptied_lines(text: Text, spans: list[Span]) -> Iterator[Span]:
    """A line that is left blank goes whole, with its line end."""
    view, exact = text.view, text.exact
    for start, end in spans:
        first, last = start, end
        while first and exact[first - 1] in _SPACES:
            first -= 1
        while last < len(view) and view[last] != "\n" and view[last].isspace():
            last += 1
        opens_a_line = not first or exact[first - 1] in "\r\n\ufeff"
        if opens_a_line and view[last : last + 1] in ("", "\n") and view[end - 1] != "\n":
            yield first, min(last + 1, len(view))
        else:
            yield start, end
