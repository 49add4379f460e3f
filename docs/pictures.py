"""Retakes the pictures in the docs: `make pictures`."""

import os
import shutil
import tempfile
from contextlib import chdir
from html import escape
from pathlib import Path

from playwright.sync_api import sync_playwright

from support import fives
from terminal import Terminal

DOCS = Path(__file__).resolve().parent
INKS = {"default": "#e6e9ef", "black": "#14171c", "green": "#6fd3a1", "brown": "#e5c558"}


def played() -> Terminal:
    terminal = Terminal("play duel --rules wordle --strength easy --seed 3 --target gourd", 80, 24)
    terminal.until(r"show\):$")
    terminal.enter("kayak", "Guess 1>$")
    for number, word in enumerate(("crane", "moist", "world"), 2):
        terminal.enter(word, f"Guess {number}>$")
    terminal.child.send("gou")
    terminal.until("gou$")
    return terminal


def as_html(terminal: Terminal) -> str:
    def cell(character) -> str:
        paper = "none" if character.bg == "default" else INKS[character.bg]
        weight = "bold" if character.bold else "normal"
        style = f"color:{INKS[character.fg]};background:{paper};font-weight:{weight}"
        return f'<span style="{style}">{escape(character.data)}</span>'

    screen, height = terminal.screen, len(terminal.text.splitlines())
    rows = (
        "".join(cell(screen.buffer[y][x]) for x in range(screen.columns)) for y in range(height)
    )
    style = "display:inline-block;padding:1em;background:#14171c;font:15px/1.4 monospace"
    return f'<pre style="{style}">' + "\n".join(rows) + "</pre>"


with tempfile.TemporaryDirectory() as scratch, chdir(scratch), sync_playwright() as playwright:
    os.environ["FIVES_HOME"] = scratch
    page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page(
        viewport={"width": 1100, "height": 860}
    )
    page.set_content(as_html(played()))
    page.locator("pre").screenshot(path=DOCS / "game.png")

    fives("report", "--out", "report.html")
    page.goto(Path("report.html").absolute().as_uri())
    page.fill("#search", "qualm")
    page.select_option("#status", "target")
    page.focus("#pass")
    for key in ("ArrowRight", "g", "t"):
        page.keyboard.press(key)
    page.evaluate("byId('verdicts').scrollIntoView(); scrollBy(0, -12)")
    page.screenshot(path=DOCS / "report.png")
