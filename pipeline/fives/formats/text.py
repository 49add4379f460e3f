"""A user's file as text, in a way that can be written back byte for byte."""

import codecs
import gzip
import io
import re
import sys
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from fives.common.errors import InputError

MAX_BYTES = 256 * 2**20
STDIN = Path("-")

Span = tuple[int, int]
Splice = tuple[int, int, str]  # a span, and the text to put in its place

# Any other needs --encoding: a short list gives a detector too little to tell them apart.
_DETECTED = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_GZIP = b"\x1f\x8b"
_NOT_TEXT = (b"PK\x03\x04", _GZIP, b"%PDF-", b"{\\rtf")
_BOM = "\ufeff"


@dataclass(frozen=True)
class Text:
    """Readers use `view`. It has the same offsets as `exact`, and each of its lines ends in LF."""

    name: str
    exact: str
    view: str
    encoding: str = "utf-8"
    bom: str = ""
    zipped: bool = False

    def encode(self, exact: str) -> bytes:
        try:
            content = (self.bom + exact).encode(self.encoding)
        except UnicodeEncodeError as error:
            raise InputError(
                f"{self.name} is in {self.encoding}, which has no {error.object[error.start]}. "
                "Save it as UTF-8."
            ) from None
        return gzip.compress(content, mtime=0) if self.zipped else content

    def line_numbers(self, offsets: Iterable[int]) -> list[int]:
        wanted, line, last, found = list(offsets), 1, 0, {}
        for offset in sorted(wanted):
            line, last = line + self.view.count("\n", last, offset), offset
            found[offset] = line
        return [found[offset] for offset in wanted]

    def fault(self, offset: int, message: str) -> InputError:
        return InputError(f"{self.name}, line {self.line_numbers([offset])[0]}: {message}")

    def lines(self, start: int = 0, end: int | None = None) -> Iterator[tuple[int, str]]:
        """Each line with its offset, without holding them all at once."""
        view, end = self.view, len(self.view) if end is None else end
        while start < end:
            stop = view.find("\n", start + 2**16, end) + 1 or end
            for line in view[start:stop].removesuffix("\n").split("\n"):
                yield start, line.removesuffix("\r")
                start += len(line) + 1


def name_of(path: Path) -> str:
    return "Standard input" if path == STDIN else str(path)


def open_text(path: Path, encoding: str | None = None) -> Text:
    return decode(name_of(path), read_bytes(path), encoding)


def read_text(path: Path, encoding: str | None = None) -> str:
    """With LF line ends and no byte-order mark."""
    return open_text(path, encoding).view.replace("\r\n", "\n")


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


def decode(name: str, content: bytes, encoding: str | None = None) -> Text:
    if zipped := content.startswith(_GZIP):
        content = _unzip(name, content)
    not_text = InputError(
        f"{name} is not a text file. Save it as plain text, CSV or .xlsx, or give its --encoding."
    )
    if not (encoding := encoding or _detect(content)) or content.startswith(_NOT_TEXT):
        raise not_text
    try:
        encoding = _keeping_the_bom(codecs.lookup(encoding).name, content)
        marked = content.decode(encoding)
    except UnicodeError:
        raise InputError(
            f"{name} is not all {encoding}: it is cut off, or mixes encodings. "
            "Save it again as UTF-8, or give its --encoding."
        ) from None
    except (LookupError, ValueError):
        raise InputError(f"There is no encoding {encoding}. Try utf-8, utf-16 or cp1252.") from None
    if "\0" in marked:
        raise not_text
    exact = marked.removeprefix(_BOM)
    view = re.sub("\r(?!\n)", "\n", exact).replace(_BOM, " ").replace("\x1a", " ")
    if view.lstrip().startswith("```"):  # pasted from a chat or a README
        view = blanked(view, (fence.span() for fence in re.finditer(r"(?m)^```\w*(?=\s*$)", view)))
    if not view or view.isspace():
        raise InputError(f"{name} is empty. Give a file with something in it.")
    text = Text(name, exact, view, encoding, marked[: len(marked) - len(exact)], zipped)
    _check_one_encoding(text)
    return text


def spliced(text: str, changes: Iterable[Splice]) -> str:
    """With new text in the place of each span. Spans may overlap."""
    pieces, done = [], 0
    for start, end, new in sorted(changes, key=lambda change: change[:2]):
        pieces += [text[done:start], new]
        done = max(done, end)
    return "".join([*pieces, text[done:]])


def blanked(text: str, spans: Iterable[Span]) -> str:
    """With spaces in the place of each span, so that offsets stay as they are."""
    return spliced(text, ((start, end, " " * (end - start)) for start, end in merged(spans)))


def merged(spans: Iterable[Span]) -> list[Span]:
    result: list[Span] = []
    for start, end in sorted(spans):
        if result and start <= result[-1][1]:
            result[-1] = result[-1][0], max(end, result[-1][1])
        else:
            result.append((start, end))
    return result


def is_comment(line: str) -> bool:
    return line.lstrip(' \t"').startswith(("#", "//"))


def _detect(content: bytes) -> str | None:
    if content.isascii() and b"\0" not in content:
        return "utf-8"  # loading chardet would add half to the time of an audit
    import chardet

    return chardet.detect(content, max_bytes=len(content), include_encodings=_DETECTED)["encoding"]


def _keeping_the_bom(encoding: str, content: bytes) -> str:
    """Python's codecs that swallow a byte-order mark would not write the same bytes back."""
    if encoding in ("utf-16", "utf-32"):
        return encoding + ("-be" if content.startswith((b"\xfe", b"\0")) else "-le")
    return encoding.removesuffix("-sig")


def _check_one_encoding(text: Text) -> None:
    """ASCII that is appended to UTF-16 decodes without an error, as Chinese characters."""
    suspects = r"(?m)^[^\0-\xff]{2,}|[^\0-\xff]{3,}(?=.?\Z)"
    for run in re.finditer(suspects, text.view) if text.encoding.startswith("utf-16") else ():
        if re.fullmatch(rb"[ -~\s]*[A-Za-z]{3}[ -~\s]*", run[0][:200].encode(text.encoding)):
            raise text.fault(run.start(), "the encoding changes here. Save it all as UTF-8.")


def _unzip(name: str, content: bytes) -> bytes:
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(content)) as file:
            unzipped = file.read(MAX_BYTES + 1)
    except (OSError, EOFError, zlib.error):
        raise InputError(f"{name} is a damaged .gz file. Fetch or make it again.") from None
    if len(unzipped) > MAX_BYTES:
        raise too_large(f"{name}, unzipped,")
    return unzipped
