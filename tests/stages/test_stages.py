import pandas as pd
import pytest

from fives import FivesError
from fives.english.evidence import blank_row
from fives.errors import InputError
from fives.lexicon.settings import load_settings
from fives.stages import pull
from fives.stages.filter import filter_words
from fives.stages.group import group
from fives.stages.runner import Pipeline
from support import write


def targets(pipeline):
    return set(pipeline.table("tag").query("fits and status == 'target'").index)


def test_pull_keeps_case_per_source_and_folds_accents(standard):
    dictionary = standard.table("pull")
    assert set(dictionary.columns) == set(blank_row())
    assert dictionary.loc["china", ["size", "name_size"]].tolist() == [35, 50]
    assert dictionary.loc["idaho", ["size", "name_size"]].tolist() == [95, 50]
    assert dictionary.loc["saute", "accented"]
    assert dictionary.loc[["null", "nan", "false"], "letterpress"].all()


def test_pull_refuses_an_empty_source():
    tables = pull.load(load_settings(), print)
    with pytest.raises(FivesError, match="empty sources: cuss"):
        pull.pull(tables | {"cuss": tables["cuss"][:0]})


def test_being_a_guess_never_depends_on_frequency(standard):
    def accepted(words):
        return set(words.query("fits and reason == ''").index)

    unheard = standard.table("pull").assign(zipf=0.0, foreign_zipf=0.0)
    assert accepted(filter_words(unheard, standard.settings)) == accepted(standard.table("filter"))


def test_group(lists):
    verdicts = pd.DataFrame(
        {"fits": [True, True, True, False], "status": ["target", "guess", "rejected", "target"]},
        ["spine", "peins", "paris", "spin"],
    )
    assert group(verdicts)["anagram_key"].to_dict() == {"spine": "einps", "peins": "einps"}
    assert len(lists.anagrams("spine")) >= 4


def test_dialect_and_plurals(pipeline):
    british = targets(pipeline({"targets.dialect": "gb", "targets.plurals": False}))
    assert {"fibre", "litre", "focus", "spine"} <= british
    assert not british & {"fiber", "liter", "hands", "gnats"}


def test_a_threshold_outranks_the_standard_overrides(pipeline, lists):
    strict = targets(pipeline({"targets.threshold": 0.95}))
    assert strict == {word for word in lists.targets if lists.familiarity[word] >= 0.95}


def test_a_wanted_number_of_targets_counts_added_words(pipeline):
    add = [str(write("add.txt", "crwth"))]
    chosen = targets(pipeline({"targets.count": 500, "edits.add": add}))
    assert len(chosen) == 500
    assert {"crwth", "house"} < chosen
    with pytest.raises(InputError, match="cannot give 50,000 targets"):
        targets(pipeline({"targets.count": 50_000}))


def test_blocking_beats_adding_which_beats_overrides(pipeline):
    rows = "word,verdict,reason\nvozhd,rejected,slang\nspine,guess,archaic\n"
    rows += "darky,target,\nblack,target,\n"
    files = {
        "edits.overrides": rows,
        "edits.add": "vozhd\nzqxjk\njames\nstupa\ndarky\nwhore\nroses\nit's\n",
        "edits.block": "stupa\npaper\nnot-a-word\n",
    }
    made = pipeline({key: [str(write(key, text))] for key, text in files.items()})
    expected = {"vozhd": "", "zqxjk": "", "james": "", "stupa": "blocked", "paper": "blocked"}
    expected |= {"spine": "archaic", "darky": "slur", "whore": "sensitive"}
    assert made.table("tag").loc[list(expected), "reason"].to_dict() == expected
    remarks = "\n".join(made.remarks())
    for told in ("): stupa", "): darky", "): whore", "): roses", "): it's", "can go: black"):
        assert told in remarks


def test_a_further_source_is_judged_by_the_rules():
    extra = write("extra.txt", "zqxjk\ndarky\n")
    verdicts = Pipeline(load_settings(changes={"dictionary.lists": [str(extra)]})).table("tag")
    assert verdicts.loc[["zqxjk", "darky"], "reason"].tolist() == ["unfamiliar", "slur"]
