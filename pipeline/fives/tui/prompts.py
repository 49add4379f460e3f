"""Reading a line, from a keyboard or a pipe alike."""

import getpass
import sys
from contextlib import suppress

from fives.terminal import printable, show


def ask(prompt: str, *, hidden: bool = False) -> str | None:
    """The line typed, or None at the end of input."""
    prompt = printable(prompt)
    try:
        if sys.stdin.isatty():
            if hidden:
                return getpass.getpass(prompt).strip()
            with suppress(ImportError):
                import readline  # noqa: F401  # gives input() line editing
            return input(prompt).strip()
    except EOFError:
        show("")
        return None
    if not (line := sys.stdin.readline()):
        return None
    line = line.strip().removeprefix("\ufeff")
    # Echoed, so that a transcript reads as the screen would.
    show(prompt + ("" if hidden else line))
    return line


class Leaving(Exception):
    """The player typed /quit, or the input ended."""


def demand(prompt: str, *, hidden: bool = False) -> str:
    return unless_leaving(ask(prompt, hidden=hidden))


def unless_leaving(line: str | None) -> str:
    if line is None or line.lower() in ("/quit", "/q", "/exit"):
        raise Leaving
    return line
