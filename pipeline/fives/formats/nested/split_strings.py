"""A list written as one string: `"piano gourd".split(" ")`, or a block of words."""

import re
from collections.abc import Iterator

from fives.formats.items import NOWHERE, Group, Item, is_word, mostly
from fives.formats.nested.nodes import Node

_NEWLINE = r"\n|\r|\\[nr]"
_SPACE = rf"\s|\\t|{_NEWLINE}"
_ARGUMENT = r"""(?:\w+: *)?(?:(?P<quote>["'`])(?P<separator>.{0,8}?)(?P=quote))?"""
_HARMLESS = r"(?:\)|\s*+\.(?![sS]plit|components|lines)\w++(?:\(\))?+)*+"  # such as .trim()
_METHOD = rf"{_HARMLESS}\s*+[.:](?P<method>[sS]plit\w*|components|lines)"
_SPLIT_AFTER = re.compile(rf"{_METHOD}\(? *{_ARGUMENT}")
_SPLIT_BEFORE = re.compile(
    rf"(?P<method>explode|Fields|Split|words|lines) *\(? *(?:{_ARGUMENT}, *)?\Z"
)


def split_variables(view: str) -> dict[str, re.Match[str]]:
    """The names of the strings that are split somewhere else."""
    found = {}
    for call in re.finditer(r"[.:](?:[sS]plit|components|lines)|explode\(|Fields\(", view):
        start = max(call.start() - 80, 0)
        for name in re.finditer(r"\w+", view[start : call.end() + 80]):
            at, end = start + name.start(), start + name.end()
            if split := _SPLIT_AFTER.match(view, end) or _SPLIT_BEFORE.search(
                view[max(at - 40, 0) : at].rstrip("$")
            ):
                found[name[0]] = split
    return found


def split_call(view: str, string: Node) -> re.Match[str] | None:
    quote = len(re.match(r"[\"'`#\]]*", view[string.end : string.end + 8])[0])  # type: ignore[index]
    before = view[max(string.start - 40, 0) : string.start].rstrip("\"'`")
    return _SPLIT_AFTER.match(view, string.end + quote) or _SPLIT_BEFORE.search(before)


def separator_for(string: Node, call: re.Match[str] | None) -> str | None:
    """A pattern for what parts the words. None if the string is not a list."""
    if call and (given := call["separator"]) is not None:
        given = given.replace("\\\\", "\\")
        if not given:
            return None
        if re.fullmatch(r"(\\[nr]\??)+", given):
            return _NEWLINE
        if mark := re.search(r"[,;|:/]", given):
            return re.escape(mark[0])
        return _SPACE if not given.strip() or given.startswith("\\") else re.escape(given)
    if mark := re.search(r"[,;|]", string.text):
        return f"{re.escape(mark[0])}|{_NEWLINE}"
    lines = string.text.strip().split("\n", 60)
    by_line = call and call["method"].endswith("lines")
    return (
        _NEWLINE
        if by_line or (not call and len(lines) > 1 and mostly(map(is_word, lines)))
        else _SPACE
    )


def looks_like_a_list(string: Node, items: list[Item], *, is_named_so: bool) -> bool:
    """For a string that nothing is seen to split. A sentence has capitals, stops or small words."""
    words, is_a_block = [item.text for item in items], "\n" in string.text.strip()
    return (
        len(words) > (1 if is_a_block or is_named_so else 2)
        and 10 * sum(map(is_word, words)) >= 9 * len(words)
        and (string.text.islower() or string.text.isupper() or is_a_block)
        and 10 * sum(len(word) < 3 or word.lower() in ("the", "you", "and") for word in words)
        < len(words)
    )


def entries(view: str, string: Node, separator: str, group: Group) -> list[Item]:
    """`before` is where the word before ends, and `after` where the next one starts."""
    items: list[Item] = []
    for text, start, end in _pieces(view, string, separator):
        items.append(Item(text, start, end, start, end, group, items[-1].end if items else NOWHERE))
        if len(items) > 1:
            items[-2].after = start
    return items


def _pieces(view: str, string: Node, separator: str) -> Iterator[tuple[str, int, int]]:
    piece = re.compile(
        rf"(?:{separator}|{_SPACE}|\\\r?\n)*+((?:(?!{separator})(?:\\[\s\S]|[\s\S]))*+)"
    )
    held = None  # a word that reaches the end of its part, and so may run on into the next
    for part in string.members or [string]:
        for found in piece.finditer(view, part.start, part.end):
            start, word = found.start(1), found[1].rstrip()
            text, end = part.unescape(word), start + len(word)
            if held and start == part.start and word:
                text, start = held[0] + text, held[1]
            elif held:
                yield held
            held = (text, start, end) if word else None
            if held and end == part.end:
                break
    if held:
        yield held
