"""Code with no grammar here, such as Dart and Elm: Pygments' tokens, nested by their brackets."""

import re
from dataclasses import dataclass, field

from pygments import lexers
from pygments.token import Comment, Error, String, is_token_subtype

from fives.formats.items import Report
from fives.formats.nested.languages import without_a_grammar
from fives.formats.nested.literals import ASSIGNMENTS, Literals
from fives.formats.nested.nodes import CODE, Tree, spanning
from fives.formats.text import Text

# Their lists declare no length, and nothing but a comma stands between members.
_SAFE_TO_EDIT = ("Dart", "Elm")
_CLOSING = {"]": "[", "}": "{", ")": "("}
_NAME = re.compile(r"\b(\w+)(?:\[\w*\])* *(?::[^=;{}()\n]*)?\Z")
_PIECE = re.compile(r"\w+|[=!<>:+-]=+|=>|<-|\.\.\.|\S")


@dataclass(slots=True)
class Token:
    """Has what `Literals` asks of a tree-sitter node."""

    type: str
    start_byte: int
    end_byte: int
    children: list["Token"] = field(default_factory=list)
    is_named: bool = True
    is_missing: bool = False

    def child_by_field_name(self, name: str, /) -> None:
        return None


def language_of(file_name: str, head: str) -> str | None:
    lexer = lexers.find_lexer_class_for_filename(file_name, head)
    return lexer.name if lexer and lexer.name != "Text only" else None


def read(text: Text, name: str, report: Report, *, has_a_grammar: bool = False) -> Tree:
    top = Token("file", 0, len(text.view))
    opened = [top]
    for token in _tokens(text, name):
        if token.type in _CLOSING.values():
            opened.append(Token("brackets", token.start_byte, token.end_byte))
            opened[-2].children.append(opened[-1])
        if token.type in ASSIGNMENTS:
            opened[-1].children += _assigned_name(text.view, token.start_byte)
        opened[-1].children.append(token)
        if token.type in _CLOSING:
            pair = opened.pop()
            if pair is top or pair.children[0].type != _CLOSING[token.type]:
                raise _not_valid(text, name, token.start_byte, f"{token.type} closes nothing")
            pair.end_byte = token.end_byte
            if not _is_a_value(text.view, pair):
                pair.type = "block"
    if opened[1:]:
        start = opened[-1].start_byte
        raise _not_valid(text, name, start, f"{text.view[start]} is never closed")
    values = Literals(text.view, without_a_grammar(name), report).within([top])
    why = (
        f"it is not valid {name}, as far as Fives can tell"
        if has_a_grammar
        else ("Fives has no grammar for its language")
    )
    fixed = "" if name in _SAFE_TO_EDIT and text.name.lower().endswith(name.lower()) else why
    return Tree(spanning(CODE, 0, len(text.view), values), is_data=False, fixed=fixed)


def _tokens(text: Text, name: str) -> list[Token]:
    lexer = lexers.find_lexer_class(name)
    assert lexer, "the name is one that Pygments gave"
    found: list[Token] = []
    for start, kind, value in lexer().get_tokens_unprocessed(text.view + "\n"):
        end = min(start + len(value), len(text.view))
        if is_token_subtype(kind, Error) and value in ('"', "'"):
            raise _not_valid(text, name, start, "a quote is never closed")
        is_comment = is_token_subtype(kind, Comment) and kind is not Comment.Preproc
        if whole := "comment" if is_comment else "string" if is_token_subtype(kind, String) else "":
            if found and found[-1].type == whole and found[-1].end_byte == start:
                found[-1].end_byte = end  # a lexer gives quotes, text and escapes apart
            else:
                found.append(Token(whole, start, end))
        else:
            for piece in _PIECE.finditer(text.view, start, end):
                is_name = piece[0][0].isalnum() or piece[0][0] == "_"
                found.append(Token("name" if is_name else piece[0], *piece.span(), [], is_name))
    return found


def _assigned_name(view: str, equals: int) -> list[Token]:
    """Again, as the last token before the equals sign, where a type or a size may stand."""
    found = _NAME.search(view, max(equals - 120, 0), equals)
    return [Token("name", *found.span(1))] if found else []


def _is_a_value(view: str, pair: Token) -> bool:
    """As against an index, as in `row["word"]`, or a block of statements."""
    before = view[max(pair.start_byte - 1, 0) : pair.start_byte]
    is_an_index = view[pair.start_byte] == "[" and (before.isalnum() or before in (")", "]"))
    return not is_an_index and all(child.type != ";" for child in pair.children)


def _not_valid(text: Text, name: str, offset: int, fault: str) -> Exception:
    return text.fault(offset, f"this looks like code, but {fault}. Correct it.")
