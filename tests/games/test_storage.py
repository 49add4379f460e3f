import datetime
import json
from pathlib import Path

import pytest

from fives.games.results import Result, statistics
from fives.games.state import Board, Game, Move, Seat
from fives.games.storage import Store

# As release 1.0.0 writes them. Every later release must open these.
SAVE = {
    "format": 1,
    "mode": "solo",
    "rule_set": "count",
    "length": 5,
    "seats": [{"name": "You", "board": 0, "strength": None, "resigned": False}],
    "boards": [
        {
            "target": "cGlhbm8=",
            "moves": [{"seat": 0, "guess": "banjo", "reply": 3, "won": False}],
            **{"confirmed": "a", "crossed": "z", "notes": ["hm"], "hints": [1], "revealed": "a"},
        }
    ],
    **{"seed": 7, "assist": False, "date": None, "lists": None, "id": "abc123"},
}
RESULT = {"format": 1, "finished": "2027-01-01T00:00:00+00:00", "mode": "solo", "rules": "count"}
RESULT |= {"outcome": "won", "guesses": 6, "hints": 0}
BOARD = Board("piano", [Move(0, "banjo", 3)], "a", "z", ["hm"], [1], "a")


def stored(name, content):
    path = Path(name)
    path.parent.mkdir(exist_ok=True)
    path.write_text(content if isinstance(content, str) else json.dumps(content))
    return path


def test_format_1_opens_whole():
    stored("saves/abc123.json", SAVE)
    stored("results/abc123.json", RESULT)
    store = Store(Path(), pytest.fail)
    assert store.unfinished() == [Game("solo", "count", 5, [Seat("You")], [BOARD], 7, id="abc123")]
    assert store.results() == [Result(RESULT["finished"], "solo", "count", "won", 6, 0)]


@pytest.mark.parametrize(
    "content",
    [
        "",
        "{",
        "[]",
        SAVE | {"rule_set": "x"},
        SAVE | {"boards": []},
        SAVE | {"length": 4},
        SAVE | {"id": "../x"},
    ],
)
def test_a_damaged_save_is_set_aside(content):
    before, warnings = stored("saves/a.json", content).read_text(), []
    assert Store(Path(), warnings.append).unfinished() == []
    assert "set aside" in warnings[0]
    assert [path.read_text() for path in Path("saves").glob("*.damaged")] == [before]


def test_a_newer_save_is_left_alone():
    path, warnings = stored("saves/a.json", SAVE | {"format": 99}), []
    assert Store(Path(), warnings.append).unfinished() == []
    assert "newer" in warnings[0]
    assert path.exists()


def test_one_save_resumed_twice_gives_two_results():
    stored("saves/abc123.json", SAVE)
    store = Store(Path(), pytest.fail)
    for game in [*store.unfinished(), *store.unfinished()]:
        store.claim(game)
        game.seats[0].resigned = True
        store.finish(game)
    assert (len(store.results()), store.unfinished()) == (2, [])


def test_statistics():
    outcomes = "won won tied lost won".split()
    results = [Result(str(n), "duel", "count", o, 5 + n % 2, 0) for n, o in enumerate(outcomes)]
    summary = statistics(results[::-1], datetime.date(2027, 1, 1))
    assert (summary.streak, summary.best_streak, summary.histogram) == (1, 3, {5: 3, 6: 1})


@pytest.mark.parametrize(
    ("days", "streaks"),
    [
        ("www", (3, 3)),
        ("ww.", (2, 2)),  # today is still to play
        ("ww..", (0, 2)),
        ("wwl", (0, 2)),
        ("ww.w", (1, 2)),
        ("wwaw", (1, 2)),  # played on a later day
        ("wwkw", (1, 2)),  # the word was known
    ],
)
def test_the_daily_streak(days, streaks):
    today = datetime.date(2027, 3, 2)
    results = [
        Result(
            *("", "daily", "count", "lost" if day == "l" else "won", 4, 0),
            counted=day != "k",
            date=today - datetime.timedelta(ago),
            on_the_day=day != "a",
        )
        for ago, day in enumerate(days[::-1])
        if day != "."
    ]
    figures = statistics([*results, Result("z", "solo", "count", "lost", 1, 0)], today)
    assert (figures.daily_streak, figures.best_daily_streak) == streaks


def test_a_daily_result_of_format_1_keeps_its_day():
    noon = datetime.datetime(2027, 1, 1, 12).astimezone().isoformat()
    stored("results/daily-2027-01-01-count.json", RESULT | {"mode": "daily", "finished": noon})
    results = Store(Path(), pytest.fail).results()
    assert statistics(results, datetime.date(2027, 1, 2)).daily_streak == 1


def test_format_2_opens_whole():
    board = SAVE["boards"][0] | {"revealed_after": {"a": 1}}
    added = {"options": {"plurals": False}, "known": True, "on_the_day": True}
    stored("saves/abc123.json", SAVE | {"format": 2, "boards": [board], **added})
    added = {"word": "cGlhbm8=", "counted": False, "date": "2027-01-01", "replies": [3, 5]}
    stored("results/abc123.json", RESULT | {"format": 2, **added})
    store = Store(Path(), pytest.fail)
    (game,), (result,) = store.unfinished(), store.results()
    assert (game.options, game.known) == ({"plurals": False}, True)
    assert (game.boards[0].revealed_by(0), game.boards[0].revealed_by(1)) == ("", "a")
    assert (result.word, result.counted, result.replies) == ("piano", False, (3, 5))
