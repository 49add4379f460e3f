"""The values in a file, whatever its language."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from fives.formats.items import NOWHERE

STRING = "string"
ATOM = "atom"  # a number, a name, true or null
LIST = "list"
TUPLE = "tuple"
MAP = "map"
CALL = "call"  # the arguments of a function that is not known to make a list
CODE = "code"  # anything else; its members are the values within it


class Node(Struct, gc=False, eq=False):
    kind: str
    start: int  # of a string: within its quotes
    end: int
    first: int  # as a member: with its key, quotes and whatever else goes if it is removed
    last: int
    text: str = ""  # of a string: with its escapes worked out
    members: Sequence["Node"] = ()  # of a string: the parts that are joined to make it
    before: int = NOWHERE  # the offsets of the commas on either side
    after: int = NOWHERE
    key: "Node | None" = None
    name: str = ""  # of the variable, and of the functions and classes around it
    declared_at: int = NOWHERE  # where the statement starts that assigns or returns it
    unescape: Callable[[str], str] = str

    @property
    def label(self) -> str:
        return self.key.text if self.key else self.name

    def walk(self, skip: Callable[["Node"], bool]) -> Iterator["Node"]:
        waiting = [self]
        while waiting:
            if not skip(node := waiting.pop()):
                yield node
                waiting += reversed(node.members) if node.kind != STRING else ()


class Tree(NamedTuple):
    root: Node
    is_data: bool = True  # no code: an unquoted `false` in a list is a word, and any map may be one
    size_pattern: str = ""  # finds the length in a list's declaration
    fixed: str = ""  # why the file cannot be edited, if it cannot


def spanning(kind: str, start: int, end: int, members: Sequence[Node] = ()) -> Node:
    return Node(kind, start, end, start, end, members=members)


def records_or_one(values: Sequence[Node], length: int) -> Node:
    """Several values at the top of a file, as in JSON Lines, are a list."""
    if len(values) == 1:
        return values[0]
    return Node(LIST, 0, length, 0, length, members=values, name="lines")


def ascii_twin(text: str) -> bytes:
    """For parsers that count bytes: ASCII with the same offsets as `text`."""
    if not text.isascii():
        text = re.sub(r"[^\0-\x7f]", lambda found: " " if found[0].isspace() else "z", text)
    return text.encode()


def name_parts(name: str) -> list[str]:
    """Of the last name in a path, be it `WORD_LIST` or `wordList`."""
    parts = re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name.rpartition(".")[2])
    return [part.lower() for part in parts]
