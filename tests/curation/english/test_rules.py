"""Each rule on a small made-up table: a word that it holds for, and a twin that it spares."""

import numpy as np
import pytest

from fives.curation.english.judging import analyse
from fives.curation.english.rejections import Standard
from fives.curation.english.rules import RULES
from fives.curation.english.schema import EVIDENCE
from fives.curation.rules import first_to_hold
from fives.curation.schema import table

UNLISTED = 100


def word(size=35, **facts):
    return {"size": size, "us_size": size, "gb_size": size, "letterpress": size <= 80} | facts


def noun(size=35, **facts):
    return word(size, senses=1, noun=1) | facts


def analysed(rows):
    columns = {
        name: np.array([row.get(name, column.blank) for row in rows.values()], column.dtype)
        for name, column in EVIDENCE.items()
    }
    return analyse(table(np.array(list(rows), object), columns, EVIDENCE))


def decided(rows, dialect="us"):
    return first_to_hold(RULES, analysed(rows), Standard(70, dialect))["rule"].to_dict()


# The rule; the table, whose first word is the one judged; and the change to it that spares it.
CASES = [
    ("slur", {"blorp": noun(slur_senses=1)}, {"senses": 4}),
    ("slur", {"blorps": word(), "blorp": noun(labels="slur")}, {"labels": "innocent"}),
    ("slang-spelling", {"blorpa": word(labels="slang")}, {"labels": ""}),
    ("slang-spelling", {"blorpin": word(95, listed=True), "blorping": word(10)}, word(50)),
    ("roman-numeral", {"mix": word(numeral_size=10, letterpress=False)}, {"letterpress": True}),
    ("only-a-name", {"blorp": word(80, name_size=50)}, {"spoken": 9}),
    ("only-a-name", {"blorp": word(UNLISTED, name_size=95)}, {"listed": True}),
    ("abbreviation", {"blorp": word(UNLISTED, abbreviation_size=50)}, {"letterpress": True}),
    ("abbreviation", {"blp": word(letterpress=False)}, {"letterpress": True}),
    ("not-in-dictionary", {"blorp": word(80, letterpress=False)}, word(70, letterpress=False)),
    ("sensitive", {"blorp": noun(cuss=2, profanity=True)}, {"profanity": False}),
    ("sensitive", {"blorp": noun(vulgar_senses=1)}, {"senses": 2}),
    ("sensitive", {"blorpfuck": noun()}, {"labels": "innocent"}),
    ("sensitive", {"blorpish": word(), "blorp": noun(labels="sensitive")}, {"labels": "innocent"}),
    ("slang-in-every-sense", {"blorps": word(), "blorp": noun(labels="informal")}, {"senses": 1}),
    ("strained-form", {"blorps": word(labels="strained"), "blorp": noun()}, {"labels": ""}),
    ("strained-form", {"blorps": word(grades="C"), "blorp": noun(grades="A")}, {"grades": "B"}),
    ("strained-form", {"blorped": word(), "blorp": noun(verb=1, grades="A")}, {"zipf": 2.0}),
    ("no-word-alone", {"blorp": word(labels="fragment")}, {"labels": ""}),
    ("rides-on-a-name", {"blorp": noun(labels="name")}, {"labels": ""}),
    ("rides-on-a-name", {"blorp": noun(50, name_size=50)}, {"labels": "ordinary"}),
    (
        "only-a-name",
        {"blorp": word(80, name_size=50, wordnik=True, spoken_name=150)},
        {"spoken": 9, "spoken_name": 0},
    ),
    ("not-in-dictionary", {"blorp": word(UNLISTED)}, {"wordnik": True}),
    ("archaic-form", {"blorp": noun(archaic_senses=1)}, {"senses": 2}),
    ("archaic-form", {"blorpeth": word(70), "blorp": word(10, verb=1)}, {"senses": 1}),
    ("rides-on-a-name", {"blorp": noun(50, name_size=50)}, {"tagged": 3}),
    ("rides-on-a-name", {"blorp": noun(name_size=50, spoken_name=500)}, {"spoken_name": 400}),
    ("rides-on-a-name", {"blorper": word(spoken_name=10)}, {"senses": 1}),
    (
        "form-of-a-name",
        {"blorps": word(zipf=2.0), "blorp": noun(name_size=50, spoken_name=150, zipf=4.0)},
        {"spoken": 10},
    ),
    (
        "form-of-a-name",
        {"blorps": word(zipf=2.0), "blorp": noun(name_size=50, spoken_name=150, zipf=4.0)},
        {"grades": "B"},
    ),
    (
        "other-dialect",
        {"blorpe": word(us_size=UNLISTED, us_variant_size=35)},
        {"labels": "ordinary"},
    ),
    ("other-dialect", {"blourp": word(us_size=UNLISTED)}, {"us_size": 35}),
    ("other-dialect", {"blorp": noun(50, british_senses=1)}, word(35)),
    (
        "variant-spelling",
        {"blorp": word(us_size=UNLISTED, gb_size=UNLISTED, us_variant_size=35, us_equal_size=35)},
        {"spoken": 80},
    ),
    (
        "variant-spelling",
        {"blolfs": word(zipf=1.0), "blolf": noun(), "blolves": word(zipf=3.0, irregular="n:blolf")},
        {"zipf": 2.5},
    ),
    ("short-fragment", {"ub": word(zipf=3.0)}, {"tagged": 3}),
    ("short-fragment", {"ubo": word(50, zipf=3.0, abbreviation_size=50)}, {"tagged": 1}),
    ("mistaken-for-slang", {"blorpin": noun(70, zipf=2.5), "blorping": word(10)}, {"zipf": 1.0}),
]


@pytest.mark.parametrize(("rule", "rows", "change"), CASES, ids=[case[0] for case in CASES])
def test_a_rule_holds_for_its_kind_and_spares_the_twin(rule, rows, change):
    judged = next(iter(rows))
    assert decided(rows)[judged] == rule
    assert decided(rows | {judged: rows[judged] | change})[judged] == ""


def test_every_rule_has_a_case_and_a_statement():
    assert {rule.name for rule in RULES} == {case[0] for case in CASES}
    assert all(rule.statement for rule in RULES)


def test_a_spelling_is_regional_only_abroad():
    rows = {"blourp": word(us_size=UNLISTED), "blorp": word(gb_size=UNLISTED)}
    assert decided(rows, "gb") == {"blourp": "", "blorp": "other-dialect"}


def test_the_worst_reason_comes_first():
    assert decided({"blorp": word(UNLISTED, name_size=50, labels="slur")}) == {"blorp": "slur"}


def test_american_words_are_regional_only_in_britain():
    rows = {"blorp": word(labels="american")}
    assert [decided(rows, dialect)["blorp"] for dialect in ("us", "gb")] == ["", "other-dialect"]


def test_maturity_comes_from_wordnet_lists_and_labels_and_reaches_forms():
    rows = {
        "blorp": noun(mature_senses=1),
        "blorps": word(),
        "dwarp": noun(senses=3, mature_senses=1),
        "frupe": noun(profanity=True),
        "glomp": noun(profanity=True, labels="harmless"),
        "snorf": noun(labels="mature"),
        "thrup": noun(labels="mature sensitive"),
    }
    assert list(analysed(rows).query("mature").index) == ["blorp", "blorps", "frupe", "snorf"]


def test_a_misspelt_obscenity_is_offensive_unless_it_is_a_word_or_a_name():
    rows = {"phukin": word(95, zipf=1.2), "phuked": word(UNLISTED, name_size=70), "phuk": noun()}
    assert list(analysed(rows).query("sensitive").index) == ["phukin"]
