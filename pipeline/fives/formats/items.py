"""What every parser gives: the entries of a list as they are written, and where they stand."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import NamedTuple, TypeVar

from msgspec import Struct

from fives.common.errors import InputError, sample
from fives.formats.text import Span

QUOTES = "\"'“”‘’`"  # noqa: RUF001
NOWHERE = -1

# Digits with their marks. Each part is possessive, so that no text can make it backtrack.
_NUMBER = re.compile(r"[-+$#]?[.,]*+\d[\d.,:/ -]*+(?:e[-+]?\d++)?+[%)]?", re.IGNORECASE)
_PHRASE = re.compile(r"[^\W\d_][\w\s.'’&!?,-]{0,200}")  # noqa: RUF001

Named = TypeVar("Named")


class Ambiguous(InputError):
    """Several lists or columns could be meant."""

    def __init__(self, question: str, names: Iterable[str] = ()) -> None:
        super().__init__(question)
        self.names = list(names)  # of the lists


class Group(Struct, eq=False):
    """One list in a file, and what a change to its entries must respect."""

    name: str = ""
    # How entries are held: "records" that can each be cut out; "cells" that can only be emptied;
    # "packed" in one string; or a "tuple", which needs a comma even with one member.
    layout: str = "records"
    sizes: list[Span] = []  # numbers in the file that say how long it is
    fixed: str = ""  # why no entry can be removed or added, if none can
    has_data: bool = False  # an entry comes with a clue or other data about its word
    may_be_empty: bool = True


class Item(Struct, gc=False):
    """An entry. Its text stands from `start` to `end`, and its whole record (a row, a pair, an
    object) from `first` to `last`.
    """

    text: str
    start: int
    end: int
    first: int
    last: int
    group: Group
    before: int = NOWHERE  # the offsets of the commas on either side of the record
    after: int = NOWHERE
    sense: str = ""  # tells apart entries that are spelled alike but are not duplicates


class Choice(NamedTuple):
    """What the user said about how to read a file."""

    column: str | None = None
    key: str | None = None
    encoding: str | None = None


class Located(NamedTuple):
    offset: int
    text: str


@dataclass
class Report:
    """Whatever a parser met that was not an entry."""

    skipped: Counter[str] = field(default_factory=Counter)
    notes: list[str] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)  # the lists that --key did not name
    unread: list[Located] = field(default_factory=list)  # shown, as it might hold words after all
    doubts: list[Located] = field(default_factory=list)  # why words may be hidden from the scan
    unscanned: list[Span] = field(default_factory=list)  # comments, and lists that --key left out
    decoded: list[Located] = field(default_factory=list)  # strings with their escapes worked out

    def skip(self, kind: str, text: str = "", offset: int = 0) -> None:
        self.skipped[kind] += 1
        if any(map(str.isalpha, text)):
            self.unread.append(Located(offset, text))

    def comment(self, start: int, end: int) -> None:
        self.skipped["comment"] += 1
        self.unscanned.append((start, end))


def entry(text: str, start: int, first: int, last: int, group: Group) -> Item:
    """For text that stands in the file just as it is, perhaps padded or in quotes."""
    word = bare(text)
    start += text.find(word)
    return Item(word, start, start + len(word), first, last, group)


def bare(text: str) -> str:
    """Without the padding, quotes and comma that come with a word pasted from code."""
    if text.isalpha():
        return text
    word = text.strip().rstrip(",;").rstrip()
    while len(word) > 1 and word[0] in QUOTES and word[-1] in QUOTES:
        word = word.strip(QUOTES).strip()
    return word


def is_word(text: str) -> bool:
    word = bare(text)
    return word.isalpha() or (
        not word.isascii() and {unicodedata.category(c)[0] for c in word} - {"M", "C"} == {"L"}
    )


def is_phrase(text: str) -> bool:
    """A word counts as one."""
    return is_word(text) or bool(_PHRASE.fullmatch(bare(text)))


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text))


def mostly(truths: Iterable[object]) -> bool:
    counts = Counter(map(bool, truths))
    return counts[True] > counts[False]


def chosen(
    file: str,
    lists: Sequence[tuple[str, Named]],
    key: str | None,
    report: Report,
    spare: Sequence[tuple[str, Named]] = (),
) -> list[Named]:
    """The lists that `key` names, or the only one. `spare` ones are taken only by name."""
    names = sample(dict.fromkeys(name for name, _ in [*lists, *spare]), 40)
    if key is None:
        if len(lists) > 1:
            rivals = sample(dict.fromkeys(name for name, _ in lists), 40)
            raise Ambiguous(
                f"{file} holds {len(lists):,} lists: {rivals}. "
                "Choose with --key NAME, or take them all with --key '*'.",
                (name for name, _ in lists),
            )
        return [found for _, found in lists]
    taken: dict[int, Named] = {}
    for pattern in (part.strip().lower() for part in key.split(",")):
        offered = lists if pattern == "*" else [*lists, *spare]
        called = {n: found for n, (name, found) in enumerate(offered) if _is_called(name, pattern)}
        # The name of a map stands for its keys.
        keys = {
            n: one for n, (name, one) in enumerate(lists) if _is_called(name, f"{pattern}.keys")
        }
        if not (called := called or keys):
            raise InputError(f"{file} has no list called {pattern}. Choose from: {names}.")
        taken |= called
    report.passed_over += (name for n, (name, _) in enumerate(lists) if n not in taken)
    return [taken[n] for n in sorted(taken)]


def _is_called(name: str, pattern: str) -> bool:
    """By its whole path, as in `data.words`, or by the end of it."""
    name = name.lower()
    return f".{name}".endswith(f".{pattern}") or ("*" in pattern and fnmatchcase(name, pattern))
