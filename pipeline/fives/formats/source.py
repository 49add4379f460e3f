"""Lists in JSON, JSON Lines, and JavaScript, TypeScript and Python modules."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import partial

from fives.errors import InputError
from fives.formats import split_strings
from fives.formats.columns import WORD_HEADINGS, heading
from fives.formats.items import NOWHERE, Choice, Entries, Item, Report, chosen, is_word
from fives.formats.literals import Element, Found, Literals, elements, is_map
from fives.formats.syntax import (
    JSON,
    NAME,
    PYTHON,
    SCRIPT,
    STRING,
    Language,
    Node,
    follows_a_value,
    parse,
    value,
)
from fives.formats.text import Text

_SUFFIXES = {".py": PYTHON} | dict.fromkeys(
    (".js", ".mjs", ".cjs", ".jsx", ".ts", ".mts", ".cts", ".tsx"), SCRIPT
)
_JSON_START = re.compile(r"(?:\s++|(?:#|//).*+|/\*(?:[^*]++|\*(?!/))*+\*/)*+[\[{]")
_SCRIPT_LINE = re.compile(
    r"^ ?(?:export (?:default|const|let|var)\b|(?:const|let|var) [\w$]++ ?[:=]|module\.exports\b)",
    re.MULTILINE,
)
_ASSIGNMENT = re.compile(
    r"^[ \t]*+[A-Za-z_][^=\n\"'#]{0,200}+= *+(?:(?:new )?[\w.]++\(|[\[({]|[\"'`].*\.split|\"\"\")",
    re.MULTILINE,
)
_SPLIT_LATER = re.compile(r"\b([\w$]++)(?:\.\w++\(\))*?\.split")
_HEAD = 2**16
_LOOK_BACK = 40  # tokens, from an equals sign to the name that it sets


def language_of(text: Text, suffix: str) -> Language | None:
    head = text.view[:_HEAD]
    if suffix in _SUFFIXES and re.search(r"[=\[({]", text.view):
        return _SUFFIXES[suffix]
    if _JSON_START.match(text.view):
        return JSON
    if _SCRIPT_LINE.search(head):
        return SCRIPT
    if _ASSIGNMENT.search(head):
        return SCRIPT if re.search(r"(?m)//|; ?$", head) else PYTHON
    return None


def reader(text: Text, language: Language, choice: Choice) -> Entries:
    """The file is parsed once, however often its entries are gone through."""
    parsing = Report()
    finder = _Finder(text, language, choice, parse(text, language, parsing))

    def entries(report: Report) -> Iterator[Item]:
        report.skipped += parsing.skipped
        return finder.entries(report)

    return entries


class _Finder:
    def __init__(self, text: Text, language: Language, choice: Choice, top: list[Node]) -> None:
        self.text, self.view, self.language, self.key = text, text.view, language, choice.key
        self.top = top
        self.lists: list[tuple[str, Found]] = []
        self.spare: list[tuple[str, Found]] = []  # read only if named, or if there is no other
        self._taken_in: set[str] = set()
        self._split_later = set() if language is JSON else set(_SPLIT_LATER.findall(self.view))
        self._search(choice.column)
        # Before there was a --key, --column chose among the lists of a JSON object.
        if choice.column and not self.key and choice.column in dict(self.lists):
            self.key = choice.column
            self._search(None)

    def entries(self, report: Report) -> Iterator[Item]:
        lists, spare = (self.lists, self.spare) if self.lists else (self.spare[:1], self.spare[1:])
        if not lists:
            raise InputError(
                f"{self.text.name} holds no list of words: no array, set, map or split string. "
                "Give the file in which the words are written out."
            )
        wanted = chosen(self.text.name, lists, self.key, report, spare)
        self._taken_in = {name for name, found in lists if found in wanted}
        for found in wanted:
            yield from found.entries(report)
        spans = sorted((f.start, f.end) for f in (*wanted, *(found for _, found in self.lists)))
        self._report_strays(self.top, spans, report)

    def _search(self, column: str | None) -> None:
        self.lists, self.spare = [], []
        self.literals = Literals(self.text, self.language, column, self._spread)
        values = [node for node in self.top if node.kind not in ",;"]
        if self.language is JSON:
            for node in values:
                if node.parts is None:
                    raise self.text.fault(node.start, "this starts as JSON but is not. Correct it.")
            if len(values) > 1 or self._is_a_lone_record(values[0]):  # JSON Lines

                def each() -> Iterator[Element]:
                    return (Element([node], NOWHERE, NOWHERE) for node in values)

                if found := self.literals.array(each, 0, len(self.view)):
                    self.lists.append(("lines", found))
                    return
        self._walk(self.top, "")

    def _is_a_lone_record(self, node: Node) -> bool:
        fields = list(self.literals.fields(node)) if len(node.parts or ()) < _LOOK_BACK else []
        flat = all(nodes[0].parts is None for _, nodes, _ in fields)
        named = any(
            heading(key) == "word"
            and nodes[0].kind == STRING
            and is_word(value(self.view, nodes[0]))
            for key, nodes, _ in fields
        )
        return flat and named and self.literals.word_keys(node) * len(fields) <= 2

    def _walk(self, parts: list[Node], path: str) -> None:
        name = path
        for place, node in enumerate(parts):
            if node.kind == "=":
                name = _joined(path, self._assigned(parts, place))
            elif node.kind == ";" or (node.kind == NAME and value(self.view, node) == "default"):
                name = path
            elif not self._is_split(parts, place, name) and node.parts and name != "__all__":
                is_value = self.language is JSON or not follows_a_value(self.view, parts, place)
                self._pair(node, name, literal=is_value or node.kind == "{")

    def _pair(self, node: Node, name: str, *, literal: bool) -> None:
        parts = node.parts or []
        if is_map(node):
            self._map(node, name)
            return
        listed = node.kind == "[" or (len(parts) > 1 and parts[1].kind == ",")
        if self.language is PYTHON and node.kind == "{" and len(parts) == 1:
            listed = True
        called = node.kind == "(" and not (self.language is PYTHON and literal)
        if listed and literal and not called:
            found = self.literals.array(partial(elements, node), node.start, node.end)
            if found:
                self.lists.append((name or "default", found))
                return
        self._walk(parts, name)

    def _map(self, node: Node, name: str) -> None:
        literals, before = self.literals, len(self.lists)
        wordy = literals.word_keys(node)
        keys = (_joined(name, "keys"), literals.keys(node))
        # A function's options are a map too, so in code a map is a list only for want of another.
        maps = self.lists if self.language is JSON else self.spare
        heads_a_list = any(
            heading(key) in WORD_HEADINGS and nodes[0].kind in "[{" and wordy < 0.9
            for key, nodes, _ in literals.fields(node)
        )
        fields = len(node.parts or ()) // 4 + 1
        has_arrays = any(literals.is_word_array(nodes[0]) for _, nodes, _ in literals.fields(node))
        plain = not (heads_a_list or has_arrays or self._wraps_lists(node))
        if wordy > 0.5 and fields > 1 and plain:
            maps.append(keys)
            self.spare.append((_joined(name, "values"), literals.values(node)))
            return
        for key, nodes, _ in literals.fields(node):
            self._walk(nodes, _joined(name, key))
        if len(self.lists) > before:
            # Both could be meant: {"piano": ["keys"], "gourd": "a fruit", "crane": "a bird"}.
            ambiguous = wordy >= 0.5 and fields > 2 and not heads_a_list
            (maps if ambiguous else self.spare).append(keys)
        elif wordy > 0.5:
            maps.append(keys)
        elif not any(is_word(key) for key, _, _ in literals.fields(node)):
            maps.append((_joined(name, "values"), literals.values(node)))

    def _wraps_lists(self, node: Node) -> bool:
        """As in {"easy": {"words": [...]}, "hard": {"words": [...]}}."""
        return any(
            nodes[0].parts is not None
            and (heading(key) in WORD_HEADINGS or self._wraps_lists(nodes[0]))
            for _, outer, _ in self.literals.fields(node)
            for key, nodes, _ in self.literals.fields(outer[0])
        )

    def _is_split(self, parts: list[Node], place: int, name: str) -> bool:
        if self.language is JSON or not (strings := split_strings.strings_in(parts[place])):
            return False
        separator, end = split_strings.split_after(self.view, parts, place) or ("", place)
        if not separator and name in self._split_later and parts[place - 1].kind == "=":
            separator = split_strings.ANY_SEPARATOR
        if separator:
            found = split_strings.split(self.text, strings, separator, parts[end].end)
            self.lists.append((name or "default", found))
        return bool(separator)

    def _assigned(self, parts: list[Node], equals: int) -> str:
        """The name before an equals sign, or before the type that stands between them."""
        nearest = ""
        for place in range(equals - 1, max(equals - _LOOK_BACK, -1), -1):
            node = parts[place]
            if node.kind in ("=", ";") or "\n" in self.view[node.end : parts[place + 1].start]:
                break
            if node.kind == NAME and parts[place + 1].kind == ":":
                return value(self.view, node)
            if node.kind == NAME and not nearest:
                nearest = value(self.view, node)
        return nearest

    def _spread(self, name: str, report: Report) -> Iterator[Item] | None:
        if (found := dict(self.lists).get(name)) is None:
            return None
        if name in self._taken_in:
            return iter(())
        self._taken_in.add(name)
        return found.entries(report)

    def _report_strays(
        self, parts: list[Node], spans: list[tuple[int, int]], report: Report
    ) -> None:
        for place, node in enumerate(parts):
            span = bisect_right(spans, (node.start, len(self.view))) - 1
            if span >= 0 and node.end <= spans[span][1]:
                continue
            if node.parts:
                self._report_strays(node.parts, spans, report)
            elif node.kind == STRING and not self._is_structure(parts, place):
                report.skip("string outside the list", value(self.view, node), node.start)

    def _is_structure(self, parts: list[Node], place: int) -> bool:
        """A key that leads to more, an import, or a module's docstring or directive."""
        following = parts[place + 1 : place + 3]
        if len(following) == 2 and following[0].kind == ":":
            return (
                following[1].parts is not None
                or not is_word(value(self.view, parts[place]))
                or (self.literals.is_about(value(self.view, parts[place])))
            )
        if not place:
            return parts is self.top
        return value(self.view, parts[place - 1]) in ("from", "import")


def _joined(path: str, name: str) -> str:
    return f"{path}.{name}" if path and name else path or name
