"""What no option, edit or older release may let through."""

from pathlib import Path

import pytest

import fives
from fives.lexicon import locate
from fives.lexicon.edits import ADDED, USER, Override
from fives.lexicon.steps import Criteria, obey_the_edit
from fives.lexicon.store import Judgement
from fives.lexicon.wordlist import WordList
from support import write

FAMILY = {"targets.family": True}


def edited(judgement, origin):
    edit = Override("word", "target", "", "", origin)
    settings = locate.load().settings
    return obey_the_edit(judgement, Criteria(settings.targets, (), 0.5, settings.tiers, edit))


@pytest.mark.parametrize("origin", [USER, ADDED])
def test_no_edit_lets_a_slur_in(origin):
    slur = Judgement("slur", "slur", 0.9, ())
    assert edited(slur, origin) == slur


def test_an_offensive_word_becomes_a_target_by_an_override_but_not_by_being_added():
    rude = Judgement("sensitive", "sensitive", 0.9, ("offensive",))
    assert edited(rude, ADDED) == rude
    assert edited(rude, USER) == Judgement("", "override", 0.9, ())


def test_a_word_blocked_as_offensive_is_never_offered():
    write("mine.csv", "word,verdict,reason,note\npiano,guess,sensitive,ours\n")
    built = fives.build(Path("out"), overrides="mine.csv")
    assert "piano" in WordList(locate.load(built.path)).ranked[2]


@pytest.mark.parametrize("version", ["1.0.0", "1.1.0"])
def test_family_lists_neither_set_nor_offer_a_mature_word(version):
    release = locate.load(version)
    assert "vodka" in WordList(release).targets
    assert "vodka" not in WordList(release).ranked[2]
    targets, guesses, unwelcome = WordList(release, FAMILY).ranked
    assert "vodka" not in targets
    assert "vodka" in set(guesses) & unwelcome
    assert WordList(release, FAMILY).entry("vodka").reason == "mature"


@pytest.mark.parametrize("text", ["Sh1t", "big whore"])
def test_text_that_is_not_letters_keeps_its_offence(lists, text):
    assert lists.lookup(text) == fives.judge(text)
    assert lists.lookup(text).tags == ("offensive",)
