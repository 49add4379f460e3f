import csv
import os
import re
import subprocess
from pathlib import Path

import pytest

from fives import __version__
from support import COMMAND, answer, fives, write


def test_word():
    spine, roses, typo = answer("word", "SPINE", "roses", "spien")
    assert (spine["word"], spine["status"], spine["reason"], spine["tier"]) == (
        "spine",
        "target",
        None,
        "everyday",
    )
    assert {"pines", "snipe"} < set(spine["anagrams"])
    assert "spine" not in spine["anagrams"]
    assert (roses["reason"], roses["familiarity"]) == ("repeated-letter", None)
    assert typo["suggestions"][0] == "spine"


def test_word_reads_standard_input_and_is_plain_in_a_pipe():
    out = fives("word", typed="Naïve, henry\r\nroses\n").stdout
    for said in ("NAIVE is a target", "known mostly as a name", "it repeats S"):
        assert said in out
    assert "\x1b" not in out


def test_a_word_that_misses_by_rank_is_not_called_unknown():
    overrides = write("mine.csv", "word,verdict,reason,note\nspine,guess,unfamiliar,\n")
    fives("build", "--targets", 100, "--overrides", overrides, "--out", "top")
    for said in (
        fives("word", "satin", "--lists", "top").stdout,
        fives("audit", write("words.txt", "satin\n"), "--lists", "top").stdout,
        fives("play", "--target", "satin", "--lists", "top", code=2).stderr,
    ):
        assert "outside the top 100" in said
        assert "too few people" not in said
    assert "too few people know" in fives("word", "spine", "--lists", "top").stdout


def test_explain_adds_up_and_shows_overrides():
    words = "qualm yelps flyer james xqzvk roses".split()
    found = answer("word", *words, "--explain")
    told = [word["explanation"] for word in found]
    rules = "fair fair override only-a-name not-in-dictionary shape"
    assert [explanation["rule"] for explanation in told] == rules.split()
    assert {explanation["caveat"] for explanation in told} == {None}
    score = told[0]["score"]
    log_odds = score["intercept"] + sum(term["adds"] for term in score["features"])
    assert 1 / (1 + 2.718281828**-log_odds) == pytest.approx(found[0]["familiarity"], abs=0.005)
    assert told[1]["score"]["scored_as"] == "yelp"
    out = fives("word", *words, "--explain").stdout
    assert "Override (model-labelled)" in out
    assert re.search(r"Grade +[A-F].*model-labelled", out)
    assert "lowercase at size 80; capitalised at size 50" in out


def test_anagrams(lists):
    assert "SNIPE" in fives("anagrams", "einps").stdout
    assert len(answer("anagrams")[0]["words"]) == max(len(lists.anagrams(w)) for w in lists.guesses)
    assert "has 3 letters" in fives("anagrams", "abc").stdout


def test_list(lists):
    assert tuple(fives("list", "targets").stdout.split()) == lists.targets
    assert fives("list", "targets", "--pattern", "FI.ES", "--lacks", "lrn").stdout.split() == [
        "fives",
        "fixes",
    ]
    table = fives(
        "list", "guesses", "--tier", "obscure", "--tag", "plural", "--has", "wq", "--format", "csv"
    )
    assert "waqfs" in [row["word"] for row in csv.DictReader(table.stdout.splitlines())]
    assert "Choose from" in fives("list", "targets", "--tag", "plurals", code=2).stderr


def test_output_survives_head():
    command = [*COMMAND, "list", "guesses", "--format", "json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as run:
        run.stdout.readline()
        run.stdout.close()
        assert run.stderr.read() == b""
    assert run.returncode == 0


def test_verify_and_diff(copy, edited):
    assert answer("verify", "--lists", edited)["ok"]
    assert "target -> rejected (blocked): 1\n  piano" in fives("diff", copy, edited).stdout
    write(copy / "common.txt", "x")
    assert "common.txt" in fives("verify", "--lists", copy, code=1).stderr


def test_version_help_and_completion():
    assert fives("--version").stdout == f"fives {__version__}\n"
    assert "fives word henry --explain" in fives("word", "--help").stdout
    for_users, _, for_maintainers = fives("--help").stdout.partition("Maintain Fives")
    assert re.findall(r"(?m)^\W (\w+)  ", for_maintainers) == ["pull", "stage", "fit", "evaluate"]
    assert " audit " in for_users
    asking = {"_FIVES_COMPLETE": "complete_bash", "COMP_WORDS": "fives ana", "COMP_CWORD": "1"}
    assert fives(env=os.environ | asking).stdout.split() == ["anagrams"]


def test_a_word_of_another_shape_is_illegal_and_then_judged():
    out = fives("word", "apple", "garden", "gardenn").stdout
    assert "APPLE is not legal in Fives: it repeats P" in out
    assert re.search(r"(?s)Shape aside, it is a target.*Familiarity.*DANGER.*mean +GARDEN", out)
    garden, junk, slur = answer("word", "garden", "xqzvkk", "darkey")
    assert {garden["reason"], junk["reason"], slur["reason"]} == {"wrong-length"}
    aside = [word["shape_aside"]["reason"] for word in (garden, junk, slur)]
    assert aside == [None, "not-in-dictionary", "slur"]
    (colour,) = answer("word", "colour", "--any-length", "--dialect", "gb")
    assert (colour["status"], "shape_aside" in colour) == ("target", False)
    assert "danger" in answer("word", "garden", "--any-length")[0]["anagrams"]


def test_a_spelling_bee_and_a_rack():
    bee = "list guesses --length 4-15 --allow-repeats --only aclptiy --has a"
    words = fives(*bee.split()).stdout.split()
    assert {"typical", "capacity", "papa", "atypically"} < set(words)
    assert all(set(word) <= set("aclptiy") and "a" in word and len(word) > 3 for word in words)
    rack = fives("list", "guesses", "--any-length", "--from", "spines").stdout.split()
    assert {"pin", "sins", "snipes"} < set(rack)
    assert "seen" not in rack
    assert "--any-length" in fives("list", "targets", "--from", "cat").stderr
    assert "Give only one" in fives("list", "targets", "--any-length", "--length", 4, code=2).stderr


def test_a_folders_own_settings_are_never_silently_ignored():
    fives("init")
    for command in ("word piano", "list targets", "audit overrides.csv"):
        write("overrides.csv", "word,verdict\ncrwth,target\n")
        assert re.search("standard English lists.*fives build", fives(*command.split()).stderr)
    built = answer("build")["path"]
    assert f"--lists {built}" in fives("word", "piano").stderr
    assert fives("word", "piano", "--lists", built).stderr == ""
    write("params.yaml", "train:\n  epochs: 3\n")  # another tool's
    assert fives("word", "piano").stderr == ""


def test_verify_says_which_of_the_users_files_have_changed():
    fives("init", "game")
    banned = write("game/banned.txt", "piano\n")
    fives("build", "--params", "game/params.yaml", "--block", banned, "--out", "game/lists")
    settings = Path("game/params.yaml").read_text()
    write("game/params.yaml", f"{settings}# a comment is no change\n")
    assert answer("verify", "game/lists")["changed_inputs"] == {}
    write("game/params.yaml", settings.replace("dialect: us", "dialect: gb"))
    write(banned, "gourd\n")
    Path("game/overrides.csv").unlink()
    assert answer("verify", "game/lists")["changed_inputs"] == {
        "banned.txt": "changed",
        "overrides.csv": "missing",
        "params.yaml": "changed",
    }
    assert "banned.txt has changed" in fives("verify", "game/lists").stderr
