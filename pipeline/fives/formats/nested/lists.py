"""Finding the lists among a file's values, and choosing the one that is meant."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial

from fives.common.errors import InputError
from fives.formats.headers import HEAD_ROWS, WORD_HEADINGS, heading
from fives.formats.items import (
    NOWHERE,
    Choice,
    Group,
    Item,
    Located,
    Report,
    chosen,
    is_phrase,
    is_word,
    mostly,
)
from fives.formats.nested import maps, split_strings
from fives.formats.nested.neighbours import Neighbour, note_neighbours
from fives.formats.nested.nodes import (
    CALL,
    CODE,
    LIST,
    MAP,
    STRING,
    Node,
    Tree,
    name_parts,
    spanning,
)
from fives.formats.nested.records import SEQUENCES, Reader, group_for, is_word_list
from fives.formats.nested.sizes import note_sizes
from fives.formats.text import Span, Text

_LIST_NAMES = frozenset("words wordlist answers solutions guesses dictionary vocabulary".split())
_ABOUT_THE_FILE = ("meta", "metadata", "info")
_OPENING_TAG = re.compile(r"<[^<>]*>")
_JOINED = re.compile(r"\s*(?:\+|\.concat\()\s*([^\W\d][\w.]*+)(?! *[(\[])")
_FEW, _TOO_LONG_FOR_OPTIONS = 5, 20  # members


# How likely a list is to be the one that is meant.
_BY_NAME = 0  # it is read only if --key names it, or the file has no other
_POSSIBLE = 1  # such as a map in code, which may only be a function's options
_LIKELY = 2


@dataclass(eq=False)
class _Candidate:
    name: str
    node: Node
    size: int
    likelihood: int
    read: Callable[[Group], list[Item]]


def entries(text: Text, tree: Tree, choice: Choice, report: Report) -> list[Item]:
    finder = _Finder(text, tree, choice.column, report)
    # `--column` may also name one of the lists of a JSON object.
    if choice.column and not choice.key and any(c.name == choice.column for c in finder.found):
        return _Finder(text, tree, None, report).entries(choice.column)
    return finder.entries(choice.key)


class _Finder:
    def __init__(self, text: Text, tree: Tree, column: str | None, report: Report) -> None:
        self._text, self._view, self._tree, self._report = text, text.view, tree, report
        self._reader = Reader(text, column, report, is_data=tree.is_data)
        self._reader.spread = self._spread
        self.found: list[_Candidate] = []
        self._neighbours: list[Neighbour] = []
        self._parents: dict[Node, Node] = {}
        self._taken: list[_Candidate] = []
        self._root = root = tree.root
        if root.kind == MAP and maps.is_a_lone_record(root):
            self._root = spanning(LIST, root.start, root.end, [root])
        self._visit(self._root, "", is_named=tree.is_data)

    def entries(self, key: str | None) -> list[Item]:
        rivals = self._rivals() or [one for one in self.found if one.node.kind != CALL]
        if not rivals and not (key and self.found):
            raise InputError(
                f"{self._text.name} holds no list of words: no array, set, map or split string. "
                "Give the file in which the words are written out."
            )
        offered = set(rivals)
        spare = [(one.name, one) for one in self.found if one not in offered]
        wanted = chosen(
            self._text.name, [(one.name, one) for one in rivals], key, self._report, spare
        )
        self._taken = list(wanted)
        items = [item for one in wanted for item in self._read(one)]
        self._report_the_rest({one.node for one in rivals})
        return items

    def _report_the_rest(self, rivals: set[Node]) -> None:
        taken = {one.node for one in self._taken}
        passed_over = {
            node
            for node in rivals - taken
            if not any(node.start <= t.start < node.end for t in taken)
        }

        def is_accounted_for(node: Node) -> bool:
            if node in passed_over:
                self._report.unscanned.append((node.start, node.end))
            return node in taken or node in passed_over

        for node in self._root.walk(skip=is_accounted_for):
            if node.kind == STRING and is_phrase(node.text):
                self._report.skip("string outside the list", node.text, node.start)

    def _rivals(self) -> list[_Candidate]:
        """The lists that could be meant."""
        likely = [one.size for one in self.found if one.likelihood == _LIKELY]
        possible = [one.size for one in self.found if one.likelihood == _POSSIBLE]
        too_short = max(*likely, _FEW) if likely else max(possible, default=0) // 2
        too_short = min(too_short, _TOO_LONG_FOR_OPTIONS)
        return [
            one
            for one in self.found
            if one.likelihood == _LIKELY or (one.likelihood == _POSSIBLE and one.size > too_short)
        ]

    def _read(self, one: _Candidate) -> list[Item]:
        group = group_for(self._view, one.node, one.name, self._tree.fixed)
        if one.node.kind == STRING:
            group.layout = "packed"
        items = one.read(group)
        own = Neighbour(one.name, one.node, items if one.node.kind == STRING else one.node.members)
        others = [other for other in self._neighbours if other.node is not one.node]
        note_sizes(
            self._view,
            one.node,
            len(own.members),
            group,
            self._tree.size_pattern,
            others=[other.node for other in others if len(other.members) == len(own.members)],
            beside=self._beside(one.node),
        )
        note_neighbours(own, items, group, others)
        return items + self._joined_to(one.node)

    def _beside(self, node: Node) -> list[Span]:
        """The fields of the map that holds it, and the attributes of an XML element."""
        fields = self._parents[node].members if node in self._parents else ()
        spans = [(f.first, f.last) for f in fields if not f.members or f.label in _ABOUT_THE_FILE]
        tag = _OPENING_TAG.match(self._view, node.start)
        return [*spans, tag.span()] if tag else spans

    def _joined_to(self, node: Node) -> list[Item]:
        """What `+ MORE` or `.concat(MORE)` adds to a list in code."""
        joined = (
            node.kind == LIST and not self._tree.is_data and _JOINED.match(self._view, node.end)
        )
        if not joined:
            return []
        if (more := self._spread(joined[1])) is None:
            why = f"`{joined[1]}` is added to the list, and is not written out"
            self._report.doubts.append(Located(joined.start(1), why))
        return more or []

    def _spread(self, name: str) -> list[Item] | None:
        one = next((one for one in self.found if f".{one.name}".endswith(f".{name}")), None)
        if one is None or one in self._taken:
            return None if one is None else []
        self._taken.append(one)
        return self._read(one)

    def _add(
        self, name: str, node: Node, size: int, read: Callable[[Group], list[Item]], likelihood: int
    ) -> None:
        self.found.append(_Candidate(name or "default", node, size, likelihood, read))

    def _visit(self, node: Node, path: str, *, is_named: bool) -> None:
        path = f"{path}.{node.label}".strip(".")
        is_named = is_named or node.declared_at != NOWHERE
        if node.kind == STRING:
            self._string(node, path, is_named=is_named)
            return
        if node.kind in (*SEQUENCES, MAP) and is_named and (node.key or node.name):
            self._neighbours.append(Neighbour(path, node, node.members))
        if node.kind == MAP:
            self._map(node, path, is_named=is_named)
            return
        head = node.members[:HEAD_ROWS]
        if len(head) > 1 and all(m.kind == STRING and len(m.text) == 1 for m in head):
            self._report.decoded.append(Located(node.start, "".join(m.text for m in node.members)))
        is_a_list = node.kind in SEQUENCES or (
            node.kind == CALL
            and len(head) > 2
            and all(m.kind == STRING and not m.key for m in head)
        )
        if is_a_list and path != "__all__" and self._reader.holds_entries(node.members):
            likelihoods = sorted(map(self._likelihood_of, head))
            likelihood = likelihoods[len(likelihoods) // 2]  # that of a typical member
            if node.kind == CALL or not is_named:
                likelihood = min(likelihood, _POSSIBLE)
            self._add(
                path, node, len(node.members), partial(self._reader.members, node), likelihood
            )
            return
        # What a function in a list does is not part of that list's name.
        is_named = is_named and (node.kind != CODE or self._tree.is_data)
        for member in node.members:
            self._visit(member, path, is_named=is_named)

    def _likelihood_of(self, member: Node) -> int:
        """That a list of such members is a list of words."""
        if member.kind == STRING:
            return _LIKELY if len(member.text) > 1 and is_phrase(member.text) else _BY_NAME
        is_a_record = member.kind in (MAP, CALL) and not self._reader.names_its_word(member)
        return _POSSIBLE if is_a_record and not self._tree.is_data else _LIKELY

    def _string(self, node: Node, path: str, *, is_named: bool) -> None:
        if node.text.isalpha():
            return
        call = None
        if not self._tree.is_data:
            call = split_strings.split_call(self._view, node)
            call = call or self._split_variables.get(node.label.rpartition(".")[2])
        is_a_block = "\n" in node.text.strip()
        if not (
            call or _is_a_list_name(path) or is_a_block or (is_named and not self._tree.is_data)
        ):
            return
        if separator := split_strings.separator_for(node, call):
            read = partial(split_strings.entries, self._view, node, separator)
            items = read(Group())
            if call:
                self._neighbours.append(Neighbour(path, node, items))
            if call and mostly(len(item.text) > 1 and is_phrase(item.text) for item in items):
                self._add(path, node, len(items), read, _LIKELY)
            elif split_strings.looks_like_a_list(node, items, is_named_so=_is_a_list_name(path)):
                self._add(
                    path, node, len(items), read, _LIKELY if _is_a_list_name(path) else _POSSIBLE
                )

    @cached_property
    def _split_variables(self) -> dict[str, re.Match[str]]:
        return split_strings.split_variables(self._view)

    def _map(self, node: Node, path: str, *, is_named: bool) -> None:
        fields, size, before = node.members[:HEAD_ROWS], len(node.members), len(self.found)
        if maps.is_a_trie(node):
            raise self._text.fault(
                node.start,
                "the words are stored letter by letter, in a trie. Give a plain list.",
            )
        wordy = maps.share_of_word_keys(fields)
        likely = _LIKELY if self._tree.is_data or _is_a_list_name(path) else _POSSIBLE
        keys = partial(
            self._add, f"{path}.keys".strip("."), node, size, partial(self._reader.keys, node)
        )
        values = partial(
            self._add, f"{path}.values".strip("."), node, size, partial(self._reader.members, node)
        )
        heads_a_list = wordy < 0.9 and any(
            heading(field.label) in WORD_HEADINGS and (field.members or " " in field.text)
            for field in fields
        )
        if (
            wordy > 0.5
            and size > 1
            and not (heads_a_list or any(map(is_word_list, fields)) or maps.wraps_lists(node))
        ):
            keys(likely)
            values(_BY_NAME)
            return
        for field in node.members:
            self._parents[field] = node
            self._visit(field, path, is_named=is_named)
        if len(self.found) > before:
            # Both could be meant: {"piano": ["keys"], "gourd": "a fruit", "crane": "a bird"}.
            could_be = wordy >= 0.5 and size > 2 and not (heads_a_list or maps.wraps_lists(node))
            keys(likely if could_be else _BY_NAME)
        elif wordy > 0.5:
            keys(likely)
        elif (
            fields
            and not any(is_word(field.label) for field in fields)
            and self._reader.holds_entries(fields)
        ):
            values(likely)


def _is_a_list_name(path: str) -> bool:
    parts = name_parts(path)
    return not _LIST_NAMES.isdisjoint([*parts, "".join(parts[-2:])])
