"""What a string literal says, by the rules of its language."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

_CONTROLS = dict(zip("abefnrstv", "\a\b\x1b\f\n\r \t\v", strict=True))
_OPENING = re.compile(
    r"""\[=*\[|\w*R"([^(\s"]*)\(|%[qQ]?\W|[\w@$#:]*("{3,}(?=.)|'''|["'`])|:""", re.S
)


class Escapes(NamedTuple):
    letters: str  # those that mean something after a backslash
    digits: int = 0  # the base of `\154`, where it has one
    hex_digits: int = 2  # the most that `\x` takes
    raw: str = ""  # an opening quote that matches this turns escapes off
    plain: str = ""  # and one that matches this leaves only `\\` and `\'`
    keeps_unknown: bool = False  # `\q` is two characters
    skips_indent: bool = False  # a backslash at a line's end takes the next line's indent too
    variable: str = ""  # interpolation that the grammar does not show


def inside_quotes(literal: str) -> tuple[int, int]:
    """Where the text of a string starts and ends."""
    if not (opening := _OPENING.match(literal)):
        return 0, len(literal)
    start, mark = opening.end(), opening[0]
    if opening[1] is not None:  # C++: R"tag( ... )tag"
        end = len(literal) - len(opening[1]) - 2
    elif opening[2]:
        end = literal.rfind(opening[2])
    else:
        end = len(literal) - {"[": len(mark), "%": 1, ":": 0}[mark[0]]
    return start, max(start, end)


@cache
def reader(escapes: Escapes, opening: str = '"') -> Callable[[str], str]:
    """Gives the value of the text after this opening quote."""
    if escapes.raw and re.search(escapes.raw, opening):
        return str
    if escapes.plain and re.search(escapes.plain, opening):
        return partial(re.compile(r"\\([\\'])").sub, r"\1")
    forms = {
        "u": r"u\{[0-9a-fA-F_ ]{1,12}\}|u+[0-9a-fA-F]{4}",
        "U": "U[0-9a-fA-F]{8}",
        "x": rf"x\{{[0-9a-fA-F]{{1,8}}\}}|x[0-9a-fA-F]{{1,{escapes.hex_digits}}}",
        "N": r"N\{[^}]{1,100}\}",
        "z": r"z\s*",
    }
    known = [form for letter, form in forms.items() if letter in escapes.letters]
    known += [f"[0-{escapes.digits - 1}]{{1,3}}"] if escapes.digits else []
    known += [r"\r?\n\s*" if escapes.skips_indent else r"\r?\n", "."]
    replace = partial(re.compile(rf"\\({'|'.join(known)})").sub, partial(_meaning, escapes))

    def read(text: str) -> str:
        if "\\" not in text:
            return text
        # Two escapes may be the halves of one character.
        return replace(text).encode("utf-16", "surrogatepass").decode("utf-16", "replace")

    return read


def _meaning(escapes: Escapes, found: re.Match[str]) -> str:
    code = found[1]
    try:
        if code[0] in "\r\n" or (code[0] == "z" and "z" in escapes.letters):
            return ""
        if code[0] in "0123456789"[: escapes.digits]:
            return chr(int(code, escapes.digits))
        if len(code) == 1:
            if code in escapes.letters and code in _CONTROLS:
                return _CONTROLS[code]
            return found[0] if escapes.keeps_unknown and code not in "\\'\"$" else code
        if code[0] == "N":
            return unicodedata.lookup(code[2:-1])
        return "".join(chr(int(digits, 16)) for digits in code.strip("uUx{}").split())
    except (ValueError, OverflowError, KeyError):
        return found[0]
