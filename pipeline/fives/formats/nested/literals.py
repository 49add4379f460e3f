"""From a syntax tree to the strings, lists and maps that are written out in it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Protocol

from fives.formats.items import NOWHERE, Located, Report
from fives.formats.nested import escapes
from fives.formats.nested.languages import Language
from fives.formats.nested.nodes import ATOM, CALL, CODE, LIST, MAP, STRING, TUPLE, Node, spanning

# Types of node that only wrap a member of a list, or pair it with its key.
_MEMBERS = frozenset(
    "pair keyed_element literal_element field array_element_initializer field_initializer "
    "initializer_pair keyword_argument value_argument argument assignment_expression "
    "infix_expression collection_element expression_element".split()
)
ASSIGNMENTS = ("=", ":=", "<-", "+=")
_DECLARATIONS = ("_declaration", "_definition", "_item", "method", "class", "module")
_CALLEE = re.compile(r"([\w.]+)(!?|<[^()]*>)\Z")
_MAKES_A_LIST = re.compile(
    r"(?:\b[aA]rray|\bvec|\basList|(?:List|Set|Stream|Array)\.of|(?:[lL]ist|[sS]et|[aA]rray|[mM]ap|sequence)Of)\Z"
)
_QUOTED_WORD = re.compile(r"""\A[^;\n]{0,30}["'`][^\W\d_]{2,}["'`]""")
_INTERPOLATION = re.compile("interpol|substitution|variable|expression")
# What may stand around a value and leave it that value: `&"a"`, `"a".to_string()`, `[..] as const`.
_BEFORE_A_STRING = re.compile(r"[&@(\s]*")
_BEFORE_BRACKETS = re.compile(r"[\w\s.:&@!<>,*()\[\]]*")
_AFTER = re.compile(r"(?:\s*+(?:\.\w++(?:\(\))?+|\)|as [\w<>\[\] ]++)|sv?)*+")
_JOIN = re.compile(r"(?:\s|\\|(?:#|//|--).*+)*+(?:\+|\.\.?)?(?:\s|\\|(?:#|//|--).*+)*+")


class Syntax(Protocol):
    """A node of tree-sitter's, or one like it."""

    @property
    def type(self) -> str: ...
    @property
    def start_byte(self) -> int: ...
    @property
    def end_byte(self) -> int: ...
    @property
    def children(self) -> Sequence["Syntax"]: ...
    @property
    def is_named(self) -> bool: ...
    @property
    def is_missing(self) -> bool: ...
    def child_by_field_name(self, name: str, /) -> "Syntax | None": ...


class Unreadable(Exception):
    """There is a syntax error within a list."""

    def __init__(self, offset: int) -> None:
        self.offset = offset


class Literals:
    def __init__(self, view: str, language: Language, report: Report) -> None:
        self._view, self._report, self._escapes = view, report, language.escapes
        self._unquoted, self._lists = set(language.unquoted.split()), set(language.lists.split())
        self._strings = self._unquoted.union(language.strings.split())
        self._doubles_braces = language.name in ("C", "C++")  # std::array<...> words{{...}}
        self._has_tuples = language.name in ("Python", "Rust")

    def within(self, syntax: Sequence[Syntax]) -> list[Node]:
        """The outermost values, each with the name that it is given."""
        found: list[Node] = []
        waiting = [(node, "", NOWHERE) for node in reversed(syntax)]
        while waiting:  # a recursion would overflow on a long `a + b + c ...`
            node, name, declared_at = waiting.pop()
            if "comment" in node.type:
                self._report.comment(node.start_byte, node.end_byte)
            elif (value := self._literal(node)) is None:
                waiting += reversed(list(self._children(node, name, declared_at)))
            elif value.kind != CALL or value.members:
                value.name, value.declared_at = name, declared_at
                if not (found and self._joined(found[-1], value)):
                    found.append(value)
        for value in found:
            if value.kind == STRING and value.members:
                value.text = "".join(part.text for part in value.members)
                self._report.decoded.append(Located(value.start, value.text))
        return found

    def code(self, nodes: Iterable[Syntax]) -> Iterator[Syntax]:
        """Those that are not comments."""
        for node in nodes:
            if "comment" in node.type:
                self._report.comment(node.start_byte, node.end_byte)
            else:
                yield node

    def member(self, parts: Sequence[Syntax]) -> Node:
        """Of what stands between two commas."""
        while len(parts) == 1 and parts[0].type in _MEMBERS and parts[0].children:
            parts = list(self.code(parts[0].children))
        key = None
        for place in range(1, min(len(parts) - 1, 5)):
            if self._source(parts[place], 3) in (":", "=", "=>", "to"):
                key, value = self._key(parts[:place]), self._value(parts[place + 1 :])
                break
        else:
            value = self._value(parts)
        value.key, value.first, value.last = key, parts[0].start_byte, parts[-1].end_byte
        return value

    def _source(self, node: Syntax, most: int = 200) -> str:
        return self._view[node.start_byte : min(node.end_byte, node.start_byte + most)]

    def _children(
        self, node: Syntax, name: str, declared_at: int
    ) -> Iterator[tuple[Syntax, str, int]]:
        """What follows an equals sign takes the name before it."""
        kind, children = node.type, node.children
        if kind == "ERROR" and self._look_like_entries(children):
            raise Unreadable(node.start_byte)
        if kind.endswith(("block", "body", "compound_statement")):
            declared_at = NOWHERE
        elif kind in ("export_statement", "return_statement"):
            declared_at = node.start_byte
        own = next(
            filter(None, map(node.child_by_field_name, ("name", "left", "pattern", "declarator"))),
            None,
        )
        assigns = any(child.type in ASSIGNMENTS for child in children)
        if own and not assigns and kind == "init_declarator":  # C++: words{"piano"}
            name, declared_at = self._named(name, own), node.start_byte
        elif own and not assigns and kind.endswith(_DECLARATIONS) and "identifier" in own.type:
            name = self._named(name, own)
        outer, target = name, None
        for child in children:
            if child.type in ASSIGNMENTS and (target := own or target):
                name, declared_at = self._named(outer, target), target.start_byte
            elif child.type == ";":
                name, declared_at = outer, NOWHERE
            elif child.is_named:
                target = child if "comment" not in child.type else target
                yield child, name, declared_at

    def _look_like_entries(self, nodes: Sequence[Syntax]) -> bool:
        """As against the arguments of a macro, which may be what no grammar allows."""
        words = sum(bool(_QUOTED_WORD.search(self._source(node, 60))) for node in nodes)
        return words > 1 and 2 * words > sum(node.type == "," for node in nodes) > 0

    def _named(self, outer: str, target: Syntax) -> str:
        """`module.exports`, `*words[4]` and `WORDS: List<String>` give the name in them."""
        declared = re.split(r"\[|(?<!:):(?!:)", self._source(target))[0]
        name = "".join(re.findall(r"\w+", declared)[-1:])
        return f"{outer}.{name}".strip(".")

    def _literal(self, node: Syntax) -> Node | None:
        if not node.is_named:
            return None
        if node.type in self._strings:
            return self._string(node)
        return self._brackets(node) if node.type in self._lists else None

    def _string(self, node: Syntax) -> Node:
        first, last = node.start_byte, node.end_byte
        source = self._view[first:last]
        if source[1:-1].isalpha() and source[0] == source[-1] in "\"'":
            return Node(STRING, first + 1, last - 1, first, last, source[1:-1])
        is_unquoted = node.type in self._unquoted
        start, end = (0, len(source)) if is_unquoted else escapes.inside_quotes(source)
        unescape = escapes.reader(self._escapes, source[:start])
        text = unescape(source[start:end])
        if text != source[start:end]:
            self._report.decoded.append(Located(first, text))
        variable = (
            self._escapes.variable
            and "'" not in source[:start]
            and re.search(self._escapes.variable, source)
        )
        if variable or any(
            _INTERPOLATION.search(c.type) and "start" not in c.type for c in node.children
        ):
            return spanning(CODE, first, last, self.within(node.children))
        return Node(STRING, first + start, first + end, first, last, text, unescape=unescape)

    def _joined(self, left: Node, right: Node) -> bool:
        """Makes `left` the two strings together, if the code joins them."""
        if not (
            left.kind == right.kind == STRING
            and _JOIN.fullmatch(self._view, left.last, right.first)
        ):
            return False
        parts = left.members or [
            Node(
                STRING,
                left.start,
                left.end,
                left.first,
                left.last,
                left.text,
                unescape=left.unescape,
            )
        ]
        assert isinstance(parts, list)
        parts.append(right)
        left.members, left.end, left.last = parts, right.end, right.last
        return True

    def _brackets(self, node: Syntax) -> Node:
        start, children = node.start_byte, list(self.code(node.children))
        broken = [child for child in children if child.type == "ERROR" or child.is_missing]
        is_a_list = "argument" not in node.type and any(c.type in self._strings for c in children)
        if broken and (is_a_list or self._look_like_entries(children)):
            raise Unreadable(broken[0].start_byte)
        opening = next((n for n, c in enumerate(children[:2]) if c.type[-1] in "([{"), None)
        bracket = "" if opening is None else children[opening].type
        members = self._members(children if opening is None else children[opening + 1 : -1])
        if self._doubles_braces and bracket == "{" and [m.kind for m in members] == [LIST]:
            inner = members[0].members
            if len(inner) > 2 and all(one.kind == STRING for one in inner):
                return members[0]
        callee = _CALLEE.search(self._view[max(start - 120, 0) : start]) if bracket == "(" else None
        is_a_call = "argument" in node.type or (callee and node.type in ("token_tree", "brackets"))
        if is_a_call and callee and callee[1].endswith("Map.of"):
            members = _paired(members)
        elif is_a_call and not (callee and _MAKES_A_LIST.search(callee[1])):
            return spanning(CALL, start, node.end_byte, members)
        if (
            2 * sum(member.key is not None for member in members) > len(members)
            or node.type == "object"
        ):
            return spanning(MAP, start, node.end_byte, members)
        is_a_tuple = self._has_tuples and bracket in ("(", "") and not is_a_call
        return spanning(TUPLE if is_a_tuple else LIST, start, node.end_byte, members)

    def _members(self, children: Sequence[Syntax]) -> list[Node]:
        if all(child.type in self._strings for child in children):  # as in Ruby's %w[a b]
            return [self.member([child]) for child in children]
        members, parts, before = [], list[Syntax](), NOWHERE
        for child in (*children, None):
            if child is not None and child.type not in (",", ";"):
                parts.append(child)
                continue
            after = child.start_byte if child else NOWHERE
            if parts:
                members.append(member := self.member(parts))
                member.before, member.after = before, after
            parts, before = [], after
        return members

    def _key(self, parts: Sequence[Syntax]) -> Node:
        start, end = parts[0].start_byte, parts[-1].end_byte
        found = self.within(parts)
        while len(found) == 1 and found[0].kind != STRING:
            found = list(found[0].members)
        if len(found) == 1:
            return found[0]
        name = self._view[start:end].strip("[].: ")
        start = self._view.find(name, start)
        return Node(ATOM, start, start + len(name), start, end, name)

    def _value(self, parts: Sequence[Syntax]) -> Node:
        if len(parts) == 1 and (literal := self._literal(parts[0])):
            return literal
        start, end, view = parts[0].start_byte, parts[-1].end_byte, self._view
        found = self.within(parts)
        if not found and re.fullmatch(r"[-+]?[\w.]+", source := view[start:end]):
            return Node(ATOM, start, end, start, end, source)
        if len(found) == 1 and _AFTER.fullmatch(view, found[0].last, end):
            value = found[0]
            before = _BEFORE_A_STRING if value.kind == STRING else _BEFORE_BRACKETS
            if before.fullmatch(view, start, value.first):
                # Such as `String::from("piano")` and `new Set([...])`.
                wraps = value.kind == CALL and len(value.members) == 1 and not value.members[0].key
                value = value.members[0] if wraps else value
                value.before = value.after = NOWHERE
                return value
        return spanning(CODE, start, end, found)


def _paired(members: list[Node]) -> list[Node]:
    """Java's `Map.of(key, value, key, value)`."""
    for key, value in zip(members[::2], members[1::2], strict=False):
        value.key, value.first, value.before = key, key.first, key.before
    return members[1::2]
