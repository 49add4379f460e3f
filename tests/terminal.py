"""Fives in a pseudo-terminal, seen through a terminal emulator."""

import copy
import os
import re
import termios
import time

import pexpect
import pyte

from support import COMMAND

_SWITCH = re.compile(r"(\x1b\[\?1049[hl])")


class Terminal:
    def __init__(self, arguments, columns=80, rows=24, **settings):
        env = {
            name: value for name, value in os.environ.items() if name not in ("COLUMNS", "LINES")
        }
        self.screen, self._behind = pyte.Screen(columns, rows), None
        self._stream, self.raw = pyte.Stream(self.screen), ""
        self.child = pexpect.spawn(
            COMMAND[0],
            [*COMMAND[1:], *arguments.split()],
            env=env | {"TERM": "xterm", "PYTHONUTF8": "1"} | settings,
            encoding="utf-8",
            dimensions=(rows, columns),
        )

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display).rstrip()

    @property
    def is_restored(self):
        modes = termios.tcgetattr(self.child.child_fd)[3]
        cooked = modes & termios.ECHO and modes & termios.ICANON
        return bool(cooked) and self._behind is None and not self.screen.cursor.hidden

    def until(self, pattern):
        """Read until the screen shows the pattern and is still. `$` is the end of all its text."""
        deadline = time.monotonic() + 60
        while self._read() or not re.search(pattern, self.text):
            assert time.monotonic() < deadline, self.text
        return self.text

    def enter(self, line, then):
        self.child.send(f"{line}\r")
        return self.until(then)

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self.child.setwinsize(rows, columns)

    def to_the_end(self):
        deadline = time.monotonic() + 60
        while self._read() or self.child.isalive():
            assert time.monotonic() < deadline, self.text
        while self._read():
            pass
        assert "Traceback" not in self.raw
        return self.text

    def _read(self):
        try:
            text = self.child.read_nonblocking(100_000, 0.1)
        except (pexpect.TIMEOUT, pexpect.EOF):
            return False
        self.raw += text
        for part in _SWITCH.split(text):  # pyte has no second screen of its own
            if not _SWITCH.fullmatch(part):
                self._stream.feed(part)
            elif part.endswith("h"):
                self._behind = copy.deepcopy((self.screen.buffer, self.screen.cursor))
                self.screen.erase_in_display(2)
            else:
                self.screen.buffer, self.screen.cursor = self._behind
                self._behind = None
        return True
