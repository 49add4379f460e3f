"""The lists among parsed values: arrays, sets, records, and the keys or values of a map."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from typing import NamedTuple

from msgspec import Struct

from fives.formats.columns import HEAD_ROWS, OTHER_HEADINGS, WORD_HEADINGS, choose_column, heading
from fives.formats.items import NOWHERE, Item, Report, is_word
from fives.formats.syntax import JSON, NAME, NUMBER, STRING, Language, Node, value
from fives.formats.text import Text

# Keys that say something about a list, and are not words of one.
_ABOUT = OTHER_HEADINGS | frozenset(
    "version name title description language lang locale author source license licence format "
    "type updated created meta metadata schema data list items size total url enabled".split()
)


class Element(Struct, gc=False):
    """What stands between two commas."""

    nodes: list[Node]
    before: int
    after: int

    def item(self, text: str, at: int) -> Item:
        return Item(text, at, self.nodes[0].start, self.nodes[-1].end, self.before, self.after)


class Found(NamedTuple):
    """A list, and the span of the file that reading it accounts for."""

    start: int
    end: int
    entries: Callable[[Report], Iterator[Item]]


def elements(pair: Node) -> Iterator[Element]:
    before, nodes = NOWHERE, list[Node]()
    for node in pair.parts or ():
        if node.kind != ",":
            nodes.append(node)
            continue
        if nodes:
            yield Element(nodes, before, node.start)
        before, nodes = node.start, []
    if nodes:
        yield Element(nodes, before, NOWHERE)


def is_map(node: Node) -> bool:
    return node.kind == "{" and any(part.kind == ":" for part in (node.parts or ())[:4])


@dataclass
class Literals:
    text: Text
    language: Language
    column: str | None
    # The entries of another list in the file, which `...NAME` takes in.
    spread: Callable[[str, Report], Iterator[Item] | None] = lambda *_: None

    def is_scalar(self, node: Node) -> bool:
        """In data, `null` and `false` left unquoted are words all the same."""
        return node.kind in (STRING, NUMBER) or (node.kind == NAME and self.language is JSON)

    def fields(self, pair: Node) -> Iterator[tuple[str, list[Node], Element]]:
        for element in elements(pair):
            nodes = element.nodes
            if len(nodes) > 2 and nodes[1].kind == ":" and nodes[0].parts is None:
                yield value(self.text.view, nodes[0]), nodes[2:], element

    def array(self, each: Callable[[], Iterator[Element]], start: int, end: int) -> Found | None:
        """None if it holds no words itself, although what it holds may."""
        firsts = [element.nodes[0] for element in islice(each(), HEAD_ROWS)]
        if firsts and 2 * sum(map(is_map, firsts)) > len(firsts):
            return self._records(each, start, end, [node for node in firsts if is_map(node)])
        if firsts and all(map(self._is_a_row, firsts)):
            return self._records(each, start, end, firsts)
        if any(self._holds_words(element.nodes) for element in each()):
            return Found(start, end, lambda report: self._scalars(each(), report))
        return None

    def keys(self, pair: Node) -> Found:
        def entries(report: Report) -> Iterator[Item]:
            self._check_fields(pair)
            head = [nodes[0] for _, nodes, _ in islice(self.fields(pair), HEAD_ROWS)]
            might_be_words = all(n.kind == STRING and is_word(self._text(n)) for n in head)
            for key, nodes, element in self.fields(pair):
                if might_be_words:
                    report.skip("value", self._text(nodes[0]), nodes[0].start)
                elif nodes[0].kind == STRING and is_word(word := self._text(nodes[0])):
                    report.labels.append(element.item(word, nodes[0].start))
                yield element.item(key, element.nodes[0].start)

        return Found(pair.start, pair.end, entries)

    def values(self, pair: Node) -> Found:
        """Of a map such as dates to words, or to records."""

        def each() -> Iterator[Element]:
            return (Element(nodes, e.before, e.after) for _, nodes, e in self.fields(pair))

        def entries(report: Report) -> Iterator[Item]:
            self._check_fields(pair)
            starts = {nodes[0].start: e.nodes[0].start for _, nodes, e in self.fields(pair)}
            found = self.array(each, pair.start, pair.end)
            for item in found.entries(report) if found else ():
                item.start = starts.get(item.start, item.start)  # its key goes with it
                yield item

        return Found(pair.start, pair.end, entries)

    def word_keys(self, pair: Node) -> float:
        """The share of its keys that could be a list's words and lead to no list of words."""
        head = list(islice(self.fields(pair), HEAD_ROWS))
        wordy = sum(
            is_word(key) and not self.is_about(key) and not self.is_word_array(nodes[0])
            for key, nodes, _ in head
        )
        return wordy / len(head) if head else 0

    def is_about(self, key: str) -> bool:
        return heading(key) in _ABOUT

    def names_its_word(self, record: Node) -> bool:
        head = list(islice(self.fields(record), HEAD_ROWS))
        named = (
            heading(key) in (heading(self.column or ""), *WORD_HEADINGS) and nodes[0].parts is None
            for key, nodes, _ in head
        )
        return any(named)

    def _text(self, node: Node) -> str:
        return value(self.text.view, node)

    def _holds_words(self, nodes: list[Node]) -> bool:
        first = nodes[0]
        if first.kind == "[":
            return any(self._holds_words(element.nodes) for element in elements(first))
        return self.is_scalar(first) and first.kind != NUMBER

    def is_word_array(self, node: Node) -> bool:
        head = [self._text(e.nodes[0]) for e in islice(elements(node), HEAD_ROWS)]
        return node.kind == "[" and 2 * sum(map(is_word, head)) > len(head)

    def _is_a_row(self, node: Node) -> bool:
        """Such as ["piano", 1], as against one of several groups of words."""
        kinds = [e.nodes[0].kind for e in islice(elements(node), HEAD_ROWS)]
        return node.kind in "[(" and bool(kinds) and bool(self.column or NUMBER in kinds)

    def _scalars(self, each: Iterable[Element], report: Report) -> Iterator[Item]:
        for element in each:
            nodes, first = element.nodes, element.nodes[0]
            if len(nodes) == 1 and self.is_scalar(first) and not self._is_computed(first):
                yield element.item(self._text(first), first.start)
            elif len(nodes) == 1 and first.kind in "[(":
                yield from self._scalars(elements(first), report)
            elif first.kind in ("...", "*") and (
                (taken := self.spread(self.text.view[first.end : nodes[-1].end].strip(), report))
                is not None
            ):
                yield from taken
            else:
                raise self._unreadable(nodes)

    def _is_computed(self, string: Node) -> bool:
        view, first = self.text.view, self.text.view[string.start]
        opener = "${" if first == "`" else "{" if first in "fF" and string.kind == STRING else ""
        return bool(opener) and view.find(opener, string.start, string.end) >= 0

    def _cells(self, record: Node) -> dict[str, list[Node]]:
        if not is_map(record):
            return {str(n): element.nodes for n, element in enumerate(elements(record), 1)}
        self._check_fields(record)
        cells: dict[str, list[Node]] = {}
        for key, nodes, element in self.fields(record):
            if key in cells:
                raise self.text.fault(element.nodes[0].start, f"{key} is given twice. Remove one.")
            cells[key] = nodes
        return cells

    def _records(
        self, each: Callable[[], Iterator[Element]], start: int, end: int, head: list[Node]
    ) -> Found | None:
        table = list(map(self._cells, head))
        values = [nodes[0] for cells in table for nodes in cells.values()]
        if not any(map(self.names_its_word, head)) and (
            any(self.is_word_array(node) or is_map(node) for node in values)
            or not any(node.kind == STRING for node in values)
        ):
            return None
        header = list(dict.fromkeys(chain.from_iterable(table)))

        def cell(cells: dict[str, list[Node]], key: str) -> str:
            return self._text(cells[key][0]) if key in cells and not cells[key][0].parts else ""

        def entries(report: Report) -> Iterator[Item]:
            data = [[cell(cells, key) for key in header] for cells in table]
            key = header[choose_column(self.text.name, header, data, self.column) or 0]
            for element in each():
                record = element.nodes[0]
                if len(element.nodes) > 1 or record.parts is None:
                    raise self._unreadable(element.nodes)
                if (nodes := self._cells(record).get(key)) is None:
                    report.skip("wordless record", self._text(record), record.start)
                elif len(nodes) > 1 or not self.is_scalar(nodes[0]):
                    raise self._unreadable(nodes)
                else:
                    yield element.item(self._text(nodes[0]), nodes[0].start)

        return Found(start, end, entries)

    def _check_fields(self, pair: Node) -> None:
        for element in elements(pair):
            kinds = [node.kind for node in element.nodes]
            joined = kinds.count(":") > 1 and "?" not in kinds
            if kinds[1:2] != [":"] or len(kinds) < 3 or joined:
                raise self._unreadable(element.nodes)

    def _unreadable(self, nodes: list[Node]) -> Exception:
        source = " ".join(self.text.view[nodes[0].start : nodes[-1].end][:60].split())
        return self.text.fault(
            nodes[0].start,
            f"cannot read `{source}` as a word. Look for a missing comma or quote; code is never "
            "run, so write the words out.",
        )
