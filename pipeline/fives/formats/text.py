"""Reading a user's text file or spreadsheet export, however it was saved."""

import codecs
import csv
import io
import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path

from fives.errors import InputError

MAX_BYTES = 256 * 2**20
HEAD_ROWS = 60
STDIN = Path("-")

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_BINARY_MAGIC = (b"PK\x03\x04", b"\x1f\x8b", b"%PDF-", b"\xd0\xcf\x11\xe0", b"\x89PNG", b"{\\rtf")
_CONTROLS = re.compile(r"[\x00-\x06\x0e-\x19\x1c-\x1f]")
_DELIMITERS = "\t;,|"


def read_text(path: Path) -> str:
    """The file's text with LF line ends. `-` is standard input."""
    content = read_bytes(path)
    text = "\0" if content.startswith(_BINARY_MAGIC) else _decode(content)
    if "\0" in text or len(_CONTROLS.findall(text[:4096])) > max(2, len(text[:4096]) // 100):
        raise InputError(f"{path} is not a text file. Save it as plain text or CSV.")
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    if text.startswith("```"):  # pasted from a chat or a README
        text = re.sub(r"(?m)^```\w*$", "", text)
    if not text or text.isspace():
        name = "Standard input" if path == STDIN else path
        raise InputError(f"{name} is empty. Give a file with something in it.")
    return text


def read_bytes(path: Path) -> bytes:
    if path.is_dir():
        raise InputError(f"{path} is a folder. Name a file inside it.")
    too_large = InputError(f"{path} is over the limit of {MAX_BYTES >> 20} MiB. Split it up.")
    try:
        if path == STDIN:
            content = sys.stdin.buffer.read(MAX_BYTES + 1)
        elif path.stat().st_size > MAX_BYTES:
            raise too_large
        else:
            with path.open("rb") as file:
                content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    if len(content) > MAX_BYTES:
        raise too_large
    return content


def _decode(content: bytes) -> str:
    for bom, encoding in _BOMS:
        if content.startswith(bom):
            return content.decode(encoding, "replace")
    head = content[:4096]
    # UTF-16 without its mark: English has a zero in every other byte.
    for zeros, others, encoding in ((1, 0, "utf-16-le"), (0, 1, "utf-16-be")):
        if head[zeros::2].count(0) > len(head) * 0.4 and 0 not in head[others::2]:
            return content.decode(encoding, "replace")
    try:
        return content.decode("utf-8")
    except UnicodeDecodeError:
        # Line by line, since files get joined: one stray byte must not garble every accent.
        return "".join(map(_decode_line, content.splitlines(keepends=True)))


def _decode_line(line: bytes) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")


def find_delimiter(text: str) -> str | None:
    """The mark that splits the first lines most evenly, if any splits them."""
    if declared := re.match(r'"?sep=(.)"?\n', text):
        return declared[1]
    lines = text[:65536].split("\n", 4 * HEAD_ROWS)[: 4 * HEAD_ROWS]
    lines = [re.sub(r'"[^"]*"', "q", line) for line in lines if not is_comment(line)]
    lines = [line.strip() for line in lines if line.strip()]
    shares = {mark: sum(mark in line for line in lines) for mark in _DELIMITERS}
    best = max(shares, key=shares.__getitem__)
    return best if shares[best] and 2 * shares[best] >= len(lines) else None


def is_comment(line: str) -> bool:
    return line.lstrip(' \t"').startswith(("#", "//"))


def rows(path: Path, text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each row, with its line number and its cells unpadded."""
    # A StringIO would hold four bytes a character.
    lines = io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8", newline="")
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != "\t")
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            if not (cells and cells[0].startswith("sep=")):
                yield reader.line_num, cells
    except csv.Error as error:
        raise InputError(
            f"{path}, line {reader.line_num}: {error}. Look for a quote that is never closed."
        ) from error


def heading(cell: str) -> str:
    return re.sub(r"[^a-z0-9]", "", cell.lower())


def read_records(
    path: Path, columns: Mapping[str, Sequence[str]], optional: Sequence[str] = ()
) -> Iterator[tuple[int, dict[str, str]]]:
    """Rows under a header, wherever it stands. `columns` gives the headings each may have."""
    text = read_text(path)
    required = [name for name in columns if name not in optional]
    for delimiter in _DELIMITERS:
        table = rows(path, text, delimiter)
        for _, cells in islice(table, HEAD_ROWS):
            headings = list(map(heading, cells))
            places = {
                name: next((headings.index(h) for h in names if h in headings), None)
                for name, names in columns.items()
            }
            if all(places[name] is not None for name in required):
                return (
                    (line, {name: _cell(row, place) for name, place in places.items()})
                    for line, row in table
                    if any(row) and not is_comment(row[0]) and row != cells
                )
    raise InputError(f"{path} has no header row naming {' and '.join(required)}. Add one.")


def check_format(path: Path, newest: int) -> None:
    """A table without a `# format: N` line is in format 1."""
    declared = re.search(r'^"?# *format: *([0-9]{1,9})', read_text(path), re.MULTILINE)
    if declared and int(declared[1]) > newest:
        raise InputError(f"{path} is in format {declared[1]}, which needs a newer Fives. Upgrade.")


def _cell(row: list[str], place: int | None) -> str:
    return row[place] if place is not None and place < len(row) else ""


def csv_bytes(table: Iterable[Iterable[object]]) -> bytes:
    """CSV in which no cell can run as a spreadsheet formula."""
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows(
        [f"'{c}" if isinstance(c, str) and c.startswith(tuple("=+-@\t\r")) else c for c in row]
        for row in table
    )
    return out.getvalue().encode()
