from itertools import product

import pytest

import fives
from fives.rulesets.protocol import Turn
from fives.rulesets.wordle import HARD_WORDLE, WORDLE


def coloured(guess, target):
    """The rule as it is usually told, in two passes."""
    marks, unused = ["."] * len(guess), list(target)
    for place, letter in enumerate(guess):
        if target[place] == letter:
            marks[place], unused[place] = "g", None
    for place, letter in enumerate(guess):
        if marks[place] == "." and letter in unused:
            marks[place], unused[unused.index(letter)] = "y", None
    return "".join(marks)


def turns(*played):
    return [Turn(guess, WORDLE.read(reply, 5)) for guess, reply in map(str.split, played)]


@pytest.mark.parametrize(
    ("guess", "target", "reply"),
    [("geese", "those", "...gg"), ("speed", "erase", "y.yy."), ("alley", "llama", "ygy..")],
)
def test_repeated_letters(guess, target, reply):
    assert fives.reply(guess, target, rules="wordle") == reply


@pytest.mark.parametrize(("letters", "length"), [("abc", 5), ("abcd", 4), ("ab", 7)])
def test_every_colouring_on_a_small_alphabet(letters, length):
    words = list(map("".join, product(letters, repeat=length)))
    for target, row in zip(words, WORDLE.matrix(words, words).tolist(), strict=True):
        assert row == [WORDLE.reply(guess, target) for guess in words]
        assert [WORDLE.write(r, length) for r in row] == [coloured(g, target) for g in words]


@pytest.mark.parametrize("text", ["⬛🟨🟩⬛⬛", "⬜️🟦🟧⬜️⬜️", "BYGBB", "_yg--", "xygxx"])
def test_replies_as_people_paste_them(text):
    assert WORDLE.write(WORDLE.read(text, 5), 5) == ".yg.."


@pytest.mark.parametrize(
    ("guess", "objection"),
    [
        ("geese", None),
        ("genus", "must keep E as letter 3"),
        ("sleek", "must use G"),
        ("agent", "must use 2 of E"),
        ("greed", None),  # grey letters may come again
    ],
)
def test_hard_mode(guess, objection):
    limit = HARD_WORDLE.limit(turns("dregs ..gy.", "elect y.g.."))
    found = HARD_WORDLE.objection(guess, limit)
    assert found.startswith(objection) if objection else found is None
    assert WORDLE.objection(guess, WORDLE.limit(turns("dregs ..gy."))) is None


def test_a_grey_copy_does_not_rule_the_letter_out():
    proof = WORDLE.deduce(turns("geese ...gg"), 5)
    assert (proof.present, proof.absent, proof.places[3:]) == ("es", "g", ("s", "e"))
    assert not any("e" in place for place in proof.places[:4])
