import copy
import json
import zlib

import numpy as np
import pytest

from fives import FivesError
from fives.common import paths
from fives.common.errors import InputError
from fives.curation.audience import read_audience
from fives.curation.english.features import BY_GRADES, FEATURES, measure
from fives.curation.english.judging import by_rules
from fives.curation.english.model import score as familiarity
from fives.curation.evaluate import score
from fives.curation.model import Model
from fives.lexicon.ratings import read_ratings
from support import ENGLISH, answer, fives, write


def test_curves_run_the_way_their_features_promise(judging):
    for name, feature in FEATURES.items():
        assert (np.diff(judging.model.curves[name]["adds"]) * feature.direction >= 0).all()


def test_fitting_learns_the_ratings(judging):
    words = judging.words
    rated = words[(words["inflection"] == "") & (words["zipf"] > 0)].iloc[::8]
    norms = {word: 0.99 if row.zipf > 3 else 0.5 for word, row in rated.iterrows()}
    stored = copy.copy(judging).fit(norms)
    scores = familiarity(Model(stored["intercept"], stored["curves"]), words, measure(words))
    house, crwth = scores.familiarity[words.index.get_indexer(["house", "crwth"])]
    assert house > 0.95 > 0.05 > crwth
    with pytest.raises(InputError, match="Too few"):
        judging.fit({"word": 1.0})


def test_scores_against_a_worked_example():
    norms = {"a": 0.99, "b": 0.9, "c": 0.95, "d": 0.6, "e": 0.89}
    scores = score(norms, [True, True, False, True, False], [0.9, 0.5, 0.2, 0.5, 0.1])
    assert scores == (3, 0.6667, 0.6667, 0.75, ["d"])


@pytest.mark.parametrize(
    "content",
    [
        "Word,Pknown\nfalse,0.99\nnull,0.5\n",
        "\ufeffNorms;\r\n;\r\nWord;Pknown\r\nFALSE;0,99\r\nnull;0,5\r\n",
        "pknown\tword\n99%\tfalse\n50%\tnull\n".encode("utf-16"),
    ],
)
def test_norms_survive_a_spreadsheet(content):
    assert read_ratings(write("norms", content), ENGLISH) == {"false": 0.99, "null": 0.5}


def test_evaluate_sets_a_release_beside_frequency_alone():
    norms = write("norms", "Word,Pknown\nspine,1\nbelch,0.95\ncrwth,0.02\njames,0.5\nsix,1\n")
    scores = answer("evaluate", norms)
    assert (scores["rated"], scores["release"]["precision"], scores["release"]["recall"]) == (
        4,
        1,
        1,
    )
    assert scores["baseline"]["little_known"] == ["james"]
    assert "line 2" in fives("evaluate", write("bad", "Word,Pknown\nspine,97\n"), code=2).stderr


def test_cross_validation_cannot_learn_noise(judging):
    words = judging.words[judging.words["length"] == 4].index[::3]
    graded = words[judging.words["grades"][words] != ""]
    norms = {word: 0.99 if zlib.crc32(word.encode()) % 2 else 0.5 for word in graded}
    tested = judging.cross_validate(norms)
    assert list(tested) == ["with grades", "without grades"]
    assert 0.4 < score(norms, *tested["with grades"]).auc < 0.58


def test_a_model_from_before_the_grades_still_opens(judging):
    stored = json.loads((paths.SOURCES / "familiarity.json").read_text())
    for name in BY_GRADES:
        del stored["curves"][name]
    model = Model.read(write("old.json", json.dumps(stored)), FEATURES, judging.optional_features)
    assert len(model.curves) == len(FEATURES) - len(BY_GRADES)


def test_evaluate_covers_every_length():
    norms = write("norms", "Word,Pknown\ncat,1\ngarden,1\nzymurgy,0.1\ncrwth,0.02\n")
    by_length = answer("evaluate", norms, "--any-length")["by_length"]
    assert (list(by_length), by_length["3-10"]["recall"]) == (
        ["3", "5", "6", "7", "4-8", "3-10"],
        1,
    )


def test_the_unfitted_familiarity_owes_nothing_to_the_model(judging):
    other = by_rules(judging.words, Model(-9.0, {}), 70)
    for dialect, verdicts in judging.by_rules.items():
        assert not other[dialect]["familiarity"].equals(verdicts["familiarity"])
        assert other[dialect][["reason", "unfitted"]].equals(verdicts[["reason", "unfitted"]])


@pytest.mark.parametrize(
    ("row", "said"),
    [("cat,4,6.0,7.0,noun", "cat"), ("cat,4,5.0,7.0,thing", "cat"), ("cat,,5,7,noun", "no table")],
)
def test_faulty_audience_grades_are_refused(row, said):
    path = write("audience.csv", f"# format: 1\nword,age,concreteness,pleasantness,pos\n{row}\n")
    with pytest.raises(FivesError, match=said):
        read_audience(path)
