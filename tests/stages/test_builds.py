"""Lists to order."""

import shutil
from pathlib import Path

import pytest

import fives
from fives import FivesError
from fives.common import paths
from fives.lexicon import store
from fives.lexicon.params import load_project
from fives.lexicon.provenance import lexicon_inputs
from fives.lexicon.store import Judgement, Record
from fives.lexicon.verify import release_faults
from fives.stages.group import group
from support import ENGLISH, write
from support import fives as run


def test_group():
    reasons = {"paris": "proper-name", "peins": "variant", "spine": ""}
    verdicts = [Record(word, word, Judgement(why, "", 0, ())) for word, why in reasons.items()]
    assert group(verdicts) == {"einps": ["peins", "spine"]}
    with pytest.raises(FivesError, match="twice or out of order: spine"):
        group(verdicts + verdicts[-1:])


def test_dialect_and_plurals():
    british = set(fives.build(dialect="gb", plurals=False).targets)
    assert {"fibre", "litre", "focus", "spine"} <= british
    assert not british & {"fiber", "liter", "hands", "gnats"}


def test_a_tag_can_be_kept_out_of_the_targets():
    built = fives.build(no_tag=["past", "plural"])
    reasons = [built.lookup(word).reason for word in ("hoped", "broke", "hands", "spine")]
    assert reasons == ["excluded", "excluded", "plural", None]


def test_a_threshold_outranks_the_standard_overrides(lists):
    strict = fives.build(threshold=0.95).targets
    assert list(strict) == [w for w in lists.targets if lists.lookup(w).familiarity >= 0.95]


def test_a_wanted_number_of_targets_counts_added_words():
    chosen = set(fives.build(targets=500, add=write("add.txt", "crwth")).targets)
    assert len(chosen) == 500
    assert {"crwth", "house"} < chosen
    with pytest.raises(FivesError, match="cannot give 50,000 targets"):
        fives.build(targets=50_000)


def test_one_build_holds_every_accepted_word():
    built = fives.build("every", any_length=True)
    assert {"ox", "dizzier", "godsons", "jaywalks", "extraordinarily"} < set(built.guesses)
    assert built.common == built.targets
    assert release_faults(built._words.release) == []
    assert "one length" in run("play", "--lists", "every", code=2).stderr


def test_a_range_of_lengths_works_with_the_other_commands():
    run("build", "--length", "3-4", "--out", "short")
    assert set(map(len, fives.load("short").guesses)) == {3, 4}
    assert "has 5 letters, not 3 to 4" in run("word", "piano", "--lists", "short").stdout
    for command in ("verify", "report", "plate rpp", "anagrams tea", "grail --size 2"):
        run(*command.split(), "--lists", "short")


def test_common_words_do_not_depend_on_the_shape(lists, six):
    for name in ("common.csv", "uncommon.txt"):
        assert (six / name).read_bytes() == (lists.path / name).read_bytes()


def test_blocking_beats_adding_which_beats_overrides():
    rows = "word,verdict,reason\nvozhd,rejected,slang\nspine,guess,archaic\n"
    rows += "darky,target,\nblack,target,\n"
    notes = []
    built = fives.build(
        overrides=write("overrides.csv", rows),
        add=write("add.txt", "vozhd\nzqxjk\njames\nstupa\ndarky\nwhore\nroses\nit's\nfuckz\n"),
        block=write("block.txt", "stupa\npaper\nnot-a-word\n"),
        notes=notes.append,
    )
    expected = {"vozhd": None, "zqxjk": None, "james": None, "stupa": "blocked"}
    expected |= {"spine": "archaic", "darky": "slur", "whore": "sensitive"}
    assert {word: built.lookup(word).reason for word in expected} == expected
    assert "paper" not in built.common
    for told in (
        "): stupa",
        "): darky",
        "): whore",
        "): roses",
        "): it's",
        "): fuckz",
        "go: black",
    ):
        assert told in "\n".join(notes)


def test_a_further_dictionary_is_judged_by_the_rules():
    write("extra.txt", "zqxjk\ndarky\n")
    built = fives.build(params=write("mine.yaml", "dictionary:\n  lists: [extra.txt]"))
    assert [built.lookup(word).reason for word in ("zqxjk", "darky")] == ["unfamiliar", "slur"]
    assert not Path("build").exists()


def test_lists_for_children():
    built = fives.build(family=True, allow_repeats=True)
    words = ("vodka", "noose", "drugs", "panda")
    assert [built.lookup(word).reason for word in words] == ["mature", "mature", "mature", None]
    for lists in ("1.0.0", built.version.partition("+")[0]):
        assert fives.audit(["vodka", "piano"], family=True, lists=lists).faults == {
            "mature": ["vodka"]
        }


def test_own_ratings_take_the_place_of_the_model(lists):
    rows = "word,share\ncrwth,0.9\npiano,89%\nhenry,1\nzymurgy,0.99\nzqxjk,1\n"
    notes = []
    built = fives.build("mine", ratings=write("ours.csv", rows), notes=notes.append)
    assert set(built.targets) ^ set(lists.targets) == {"crwth", "piano"}
    assert "zymurgy" in built.common
    assert fives.audit(["zymurgy"], any_length=True, lists="mine").faults == {}
    assert "zqxjk" in notes[0]
    assert '"name": "ours.csv"' in Path("mine/datapackage.json").read_text()
    fives.build("mine", plurals=False, replace=True)
    assert not Path("mine/ratings.csv").exists()


def test_a_build_says_which_forms_an_edit_left():
    notes = []
    fives.build(
        overrides=write("o.csv", "word,verdict,reason\nhand,guess,mature\n"), notes=notes.append
    )
    assert "left as they were: handed, handing, hands" in notes[-1]


def test_sources_from_an_earlier_fives_take_the_newer_ones_from_the_bundle():
    shutil.copytree(paths.SOURCES, "sources", ignore=shutil.ignore_patterns("wordnik*", "grades*"))
    assert lexicon_inputs(load_project()) == store.bundled(ENGLISH).about.inputs
