"""The programming languages that are read: a row each."""

from typing import NamedTuple

from fives.formats.nested.escapes import Escapes


class Language(NamedTuple):
    name: str  # as Pygments calls it
    suffixes: str
    grammars: str  # tree-sitter's, as `package` or `package.function`, tried in turn
    strings: str  # the types of node that are strings in quotes
    lists: str  # and those whose children are the members of a list, a map or a call
    escapes: Escapes
    unquoted: str = ""  # types of node that are strings without quotes
    size: str = ""  # finds a list's length in its declaration
    ignored: str = ""  # what the grammar stumbles over, and no list depends on


_C_SIZE = r"(?<=\w) *\[([^][]+)\]|\barray *<.*, *([^<>,]+)>"
_DIRECTIVES = r"^[ \t]*#[ \t]*(?:if|el|endif|region|endregion|pragma).*"
_C_IGNORED = (
    rf"^[ \t]*#[ \t]*if[ \t]+0\b(?s:.*?)^[ \t]*#[ \t]*(?:endif|else)|{_DIRECTIVES}|\bPROGMEM\b"
)
_SCRIPT = ("string template_string", "array object arguments", Escapes("bfnrtvxu", digits=8))
_C = (
    "string_literal raw_string_literal char_literal",
    "initializer_list argument_list",
    Escapes("abefnrtvxuU", digits=8, hex_digits=8, raw="R"),
)

JAVASCRIPT = Language(
    "JavaScript", "js mjs cjs jsx", "javascript typescript.language_tsx", *_SCRIPT
)
TYPESCRIPT = Language(
    "TypeScript",
    "ts mts cts tsx",
    "typescript.language_typescript typescript.language_tsx",
    *_SCRIPT,
    size=r": *(?:readonly *)?(\[string(?:, *string)+\])(?= *=)",
)
PYTHON = Language(
    "Python",
    "py pyw pyi",
    "python",
    "string",
    "list tuple set dictionary expression_list argument_list",
    Escapes("abfnrtvxuUN", digits=8, raw="[rR]", keeps_unknown=True),
)
PHP = Language(
    "PHP",
    "php",
    "php.language_php",
    "string encapsed_string",
    "array_creation_expression arguments",
    Escapes("efnrtvxu", digits=8, plain="'", keeps_unknown=True, variable=r"\$\w"),
    unquoted="heredoc_body nowdoc_body",
)
TOML = Language(
    "TOML",
    "toml",
    "toml",
    "string quoted_key",
    "array inline_table",
    Escapes("befnrtxuU", raw="'", skips_indent=True),
)
LANGUAGES = (
    JAVASCRIPT,
    TYPESCRIPT,
    PYTHON,
    Language(
        "Go",
        "go",
        "go",
        "interpreted_string_literal raw_string_literal rune_literal",
        "literal_value argument_list",
        Escapes("abfnrtvxuU", digits=8, raw="`"),
        size=r"(?<![\w\]])\[([^][.]+)\]",
    ),
    Language(
        "Rust",
        "rs",
        "rust",
        "string_literal raw_string_literal char_literal",
        "array_expression tuple_expression token_tree field_initializer_list arguments",
        Escapes("nrtxu", digits=8, raw="r", skips_indent=True),
        size=r"; *([^][;]+)\](?![^=]*\])",
    ),
    Language(
        "Java",
        "java",
        "java",
        "string_literal character_literal",
        "array_initializer argument_list",
        Escapes("bfnrstu", digits=8),
    ),
    Language("C", "c h inc", "c cpp", *_C, size=_C_SIZE, ignored=_C_IGNORED),
    Language("C++", "cpp cc cxx hpp hh hxx ino", "cpp", *_C, size=_C_SIZE, ignored=_C_IGNORED),
    Language(
        "C#",
        "cs",
        "c_sharp",
        "string_literal verbatim_string_literal raw_string_literal interpolated_string_expression "
        "character_literal",
        "initializer_expression collection_expression tuple_expression argument_list",
        Escapes("abefnrtvxuU", digits=8, hex_digits=4, raw='@|"""'),
        size=r"\bnew +[\w.]+ *\[([^][]+)\]",
        ignored=_DIRECTIVES,
    ),
    Language(
        "Kotlin",
        "kt kts",
        "kotlin",
        "string_literal multiline_string_literal character_literal",
        "collection_literal value_arguments",
        Escapes("bnrtu", raw='"""', variable=r"\$[^\W\d]"),
    ),
    Language(
        "Swift",
        "swift",
        "swift",
        "line_string_literal multi_line_string_literal raw_string_literal",
        "array_literal dictionary_literal tuple_expression value_arguments",
        Escapes("nrtu", raw="#"),
    ),
    Language(
        "Lua",
        "lua",
        "lua",
        "string",
        "table_constructor arguments",
        Escapes("abfnrtvxuz", digits=10, raw=r"\["),
    ),
    Language(
        "Ruby",
        "rb",
        "ruby",
        "string simple_symbol delimited_symbol",
        "array hash string_array symbol_array right_assignment_list argument_list",
        Escapes("abefnrstvxu", digits=8, plain="'|%q"),
        unquoted="bare_string bare_symbol heredoc_content",
    ),
    PHP,
    TOML,
)
BY_SUFFIX = {f".{suffix}": one for one in LANGUAGES for suffix in one.suffixes.split()}


def without_a_grammar(name: str) -> Language:
    """For the tokens of `tokens.py`, with the escapes that most languages share."""
    escapes = Escapes("bfnrtvxuU", digits=8, raw="r", variable=r"\$[^\W\d]|\$\{")
    return Language(name, "", "", "string", "brackets", escapes)
