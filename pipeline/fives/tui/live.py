"""One screen, redrawn in place.

prompt_toolkit holds the terminal in the main thread, where signals arrive. The game runs in
another, so it is the same code as for plain lines, and keys work while the computer thinks.
"""

import asyncio
import queue
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import cache

from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.clipboard import InMemoryClipboard
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.layout.processors import BeforeInput, ConditionalProcessor, PasswordProcessor

from fives.terminal import Line, page_width, show, warn
from fives.tui.board import Picture
from fives.tui.fit import Row, styled, wrap, wrap_all
from fives.tui.prompts import Leaving, unless_leaving
from fives.tui.screen import Outcome, Screen

_ROOM_TO_TYPE = 12
_ENDING_SIGNALS = ("SIGTERM", "SIGHUP", "SIGQUIT")
_COLOURS = ("black", "red", "green", "yellow", "cyan")


class LiveScreen(Screen):
    def __init__(self) -> None:
        self._picture: Picture | None = None
        self._said: list[Line] = []  # since the last line was entered
        self._warnings: list[str] = []
        self._prompt, self._hidden, self._scrolled = "", False, 0
        self._typed: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self._needed = threading.Event()  # a game that asks nothing never takes the terminal
        self._held = self._closed = False
        self._line = Buffer(multiline=False, accept_handler=self._enter)
        self._app = self._application()

    def run(self, play: Callable[[], Outcome]) -> Outcome:
        outcome: Future[Outcome] = Future()

        def work() -> None:
            try:
                outcome.set_result(play())
            except BaseException as error:
                outcome.set_exception(error)
            self._needed.set()

        self._held = True
        threading.Thread(target=work, daemon=True).start()
        self._needed.wait()
        try:
            if not outcome.done():
                with suppress(EOFError):
                    self._app.run(lambda: self._watch(outcome), set_exception_handler=False)
        finally:
            self._closed = True
            self._typed.put(None)
        outcome.exception()  # waits for the move in hand to be saved
        self._print_last_board()
        return outcome.result()

    def say(self, *lines: Line) -> None:
        self._said = [*self._said, *lines]
        self._app.invalidate()

    def warn(self, message: str) -> None:
        """It is also printed after the live screen closes."""
        self.say([("Note: ", "bold"), message])
        if self._held:
            self._warnings.append(message)
        else:
            warn(message)

    def aside(self, message: str) -> None:
        self.say((message, "dim"))

    def draw(self, picture: Picture) -> None:
        self._picture = picture
        self._app.invalidate()

    refresh = draw

    def ask(self, prompt: str, *, hidden: bool = False) -> str:
        if self._closed:
            raise Leaving
        self._prompt, self._hidden = prompt, hidden
        self._needed.set()
        self._app.invalidate()
        line = self._typed.get()
        self._said, self._prompt = [], ""
        if line and not hidden:
            self._line.history.append_string(line)
        return unless_leaving(line)

    def _print_last_board(self) -> None:
        """So that it stays in the terminal when the live screen closes."""
        self._held = False
        for message in self._warnings:
            warn(message)
        if self._picture:
            show(*self._picture.screen(page_width(), None))

    def _watch(self, outcome: "Future[Outcome]") -> None:
        loop = asyncio.get_running_loop()

        def finished(_: object) -> None:
            with suppress(RuntimeError):  # the player left first, and the loop is closed
                loop.call_soon_threadsafe(self._exit)

        outcome.add_done_callback(finished)
        for name in _ENDING_SIGNALS:
            with suppress(AttributeError, NotImplementedError):  # Windows
                loop.add_signal_handler(getattr(signal, name), self._exit)

    def _exit(self, _: object = None) -> None:
        if self._app.is_running and not self._app.is_done:
            self._app.exit()

    def _enter(self, line: Buffer) -> bool:
        for text in line.text.splitlines() or [""]:
            self._typed.put(text.strip())
        line.reset()  # before the history can take it: it may be a secret
        self._app.clipboard, self._scrolled = InMemoryClipboard(), 0
        return False

    def _application(self) -> Application[None]:
        keys = KeyBindings()
        keys.add("c-c")(self._exit)
        keys.add("<sigint>")(self._exit)
        keys.add("c-d", filter=Condition(lambda: not self._line.text))(self._exit)
        keys.add("c-z")(lambda event: event.app.suspend_to_background())
        keys.add("pageup")(lambda event: self._scroll(event, 1))
        keys.add("pagedown")(lambda event: self._scroll(event, -1))
        veil = ConditionalProcessor(PasswordProcessor("*"), Condition(lambda: self._hidden))
        prompt = BeforeInput(lambda: _fragments([self._prompt_rows()[-1]]))
        body = Window(FormattedTextControl(self._body), dont_extend_height=True)
        control = BufferControl(self._line, input_processors=[veil, prompt])
        # Otherwise it would stay scrolled after a long line, and hide the start of the prompt.
        entry = Window(control, height=1, get_horizontal_scroll=lambda _: 0)
        layout = Layout(HSplit([body, entry, Window()]), entry)
        return Application(
            layout,
            key_bindings=keys,
            full_screen=True,
            erase_when_done=True,
            enable_page_navigation_bindings=False,
        )

    def _scroll(self, event: KeyPressEvent, pages: int) -> None:
        self._scrolled = max(self._scrolled + pages * (event.app.output.get_size().rows // 2), 0)

    def _prompt_rows(self) -> list[Row]:
        *earlier, last = wrap(self._prompt.strip(), self._width - _ROOM_TO_TYPE)
        return [*earlier, [*last, " "]]

    @property
    def _width(self) -> int:
        return max(self._app.output.get_size().columns, 2 * _ROOM_TO_TYPE)

    def _body(self) -> StyleAndTextTuples:
        width, height = self._width, max(self._app.output.get_size().rows - 1, 1)
        said = [*(wrap_all(self._said, min(width, 100)) or [[]]), *self._prompt_rows()[:-1]]
        rows = said
        if picture := self._picture:
            room = None if self._scrolled else height - len(said) - 1
            rows = [*picture.screen(width, room), [], *said]
        self._scrolled = min(self._scrolled, max(len(rows) - height, 0))
        return _fragments(rows[: len(rows) - self._scrolled][-height:])


def _fragments(rows: list[Row]) -> StyleAndTextTuples:
    fragments: StyleAndTextTuples = []
    for row in rows:
        fragments += [*((_translated(style), text) for text, style in styled(row)), ("", "\n")]
    return fragments[:-1]


@cache
def _translated(style: str) -> str:
    """From Rich's way of writing a style to prompt_toolkit's."""
    for colour in _COLOURS:
        style = style.replace(colour, f"ansi{colour}")
    return style.replace("on ", "bg:")
