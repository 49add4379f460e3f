"""All the text of a file, whatever its structure, for the gate to search.

It leaves out only what a parser has shown to be a comment, or a list that `--key` passed over.
"""

import html
import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from urllib.parse import unquote

from fives.formats.items import Located, mostly
from fives.formats.nested.escapes import Escapes, reader
from fives.formats.reading import Document
from fives.formats.text import blanked, merged

# A piece may have spaces and signs in it, since they can hide a word: "sh!t", "shirt lifter".
_PIECE = re.compile(r"[^\n\r\t,;:=|\"()\[\]{}<>]+")
_ESCAPE = re.compile(r"\\[\w{]|&#?\w+;|%[0-9a-fA-F]{2}")
# A picture or font within a page is random letters, which would spell anything.
_MEDIA = re.compile(r"data:(?:image|font|audio)/[\w+.-]+;base64,[\w+/=]+")
_RUN_TOGETHER = re.compile(r"[a-z]{48}|[A-Z]{48}")  # longer than any word
_LONGEST_ESCAPED = 400  # characters around an escape that are read again


def find(document: Document, is_wanted: Callable[[str], bool]) -> list[Located]:
    """The pieces of text that are wanted, in the file's order. Each is asked about once."""
    report, left_out = document.report, merged(document.report.unscanned)
    view = _scanned_text(document)

    def is_scanned(offset: int) -> bool:
        place = bisect_right(left_out, (offset, len(view)))
        return not place or offset >= left_out[place - 1][1]

    decoded = [*(one for one in report.decoded if is_scanned(one.offset)), *_unescaped(view)]
    hidden = [Located(offset, piece) for offset, text in decoded for piece in _PIECE.findall(text)]
    wanted = set(filter(is_wanted, {*_PIECE.findall(view), *(piece.text for piece in hidden)}))
    if not wanted:
        return []
    plain = (Located(found.start(), found[0]) for found in _PIECE.finditer(view))
    return sorted(piece for some in (plain, hidden) for piece in some if piece.text in wanted)


def doubts(document: Document) -> list[Located]:
    """Why the file may hold words that `find` cannot see."""
    view = _scanned_text(document)
    found = list(document.report.doubts)
    if packed := _RUN_TOGETHER.search(view):
        found.append(Located(packed.start(), f"`{packed[0][:30]}...` may be words run together"))
    if mostly(len(item.text) == 1 for item in document.items):
        found.append(Located(document.items[0].start, "the words are stored letter by letter"))
    return found


def _scanned_text(document: Document) -> str:
    view = document.text.view
    return blanked(view, [*document.report.unscanned, *(m.span() for m in _MEDIA.finditer(view))])


def _unescaped(view: str) -> Iterator[Located]:
    """The text around each escape, as C, HTML and a URL would read it: no parser is trusted."""
    unescape, done = reader(Escapes("abfnrtvxuUN", digits=8)), 0
    for found in _ESCAPE.finditer(view):
        if found.start() >= done:
            reach = max(found.start() - _LONGEST_ESCAPED, done)
            start = max(view.rfind("\n", reach, found.start()) + 1, reach)
            done = view.find("\n", found.end()) + 1 or len(view)
            yield Located(found.start(), unquote(html.unescape(unescape(view[start:done]))))
