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
    path, warnings = stored("saves/a.json", SAVE | {"format": 2}), []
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
    summary = statistics(results[::-1])
    assert (summary.streak, summary.best_streak, summary.histogram) == (1, 3, {5: 3, 6: 1})
