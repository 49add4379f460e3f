"""Telling a table's header from its data. A row is data unless there is evidence against it."""

import re
from collections import Counter

from fives.formats.items import bare, is_number, is_word, mostly

HEAD_ROWS = 60  # rows that are looked at to tell a table's form
WORD_HEADINGS = frozenset(
    "word words wordlist lemma headword answer answers solution solutions target targets "
    "guess guesses entry term spelling phrase phrases".split()
)
# What is said about a word, and is not the word.
DATA_HEADINGS = frozenset(
    "no number id rank score count frequency freq zipf note notes clue hint definition meaning "
    "date day status reason tier tags category length pos difficulty level comment topic theme "
    "type partofspeech synonym antonym translation example description points weight".split()
)

Cells = list[str]


def heading(cell: str) -> str:
    return re.sub(r"[^a-z0-9]", "", cell.lower())


def names_data(cell: str) -> bool:
    """Such as `clue`, `Clues`, `hint2` and `categories`."""
    name = heading(cell).rstrip("0123456789")
    return not DATA_HEADINGS.isdisjoint((name, name.removesuffix("s"), re.sub("ies$", "y", name)))


def letter_case(word: str) -> tuple[bool, bool]:
    return word.islower(), word.isupper()


def is_varied(column: Cells) -> bool:
    """As a list's words are, and its categories are not."""
    return len(set(column)) >= 0.8 * len(column)


def first_data_row(head: list[Cells], column: str | None) -> int:
    """The rows before it are titles, and the last of them is the header."""
    for place, row in enumerate(head):
        if _is_plainly_a_header(row):
            return place + 1
    if len(head) == 1 and heading(head[0][0]) in ("word", "phrase") and len(head[0]) == 2:
        return 1
    widths = Counter(sum(map(bool, row)) for row in head[len(head) // 2 :])
    width = widths.most_common(1)[0][0] if head else 0
    for place, row in enumerate(head[:-1]):
        filled, below = [cell for cell in row if cell], head[place + 1 :]
        if len(filled) == 1 < width:
            continue  # a title
        if not any(map(is_number, filled)):
            if _is_a_header(row, below, column):
                return place + 1
            if _names_the_words(below[0]) and _is_a_header(below[0], below[1:], column):
                return place + 2  # a header in two rows
        return place if place and not is_word("".join(head[0])) else 0
    return 0


def first_word_line(head: list[str]) -> int:
    """In a single column, WORDS or GUESS on top is a header only if it is unlike the rest."""
    for place, line in enumerate(head[:-1]):
        first, rest = bare(line).rstrip(":"), list(map(bare, head[place + 1 :]))
        if heading(first) in WORD_HEADINGS:
            lengths = Counter(map(len, rest))
            one_length = 5 * lengths.most_common(1)[0][1] >= 4 * len(rest)
            singular = first.lower() in ("word", "phrase")
            odd_length = len(first) not in lengths if one_length else singular
            if odd_length or _has_its_own_case(first, rest) or place or not is_word(line):
                return place + 1
        if is_word(line):
            break
    return 0


def _names_the_words(row: Cells) -> bool:
    return any(heading(cell) in WORD_HEADINGS for cell in row[:HEAD_ROWS])


def _is_plainly_a_header(row: Cells) -> bool:
    """WORD among other known headings, where a run of words would be all of one length."""
    headings = [heading(cell) for cell in row[:HEAD_ROWS] if cell]
    others = sum(name in DATA_HEADINGS for name in headings)
    varied = len({*map(len, headings)}) > 1
    return "word" in headings and 0 < 2 * others >= len(headings) - 1 and varied


def _is_a_header(row: Cells, below: list[Cells], column: str | None) -> bool:
    headings = [heading(cell) for cell in row if cell]
    if column is not None and heading(column) in filter(None, headings):
        return True
    known = sum(name in WORD_HEADINGS or names_data(name) for name in headings)
    if known >= 2 and 2 * known >= len(headings):
        return True
    pairs = [
        (cell, under)
        for place, cell in enumerate(row[:HEAD_ROWS])
        if cell and (under := [r[place] for r in below if place < len(r) and r[place]])
    ]
    if any(all(map(is_number, under)) for _, under in pairs):
        return True
    if known:
        return any(_is_unlike(cell, under) for cell, under in pairs)
    return len(below) > 1 < len(pairs) and all(_has_its_own_case(*pair) for pair in pairs)


def _is_unlike(cell: str, under: Cells) -> bool:
    lengths = set(map(len, under))
    return (
        is_word(cell) != mostly(map(is_word, under))
        or _has_its_own_case(cell, under)
        or (len(under) > 2 and len(lengths) == 1 and len(cell) not in lengths)
        or (not is_varied(under) and cell not in under)
    )


def _has_its_own_case(cell: str, under: Cells) -> bool:
    return not cell.islower() and letter_case(cell) not in map(letter_case, under)
