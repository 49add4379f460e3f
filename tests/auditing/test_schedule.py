import csv
import datetime
import json
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fives.auditing.schedule import dates_from, look_alike, plan
from support import answer, fives, write

TODAY = datetime.date.today()


def day(offset):
    return TODAY + datetime.timedelta(offset)


def rows(name="s.csv"):
    with Path(name).open(newline="") as file:
        return {row["date"]: row["word"] for row in csv.DictReader(file)}


def test_look_alikes():
    assert all(look_alike("spine", other) for other in ("snipe", "shine", "pine", "spines"))
    assert not any(look_alike("spine", other) for other in ("shone", "pin", "gourd"))


@given(st.integers(0, 2000), st.integers(0, 99))
def test_no_repeat_until_the_words_run_out_and_no_look_alikes_in_a_week(lists, start, seed):
    words = lists.targets[start : start + 60]  # neighbours in the alphabet are much alike
    planned = plan({}, dates_from(TODAY, 130), {word: word for word in words}, TODAY, seed)
    order = list(planned.days.values())
    assert set(order[:60]) == set(order[60:120]) == set(words)
    near = [(a, b) for a, b in combinations(range(130), 2) if b - a < 7]
    clashes = {day(b) for a, b in near if look_alike(order[a], order[b])}
    assert clashes <= set(planned.crowded)
    assert len(planned.crowded) <= 1


def test_a_schedule_is_extended_and_keeps_what_is_there(edited):
    before = (
        f"date,word,note\r\n{day(-1)},piano,past\r\n{day(0)},piano,\r\n"
        f'{day(2)},piano,"a, b"\r\n{day(4)},GOURD,pinned\r\n'
    )
    write("s.csv", before)
    said = fives("schedule", "--start", day(-1), "--days", 400, "--out", "s.csv", "--lists", edited)
    now = rows()
    assert list(now) == [str(day(n)) for n in range(-1, 399)]
    assert f"{day(2)}: piano is not a target, and is replaced by {now[str(day(2))]}" in said.stdout
    kept = before.replace(f"{day(2)},piano", f"{day(2)},{now[str(day(2))]}").splitlines(True)
    assert set(kept) < set(Path("s.csv").read_bytes().decode().splitlines(True))
    assert len({word.lower() for word in now.values()}) == 399
    again = answer("schedule", "--days", 399, "--out", "s.csv", "--lists", edited)
    assert (again["added"], again["replaced"], rows()) == (0, [], now)


def test_json_and_other_words():
    mine = write("mine.js", "export default ['apple', 'gourd', 'waltz']")
    for days in (2, 3):
        fives("schedule", "--start", day(9), "--days", days, "--out", "s.json", "--targets", mine)
    stored = json.loads(Path("s.json").read_text())
    assert stored["format"] == 1
    assert sorted(row["word"] for row in stored["schedule"]) == ["apple", "gourd", "waltz"]
    fives("schedule", "--days", 9, "--length", 7, "--out", "s.csv")
    assert set(map(len, rows().values())) == {7}


@pytest.mark.parametrize(
    ("name", "content", "fault"),
    [
        ("s.csv", "date,word\n1/2/2027,piano\n", "line 2: '1/2/2027' is not a date"),
        ("s.csv", "date,word\n2027-01-01,piano\n2027-01-01,gourd\n", "there twice"),
        ("s.csv", "piano\ngourd\n", "no header"),
        ("s.csv", "# format: 2\ndate,word\n", "newer Fives"),
        ("s.json", '["piano"]', "not a schedule"),
        ("s.json", '{"format": 2}', "newer Fives"),
    ],
)
def test_a_file_that_is_not_understood_is_left_alone(name, content, fault):
    assert fault in fives("schedule", "--out", write(name, content), code=2).stderr
    assert Path(name).read_text() == content


def test_taste_applies_to_a_makers_own_targets():
    mine = write("mine.txt", "piano\nlynch\nfanon\nabmho\nvodka\napple\n")
    done = fives("schedule", "--targets", mine, "--family", "--days", 2, "--out", "s.csv")
    assert set(rows().values()) == {"piano", "apple"}
    assert all(word in done.stderr for word in ("lynch (sensitive)", "fanon", "abmho", "vodka"))


def test_a_replacement_is_never_a_repeat_and_the_worst_goes_first():
    days = zip(range(1, 5), ["crwth", "piano", "lynch", "vozhd"], strict=True)
    write("s.csv", "date,word\n" + "".join(f"{day(n)},{word}\n" for n, word in days))
    mine = write("mine.txt", "piano\ngourd\nabmho\n")
    done = fives(
        "schedule", "--targets", mine, "--start", day(1), "--days", 4, "--out", "s.csv", code=1
    )
    assert list(rows().values()) == ["crwth", "piano", "gourd", "vozhd"]
    assert f"run out. A word that is no target stays on 2 days: {day(1)} crwth" in done.stderr
