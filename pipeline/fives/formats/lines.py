"""A word or a phrase a line, or words with spaces between."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from fives.formats.columns import (
    HEAD_ROWS,
    WORD_HEADINGS,
    Row,
    heading,
    is_wrapped_run,
    letter_case,
    table_entries,
)
from fives.formats.items import (
    NOWHERE,
    QUOTES,
    Choice,
    Item,
    Report,
    clean,
    is_number,
    is_word,
    without_comment,
)
from fives.formats.text import Text, is_comment

_BULLET = re.compile(r"([-*•]|\d++[.)])\s+")
_PIECE = re.compile(r"[^,;\t]+")
_WORD = re.compile(r"\S+")
_LONGER_THAN_A_PHRASE = 5  # words to a line, on average


def entries(text: Text, choice: Choice, report: Report) -> Iterator[Item]:
    head = list(islice(_content(text, Report()), HEAD_ROWS))
    cells = [line.text.split() for line in head]
    if choice.column or _is_a_table(cells):

        def rows(report: Report) -> Iterator[Row]:
            return (Row(line.text.split(), line.start, line.end) for line in _content(text, report))

        def cell_items(row: Row, places: Sequence[int]) -> Iterable[Item]:
            words = list(_WORD.finditer(text.view, row.start, row.end))[-len(row.cells) :]
            return (Item(words[n][0], words[n].start(), *words[n].span()) for n in places)

        return table_entries(text.name, rows, choice.column, report, cell_items)
    if _is_a_run(cells):
        return (word for line in _content(text, report) for word in _words(line))
    start = _after_lone_header([line.text for line in head])
    for place, line in enumerate(head[:start], 1):
        report.skip(*(("header", "") if place == start else ("title line", line.text)), line.at)
    return chain.from_iterable(map(_pieces, islice(_content(text, report), start, None)))


def _content(text: Text, report: Report) -> Iterator[Item]:
    for start, line in text.lines():
        if line.isalpha():
            yield Item(line, start, start, start + len(line))
        elif not (stripped := line.strip()).strip(",;\"' "):
            report.skip("blank line")
        elif is_comment(stripped):
            report.skip("comment")
        else:
            first = start + len(line) - len(line.lstrip())
            bullet = _BULLET.match(stripped)
            at = bullet.end() if bullet else 0
            entry = without_comment(stripped[at:]).rstrip()
            yield Item(entry, first + at, first, first + at + len(entry))


def _is_a_table(head: list[list[str]]) -> bool:
    """Most lines have a number beside their word."""
    numbered = sum(len(cells) > 1 and any(map(is_number, cells[:HEAD_ROWS])) for cells in head)
    return 2 * numbered > len(head)


def _is_a_run(head: list[list[str]]) -> bool:
    if 2 * sum(len(cells) > 1 for cells in head) <= len(head):
        return False
    long_lines = sum(map(len, head)) >= _LONGER_THAN_A_PHRASE * len(head)
    return len(head) == 1 or long_lines or (max(map(len, head)) > 2 and is_wrapped_run(head))


def _words(line: Item) -> Iterator[Item]:
    for word in _WORD.finditer(line.text):
        start = line.at + word.start()
        yield Item(word[0], start, start, start + len(word[0]))


def _pieces(line: Item) -> Iterable[Item]:
    """A stray line of several words, or of a word and its score, among words alone."""
    if line.text.isalpha():
        return (line,)
    pieces = [p for p in _PIECE.finditer(line.text) if p[0].strip() and not is_number(p[0].strip())]
    if len(pieces) < 2:
        return (Item(pieces[0][0] if pieces else line.text, line.at, line.start, line.end),)
    items = []
    for place, piece in enumerate(pieces):
        start = line.at + piece.start() + len(piece[0]) - len(piece[0].lstrip())
        before = line.at + piece.start() - 1 if place else NOWHERE
        after = line.at + piece.end() if piece.end() < len(line.text) else NOWHERE
        items.append(Item(piece[0], start, start, start + len(piece[0].strip()), before, after))
    return items


def _after_lone_header(head: list[str]) -> int:
    """Where the words start. WORDS or GUESS on top is a header only if it is unlike the rest."""
    for place, line in enumerate(head[:-1]):
        first, rest = line.strip(QUOTES + ":"), [r.strip(QUOTES) for r in head[place + 1 :]]
        if heading(first) in WORD_HEADINGS:
            lengths = Counter(len(clean(word)) for word in rest)
            one_length = 5 * lengths.most_common(1)[0][1] >= 4 * len(rest)
            odd_length = len(first) not in lengths if one_length else first.lower() == "word"
            odd_case = not first.islower() and letter_case(first) not in map(letter_case, rest)
            if odd_length or odd_case or place or not line.strip(QUOTES).isalpha():
                return place + 1
        if is_word(line):
            break
    return 0
