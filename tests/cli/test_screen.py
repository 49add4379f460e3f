import re
import signal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fives.games.state import Board, Game, Move, Seat
from fives.rulesets import RULES
from fives.terminal import width_of
from fives.tui.board import Picture
from fives.tui.fit import styled, wrap
from support import ALPHABET, fives

pytest.importorskip("termios", reason="needs a pseudo-terminal")
from terminal import Terminal

pytestmark = pytest.mark.usefixtures("ctrl_c")
WIDTHS = pytest.mark.parametrize("columns", [40, 80, 120])


def text_of(row):
    return "".join(text for text, _ in styled(row)).rstrip()


def guess(terminal, words, start=1):
    for number, word in enumerate(words.split(), start + 1):
        terminal.enter(word, rf"uess {number}>$")


@WIDTHS
def test_one_board_is_redrawn_and_stays_at_the_end(columns):
    terminal = Terminal("play --target piano", columns, 50)
    opening = " ".join(terminal.until("Guess 1>$").split())
    assert RULES["count"].explanation in opening  # so no word was split
    guess(terminal, "banjo")
    terminal.enter("+a", r"\[A\]")
    screen = terminal.enter("-b", " b  C ")
    assert screen.count("Fives") == screen.count(" b [A] N  J  O ") == 1
    terminal.child.send("piano\r")
    end = terminal.to_the_end()
    assert re.search(r"(?s)1\.  b \[A\] N  J  O +3.*the word!.*You won", end)
    assert terminal.is_restored


@WIDTHS
def test_each_guess_keeps_its_row_under_the_blanks(columns):
    terminal = Terminal("play --target fives --rules blanks", columns)
    terminal.until("Guess 1>$")
    guess(terminal, "shire black wakes chafe")
    rows = [line.split() for line in terminal.text.splitlines() if re.match(r" +\d", line)]
    assert [" ".join(row[1:]) for row in rows] == [
        ". SHIRE . SHIRE SHIRE",
        "(BLACK hit nothing)",
        ". . . WAKES WAKES",
        "CHAFE . . CHAFE .",
    ]


@WIDTHS
def test_both_sides_are_in_view_and_the_secret_is_not(columns):
    terminal = Terminal("play pair --rules wordle --players [red]Ann,Bo", columns)
    terminal.until("show\\):$")
    terminal.enter("piano", "Bo, type")
    terminal.enter("gourd", "guess 1>$")
    terminal.child.send("\x1b[A\x19")  # neither the history nor the clipboard has a secret
    terminal.enter("dough", "Bo, guess 1>$")
    screen = terminal.enter("plain", "guess 2>$")
    assert re.search(r"> \[red\]Ann +Bo\n", screen)
    assert re.search(r"\(D\)\[O\]\[U\]\(G\) h .*\[P\] l \[A\]\(I\)\(N\)", screen)
    assert not re.search("piano|gourd", terminal.raw, re.IGNORECASE)


def test_resizing_editing_and_scrolling():
    terminal = Terminal("play --target piano", 80, 24)
    terminal.until("Guess 1>$")
    terminal.enter("x" * 100, "turn.\nGuess 1>$")
    terminal.enter("anjx\x7fo\x01b", "BANJO scores 3")
    guess(terminal, "vozhd waqfs crwth milch stupa spake hadst durst altho fibre", start=2)
    terminal.resize(40, 14)
    screen = terminal.until(r"(?s)more: PgUp.*11\.  F  I.* L  M\n N .*Guess 12>$")
    assert "1.  B  A" not in screen
    terminal.child.send("\x1b[5~" * 3)
    terminal.until(r"1\.  B  A")
    terminal.child.send("\x1b[6~" * 3)
    terminal.resize(120, 14)
    terminal.until(r"1\.  B  A.* 8\.  H  A")


@pytest.mark.parametrize("way", ["\x03", "\x04", "/quit\r", signal.SIGTERM, signal.SIGINT])
def test_every_way_out_restores_the_terminal_and_saves(way):
    terminal = Terminal("play --target piano")
    terminal.until("Guess 1>$")
    guess(terminal, "banjo")
    assert not terminal.is_restored
    terminal.child.send(way) if isinstance(way, str) else terminal.child.kill(way)
    assert re.search(r"(?s)B  A  N  J  O.*Saved", terminal.to_the_end())
    assert terminal.is_restored
    assert "You won in 2" in fives("play", "--resume", typed="piano\n").stdout


def test_an_error_never_takes_the_screen():
    terminal = Terminal("play --target crwth")
    assert "not a fair target" in terminal.to_the_end()
    assert "\x1b[?1049h" not in terminal.raw


@pytest.mark.parametrize(
    ("flag", "settings", "unwanted"),
    [
        ("--plain", {}, "\x1b"),
        ("", {"TERM": "dumb"}, "\x1b"),
        ("", {"NO_COLOR": "1"}, r"\x1b\[[\d;]*\b[34][0-7][;m]"),
    ],
)
def test_plain_lines_and_no_colour(flag, settings, unwanted):
    terminal = Terminal(f"play --rules wordle --target those {flag}", 50, 60, **settings)
    terminal.until("Guess 1>$")
    terminal.child.send("those\r")
    assert "You won" in terminal.to_the_end()
    assert not re.search(unwanted, terminal.raw)


@given(st.sampled_from(list(RULES.values())), st.integers(40, 120), st.data())
def test_any_game_fits_any_width(rules, width, data):
    length = data.draw(st.sampled_from(rules.lengths))
    word = st.permutations(ALPHABET).map(lambda letters: "".join(letters[:length]))
    names = data.draw(st.lists(st.text("ab 語", min_size=1, max_size=30), min_size=1, max_size=2))
    boards = []
    for seat in range(len(names)):
        target, guesses = data.draw(word), data.draw(st.lists(word, max_size=6))
        moves = [Move(seat, guess, rules.reply(guess, target)) for guess in guesses]
        boards.append(Board(target, moves, confirmed="acegikmoq", notes=["long" * 40]))
    seats = [Seat(name, place) for place, name in enumerate(names)]
    picture = Picture(Game("pair", rules.key, length, seats, boards), 0)
    for row in (*picture.lines(width), *picture.screen(width, 20)):
        assert width_of([text_of(row)]) <= width


@given(st.text("ab 語", max_size=80), st.integers(8, 40))
def test_wrapping_loses_nothing(text, width):
    rows = list(map(text_of, wrap(text, width)))
    assert "".join(rows).replace(" ", "") == text.replace(" ", "")
    assert all(width_of([row]) <= width for row in rows)
