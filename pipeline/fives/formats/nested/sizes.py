"""The numbers in a file that say how long a list is, and must change with it."""

import re
from collections.abc import Iterator, Sequence

from fives.formats.items import NOWHERE, Group
from fives.formats.nested.nodes import Node, name_parts
from fives.formats.text import Span

_CONSTANT = re.compile(
    r"""(?:#define +(\w+)[ (]+|(\w+)["']? *(?:: *\w+ *| +\w+ +)?(?::?=|:) *["']?)\Z"""
)
_COUNT = "(?:count|total|num|number|no|nb|n)"
_SIZE = "(?:size|len|length)"
# A list this long is unlikely to match another count by chance, or a font's size.
_LONGER_THAN_A_COUNT, _LONGER_THAN_A_SIZE = 20, 99


def note_sizes(
    view: str,
    node: Node,
    count: int,
    group: Group,
    pattern: str,
    *,
    others: Sequence[Node],
    beside: Sequence[Span],
) -> None:
    """`pattern` finds a length in a declaration. `beside` has the fields next to the list."""
    constants = list(_constants(view, node, count))
    sizes = {
        span
        for name, span in constants
        if _counts_it(name, group.name, count, any(a <= span[0] < b for a, b in beside))
    }
    declared = dict(_declared(view, node, pattern))
    of_others = {span: size for other in others for span, size in _declared(view, other, pattern)}
    for span, size in declared.items():
        if digits := re.fullmatch(r"([\d_]+)[a-zA-Z]*", size):
            if digits[1].replace("_", "") == str(count):
                sizes.add((span[0], span[0] + len(digits[1])))
        elif (
            size in dict(constants)
            and size not in of_others.values()
            and not re.match(rf"\] *\[[^]]*\b{size}\b", view[span[1] : node.start])
        ):
            sizes.add(dict(constants)[size])
        else:
            group.fixed = f"its length is declared as {size}, which Fives cannot change"
    if str(count) in declared.values():
        for span, size in _sizes_in(view, pattern, 0, len(view)):
            if size != str(count) or span in declared or span in of_others:
                continue
            before = view[max(span[0] - 80, 0) : span[0]].rstrip("[ ")
            if re.search(rf"\b{re.escape(group.name.rpartition('.')[2])}\Z", before):
                sizes.add(span)  # as in `extern const char *words[4];`
            elif re.search(r"(?i)str(ing)?\W*[;,]\Z", before) or view.startswith("]str", span[1]):
                group.fixed = f"another type in the file is also an array of {count} strings"
    group.sizes = sorted(sizes)


def _declared(view: str, node: Node, pattern: str) -> Iterator[tuple[Span, str]]:
    if pattern:
        start = node.start if node.declared_at == NOWHERE else node.declared_at
        earliest = max(start - 200, 0)
        start = max(view.rfind(mark, earliest, start) for mark in ";{}\n") + 1 or earliest
        yield from _sizes_in(view, pattern, start, node.start)


def _sizes_in(view: str, pattern: str, start: int, end: int) -> Iterator[tuple[Span, str]]:
    for found in re.compile(pattern).finditer(view, start, end):
        size = found[found.lastindex or 0].strip()
        at = view.index(size, found.start(found.lastindex or 0))
        if size not in ("", ",", "_"):
            yield (at, at + len(size)), size


def _constants(view: str, node: Node, count: int) -> Iterator[tuple[str, Span]]:
    """The names that are given the list's length as their value."""
    number = re.compile(rf"(?:{count}|{count:_})(?![\d_.])")
    opening = node.members[0].first if node.members else node.start
    for start, end in ((0, opening), (node.end, len(view))):
        for found in number.finditer(view, start, end):
            if named := _CONSTANT.search(view[max(found.start() - 80, 0) : found.start()]):
                yield named[1] or named[2], found.span()


def _counts_it(constant: str, name: str, count: int, is_beside: bool) -> bool:
    """WORD_COUNT does. WORD_LENGTH, or a bare `count`, may only happen to be the same number."""
    own = [part.removesuffix("s") + "s?" for part in name_parts(name)]
    subject = "|".join([*own, "words?", "list", "entries", "items", "dict", "dictionary"])
    said = "".join(name_parts(constant))
    if re.fullmatch(rf"k?(max)?({_COUNT}+(of)?({subject})+|{_COUNT}*({subject})+{_COUNT})", said):
        return True
    if re.fullmatch(rf"k?(max)?({subject})+{_SIZE}", said):
        return count > _LONGER_THAN_A_COUNT or "list" in said or "dict" in said
    if re.fullmatch(rf"{_COUNT}+", said):
        return is_beside or count > _LONGER_THAN_A_COUNT
    shortest = _LONGER_THAN_A_COUNT if is_beside else _LONGER_THAN_A_SIZE
    return bool(re.fullmatch(_SIZE, said)) and count > shortest
