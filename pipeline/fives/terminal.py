"""Everything that reaches the screen passes through here.

Text is never parsed as markup, and control characters are shown rather than obeyed. Rich is
loaded only for a terminal, which keeps commands in a pipe quick.
"""

import errno
import json
import os
import re
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import zip_longest
from typing import TYPE_CHECKING, TextIO

if TYPE_CHECKING:
    from rich.console import Console

Span = str | tuple[str, str]  # text, or text and its Rich style
Line = Span | list[Span]

# Only the named colours that read well on both light and dark terminals.
STATUS_STYLES = {"target": "bold green", "guess": "bold cyan", "rejected": "bold red"}

_ON_WINDOWS = sys.platform == "win32"  # where a closed pipe is EINVAL
_UNPRINTABLE = re.compile(
    "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"  # controls and bidi overrides
)


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def is_styled(stream: TextIO | None = None) -> bool:
    return (stream or sys.stdout).isatty() and os.environ.get("TERM") != "dumb"


def go_plain() -> None:
    """From here on, neither Fives nor the line editor sends the terminal anything but text."""
    os.environ["TERM"] = "dumb"


def page_width() -> int:
    return max(min(shutil.get_terminal_size().columns, 120), 20) if sys.stdout.isatty() else 80


def show(*lines: Line) -> None:
    _write(sys.stdout, lines)


def show_aside(*lines: Line) -> None:
    """On standard error, while standard output carries data."""
    _write(sys.stderr, lines)


def show_json(value: object) -> bool:
    return show_text(json.dumps(value, indent=2) + "\n")


def show_text(text: str) -> bool:
    """Data that the caller has already made safe. False if the reader left before its end."""
    with _until_reader_leaves(sys.stdout):
        for part in (text[:-1], text[-1:]):  # a write that is cut short fails only at the next
            sys.stdout.write(part)
            sys.stdout.flush()
        return True
    return False


def tell(message: str, label: str = "", style: str = "bold") -> None:
    """A note, warning or error, on standard error."""
    first, *rest = message.split("\n")
    _write(sys.stderr, [[(f"{label}: ", style), first] if label else first, *rest])


def warn(message: str) -> None:
    tell(message, "Note")


@contextmanager
def progress(message: str) -> Iterator[Callable[[str], None]]:
    """A spinner in a terminal; elsewhere, a line for each new message."""
    if not is_styled(sys.stderr):
        yield tell
        return
    from rich.text import Text

    with _console(sys.stderr).status(Text(message)) as status:
        yield lambda text: status.update(Text(printable(text)))


def aligned(
    rows: Sequence[Sequence[Span]], right: Iterable[int] = (), indent: int = 0
) -> list[list[Span]]:
    """Rows as columns. `right` lists those that align right."""
    widths = [max(len(_text(c)) for c in column) for column in zip_longest(*rows, fillvalue="")]
    right = set(right)
    lines = []
    for row in rows:
        spans: list[Span] = [" " * indent]
        for place, cell in enumerate(row):
            padding = " " * (widths[place] - len(_text(cell)))
            spans += [padding, cell, "  "] if place in right else [cell, padding + "  "]
        lines.append(spans)
    return lines


def wrapped(text: str, indent: int = 0) -> list[Line]:
    margin = " " * indent
    width = min(page_width(), 100)
    wrapper = textwrap.TextWrapper(max(width, indent + 20), margin, margin, break_on_hyphens=False)
    return list(wrapper.wrap(printable(text)))


def word_run(words: Sequence[str], most: int | None, indent: int = 2) -> list[Line]:
    rest = f" ... and {len(words) - most:,} more" if most and len(words) > most else ""
    shown = [word if len(word) <= 40 else f"{word[:37]}..." for word in words[:most]]
    return wrapped(" ".join(f'"{w}"' if " " in w else w for w in shown) + rest, indent)


def width_of(spans: Iterable[Span]) -> int:
    """In the cells of a terminal."""
    text = "".join(map(_text, spans))
    if text.isascii():
        return len(text)
    from wcwidth import wcswidth

    return wcswidth(text)


def _text(span: Span) -> str:
    return printable(span if isinstance(span, str) else span[0])


def _write(stream: TextIO, lines: Iterable[Line]) -> None:
    rows = [line if isinstance(line, list) else [line] for line in lines]
    with _until_reader_leaves(stream):
        if not is_styled(stream):
            stream.write("".join("".join(map(_text, row)).rstrip() + "\n" for row in rows))
            stream.flush()
            return
        from rich.text import Text

        for row in rows:
            text = Text.assemble(*((_text(s), "" if isinstance(s, str) else s[1]) for s in row))
            text.rstrip()
            _console(stream).print(text, soft_wrap=True)


@cache
def _console(stream: TextIO) -> "Console":
    from rich.console import Console

    return Console(file=stream, markup=False, highlight=False, emoji=False)


@contextmanager
def _until_reader_leaves(stream: TextIO) -> Iterator[None]:
    """`| head` has all it wants. The command still ends as it would have, with its exit code."""
    try:
        yield
    except OSError as error:
        closed = (errno.EPIPE, errno.EBADF, *([errno.EINVAL] if _ON_WINDOWS else []))
        if error.errno not in closed:
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
