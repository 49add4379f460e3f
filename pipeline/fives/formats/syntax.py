"""JSON, JavaScript, TypeScript and Python as tokens nested in brackets. Nothing is ever run.

The three share all that a list needs. Their own parsers either give no places, which mending
needs, or take gigabytes for a long list.
"""

import re
from typing import NamedTuple

from msgspec import Struct

from fives.formats.items import Report
from fives.formats.text import Text

STRING, NAME, NUMBER, MARK, PATTERN = "string", "name", "number", "mark", "pattern"
KEYWORDS = frozenset("return default in of yield else and or not if is case await from".split())

_DEEPEST = 64
_CLOSING = {"]": "[", "}": "{", ")": "("}
_CONTROLS = dict(zip("bfnrt", "\b\f\n\r\t", strict=True))
_ESCAPE = re.compile(r"\\(?:u\{(\w{1,6})\}|u(\w{4})|U(\w{8})|x(\w\w)|( ?\n)|(.))")
_REGEX = re.compile(r"/(?:[^\\/\[\n]|\\.|\[(?:[^\\\]\n]|\\.){0,200}+\]){1,400}+/[a-z]*+")


def _quoted(quote: str) -> str:
    return rf"{quote}(?:[^\\\n{quote}]++|\\ ?\n|\\.)*+{quote}"


def _tokens(comment: str, string: str) -> re.Pattern[str]:
    return re.compile(
        rf"\s*+(?:(?P<comment>{comment})|(?P<{STRING}>{string})|(?P<{NUMBER}>-?\d[\w.+-]*+)"
        rf"|(?P<{NAME}>[\w$]++)|(?P<{MARK}>\.\.\.|=>|[=!<>]=+|/\*|\S)|\Z)"
    )


class Language(NamedTuple):
    name: str
    tokens: re.Pattern[str]


_SHORT = _quoted('"') + "|" + _quoted("'")
_SLASHES = r"//.*+|/\*(?:[^*]++|\*(?!/))*+\*/"
_LONG = "|".join(rf"{q}{{3}}(?:[^\\{q}]++|\\[\s\S]|{q}(?!{q}{q}))*+{q}{{3}}" for q in "\"'")

JSON = Language("JSON", _tokens(rf"{_SLASHES}|#.*+", _SHORT))
SCRIPT = Language(
    "JavaScript", _tokens(rf"{_SLASHES}|#!.*+", rf"{_SHORT}|`(?:[^\\`]++|\\[\s\S])*+`")
)
PYTHON = Language(
    "Python", _tokens("#.*+", rf"[rRuUbBfF]{{0,2}}(?:{_LONG}|(?!'''|\"\"\")(?:{_SHORT}))")
)


class Node(Struct, gc=False):
    """A token, or a pair of brackets. A mark's `kind` is the mark, and a pair's its opening."""

    kind: str
    start: int
    end: int
    parts: "list[Node] | None" = None


def parse(text: Text, language: Language, report: Report) -> list[Node]:
    view, match = text.view, language.tokens.match
    top: list[Node] = []
    parts, opened, place = top, list[tuple[Node, list[Node]]](), 0
    while (found := match(view, place)) and (kind := found.lastgroup):
        start, place = found.span(kind)
        if kind == "comment":
            report.skip("comment")
            continue
        if kind == MARK:
            kind = found[MARK]
            if kind in _CLOSING:
                if not opened or opened[-1][0].kind != _CLOSING[kind]:
                    raise _not_valid(text, language, start, f"{kind} closes nothing")
                pair, parts = opened.pop()
                pair.end = place
                continue
            if kind in ('"', "'", "`", "/*"):
                what = "comment" if kind == "/*" else "quote"
                raise _not_valid(text, language, start, f"a {what} is never closed")
            if kind == "/" and language is SCRIPT and not follows_a_value(view, parts, len(parts)):
                pattern = _REGEX.match(view, start)
                kind, place = (PATTERN, pattern.end()) if pattern else (kind, place)
        node = Node(kind, start, place)
        parts.append(node)
        if kind in "[{(":
            if len(opened) == _DEEPEST:
                raise _not_valid(text, language, start, "its brackets nest too deeply")
            opened.append((node, parts))
            parts = node.parts = []
    if opened:
        pair = opened[-1][0]
        raise _not_valid(text, language, pair.start, f"{pair.kind} is never closed")
    return top


def follows_a_value(view: str, parts: list[Node], place: int) -> bool:
    """Then a bracket indexes or calls, and a slash divides."""
    if not place:
        return False
    last = parts[place - 1]
    if last.kind == NAME:
        return view[last.start : last.end] not in KEYWORDS
    return last.kind in (STRING, NUMBER, "[", "(")


def inside(view: str, string: Node) -> tuple[int, int]:
    """A string's span without its prefix and quotes."""
    start = string.start
    while view[start].isalpha():
        start += 1
    quotes = 3 if view.startswith(view[start] * 3, start, string.end) else 1
    return start + quotes, string.end - quotes


def value(view: str, node: Node) -> str:
    if node.kind != STRING:
        return view[node.start : node.end]
    start, end = inside(view, node)
    return unescaped(view[start:end])


def unescaped(source: str) -> str:
    return _ESCAPE.sub(_unescape, source) if "\\" in source else source


def _unescape(found: re.Match[str]) -> str:
    if found[5] or found[6]:
        return _CONTROLS.get(found[6], found[6] or "")
    try:
        return chr(int(found[found.lastindex or 0], 16)).encode(errors="replace").decode()
    except (ValueError, OverflowError):
        return found[0]


def _not_valid(text: Text, language: Language, place: int, fault: str) -> Exception:
    return text.fault(place, f"this starts as {language.name}, but {fault}. Correct it.")
