"""Verdicts that anyone would recognise. All are model-labelled; each stands for its kind."""

import csv
from pathlib import Path

import pytest

import fives
from fives import Entry
from fives.curation.overriding import at_the_standard_threshold, idle_overrides
from fives.lexicon.edits import Overrides
from fives.lexicon.entry import entry_for
from fives.lexicon.shape import Shape
from fives.lexicon.steps import Verdicts
from fives.lexicon.store import Lexicon
from fives.stages.judge import judge as lexicon_files
from support import ENGLISH


def cases(name):
    with Path(__file__).with_name(name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


CASES, ANY_LENGTH = cases("words.tsv"), cases("any-length.tsv") + cases("modern.tsv")
STATUSES = {"accepted": {"target", "guess"}, "not-target": {"guess", "rejected"}}


@pytest.fixture(scope="module")
def afresh(judging):
    """Verdicts from the rules as they are now, and not from the committed lexicon."""
    lexicon, steps = (
        Lexicon(lexicon_files(judging)),
        Verdicts(judging.project.settings, Overrides()),
    )

    def entry(word, dialect="us"):
        record = lexicon.record(word, dialect)
        return entry_for(record, steps.decide(record))

    return entry


@pytest.mark.parametrize("case", CASES, ids=[case["word"] for case in CASES])
def test_known_answers(afresh, case):
    word, detail = ENGLISH.fold(case["word"]), case["detail"]
    fault = Shape().fault(word, ENGLISH)
    entry = Entry(word=word, status="rejected", reason=fault) if fault else afresh(word)
    assert entry.status in STATUSES.get(case["expect"], {case["expect"]})
    if detail and case["expect"] == "rejected":
        assert entry.reason == detail
    elif detail:
        assert (detail.lstrip("-") in entry.tags) != detail.startswith("-")


@pytest.mark.parametrize(
    "case", ANY_LENGTH, ids=[f"{c['word']}-{c['dialect']}" for c in ANY_LENGTH]
)
def test_known_answers_shape_aside(afresh, case):
    entry, detail = afresh(case["word"], case["dialect"]), case["detail"]
    assert entry.status in STATUSES.get(case["expect"], {case["expect"]})
    if detail:
        assert (detail.lstrip("-") in (entry.reason, *entry.tags)) != detail.startswith("-")


@pytest.mark.parametrize(
    ("text", "offensive"),
    [
        *((text, True) for text in ("fuuuuck", "phuckk", "biatchh", "sh1t", "you darky", "niggaa")),
        *((text, False) for text in ("scunthorpe", "snigger", "swank", "shiitake", "class act")),
    ],
)
def test_a_players_input_can_be_screened(text, offensive):
    assert ("offensive" in fives.judge(text).tags) == offensive


@pytest.mark.parametrize(
    ("offensive", "texts"),
    [
        (True, "nigguh neegers faggit phaggot trannies chinkies spik libtards jewboy"),
        (True, "sexslave analsex buttplugs cumshots handjobs dickface sonofabitch gayporn"),
        (False, "takeshita harshit rakshit lifshitz siriporn pornchai fukuda phuket slutsky"),
        (False, "kuntz wankel dildora penistone hancock dickinson sexton nigam fagan salvaging"),
    ],
)
def test_respelt_offence_is_flagged_and_real_names_are_not(afresh, offensive, texts):
    assert [t for t in texts.split() if ("offensive" in afresh(t).tags) != offensive] == []


@pytest.mark.parametrize(
    ("mature", "words"),
    [
        (True, "idiocy bigoted obscenely undressing kneecapped hammered gambling"),
        (False, "spit spits stroking smacked sooty hanging dress shaft"),
    ],
)
def test_derived_forms_and_second_senses_are_mature(afresh, mature, words):
    assert [word for word in words.split() if ("mature" in afresh(word).tags) != mature] == []


def test_british_spellings_are_as_familiar_as_their_twins(afresh):
    for british, american in (
        ("ostracise", "ostracize"),
        ("tumours", "tumors"),
        ("fibre", "fiber"),
    ):
        assert afresh(british, "gb").familiarity >= afresh(american).familiarity
        assert afresh(american, "gb").reason == afresh(british).reason == "regional"
    assert "mature" in afresh("tumours", "gb").tags


@pytest.mark.parametrize(
    ("reason", "words"),
    [
        ("", "yelps gourds proper paper prop slope naked vodka spade knights safes spicy parka"),
        ("", "adage bough shirk slunk trod dwarves omelette marinas salvaging reggae"),
        ("unfamiliar", "coyer spork hygge doxxed"),
        ("strained", "zincs foots whiles bests golds furnitures advices desking"),
        ("informal", "yoink randos stanned pwned"),
        ("name-like", "henry harry peter nelson murphy stiller"),
        ("proper-name", "london brazilian monday spain"),
        ("slur", "darkies dagos kikes wops niggers"),
        ("sensitive", "whores nuder raping lynched bullshit motherfucker faggots penises"),
        ("slang", "gonna kinda layin"),
        ("archaic", "canst doeth goest thine"),
        ("regional", "colour theatre lorry"),
        ("variant", "wolfs knifes"),
        ("fragment", "takin tellin em uh"),
        ("abbreviation", "mph rpm mr ms cc"),
        ("numeral", "xviii clxvi"),
    ],
)
def test_rules_hold_at_every_length(judging, reason, words):
    found = {
        word: at_the_standard_threshold(
            *judging.by_rules["us"].loc[word, ["reason", "familiarity"]]
        )
        for word in words.split()
    }
    assert found == dict.fromkeys(words.split(), reason)


@pytest.mark.parametrize(
    ("tag", "forms"),
    [
        ("plural", "wives:wife boxes:box flies:fly tongs:tong carbs:carb does:do"),
        ("past", "hoped:hope hopped:hop broke:break tried:try vaped:vape"),
        ("participle", "doing:do lying:lie"),
        ("comparative", "wider:wide"),
        ("irregular-plural", "fungi:fungus women:woman"),
        ("past", "chased:chase slain:slay"),
        ("irregular-plural", "teeth:tooth grandchildren:grandchild"),
        ("", "wound building physics greed"),
        (
            "",
            "genus alias news yours his stove after thing bring seed breed opera liver atlas",
        ),
    ],
)
def test_inflections(judging, tag, forms):
    expected = {f.split(":")[0]: [tag, f.split(":")[-1]] for f in forms.split()}
    found = judging.words.loc[list(expected), ["inflection", "lemma"]]
    assert dict(zip(found.index, found.to_numpy().tolist(), strict=True)) == expected


def test_common_words_get_the_same_care(lists):
    common = set(lists.common)
    assert set(lists.targets) < common
    assert {"a", "ox", "cat", "prop", "paper", "proper", "quizzes"} <= common
    assert not common & {"colour", "colours"}
    assert not common & set("mr ms cc ok tv ed al mph rpm lee ken sex ass tit gyp jap b".split())


def test_every_standard_override_changes_something(judging):
    assert idle_overrides(judging.by_rules, judging.overrides) == []
