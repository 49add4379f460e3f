"""A list written as one string and split: `"piano gourd".split(" ")`."""

import re
from collections.abc import Iterator

from fives.formats.items import NOWHERE, Item, Report
from fives.formats.literals import Found
from fives.formats.syntax import NAME, STRING, Node, inside, unescaped, value
from fives.formats.text import Text

_HARMLESS = ("trim", "strip", "lower", "upper", "toLowerCase", "toUpperCase")
_NEWLINE = r"\n|\\[nr]"
_SPACE = rf"\s|\\t|{_NEWLINE}"
ANY_SEPARATOR = rf"[,;|]|{_SPACE}"


def strings_in(node: Node) -> list[Node]:
    """The node as a string, or as several joined in parentheses."""
    if node.kind == STRING:
        return [node]
    parts = (node.parts or []) if node.kind == "(" else []
    joined = all(part.kind in (STRING, "+") for part in parts)
    return [part for part in parts if part.kind == STRING] if joined else []


def split_after(view: str, parts: list[Node], place: int) -> tuple[str, int] | None:
    """If the value at `place` is split: a pattern for the separator, and the call's place."""
    while [node.kind for node in parts[place + 1 : place + 4]] == [".", NAME, "("]:
        method, arguments = value(view, parts[place + 2]), parts[place + 3].parts or []
        place += 3
        if method == "splitlines":
            return _NEWLINE, place
        if method == "split":
            if not arguments or arguments[0].kind != STRING:
                return ANY_SEPARATOR if arguments else _SPACE, place
            given = value(view, arguments[0])
            if given.strip():
                return re.escape(given.strip()), place
            return (_NEWLINE if "\n" in given else _SPACE, place) if given else None
        if method not in _HARMLESS:
            break
    return None


def split(text: Text, strings: list[Node], separator: str, end: int) -> Found:
    piece = re.compile(rf"(?:{separator}|{_SPACE})*+((?:(?!{separator})(?:\\.|[\s\S]))*+)")
    edge = re.compile(separator)

    def entries(_: Report) -> Iterator[Item]:
        open_ended = False
        for string in strings:
            start, stop = inside(text.view, string)
            if open_ended and not edge.match(text.view, start, stop):
                raise text.fault(start, "two strings are joined with no separator. Add one.")
            held: Item | None = None
            for found in piece.finditer(text.view, start, stop):
                if word := found[1].rstrip():
                    at, before = found.start(1), held.end if held else NOWHERE
                    if held:
                        held.after = at
                        yield held
                    held = Item(unescaped(word), at, at, at + len(word), before, packed=True)
            if held:
                open_ended = held.end == stop
                if not open_ended and string is not strings[-1]:
                    held.after = stop
                yield held

    return Found(strings[0].start, end, entries)
