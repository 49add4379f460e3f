"""What Fives 1.0.0 and 1.1.0 stored, as they wrote it. Every later Fives must open all of it.

`project/lists` was built from a few hundred spellings, and `lexicon` is cut down to three.
"""

import csv
import datetime
import hashlib
import os
import re
import shutil
from pathlib import Path

import pytest

import fives as api
from fives.games.daily import daily_word, word_of_the_day
from fives.lexicon.locate import load
from fives.lexicon.store import Lexicon
from support import answer, contents, fives

STORED = Path(__file__).with_name("1.0.0")


@pytest.fixture
def project():
    shutil.copytree(STORED / "project", ".", dirs_exist_ok=True)


@pytest.mark.parametrize("version", ["1.0.0", "1.1.0"])
def test_a_published_release_is_bundled_and_unchanged(version):
    sums = (STORED.with_name(version) / "release.sha256").read_text().splitlines()
    pinned, files = dict(line.split()[::-1] for line in sums), contents(api.load(version).path)
    assert {name: hashlib.sha256(content).hexdigest() for name, content in files.items()} == pinned


def test_own_lists_keep_their_verdicts(project):
    words = answer("word", "piano", "crwth", "fibre", "fiber", "house", "--lists", "lists")
    reasons = ["blocked", None, None, "regional", "not-in-dictionary"]
    assert [word["reason"] for word in words] == reasons
    assert len(api.load("lists").targets) == 25


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("word crwth --explain", "our players are musicians"),
        ("anagrams spine", "SNIPE"),
        ("list targets --has w", "crwth\nwaltz\n"),
        ("audit banned.txt", "blocked 1"),
        ("audit banned.txt --no-plurals --any-length", "blocked 1"),
        ("verify", "25 targets"),
        ("report", "Wrote"),
        ("solve banjo=1", "words left"),
        ("strategy --width 1", '"tree"'),
        ("guarantee", "optimal"),
        ("grail --size 2", "gourd"),
        ("plate pln", "plan"),
        ("challenge crwth", "--challenge"),
        ("play --target crwth", "Guess 1"),
    ],
)
def test_own_lists_work_with_every_command(project, command, said):
    assert said in fives(*command.split(), "--lists", "lists", typed="/quit\n").stdout


def test_settings_and_overrides_build(project):
    built = api.load(answer("build")["path"])
    assert "+custom" in built.version
    reasons = [built.lookup(word).reason for word in ("piano", "crwth", "fibre", "fiber")]
    assert reasons == ["blocked", None, None, "regional"]
    assert answer("diff", "lists", built.path)["added"]


def test_a_strategy_replays_and_is_followed(project):
    version = api.load("lists").version
    Path("releases").mkdir()
    Path("strategies", version).mkdir(parents=True)
    shutil.move("strategy.json", f"strategies/{version}/count-mean.json")
    release = shutil.move("lists", f"releases/{version}")
    assert "1 strategy replayed" in fives("verify", release).stdout
    assert answer("solve", "--lists", release)["best"] == "pinky"


def test_saves_and_results_open():
    shutil.copytree(STORED / "home", os.environ["FIVES_HOME"])
    stats = answer("stats")
    assert (stats["outcomes"], stats["histogram"]) == ({"won": 1, "tied": 0, "lost": 1}, {"2": 1})
    games = [fives("play", "--resume", typed="/giveup\n") for _ in range(2)]
    assert [game.stderr for game in games] == ["", ""]
    out = "".join(game.stdout for game in games)
    assert set(re.findall("The word was ([A-Z]+)", out)) == {"GOURD", "WALTZ", "CRANE"}
    assert "Note: hm" in out


@pytest.mark.parametrize(
    ("code", "said"), [("1X8G-C25RK", "GOURD is the word"), ("1MKA-46D6B", "GOURD scores 1")]
)
def test_challenge_codes_open(code, said):
    assert said in fives("play", "--challenge", code, typed="gourd\n").stdout


def test_a_year_of_daily_words_stands():
    targets = api.load("1.0.0").targets
    with (STORED / "daily.csv").open() as file:
        days = {
            datetime.date.fromisoformat(row["date"]): row["word"] for row in csv.DictReader(file)
        }
    assert len(days) > 366
    assert {day: daily_word(targets, day) for day in days} == days

    newest, between = load(), set(load("1.1.0").targets)
    now = {day: word_of_the_day(newest, day) for day in days}
    for day, word in days.items():
        stands = day.year == 2026 or word in set(newest.targets) & between
        assert now[day] == word if stands else now[day] in newest.targets
    assert len(set(list(now.values())[:366])) == 366


def test_the_daily_words_that_1_1_0_replaced_stand():
    newest = load()
    with (STORED.with_name("1.1.0") / "daily.csv").open() as file:
        for row in csv.DictReader(file):
            day = datetime.date.fromisoformat(row["date"])
            assert word_of_the_day(load("1.1.0"), day) == row["word"]
            assert word_of_the_day(newest, day) == row["word"] or row["word"] not in newest.targets


def test_a_lexicon_of_format_1_borrows_the_grades():
    lexicon = Lexicon(STORED.with_name("1.1.0") / "lexicon")
    reasons = [lexicon.record("colour", dialect).judgement.reason for dialect in ("us", "gb")]
    assert reasons == ["regional", ""]
    kitten = lexicon.record("kitten", "us").judgement
    assert kitten.audience.age == api.judge("kitten").age
    assert kitten.unfitted > 0.9


@pytest.mark.parametrize("version", ["1.0.0", "1.1.0"])
def test_lists_without_grades_take_the_options_for_players(version):
    kept = fives("list", "targets", "--age", 6, "--concrete", "--lists", version).stdout.split()
    assert "horse" in kept
    assert not {"quota", "think", "vodka"} & set(kept)
