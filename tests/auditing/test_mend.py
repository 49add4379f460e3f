"""Mending a live game: no day moves, and every answer can be guessed."""

import datetime
import json
import random
import subprocess
from itertools import pairwise
from pathlib import Path

import pytest

import fives as api
from fives.auditing.schedule import look_alike
from support import answer, fives, read, write

TODAY = datetime.date.today()
ANSWERS = "crwth piano lynch gourd texas apple piano vozhd".split()
OTHERS = "aahed cwtch qophs zymes".split()


def module(name, words):
    return f"export const {name} = [\n" + "".join(f"  '{word}',\n" for word in words) + "]\n"


def words_in(path, key=None):
    return read(path, Path(path).read_bytes(), key=key).each


def days_ago(days):
    return TODAY - datetime.timedelta(days)


@pytest.mark.parametrize("holds", [True, False])
def test_a_real_game_is_mended_by_one_command(lists, holds):
    rng = random.Random(1)
    answers = rng.sample([*lists.targets[::4], *lists.guesses[1::60], "texas", "apple"], 600)
    allowed = {*lists.guesses, *answers} if holds else set(lists.guesses) - set(answers)
    write("words.ts", module("ANSWERS", answers))
    write("allowed.ts", module("ALLOWED", sorted(allowed)))
    job = "audit words.ts --key ANSWERS --rules wordle --guesses allowed.ts --start"
    job = [*job.split(), days_ago(99)]
    fives(*job, "--fail-on", "any", code=1)
    diff = fives(*job, "--diff").stdout
    assert words_in("words.ts") == answers

    said = fives(*job, "--fix", "--fail-on", "any").stdout
    now, guesses = words_in("words.ts"), words_in("allowed.ts")
    swapped = [n for n, (old, new) in enumerate(zip(answers, now, strict=True)) if old != new]
    assert said.endswith(f"0 removed, {len(swapped)} swapped, 0 respelt, 0 added, 0 left.\n")
    assert min(swapped) >= 100
    assert len(set(now[100:])) == 500
    assert {api.judge(word).status for word in now[100:]} == {"target"}
    assert not any(
        look_alike(now[n], now[n + d]) for n in swapped for d in range(-6, 7) if d and n + d < 600
    )
    assert [now[n] for n in swapped] != sorted(now[n] for n in swapped)
    assert guesses == sorted(guesses)
    assert set(now) <= set(guesses) if holds else set(now).isdisjoint(guesses)
    gone = set(answers) - set(now)
    assert gone - set(guesses) == {word for word in gone if api.judge(word).status == "rejected"}

    assert fives(*job, "--diff").stdout == ""
    subprocess.run(["git", "apply", "--reverse"], input=diff.encode(), check=True)
    assert (words_in("words.ts"), words_in("allowed.ts")) == (answers, sorted(allowed))


def test_past_faults_are_shown_and_do_not_fail_the_gate():
    path = write("a.txt", "lynch\ncrwth\nvozhd\n")
    out = fives("audit", path, "--start", days_ago(1), "--fail-on", "sensitive").stdout
    assert f"lynch  {days_ago(1)}  past" in out
    assert f"crwth  {TODAY}  past" in out
    assert f"vozhd  {days_ago(-1)}\n" in out
    days = answer("audit", path, "--start", days_ago(1))["summary"]["days"]
    assert [day["past"] for day in days] == [True, True, False]
    assert "no day is left" in fives("audit", path, "--start", days_ago(9), "--fix").stderr


def test_a_swap_keeps_case_and_length_and_obeys_taste_and_the_seed():
    path = write("a.txt", "PIANO\nLYNCH\nVozhd\nxqzvkjw\n")
    plans = [
        api.mend(path, swap=True, any_length=True, family=True, seed=seed) for seed in (1, 1, 2)
    ]
    assert plans[0].diff == plans[1].diff != plans[2].diff
    plans[0].apply()
    _, upper, title, long = path.read_text().split()
    assert (upper.isupper(), title.istitle(), len(long)) == (True, True, 7)
    assert api.audit([upper, title, long], any_length=True, family=True).faults == {}
    with pytest.raises(api.FivesError, match="changed since it was read"):
        plans[2].apply()


def test_when_words_run_out_the_worst_and_the_soonest_are_mended():
    few = api.build("few", targets=3).targets
    path = write("a.txt", f"{few[0]}\ncrwth\nvozhd\nlynch\n")
    done = fives("audit", path, "--lists", "few", "--swap", "--fix", code=1)
    now = words_in(path)
    assert (now[2], {now[0], now[1], now[3]}) == ("vozhd", set(few))
    assert "Left, as no sound word is left" in done.stdout
    assert done.stdout.endswith("2 swapped, 0 respelt, 0 added, 1 left.\n")


@pytest.mark.parametrize(
    ("name", "source", "swaps"),
    [
        ("a.csv", "word,clue\npiano,keys\nlynch,a mob\n", False),
        ("a.json", '{"word": ["piano", "lynch"], "score": [1, 2]}', False),
        ("a.json", '{"piano": "keys", "lynch": "a mob"}', False),
        ("a.csv", "date,word\n2027-01-01,piano\n2027-01-02,lynch\n", True),
        ("a.json", '[{"id": 1, "word": "piano"}, {"id": 2, "word": "lynch"}]', True),
    ],
)
def test_a_record_with_data_about_its_word_is_not_swapped(name, source, swaps):
    plan = api.mend(write(name, source), swap=True)
    assert (len(plan.edits), ["clue or other data" in edit.note for edit in plan.left]) == (
        (1, []) if swaps else (0, [True])
    )


@pytest.mark.parametrize("spread", ["", "...ANSWERS, "])
def test_answers_and_guesses_in_one_file(spread):
    path = write(
        "a.js", module("ANSWERS", ANSWERS) + f"export const ALL = [{spread}{str(OTHERS)[1:]}\n"
    )
    job = ["audit", path, "--key", "ANSWERS", "--rules", "wordle", "--swap", "--guesses", path]
    assert "--guesses-key" in fives(*job, code=2).stderr
    fives(*job, "--guesses-key", "ALL", "--fix", "--fail-on", "any")
    assert path.read_text().endswith(
        f"[{spread}{str(sorted([*OTHERS, 'crwth', 'lynch', 'vozhd']))[1:]}\n"
    )


def test_an_answer_that_cannot_be_guessed_is_a_fault():
    path, allowed = write("a.txt", "piano\ngourd\ncrane\n"), write("b.txt", "CRANE\nCRWTH\nPIANO")
    assert (
        "a.txt:2  gourd"
        in fives("audit", path, "--guesses", allowed, "--fail-on", "unguessable", code=1).stdout
    )
    fives("audit", path, "--guesses", allowed, "--fix", "--fail-on", "any")
    assert (words_in(path), allowed.read_text()) == (
        ["piano", "gourd", "crane"],
        "CRANE\nCRWTH\nGOURD\nPIANO",
    )


def test_neither_file_is_written_if_one_cannot_be():
    path, allowed = write("a.txt", "piano\ncrwth\n"), write("b.txt", "aahed\nzymes\n")
    allowed.chmod(0o444)
    assert (
        "read-only" in fives("audit", path, "--guesses", allowed, "--swap", "--fix", code=2).stderr
    )
    assert words_in(path) == ["piano", "crwth"]


@pytest.mark.parametrize(
    ("options", "before", "after"),
    [
        ({"any_length": True}, "COLOUR tyre flour honour honor", "COLOR tire flour honor"),
        ({"any_length": True, "dialect": "gb"}, "color Theater tire", "colour Theatre tire"),
        ({"rules": "wordle"}, "fibre odour piano", "fiber piano"),
    ],
)
def test_respelling(options, before, after):
    path = write("a.json", json.dumps(before.split()))
    api.mend(path, respell=True, **options).apply()
    assert json.loads(path.read_text()) == after.split()


def test_an_answer_whose_other_spelling_is_a_wrong_guess_is_reported():
    path, allowed = write("a.txt", "fiber\nflour\n"), write("b.txt", "fibre\nfloor\naahed\n")
    assert answer("audit", path, "--guesses", allowed)["summary"]["other_spellings"] == {
        "fiber": "fibre"
    }


def test_the_words_that_players_would_try_are_added():
    path = write("b.txt", "aahed\nzymes\n")
    api.mend(path, role="guesses", rules="wordle", add_missing=True).apply()
    words = words_in(path)
    assert words == sorted(words)
    assert {"popup", "janky", "crane"} < set(words)
    assert {"phohs", "ludss", "whore"}.isdisjoint(words)
    dated = write("a.txt", "crane\npiano\n")
    api.mend(dated, start=TODAY, add_missing=True).apply()
    assert words_in(dated)[:2] == ["crane", "piano"]
    assert api.audit(words_in(dated)).faults == {}
    days = words_in(dated)[:500]
    assert 200 < sum(a < b for a, b in pairwise(days)) < 300
    assert not any(look_alike(a, b) for a, b in pairwise(days))


def test_guesses_in_the_same_file_are_not_said_to_be_unread():
    write("a.json", '{"answers": ["crane"], "guesses": ["crane", "piano"], "old": ["gourd"]}')
    said = fives(
        "audit", "a.json", "--key", "answers", "--guesses", "a.json", "--guesses-key", "guesses"
    )
    assert "does not name them: old." in said.stderr


def test_a_word_that_the_maker_dropped_is_never_swapped_in():
    path = write("a.txt", "crane\ncrwth\n")
    (first,) = api.mend(path, swap=True).edits
    write("mine.csv", f"word,verdict,reason,note\n{first.new},guess,unfamiliar,ours\n")
    (second,) = api.mend(path, swap=True, overrides="mine.csv").edits
    assert second.new != first.new


def test_a_plan_is_not_applied_inside_a_release(copy):
    before = (copy / "guesses.txt").read_bytes()
    with pytest.raises(api.FivesError, match="only a build may write"):
        api.mend(copy / "guesses.txt").apply()
    assert (copy / "guesses.txt").read_bytes() == before


def test_the_makers_own_decisions():
    path = write("a.csv", "word,clue\ncrwth,nonce\npiano,x\ndarky,x\ngourd,x\n")
    write(
        "mine.csv",
        "word,verdict,reason\ncrwth,target,\npiano,guess,excluded\ndarky,target,\nnonce,target,\n",
    )
    done = fives(
        "audit", path, "--overrides", "mine.csv", "--json", "--fail-on", "sensitive", code=1
    )
    summary = json.loads(done.stdout)["summary"]
    assert (summary["faults"], summary["outside"]) == ({"slur": 1, "decided": 1}, [])
    assert "A slur cannot be kept" in done.stderr


def test_a_game_is_set_up_once():
    Path("src").mkdir()
    write(
        "src/words.ts", module("LEVELS", ["easy", "hard"]) + module("ANSWERS", [*ANSWERS, "happy"])
    )
    write(
        "src/validGuesses.ts", module("VALID", sorted([*OTHERS, *(f"{w[:4]}s" for w in ANSWERS)]))
    )
    said = fives("init", "--game", "src/words.ts", "--start", days_ago(1)).stdout
    assert "9 words in ANSWERS in src/words.ts, of 5 letters, which may repeat" in said
    assert "src/validGuesses.ts, kept apart" in said
    assert "without this folder's" not in fives("audit", code=1).stderr
    fives("audit", "--params", Path("params.yaml").absolute(), "--fix", cwd="src")
    fives("audit")
    now = words_in("src/words.ts", "ANSWERS")
    assert (now[:2], now[5], "lynch" in now) == (ANSWERS[:2], "apple", False)
    assert "already" in fives("init", "--game", "src/words.ts", code=2).stderr
    assert "apple" in api.build(params="params.yaml").targets


@pytest.mark.parametrize(
    ("arguments", "settings", "fault"),
    [
        ("", None, "init --game"),
        ("", "game: {file: a.txt, strat: 1}", "there is no strat"),
        ("", "game: {file: a.txt, start: 1/2/2022}", "not a date"),
        ("", "game: {file: a.txt, fail_on: names}", "kind of fault"),
        ("a.txt --start 2022-01-01 --as guesses", None, "for answers"),
        ("a.txt --fix --diff", None, "only one"),
        ("a.txt --guesses a.txt", None, "answers itself"),
        ("b.js --start 2022-01-01", None, "not certain"),
        ("a.txt --overrides o.csv --csv o.csv", None, "is an input"),
    ],
)
def test_refusals(arguments, settings, fault):
    (
        write("a.txt", "piano\ncrwth\n"),
        write("b.js", "a = [...more, 'piano']"),
        write("o.csv", "word,verdict\n"),
    )
    if settings:
        write("params.yaml", settings)
    assert fault in fives("audit", *arguments.split(), code=2).stderr


@pytest.mark.parametrize(
    "options", [{"swap": "yes"}, {"start": 5}, {"nope": 1}, {"guesses": 3}, {"rules": "x"}]
)
def test_the_api_raises_only_its_own_errors(options):
    with pytest.raises(api.FivesError):
        api.mend(write("a.txt", "piano\n"), **options)


def test_word_and_anagrams_take_the_shape_options():
    assert answer("word", "apple", "--rules", "wordle")[0]["status"] == "target"
    assert "silent" in answer("anagrams", "listen", "--length", 6)[0]["words"]
    assert len(answer("anagrams", "--length", 3, "--limit", 1)[0]["letters"]) == 3
    assert "apple" in fives("list", "targets", "--rules", "wordle").stdout.split()
