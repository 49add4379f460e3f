"""Choosing the parser for a nested file: by its name, or else by how it starts."""

import re
from pathlib import Path

from fives.formats.items import Report
from fives.formats.nested.languages import BY_SUFFIX, LANGUAGES, PHP, TOML
from fives.formats.nested.nodes import Tree
from fives.formats.text import Text

_TABLES = (".csv", ".tsv")
_PLAIN = (*_TABLES, ".txt", ".dic", ".dict", ".md", ".markdown", ".rst", ".org", ".gz", "")
_SUFFIXES = {".yml": ".yaml", ".yaml": ".yaml", ".xml": ".xml"} | dict.fromkeys(
    (".html", ".htm", ".vue", ".svelte"), ".html"
)
_ANY_CODE = "code"

# Without any of these a file is a plain list, whatever its name: words.pl may be Polish.
_SYNTAX = re.compile(r"[=\[({<]|\w +[\"'`]|: |:\r?\n|- ")
_ASSIGNMENT = (
    r"[\w$][^=\n\"'#]{0,200}+=\s*+(?:[\w.:&%!<>\[\], ]{0,80}[\w!>\]][(\[{]|&?[\[({]"
    r"|[\"'].*(?:\.split|[\"'], *[\"'])|<<|\"\"\"|`)"
)
_STATEMENT = (
    r"export default\b|return *[\[{]|(?:package|import|using) [\w.]++;|#include *[<\"]"
    r"|(?:pub|const|static|let|var|val) [^=\n]{1,200}+=\s"
)
_STARTS = {
    ".php": r"\A\s*+<\?php",
    ".toml": r"^\[+[\w.]++\]+\s++(?:#.*\s++)*+[\w.\"-]++ *=",
    ".json": r"\A(?:\s++|(?:#|//).*+|/\*(?:[^*]++|\*(?!/))*+\*/)*+[\[{]",
    ".html": r"(?i)\A\s*+<(?s:.*?)\b(?:doctype html|(?<=<)html|(?<=<)script)\b",
    ".xml": r"\A\s*+<[?!\w][^>]*>",
}
_LINES = {
    _ANY_CODE: rf"^[ \t]*+(?:{_STATEMENT}|{_ASSIGNMENT})",
    ".yaml": r"^[\w\"' -]++: *+(?:\[.*,|\r?\n(?:\s*+#.*\n)*+\s*+- )",
}
_HEAD = 2**16


def read_tree(text: Text, file_name: str, report: Report) -> Tree | None:
    """None for a file that is not nested. Each parser is imported only when it is needed."""
    match kind := _kind(text, file_name):
        case None:
            return None
        case ".json":
            from fives.formats.nested import json_values

            return json_values.read(text, report)
        case ".yaml":
            from fives.formats.nested import yaml_values

            return yaml_values.read(text, report)
        case ".xml":
            from fives.formats.nested import xml_values

            return xml_values.read(text, report)
    from fives.formats.nested import grammars, tokens

    if kind == ".html":
        return grammars.read_html(text, report)
    if kind == ".toml":
        return grammars.read_toml(text, report)
    if kind in BY_SUFFIX:
        return grammars.read_code(text, BY_SUFFIX[kind], report)
    if kind != _ANY_CODE:
        return tokens.read(text, kind, report)
    unmarked = [language for language in LANGUAGES if language not in (PHP, TOML)]
    return grammars.read_any(text, unmarked, report) or tokens.read(text, "Dart", report)


def _kind(text: Text, file_name: str) -> str | None:
    """A suffix, or the name of a Pygments lexer."""
    suffix, head = Path(file_name).suffix, text.view[:_HEAD]
    is_named = suffix not in _PLAIN and _SYNTAX.search(text.view)
    if is_named and (suffix in _SUFFIXES or suffix in BY_SUFFIX):
        return _SUFFIXES.get(suffix, suffix)
    if start := _first_found(_STARTS, head):
        return start
    if is_named:
        from fives.formats.nested.tokens import language_of

        if lexer := language_of(file_name, head):
            return lexer
    return None if suffix in _TABLES else _first_found(_LINES, head)


def _first_found(patterns: dict[str, str], head: str) -> str | None:
    if not re.search(r"[\[{<=:]|export", head):
        return None
    return next((kind for kind, found in patterns.items() if re.search(found, head, re.M)), None)
