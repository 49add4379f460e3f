"""What every reader gives: a list's entries, with their places in the file."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import NamedTuple, TypeVar

from msgspec import Struct

from fives.errors import InputError, sample
from fives.spelling import Word, fold, is_letters

QUOTES = "\"'“”‘’`"  # noqa: RUF001
NOWHERE = -1

_TRAILING_COMMENT = re.compile(r"\s(?:#|//)")
# Digits with their marks. Each part is possessive, so that no text can make it backtrack.
_NUMBER = re.compile(r"[-+$]?[.,]*+\d[\d.,:/ -]*+(?:e[-+]?\d++)?+[%)]?", re.IGNORECASE)

Named = TypeVar("Named")


class Item(Struct, gc=False):
    """An entry. To remove it is to remove `start` to `end`, and one separator beside it."""

    text: str
    at: int  # where its text stands; in a spreadsheet, its row
    start: int
    end: int
    before: int = NOWHERE  # the places of the separators on either side
    after: int = NOWHERE
    # In a string that is split, the whole gap between two words is their separator. Then
    # `before` is where the last word ended, and `after` where the next one starts.
    packed: bool = False


class Choice(NamedTuple):
    """Which list in a file is wanted, where there are several."""

    column: str | None = None
    key: str | None = None


@dataclass
class Report:
    """Whatever a reader met that was not an entry."""

    skipped: Counter[str] = field(default_factory=Counter)
    unread: list[Item] = field(default_factory=list)  # text that might hold words after all
    labels: list[Item] = field(default_factory=list)  # searched like it, but not shown
    notes: list[str] = field(default_factory=list)

    def skip(self, kind: str, text: str = "", at: int = 0) -> None:
        self.skipped[kind] += 1
        if any(map(str.isalpha, text)):
            (self.labels if kind in ("header", "title line") else self.unread).append(
                Item(text, at, at, at)
            )


# A file's entries can be gone through again, so that none has to be kept.
Entries = Callable[[Report], Iterator[Item]]


def clean(entry: str) -> Word:
    if is_letters(entry):
        return entry.lower()
    word = fold(entry).rstrip(",;")
    while len(word) > 1 and word[0] in QUOTES and word[-1] in QUOTES:
        word = word.strip(QUOTES).strip()
    return word


def is_word(cell: str) -> bool:
    return clean(cell).isalpha()


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def without_comment(line: str) -> str:
    found = _TRAILING_COMMENT.search(line)
    return line[: found.start()] if found else line


def chosen(
    file: str,
    lists: Sequence[tuple[str, Named]],
    key: str | None,
    report: Report,
    spare: Iterable[tuple[str, Named]] = (),
) -> list[Named]:
    """The lists that `key` names, or the only one. `spare` ones are taken only by name."""
    every = [*lists, *spare]
    names = sample(dict.fromkeys(name for name, _ in every), 12)
    if key is None:
        if len(lists) > 1:
            raise InputError(
                f"{file} holds {len(lists):,} lists: {names}. "
                "Choose with --key NAME, or take them all with --key '*'."
            )
        return [found for _, found in lists]
    wanted = [part.strip().lower() for part in key.split(",")]
    for pattern in wanted:
        if not any(_is_called(name, pattern) for name, _ in every):
            raise InputError(f"{file} has no list called {pattern}. Choose from: {names}.")
    taken = [
        any(_is_called(name, pattern) for pattern in wanted)
        for name, _ in (lists if "*" in wanted else every)
    ]
    if others := [name for (name, _), take in zip(lists, taken, strict=False) if not take]:
        report.notes.append(f"{file}: not read, as --key does not name them: {sample(others)}.")
    return [found for (_, found), take in zip(every, taken, strict=False) if take]


def _is_called(name: str, pattern: str) -> bool:
    """By its whole path, as in `data.words`, or by the end of it."""
    name = name.lower()
    return f".{name}".endswith(f".{pattern}") or ("*" in pattern and fnmatchcase(name, pattern))
