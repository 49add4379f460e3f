"""Verdicts that a speaker would recognise. All are model-labelled; each stands for its kind."""

import csv
from pathlib import Path

import pytest

import fives
from fives.language import load_language
from fives.lexicon.params import load_project
from fives.lexicon.store import bundled

with Path(__file__).with_name("cases.tsv").open(encoding="utf-8") as file:
    CASES = list(csv.DictReader(file, delimiter="\t"))
STATUSES = {"accepted": {"target", "guess"}, "not-target": {"guess", "rejected"}}


def entry(word, language):
    return fives.judge(word, language=language)


@pytest.mark.parametrize("case", CASES, ids=[f"{c['language']}-{c['word']}" for c in CASES])
def test_known_answers(case):
    found, detail = entry(case["word"], case["language"]), case["detail"]
    assert found.status in STATUSES.get(case["expect"], {case["expect"]})
    if detail:
        assert (detail.lstrip("-") in (found.reason, *found.tags)) != detail.startswith("-")


@pytest.mark.parametrize(
    ("language", "typed", "word", "spelling", "lemma"),
    [
        ("es", "ÁRBOL", "arbol", "árbol", "arbol"),
        ("es", "an\u0303o", "año", "año", "año"),
        ("es", "cantabamos", "cantabamos", "cantábamos", "cantar"),
        ("es", "canciones", "canciones", "canciones", "cancion"),
        ("nl", "ĳzer", "ijzer", "ijzer", "ijzer"),
        ("nl", "kinderen", "kinderen", "kinderen", "kind"),
        ("fr", "CŒUR", "coeur", "cœur", "coeur"),
        ("fr", "chevaux", "chevaux", "chevaux", "cheval"),
    ],
)
def test_a_word_is_folded_and_keeps_its_true_spelling(language, typed, word, spelling, lemma):
    found = entry(typed, language)
    assert (found.word, found.spellings[0], found.lemma) == (word, spelling, lemma)


def test_spellings_that_fold_alike_are_one_word_and_share_any_offence():
    assert {"papa", "papá"} <= set(entry("papa", "es").spellings)
    assert entry("enculé", "fr") == entry("encule", "fr")
    assert entry("encule", "fr").reason == "sensitive"


def test_conjugated_forms_are_targets_only_when_asked_for():
    assert entry("comió", "es").reason == "conjugated"
    for asked in (False, True):
        lists = fives.build(f"lists-{asked}", language="es", length=3, conjugated=asked)
        assert ("soy" in lists.targets) == asked


@pytest.mark.parametrize("code", ["es", "nl", "fr"])
def test_every_target_of_3_to_8_letters_has_its_audience_grades(code):
    line = load_project(changes={"language": code}).settings.targets.threshold
    verdicts = (
        record.judgement for record in bundled(load_language(code)).records(code, range(3, 9))
    )
    targets = [
        verdict
        for verdict in verdicts
        if not verdict.reason and verdict.familiarity >= line and "conjugated" not in verdict.tags
    ]
    assert len(targets) > 5000
    assert all(verdict.audience.age for verdict in targets)
