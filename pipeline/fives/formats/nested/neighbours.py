"""What else in a file depends on the length of a list: declared sizes, and parallel lists."""

import re
from collections.abc import Iterator, Sequence

from fives.formats.headers import HEAD_ROWS, WORD_HEADINGS, is_varied, names_data
from fives.formats.items import NOWHERE, Group, is_number, mostly
from fives.formats.nested.nodes import ATOM, MAP, STRING, Node
from fives.formats.text import Span

_CONSTANT = re.compile(
    r"""(?:#define +(\w+)[ (]+|(\w+)["']? *(?:: *\w+ *| +\w+ +)?(?::?=|:) *)\Z"""
)
_COUNTS = {"count", "total", "num", "number", "n", "nb"}
_SIZES = {"size", "len", "length"}
_FILLERS = {
    "word",
    "words",
    "list",
    "wordlist",
    "entries",
    "items",
    "of",
    "k",
    "dict",
    "dictionary",
}
_OTHER_LISTS = WORD_HEADINGS | {
    "allowed",
    "valid",
    "accepted",
    "dictionary",
    "easy",
    "medium",
    "hard",
}
_NO_COINCIDENCE = 20  # members


def name_parts(name: str) -> list[str]:
    """Of the last name in a path, be it `WORD_LIST` or `wordList`."""
    parts = re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name.rpartition(".")[2])
    return [part.lower() for part in parts]


def note_dependents(
    view: str,
    node: Node,
    count: int,
    group: Group,
    size_pattern: str,
    others: Sequence[tuple[str, Node]],
) -> None:
    """Gives `group` its sizes, or the reason why its length cannot change."""
    constants = dict(_constants(view, node, count))
    sizes = {span for name, span in constants.items() if _counts_it(name, group.name, count)}
    same_length = [(name, other) for name, other in others if len(other.members) == count > 1]
    for size, span in _declared(view, node, size_pattern):
        if digits := re.fullmatch(r"([\d_]+)[a-zA-Z]*", size):
            if digits[1].replace("_", "") == str(count):
                sizes.add((span[0], span[0] + len(digits[1])))
        elif size in constants and all(
            size not in dict(_declared(view, o, size_pattern)) for _, o in same_length
        ):
            sizes.add(constants[size])
        else:
            group.fixed = f"its length is declared as {size}, which Fives cannot change"
    group.sizes = sorted(sizes)
    for name, other in same_length:
        if node.kind != MAP and _runs_parallel(group.name, name, other):
            group.has_data = True
            group.fixed = f"{name} is as long as {group.name}, and would be out of step with it"
    keys = [member.key for member in node.members[:HEAD_ROWS]]
    if len(keys) > 1 and all(key and key.kind == ATOM and key.text.isdecimal() for key in keys):
        group.fixed = "its entries are numbered, and a gap would be left in the numbers"


def _declared(view: str, node: Node, pattern: str) -> Iterator[tuple[str, Span]]:
    if not pattern:
        return
    start = node.start if node.declared_at == NOWHERE else node.declared_at
    start = max(view.rfind(mark, max(start - 200, 0), start) for mark in ";{}\n") + 1 or max(
        start - 200, 0
    )
    for found in re.compile(pattern).finditer(view, start, node.start):
        size = found[found.lastindex or 0].strip()
        at = view.index(size, found.start(found.lastindex or 0))
        if size not in ("", ",", "_"):
            yield size, (at, at + len(size))


def _constants(view: str, node: Node, count: int) -> Iterator[tuple[str, Span]]:
    """The names that are given the list's length as their value."""
    number = re.compile(rf"(?:{count}|{count:_})(?![\d_.])")
    for start, end in ((0, node.start), (node.end, len(view))):
        for found in number.finditer(view, start, end):
            if named := _CONSTANT.search(view[max(found.start() - 80, 0) : found.start()]):
                yield named[1] or named[2], found.span()


def _counts_it(constant: str, name: str, count: int) -> bool:
    """WORD_COUNT does. WORD_LENGTH and NUM_GUESSES may only happen to be the same number."""
    rest = set(name_parts(constant)) - _FILLERS - set(name_parts(name))
    return bool(rest) and rest <= (_COUNTS | _SIZES if count > _NO_COINCIDENCE else _COUNTS)


def _runs_parallel(name: str, other_name: str, other: Node) -> bool:
    """Two lists of words, such as two levels, may be of one length by chance or by design."""
    head, count = other.members[:HEAD_ROWS], len(other.members)
    texts = [member.text for member in head]
    own, parts = name_parts(name), name_parts(other_name)
    if own == parts or (
        name.rpartition(".")[0] != other_name.rpartition(".")[0] and count <= _NO_COINCIDENCE
    ):
        return False
    if any(map(names_data, parts)) and not _OTHER_LISTS.intersection(parts):
        return True
    if not all(member.kind == STRING for member in head):
        return all(map(is_number, texts)) or count > _NO_COINCIDENCE
    if not is_varied(texts) or mostly(len(text.split()) > 2 for text in texts):
        return True
    if _OTHER_LISTS.intersection(parts) or mostly(
        len(text) == 1 and text.isalpha() for text in texts
    ):
        return False
    return own in (["word"], ["words"]) or (count > _NO_COINCIDENCE and count % 5 > 0)
