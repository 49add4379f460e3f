"""A list of words in the form that a program imports."""

import gzip
import json
import textwrap
from collections.abc import Sequence
from pathlib import Path

from fives.common.errors import InputError
from fives.common.files import lines_bytes
from fives.formats.delimited import csv_bytes

# A format's comment mark, and what stands before and after its array.
_MODULES = {
    "js": ("//", "export const {name} = ", ";\n\nexport default {name};"),
    "cjs": ("//", "module.exports = ", ";"),
    "ts": ("//", "export const {name}: readonly string[] = ", ";\n\nexport default {name};"),
    "py": ("#", "{name} = ", ""),
}
_ALIASES = {"mjs": "js", "jsx": "js", "tsx": "ts", "mts": "ts", "json": "array", "ndjson": "jsonl"}


def written(words: Sequence[str], format: str, name: str = "WORDS", credit: str = "") -> bytes:
    if format in _MODULES:
        mark, before, after = _MODULES[format]
        comment = [f"{mark} {line}" for line in textwrap.wrap(credit, 96, break_on_hyphens=False)]
        indent = "    " if format == "py" else "  "
        rows = [f"{indent}{_literal(word, format)}," for word in words]
        return lines_bytes(
            [*comment, f"{before.format(name=name)}[", *rows, f"]{after.format(name=name)}"]
        )
    if format == "array":
        return lines_bytes([json.dumps(list(words), indent=2)])
    if format == "jsonl":
        return lines_bytes(json.dumps({"word": word}) for word in words)
    if format == "csv":
        return csv_bytes([word] for word in words)
    return lines_bytes([str(len(words)), *words] if format == "dic" else words)


def check_name(path: Path) -> None:
    if path.suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise InputError(f"Fives does not write {path.suffix} files. Name a .csv file.")


def as_named(words: Sequence[str], path: Path) -> bytes:
    """In the format that a file's name promises."""
    name = path.name.lower()
    suffix = Path(name.removesuffix(".gz")).suffix.lstrip(".")
    content = written(words, _ALIASES.get(suffix, suffix))
    return gzip.compress(content, mtime=0) if name.endswith(".gz") else content


def _literal(word: str, format: str) -> str:
    # Python would read JSON's pairs of surrogates as two characters.
    return json.dumps(word, ensure_ascii=format != "py")
