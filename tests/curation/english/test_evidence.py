import pytest

from fives import FivesError
from fives.curation.english import sources
from fives.curation.english.judging import analyse
from fives.curation.english.rejections import Standard
from fives.curation.english.rules import RULES
from fives.curation.english.schema import ANALYSED, EVIDENCE
from fives.curation.rules import first_to_hold
from fives.curation.schema import checked
from fives.lexicon.codes import ACCEPTED


def test_pull_keeps_case_per_source_and_folds_accents(judging):
    evidence = judging.evidence
    assert evidence.loc["china", ["size", "name_size"]].tolist() == [35, 50]
    assert evidence.loc["idaho", ["size", "name_size"]].tolist() == [95, 50]
    assert evidence.loc["saute", "accented"]
    assert evidence.loc[["null", "nan", "false"], "letterpress"].all()


def test_a_table_that_strays_from_its_schema_is_refused(judging):
    few = judging.evidence[:5]
    for strayed in (few.assign(odd=1), few.drop(columns="size"), few.astype({"size": float})):
        with pytest.raises(FivesError, match=r"schema in (odd|size)\."):
            checked(strayed, EVIDENCE)
    assert all(column.meaning for column in ANALYSED.values())


def test_pull_refuses_an_empty_source(judging, monkeypatch):
    def snapshot(_, name):
        return b"word\n" if name == "cuss" else b"word\nspine\n"

    monkeypatch.setattr("fives.curation.sources.read_snapshot", snapshot)
    with pytest.raises(FivesError, match="empty sources: cuss"):
        sources.load(judging.project, print)


def test_being_a_guess_never_depends_on_frequency(judging):
    def accepted(verdicts):
        return {
            word for word in verdicts.index[verdicts["reason"].isin(ACCEPTED)] if len(word) == 5
        }

    unheard = analyse(judging.evidence.assign(zipf=0.0, foreign_zipf=0.0))
    without_frequency = first_to_hold(RULES, unheard, Standard(70, "us"))
    assert accepted(without_frequency) == accepted(judging.by_rules["us"])
