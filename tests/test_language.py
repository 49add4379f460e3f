"""A language is data: a made-up one, which no module of Fives knows, works in every command."""

import json
import random
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support import ROOT, answer, fives, write

OWN = {
    "añejo": 0.99,
    "anejo": 0.9,
    "ñandú": 0.95,
    "þeta": 0.9,
    "zorka": 0.9,
    "zorqa": 0.9,
    "puñal": 0.2,
}
LISTS = "build/xx/releases/0.1.0"


@pytest.fixture(autouse=True)
def toyish(monkeypatch):
    monkeypatch.setenv("FIVES_LANGUAGES", str(ROOT / "tests/made_up"))
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "tests"))
    monkeypatch.setenv("FIVES_LISTS", LISTS)
    chance = random.Random(1)
    made = {"".join(chance.sample("abcdefghijlmnñoprstuvwxyz", 5)) for _ in range(150)}
    rows = [f"{word},{known}," for word, known in (dict.fromkeys(made, 0.8) | OWN).items()]
    Path("sources/xx").mkdir(parents=True)
    write(
        "sources/xx/words.csv",
        "\n".join(["word,known,reason", *rows, "coñar,1,sensitive", "año,1,"]),
    )
    write("sources/xx/overrides.csv", "word,verdict,reason\n")
    write("params.yaml", "language: xx\nversion: 0.1.0\n")
    fives("build")


def test_it_is_built_whole_or_a_stage_at_a_time():
    manifest = json.loads(Path(LISTS, "datapackage.json").read_text("utf-8"))
    assert (manifest["fives"]["language"], manifest["fives"]["format"]) == ("xx", 3)
    assert "coast_reason" in Path("build/xx/lexicon/05.csv").read_text("utf-8")
    for stage in "pull judge filter tag group publish".split():
        fives("stage", stage)  # which refuses to publish other bytes
    assert answer("verify")["ok"]
    assert "hill or coast" in fives("build", "--dialect", "gb", code=2).stderr


def test_it_is_looked_up():
    found = answer(
        "word", "AÑEJO", "an\u0303éjo", "anejo", "Þeta", "puñal", "zorqa", "ñuñus", "año"
    )
    assert [word["word"] for word in found[:4]] == ["añejo", "añejo", "anejo", "theta"]
    assert [word["reason"] for word in found[4:6]] == ["unfamiliar", "regional"]
    assert [word["shape_aside"]["reason"] for word in found[6:]] == ["slur", None]
    assert answer("word", "zorqa", "--dialect", "coast")[0]["status"] == "target"
    assert answer("anagrams", "ojeña")[0]["words"] == ["añejo"]
    assert fives("list", "targets", "--pattern", "añ.jo").stdout == "añejo\n"
    assert "A to Z and Ñ" in fives("word", "a-b").stdout


def test_it_is_audited_and_mended():
    path = write("a.csv", "word,clue\nAñejo,x\nanejo,x\nzorqa,x\ncoñar,x\nñandú,el coñar\n")
    told = fives("audit", path, "--respell", "--fix", "--fail-on", "sensitive", code=1).stderr
    assert path.read_text("utf-8") == "word,clue\nAñejo,x\nanejo,x\nzorka,x\nñandú,el coñar\n"
    assert "a.csv:5 has sensitive, COÑAR" in told


@pytest.mark.parametrize("rules", ["count", "blanks", "wordle"])
def test_it_is_played_saved_and_solved(rules):
    code = fives("challenge", "añejo", "--rules", rules).stdout.split()[-1]
    board = fives("play", "--challenge", code, "--assist", typed="ñandú\n+ñ\n/quit\n").stdout
    assert "Ñ" in board.upper().partition("GUESS")[2]
    assert "of that language" in fives("play", "--resume", "--lists", "1.1.0", code=2).stderr
    fives("play", "--resume", typed="AÑEJO\n")
    assert answer("stats")["outcomes"]["won"] == 1
    assert (
        "not a challenge code"
        in fives("play", "--challenge", code, "--lists", "1.1.0", code=2).stderr
    )

    reply = {"count": "4", "blanks": "x.xxx", "wordle": "g.ggg"}[rules]
    solved = answer("solve", f"anejo={reply}", "--rules", rules)
    assert "añejo" in solved["candidates"]
    assert answer("strategy", "--rules", rules, "--width", 2)["worst"] < 9


def test_its_puzzles_use_all_its_letters():
    (line, *_) = fives("grail", "--size", 2, "--include", "anejo").stdout.splitlines()
    assert len(line.partition("(no ")[2].rstrip(")")) == 17
    assert answer("plate", "1ÑA")["words"] == ["año"]


def test_it_is_reported(visit):
    fives("report", "--out", "report.html")
    page = visit("report.html")
    for typed, said in (
        ("AÑÉJO", "AÑEJO is a target"),
        ("þeta", "THETA is"),
        ("año", "has 3 letters"),
    ):
        page.fill("#search", typed)
        expect(page.locator("#answer")).to_contain_text(said)
    expect(page.locator("main")).to_contain_text("Hill spellings")
