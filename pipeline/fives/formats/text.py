"""A user's file as text, however it was saved, in a way that can be written back byte for byte."""

import codecs
import gzip
import io
import re
import sys
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from fives.errors import InputError

MAX_BYTES = 256 * 2**20
STDIN = Path("-")

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_GZIP = b"\x1f\x8b"
_BINARY_MAGIC = (b"PK\x03\x04", _GZIP, b"%PDF-", b"\xd0\xcf\x11\xe0", b"\x89PNG", b"{\\rtf")
_CONTROLS = re.compile(r"[\x00-\x06\x0e-\x19\x1c-\x1f]")
# A byte that is not UTF-8 is taken for Windows-1252, one by one, since files get joined.
_STRAY_BYTES = {0xDC00 + n: bytes([n]).decode("cp1252", "replace") for n in range(0x80, 0x100)}
_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class Text:
    """`view` is for reading: its lines end in LF, and its places are the same as in `exact`."""

    name: str
    exact: str
    view: str
    encoding: str
    zipped: bool

    def encode(self, exact: str) -> bytes:
        content = exact.encode(self.encoding, _lossless(self.encoding))
        return gzip.compress(content, mtime=0) if self.zipped else content

    def line_at(self, place: int) -> int:
        return self.view.count("\n", 0, place) + 1

    def fault(self, place: int, message: str) -> InputError:
        return InputError(f"{self.name}, line {self.line_at(place)}: {message}")

    def lines(self, start: int = 0, end: int | None = None) -> Iterator[tuple[int, str]]:
        """Each line with its place, without holding them all at once."""
        view, end = self.view, len(self.view) if end is None else end
        while start < end:
            stop = view.find("\n", start + 2**16, end) + 1 or end
            for line in view[start:stop].removesuffix("\n").split("\n"):
                yield start, line
                start += len(line) + 1


def name_of(path: Path) -> str:
    return "Standard input" if path == STDIN else str(path)


def open_text(path: Path) -> Text:
    return decode(name_of(path), read_bytes(path))


def read_text(path: Path) -> str:
    """With LF line ends and no byte-order mark."""
    exact = _readable(open_text(path).exact).replace("\ufeff", "").rstrip("\x1a")
    return re.sub(r"(?m)^```\w*$", "", exact.replace("\r\n", "\n").replace("\r", "\n"))


def read_bytes(path: Path) -> bytes:
    """`-` is standard input."""
    try:
        if path == STDIN:
            content = sys.stdin.buffer.read(MAX_BYTES + 1)
        elif path.is_dir():
            raise InputError(f"{path} is a folder. Name a file inside it.")
        elif path.stat().st_size > MAX_BYTES:
            raise too_large(str(path))
        else:
            with path.open("rb") as file:
                content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    if len(content) > MAX_BYTES:
        raise too_large(name_of(path))
    return content


def too_large(name: str) -> InputError:
    return InputError(f"{name} is over the limit of {MAX_BYTES >> 20} MiB. Split it up.")


def decode(name: str, content: bytes) -> Text:
    if zipped := content.startswith(_GZIP):
        content = _unzip(name, content)
    encoding = _encoding(content)
    try:
        exact = content.decode(encoding, _lossless(encoding))
    except UnicodeDecodeError:
        raise InputError(
            f"{name} is cut off in the middle of a character. Save it again."
        ) from None
    head = exact[:4096]
    garbled = len(_CONTROLS.findall(head)) > max(2, len(head) // 100)
    if content.startswith(_BINARY_MAGIC) or "\0" in exact or garbled:
        raise InputError(f"{name} is not a text file. Save it as plain text, CSV or .xlsx.")
    view = _readable(exact).replace("\r\n", " \n").replace("\r", "\n")
    view = view.replace("\ufeff", " ").replace("\x1a", " ")
    if view.lstrip().startswith("```"):  # pasted from a chat or a README
        view = re.sub(r"(?m)^ ?```\w* ?$", lambda fence: " " * len(fence[0]), view)
    if not view or view.isspace():
        raise InputError(f"{name} is empty. Give a file with something in it.")
    return Text(name, exact, view, encoding, zipped)


def is_comment(line: str) -> bool:
    return line.lstrip(' \t"').startswith(("#", "//"))


def _unzip(name: str, content: bytes) -> bytes:
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(content)) as file:
            unzipped = file.read(MAX_BYTES + 1)
    except (OSError, EOFError, zlib.error):
        raise InputError(f"{name} is a damaged .gz file. Fetch or make it again.") from None
    if len(unzipped) > MAX_BYTES:
        raise too_large(f"{name}, unzipped,")
    return unzipped


def _encoding(content: bytes) -> str:
    for bom, encoding in _BOMS:
        if content.startswith(bom):
            return encoding
    head = content[:4096]
    # UTF-16 without its mark: English has a zero in every other byte.
    for zeros, others, encoding in ((1, 0, "utf-16-le"), (0, 1, "utf-16-be")):
        if head[zeros::2].count(0) > len(head) * 0.4 and 0 not in head[others::2]:
            return encoding
    return "utf-8"


def _lossless(encoding: str) -> str:
    return "surrogateescape" if encoding == "utf-8" else "surrogatepass"


def _readable(exact: str) -> str:
    if exact.isascii():
        return exact
    return _SURROGATE.sub(lambda stray: _STRAY_BYTES.get(ord(stray[0]), "\ufffd"), exact)
