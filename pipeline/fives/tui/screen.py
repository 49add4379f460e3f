"""Where a game is shown: plain lines, or one live screen."""

from collections.abc import Callable
from typing import TypeVar

from fives.terminal import Line, page_width, show, tell, warn
from fives.tui.board import Picture
from fives.tui.fit import styled, wrap_all
from fives.tui.prompts import demand

Outcome = TypeVar("Outcome")


class Screen:
    """Plain lines, for pipes and screen readers."""

    def run(self, play: Callable[[], Outcome]) -> Outcome:
        """The other methods are called from within `play`."""
        return play()

    def say(self, *lines: Line) -> None:
        show_wrapped(*lines)

    def warn(self, message: str) -> None:
        warn(message)

    def aside(self, message: str) -> None:
        """A passing message, which is not kept with the board."""
        tell(message)

    def draw(self, picture: Picture) -> None:
        show(*picture.lines(page_width()))

    def refresh(self, picture: Picture) -> None:
        """Redraws a live board. Plain output does not print it again."""

    def ask(self, prompt: str, *, hidden: bool = False) -> str:
        """Raises `Leaving`."""
        *earlier, last = wrap_all([prompt], page_width() - 8)
        show(*earlier)
        text = "".join(text for text, _ in styled(last))
        return demand(f"{text.strip()} ", hidden=hidden)

    def agree(self, question: str) -> bool:
        while (answer := yes_or_no(self.ask(f"{question} (y/n)> "))) is None:
            self.say("Type y or n.")
        return answer


def show_wrapped(*lines: Line) -> None:
    show(*wrap_all(lines, page_width()))


def yes_or_no(line: str) -> bool | None:
    return {"y": True, "yes": True, "n": False, "no": False}.get(line.lower().strip(" .!"))
