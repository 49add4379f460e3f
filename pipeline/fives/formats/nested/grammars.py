"""Parsing source code with tree-sitter. A grammar is loaded only when a file needs it."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from importlib import import_module

import tree_sitter

from fives.common.errors import InputError
from fives.formats.items import Report
from fives.formats.nested import tokens
from fives.formats.nested.languages import JAVASCRIPT, TOML, TYPESCRIPT, Language
from fives.formats.nested.literals import Literals, Unreadable
from fives.formats.nested.nodes import CODE, LIST, MAP, Node, Tree, ascii_twin, spanning
from fives.formats.text import Span, Text, blanked

# A syntax tree takes about a hundred times the memory of its text.
MAX_CODE = 64 * 2**20

_Parsed = tuple[Language, tree_sitter.Node]


def read_code(text: Text, language: Language, report: Report) -> Tree:
    """A grammar has gaps, so an error counts only if it is in a list."""
    _, root = _best_parse(text, [language])
    try:
        values = Literals(text.view, language, own := Report()).within([root])
    except Unreadable:
        return tokens.read(text, language.name, report, has_a_grammar=True)
    _add(report, own)
    return Tree(spanning(CODE, 0, len(text.view), values), False, language.size)


def read_any(text: Text, languages: Sequence[Language], report: Report) -> Tree | None:
    """In the first of `languages` in which the text is valid, if there is one."""
    for language in languages:
        _, root = _best_parse(text, [language])
        own = Report()
        if not root.has_error and (values := Literals(text.view, language, own).within([root])):
            _add(report, own)
            return Tree(spanning(CODE, 0, len(text.view), values), False, language.size)
    return None


def read_html(text: Text, report: Report) -> Tree:
    """The scripts of a page. The rest of it is only scanned."""
    values: list[Node] = []
    waiting = [_parser("html").parse(_source(text)).root_node]
    while waiting:
        node = waiting.pop()
        if node.type == "comment":
            report.comment(*node.byte_range)
        elif node.type != "script_element":
            waiting += reversed(node.children)
        elif spans := [child.byte_range for child in node.children if child.type == "raw_text"]:
            language, root = _best_parse(text, [JAVASCRIPT, TYPESCRIPT], spans[0])
            try:
                values += Literals(text.view, language, report).within([root])
            except Unreadable as error:
                raise _not_valid(text, language, error.offset) from None
    return Tree(spanning(CODE, 0, len(text.view), values), is_data=False)


def read_toml(text: Text, report: Report) -> Tree:
    _, root = _best_parse(text, [TOML])
    if root.has_error:
        raise _not_valid(text, TOML, _first_error(root))
    literals = Literals(text.view, TOML, report)

    def table(nodes: Iterable[tree_sitter.Node], start: int) -> Node:
        pairs = [literals.member([node]) for node in literals.code(nodes) if node.type == "pair"]
        return spanning(MAP, start, pairs[-1].last if pairs else start, pairs)

    top = table(root.children, 0)
    tables: dict[str, list[Node]] = {}
    arrays = set()
    for node in (node for node in root.children if node.type.startswith("table")):
        name = text.view[slice(*node.children[1].byte_range)].replace('"', "")
        tables.setdefault(name, []).append(table(node.children, node.start_byte))
        arrays.update([name] if node.type == "table_array_element" else [])
    members = [top]
    for name, some in tables.items():
        members.append(
            spanning(LIST, some[0].start, some[-1].end, some) if name in arrays else some[0]
        )
        members[-1].name = name
    return Tree(spanning(CODE, 0, len(text.view), members))


def _best_parse(text: Text, languages: Sequence[Language], span: Span | None = None) -> _Parsed:
    """The first without an error, or else the first."""
    first = None
    for language in languages:
        source = _source(text, language.ignored)
        for grammar in language.grammars.split():
            root = _parser(grammar, span).parse(source).root_node
            if not root.has_error:
                return language, root
            first = first or (language, root)
    assert first, "every language has a grammar"
    return first


def _source(text: Text, ignored: str = "") -> bytes:
    if len(text.view) > MAX_CODE:
        raise InputError(
            f"{text.name} is over the limit of {MAX_CODE >> 20} MiB for code. "
            "Keep the words in a text or JSON file."
        )
    spans = (found.span() for found in re.finditer(ignored, text.view, re.M)) if ignored else ()
    return ascii_twin(blanked(text.view, spans))


def _parser(grammar: str, span: Span | None = None) -> tree_sitter.Parser:
    ranges = [tree_sitter.Range((0, 0), (0, 0), *span)] if span else None
    return tree_sitter.Parser(_grammar(grammar), included_ranges=ranges)


@cache
def _grammar(name: str) -> tree_sitter.Language:
    package, _, function = name.partition(".")
    module = import_module(f"tree_sitter_{package}")
    return tree_sitter.Language(getattr(module, function or "language")())


def _add(report: Report, other: Report) -> None:
    report.skipped += other.skipped
    report.unscanned += other.unscanned
    report.decoded += other.decoded


def _first_error(node: tree_sitter.Node) -> int:
    while inner := [child for child in node.children if child.has_error]:
        node = inner[0]
    return node.start_byte


def _not_valid(text: Text, language: Language, offset: int) -> InputError:
    return text.fault(
        offset, f"this is not valid {language.name}. Look for a missing comma, quote or bracket."
    )
