"""Lists for the people who will play, and the terms and meanings that go with them."""

import csv
import json
import re
from pathlib import Path

import pytest

import fives as api
from support import answer, fives, write

# An option, a word that suits it, one that does not, and the kind of that one's fault.
OPTIONS = [
    (("--age", 8), {"age": 8}, "horse", "quota", "advanced"),
    (("--age", 12), {"age": 12}, "horse", "vodka", "mature"),
    (("--concrete",), {"concrete": True}, "horse", "think", "abstract"),
    (("--pleasant",), {"pleasant": True}, "horse", "grief", "unpleasant"),
    (("--pleasant",), {"pleasant": True}, "horse", "wines", "mature"),
    (("--pos", "noun,adverb"), {"pos": ["noun", "adverb"]}, "horse", "write", "part-of-speech"),
]


def listed(*options):
    return fives("list", *options).stdout.splitlines()


@pytest.mark.parametrize(("flags", "options", "good", "bad", "kind"), OPTIONS)
def test_an_option_holds_in_lists_builds_audits_and_settings(flags, options, good, bad, kind):
    targets, built = listed("targets", *flags), api.build("built", **options)
    assert list(built.targets) == targets == listed("targets", "--lists", "built")
    assert (good in targets, bad in targets, bad in built.guesses) == (True, False, True)
    assert api.audit([good, bad], **options).faults == {kind: [bad]}
    assert built.lookup(bad).reason == kind
    write("mine.yaml", json.dumps({"targets": options}))
    assert api.build(params="mine.yaml").targets == built.targets


def test_swaps_schedules_and_games_keep_to_the_players():
    options = "--age", 6, "--concrete", "--pleasant", "--pos", "noun"
    fit = set(listed("targets", *options))
    write("words.txt", "horse\nquota\nthink\ngrief\n")
    fives("audit", "words.txt", "--swap", "--fix", *options)
    assert len(set(Path("words.txt").read_text().split()) & fit) == 4
    fives("schedule", "--days", 30, "--out", "days.csv", *options)
    assert {row["word"] for row in csv.DictReader(Path("days.csv").read_text().splitlines())} <= fit
    fives("play", "--seed", 1, *options, typed="crwth\n/quit\n")
    said = fives("play", "--resume", typed="/define vodka\n/giveup\n").stdout
    assert re.search("The word was ([A-Z]+)", said)[1].lower() in fit
    assert "not defined in a family game" in said
    assert "is disagreeable" in fives("play", "--target", "quota", *options, code=2).stderr


def test_an_audit_gives_each_words_own_reason_and_can_gate_on_it():
    write("words.txt", "horse\nquota\nthink\n")
    said = fives("audit", "words.txt", "--age", 8).stdout
    assert re.search(rf"quota +usually learnt at about {api.judge('quota').age}\n", said)
    # QUOTA is abstract too, behind its first reason.
    found = answer("audit", "words.txt", "--age", 8, "--fail-on", "abstract", code=1)
    assert set(found["summary"]["lines"]["abstract"]) == {"quota", "think"}
    assert "without --age" in fives("audit", "words.txt", "--fail-on", "advanced", code=2).stderr


def test_thirteen_implies_no_family_and_an_override_beats_a_grade():
    assert api.audit(["vodka"], age=18).faults == {}
    write("mine.csv", "word,verdict,reason,note\nquota,target,,\n")
    entry = api.build(age=5, overrides="mine.csv").lookup("quota")
    assert (entry.status, entry.age) == ("target", api.judge("quota").age)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("targets --age 0", "2 to 120"),
        ("targets --pos nouns", "noun, verb, adjective, adverb"),
        ("targets --reason strained", "fives list guesses"),
        ("guesses --reason proper-name", "fives list rejected"),
        ("guesses --reason odd", "no reason odd"),
        ("targets --seed 1", "--sample"),
        ("targets --clues --format js", "csv or json"),
        ("", "fives list targets"),
    ],
)
def test_a_list_that_cannot_be_given_is_refused(options, said):
    assert said in fives("list", *options.split(), code=2).stderr


def test_every_target_is_graded_and_inflections_inherit():
    for options in ({}, {"dialect": "gb"}, {"norms": False}):
        lists = api.build(any_length=True, **options)
        assert [word for word in lists.targets if lists.lookup(word).age is None] == []

    def grades(word):
        entry = api.judge(word)
        return entry.age, entry.concreteness, entry.pleasantness

    assert grades("kittens") == grades("kitten")
    assert grades("jumped") == grades("jump")
    assert (api.judge("jumped").pos, api.judge("tallest").pos) == (("verb",), ("adjective",))
    assert grades("stunning") != grades("stun")
    assert grades("london") == grades("crwth") == (None, None, None)
    assert "usually learnt at about 3" in fives("word", "kitten").stdout


def test_a_sample_is_seeded_and_sorted():
    asked = "targets", "--any-length", "--age", 8, "--concrete", "--pos", "noun", "--sample", 200
    first = listed(*asked)
    assert (len(set(first)), first) == (200, sorted(first))
    assert listed(*asked) == first != listed(*asked, "--seed", 1)
    by_age = answer("list", *asked, "--sort", "age")
    assert sorted(entry["word"] for entry in by_age) == first
    assert by_age == sorted(by_age, key=lambda entry: entry["age"])
    best = [e["familiarity"] for e in answer("list", "guesses", "--sort", "familiarity")]
    assert best == sorted(best, reverse=True)
    assert "Only 1 of the 5" in fives("list", "targets", "--pattern", "horse", "--sample", 5).stderr


def test_words_are_listed_by_reason():
    strained = answer("list", "guesses", "--reason", "strained")
    assert {entry["reason"] for entry in strained} == {"strained"}
    assert "golds" in listed("--reason", "strained")
    assert "james" in listed("rejected", "--reason", "proper-name")


def test_meanings_need_no_wordnet_and_clues_hide_their_words(monkeypatch):
    monkeypatch.setenv("WNSEARCHDIR", "nowhere")
    assert "large feline" in fives("word", "tigers").stdout
    assert "tiger: large feline" in fives("play", "--target", "tiger", typed="tiger\n").stdout
    clues = {e["word"]: e["clue"] for e in answer("list", "targets", "--any-length", "--clues")}
    assert [w for w, clue in clues.items() if re.search(rf"\b{w}\b", clue, re.IGNORECASE)] == []
    assert "bak" not in clues["baker"]
    assert listed("targets", "--pattern", "tiger", "--clues") == [f"tiger\t{clues['tiger']}"]
    table = csv.DictReader(listed("targets", "--pattern", "tiger", "--clues", "--format", "csv"))
    assert next(table)["clue"] == clues["tiger"]


def test_lists_without_the_norms_have_a_notice_without_them(lists):
    ours = api.build("built", norms=False)
    assert list(ours.targets) == listed("targets", "--no-norms") != list(lists.targets)
    for options in (("--no-norms",), ("--lists", "built"), ("--lists", "1.1.0", "--no-norms")):
        notice = fives("list", "--notice", *options).stdout
        assert ("Brysbaert, Mandera" in notice, "WordNet" in notice) == (False, True)
    assert "BY-NC-SA" in fives("list", "targets", "--notice").stdout
    assert "BY-NC-SA" not in Path("built/NOTICE").read_text()


@pytest.mark.parametrize("format", ["txt", "csv", "json", "array", "js", "ts", "py"])
def test_every_export_points_to_its_notices(format):
    done = fives("list", "targets", "--pattern", "horse", "--format", format)
    assert "--notice" in (done.stdout if format in ("js", "ts", "py") else done.stderr)
