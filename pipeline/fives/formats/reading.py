"""The one reader for users' word lists: plain lines, a line of words, JSON, CSV or TSV."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path

from fives.errors import InputError, sample
from fives.formats.text import (
    HEAD_ROWS,
    find_delimiter,
    heading,
    is_comment,
    read_text,
    rows,
)
from fives.spelling import Word, fold, is_letters
from fives.wording import counted

# Headings that name the column of words.
_WORD_HEADINGS = (
    "word words wordlist lemma headword answer answers solution solutions target targets "
    "guess guesses entry term spelling"
).split()
_OTHER_HEADINGS = frozenset(
    "no number id rank score count frequency freq zipf note notes clue hint definition meaning "
    "date day status reason tier tags category length pos difficulty level comment".split()
)
_QUOTES = "\"'“”‘’`"  # noqa: RUF001
_NUMBER = re.compile(r"[-+$]?[\d.,]*\d[\d.,:/ -]*(e[-+]?\d+)?[%)]?", re.IGNORECASE)
_TRAILING_COMMENT = re.compile(r"\s(#|//).*")
_JSON_START = re.compile(r"\s*+(?:(?:#|//).*\n\s*+)*+(?=[\[{])")
_BULLET = re.compile(r"([-*•]|\d+[.)])\s+")

Row = list[str]


@dataclass
class WordFile:
    """Entries are folded, in the file's order, once each. They need not be legal words."""

    path: Path
    counts: Counter[Word] = field(default_factory=Counter)
    skipped: Counter[str] = field(default_factory=Counter)

    @property
    def words(self) -> list[Word]:
        return list(self.counts)

    @property
    def duplicates(self) -> list[Word]:
        return [word for word, count in self.counts.items() if count > 1]

    def skipped_note(self) -> str | None:
        counts = self.skipped + Counter({"duplicate": self.counts.total() - len(self.counts)})
        parts = [counted(n, kind) for kind, n in counts.items()]
        return f"{self.path}: skipped {', '.join(parts)}." if parts else None


def read_words(path: Path, column: str | None = None) -> WordFile:
    text = read_text(path)
    file = WordFile(path)
    if start := _JSON_START.match(text):
        file.skipped["comment"] += len(start[0].strip().splitlines())
        entries = _from_json(file, text[start.end() :], column)
    elif delimiter := find_delimiter(text):
        entries = _from_table(file, (row for _, row in rows(path, text, delimiter)), column)
    else:
        entries = _from_lines(file, text, column)
    file.counts.update(filter(None, map(_clean, entries)))
    if not file.counts:
        raise InputError(f"{path} holds no words. Give a file with a word on each line.")
    return file


def _clean(entry: str) -> Word:
    if is_letters(entry):
        return entry.lower()
    word = fold(_TRAILING_COMMENT.sub("", entry)).rstrip(",;")
    while len(word) > 1 and word[0] in _QUOTES and word[-1] in _QUOTES:
        word = word[1:-1].strip()
    return word


def _is_word(cell: str) -> bool:
    return is_letters(_clean(cell))


def _lines(text: str) -> Iterator[str]:
    """Without holding every line at once."""
    start = 0
    while start < len(text):
        end = text.find("\n", start + 2**20) + 1 or len(text)
        yield from text[start:end].removesuffix("\n").split("\n")
        start = end


def _from_lines(file: WordFile, text: str, column: str | None) -> Iterator[str]:
    def content() -> Iterator[str]:
        for line in map(str.strip, _lines(text)):
            if line.isalpha():
                yield line
            elif not line.strip(",;\"' "):
                file.skipped["blank line"] += 1
            elif is_comment(line):
                file.skipped["comment"] += 1
            else:
                bullet = _BULLET.match(line)
                yield _TRAILING_COMMENT.sub("", line[bullet.end() if bullet else 0 :]).strip()

    lines = content()
    head = list(islice(lines, HEAD_ROWS))
    if column or 2 * sum(len(line.split()) > 1 for line in head) > len(head):
        return _from_table(file, (line.split() for line in chain(head, lines)), column)
    start = _after_lone_header(head)
    _count_heading(file, start)
    return chain.from_iterable(map(_split_run, chain(head[start:], lines)))


def _split_run(line: str) -> Iterable[str]:
    """A stray line of several words in a list that is otherwise a word a line."""
    if line.isalpha():
        return (line,)
    return [cell for cell in re.split(r"[,;\t]", line) if not _NUMBER.fullmatch(cell.strip())] or [
        line
    ]


def _after_lone_header(head: list[str]) -> int:
    """Where the words start. WORDS or GUESS on top is a header only if it is unlike the rest."""
    for place, line in enumerate(head[:-1]):
        first, rest = line.strip(_QUOTES + ":"), [r.strip(_QUOTES) for r in head[place + 1 :]]
        if heading(first) in _WORD_HEADINGS:
            lengths = Counter(len(_clean(word)) for word in rest)
            one_length = 5 * lengths.most_common(1)[0][1] >= 4 * len(rest)
            odd_length = len(first) not in lengths if one_length else first.lower() == "word"
            odd_case = not first.islower() and not any(_case(w) == _case(first) for w in rest)
            if odd_length or odd_case or place or not line.strip(_QUOTES).isalpha():
                return place + 1
        if _is_word(line):
            break
    return 0


def _case(word: str) -> tuple[bool, bool]:
    return word.islower(), word.isupper()


def _count_heading(file: WordFile, lines: int) -> None:
    file.skipped.update({"header": min(lines, 1), "title line": max(lines - 1, 0)})


def _from_table(file: WordFile, table: Iterator[Row], column: str | None) -> Iterator[str]:
    def content() -> Iterator[Row]:
        for row in table:
            if not any(row):
                file.skipped["empty row"] += 1
            elif is_comment(row[0]) and (row[0] != "#" or not _names_words(row)):
                file.skipped["comment"] += 1
            else:
                yield row

    body = content()
    head = list(islice(body, HEAD_ROWS))
    start = _after_header(head, column)
    _count_heading(file, start)
    header, data = head[start - 1] if start else [], head[start:]
    place = _choose_column(file.path, header, data, column) if data else None
    for row in chain(data, body):
        if place is None:
            yield from row
        elif row == header:
            file.skipped["header"] += 1
        elif place < len(row) and row[place]:
            yield row[place]
        else:
            file.skipped["wordless row"] += 1


def _names_words(row: Row) -> bool:
    return any(heading(cell) in _WORD_HEADINGS for cell in row)


def _is_plainly_a_header(row: Row) -> bool:
    """WORD among other known headings, where a run of words would be all of one length."""
    headings = [heading(cell) for cell in row if cell]
    others = sum(name in _OTHER_HEADINGS for name in headings)
    return (
        "word" in headings
        and 0 < 2 * others >= len(headings) - 1
        and len({*map(len, headings)}) > 1
    )


def _after_header(head: list[Row], column: str | None) -> int:
    """A header has no number where the rows below have them, or is made of known headings."""
    for place, row in enumerate(head):
        if _is_plainly_a_header(row):
            return place + 1
    width = Counter(sum(map(bool, row)) for row in head[len(head) // 2 :]).most_common(1)
    for place, row in enumerate(head[:-1]):
        filled = [cell for cell in row if cell]
        if len(filled) == 1 < width[0][0] and not _is_word(filled[0]):
            continue  # a title
        if any(map(_NUMBER.fullmatch, filled)):
            return place
        below = head[place + 1 :]
        above_numbers = any(
            cell
            and all(_NUMBER.fullmatch(r[i]) for r in below if i < len(r) and r[i])
            and any(i < len(r) and r[i] for r in below)
            for i, cell in enumerate(row)
        )
        headings = list(map(heading, filled))
        known = sum(h in _WORD_HEADINGS or h in _OTHER_HEADINGS for h in headings)
        named = column is not None and heading(column) in headings
        if above_numbers or named or "word" in headings or known >= min(2, len(filled)):
            if len(filled) > 1 or width[0][0] == 1:
                return place + 1
        elif len(filled) > 1 or width[0][0] == 1:
            return place if place and not _is_word("".join(head[0])) else 0
    return 0


def _choose_column(path: Path, header: Row, data: list[Row], column: str | None) -> int | None:
    """The column of words, or None if every cell is one."""
    width = max(map(len, [header, *data]))
    headings = list(map(heading, header))
    cells = [[row[i] for row in data if i < len(row) and row[i]] for i in range(width)]

    def choices(places: Iterable[int]) -> str:
        names = [header[i] if i < len(header) and header[i] else i + 1 for i in places]
        return sample(names)

    if column is not None:
        if heading(column) in headings:
            return headings.index(heading(column))
        if column.isdecimal() and 1 <= int(column) <= width:
            return int(column) - 1
        raise InputError(f"{path} has no column {column}. Choose from: {choices(range(width))}.")
    wordy = [i for i in range(width) if 2 * sum(map(_is_word, cells[i])) > len(cells[i])]
    named = [i for i, name in enumerate(headings) if name in _WORD_HEADINGS]
    plainly = [i for i in named if headings[i] in ("word", "words")]
    candidates = plainly or named or wordy
    if len(candidates) == 1 and (header or len(data) > 1):
        return candidates[0]
    if not header and _is_run_of_words(data, wordy, cells):
        return None
    if len(candidates) == 1:
        return candidates[0]
    if not candidates:
        raise InputError(f"{path} has no column of words. Name one with --column.")
    raise InputError(
        f"{path} has several columns that could hold the words: {choices(candidates)}. "
        "Choose one with --column."
    )


def _is_run_of_words(data: list[Row], wordy: list[int], cells: list[list[str]]) -> bool:
    """One line of words, or such a line wrapped: no table has only same-length words."""
    if len(data) == 1:
        return not any(map(_NUMBER.fullmatch, data[0])) or len(wordy) > 1
    lengths = Counter(len(_clean(cell)) for column in cells for cell in column)
    alike = 10 * max(lengths.values()) >= 9 * lengths.total()
    distinct = 10 * len({cell for column in cells for cell in column}) >= 9 * lengths.total()
    return len(wordy) == sum(map(bool, cells)) > 2 and alike and distinct


def _from_json(file: WordFile, text: str, column: str | None) -> Iterator[str]:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError) as error:
        # A list copied out of source code: single quotes, or a comma after the last word.
        if bare := re.fullmatch(r"\s*\[([^\[\]{}]*)\];?\s*", text):
            return iter(bare[1].split(","))
        raise InputError(f"{file.path} starts as JSON but is not: {error}. Correct it.") from error
    if isinstance(value, dict):
        lists = [key for key, item in value.items() if isinstance(item, list)]
        if lists and column not in lists and (column or len(lists) > 1):
            raise InputError(f"{file.path} holds lists {sample(lists)}. Choose with --column.")
        value, column = (value[column or lists[0]], None) if lists else (list(value), None)
    if value and all(isinstance(item, dict) for item in value):
        header = list(value[0])
        data = [[_json_text(item.get(key, "")) for key in header] for item in value]
        place = _choose_column(file.path, header, data[:HEAD_ROWS], column) or 0
        return (row[place] for row in data)
    entries = [item for item in value if not isinstance(item, list | dict)]
    file.skipped["nested value"] += len(value) - len(entries)
    return map(_json_text, entries)


def _json_text(value: object) -> str:
    """`null` and `false` left unquoted are words all the same."""
    text = value if isinstance(value, str) else json.dumps(value)
    return text.encode(errors="replace").decode()
