import csv
import datetime
import json
import os
import random
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import fives as api
from fives.auditing.ramp import Ramp
from fives.auditing.schedule import dates_from, look_alike, plan
from fives.difficulty.rating import Rater
from fives.games.choosing import choose_target
from fives.lexicon.wordlist import WordList
from fives.rulesets.blanks import BLANKS
from fives.rulesets.count import COUNT
from support import ROOT, answer, fives, write

WORDLE = "--rules", "wordle"
MONDAY = datetime.date(2040, 1, 2)


def figures(*options):
    found = answer("list", "targets", "--sort", "difficulty", *options)
    return {entry["word"]: entry["difficulty"] for entry in found}


def builds(week):
    """From Monday to Sunday."""
    return week[:6] == sorted(week[:6]) and week[2] <= week[6] <= week[3]


def test_the_published_figures_are_what_a_simulation_gives(release):
    rater = Rater(WordList(release), BLANKS)
    rater.publish(5, Path())
    name = "difficulty/blanks.json"
    fresh, published = (json.loads((at / name).read_text()) for at in (Path(), ROOT / "build"))
    assert fresh["about"] == published["about"]
    for word, (guesses, _) in fresh["words"].items():
        assert guesses == pytest.approx(published["words"][word][0], abs=0.03)


def test_an_audit_a_lookup_and_a_list_agree():
    write("words.txt", "train\nmummy\nfoyer\nwight\nxqzvk\nice cream\n")
    asked = "audit", "words.txt", *WORDLE, "--difficulty"
    rated = {entry["word"]: entry["difficulty"] for entry in answer(*asked)["words"]}
    assert rated["train"] < 4 < 4.7 < min(rated["mummy"], rated["foyer"])
    assert rated["ice cream"] is None
    assert rated["mummy"] == figures(*WORDLE)["mummy"]
    assert rated["foyer"] == answer("word", "foyer", *WORDLE, "--difficulty")[0]["difficulty"]
    said = fives(*asked, "--csv", "all.csv").stdout.partition("hardest")[2]
    assert re.search(r"mummy +.*three of one letter", said)
    assert re.search(r"wight +one of \w+ _IGHT words, less well known", said)
    assert next(csv.DictReader(Path("all.csv").open()))["difficulty"] == str(rated["train"])  # noqa: SIM115
    assert f"{rated['mummy']:.2f} guesses under Wordle rules" in fives("word", "mummy").stdout
    assert "difficulty" not in answer("word", "foyer")[0]


def test_other_shapes_show_progress_and_are_kept_for_the_next_run():
    asked = "list", "targets", "--length", "3-4", "--rules", "blanks", "--sort", "difficulty"
    first, again = fives(*asked), fives(*asked)
    assert ("4 letters: 100%" in first.stderr, "%" in again.stderr) == (True, False)
    for path in Path(os.environ["FIVES_HOME"], "cache/difficulty").iterdir():
        path.write_text("[")
    assert first.stdout == again.stdout == fives(*asked).stdout
    refused = fives(*asked, "--allow-repeats", code=2).stderr
    assert "Give --rules wordle" in refused


def test_a_games_own_guesses_are_all_that_its_players_try():
    write("words.txt", "light\nhouse\n")
    write("allowed.txt", "light\nhouse\ncrane\n")
    asked = "audit", "words.txt", *WORDLE, "--difficulty", "--guesses", "allowed.txt"
    assert answer(*asked)["words"][0]["difficulty"] < 2.5


def test_a_swap_keeps_the_days_difficulty():
    write("words.txt", "house\nlynch\nwhore\nbitch\nhenry\nwench\n")
    edits = api.mend("words.txt", rules="wordle", swap=True, difficulty=True).edits
    words = [word for edit in edits for word in (edit.word, edit.new)]
    rated = [entry["difficulty"] for entry in answer("word", *words, *WORDLE, "--difficulty")]
    assert len(edits) == 5
    assert max(abs(old - new) for old, new in zip(rated[::2], rated[1::2], strict=True)) <= 0.1


def test_play_chooses_by_the_figure(release):
    rated, lists = figures(), WordList(release)
    easy, hard = (
        [rated[choose_target(lists, COUNT, level, random.Random(seed))] for seed in range(10)]
        for level in ("easy", "hard")
    )
    assert max(easy) < list(rated.values())[len(rated) // 2] < min(hard)


def test_a_ramp_builds_each_week_around_a_pinned_word():
    rated = figures(*WORDLE)
    write("days.csv", f"date,word\n{MONDAY + datetime.timedelta(9)},stool\n")
    fives("schedule", *WORDLE, "--ramp", "--start", MONDAY, "--days", 364, "--out", "days.csv")
    words = [row["word"] for row in csv.DictReader(Path("days.csv").read_text().splitlines())]
    assert (words[9], len(set(words))) == ("stool", 364)
    assert all(builds([rated[word] for word in words[n : n + 7]]) for n in range(0, 364, 7))


@pytest.mark.parametrize("seed", range(4))
def test_a_ramp_keeps_the_other_promises_when_words_run_out(lists, seed):
    words = [word for word in lists.targets if word.endswith("s")][:94]
    rated = dict(zip(words, random.Random(seed).sample(range(1000), 94), strict=True))
    days = dates_from(MONDAY, 210)
    found = plan({}, days, {w: w for w in words}, MONDAY, seed, ramp=Ramp(rated))
    order = list(found.days.values())
    assert len(set(order[:94])) == len(set(order[94:188])) == 94
    near = [(n, m) for n in range(210) for m in range(max(n - 6, 0), n)]
    assert all(days[n] in found.crowded for n, m in near if look_alike(order[n], order[m]))
    assert sum(builds([rated[w] for w in order[n : n + 7]]) for n in range(0, 210, 7)) >= 20


def test_the_report_has_a_column_and_a_chart(visit):
    fives("report", "--out", "report.html")
    page, rated = visit("report.html"), figures()
    page.select_option("#sort", "-difficulty")
    expect(page.locator("#rows .difficulty").first).to_have_text(f"{max(rated.values()):.2f}")
    expect(page.get_by_role("img", name=re.compile(f"{len(rated):,} words, from"))).to_be_visible()
