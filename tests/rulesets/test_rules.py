from functools import cache
from itertools import combinations, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fives.common.errors import InputError
from fives.rulesets.blanks import BLANKS
from fives.rulesets.count import COUNT
from fives.rulesets.plates import missing_letters, plate_letters
from fives.rulesets.protocol import Proof, Turn
from fives.rulesets.wordle import WORDLE
from support import ALPHABET, ENGLISH


def words(length, letters="abcdefghijkl"):
    return st.permutations(letters).map(lambda order: "".join(order[:length]))


def test_the_worked_examples(lists):
    assert [COUNT.reply(guess, "piano") for guess in ("banjo", "blues")] == [3, 0]
    game = {
        "shire": ".x.xx",
        "wakes": "...xx",
        "smith": ".x..x",
        "black": ".....",
        "chafe": "x..x.",
    }
    assert {guess: BLANKS.write(BLANKS.reply(guess, "fives"), 5) for guess in game} == game
    turns = [Turn(guess, BLANKS.read(reply, 5)) for guess, reply in game.items()]
    assert BLANKS.fitting(lists.targets, turns) == ["fines", "fives", "fixes"]
    assert BLANKS.deduce(turns, 5).places[:2] == ("f", "i")
    turns = [Turn("nymph", 2), Turn("exits", 2), Turn("gourd", 1)]
    assert COUNT.deduce(turns, 5) == Proof(absent="abcfjklqvwz")
    assert COUNT.fitting(["spine", "pines", "gourd"], [Turn("spine", 5)]) == ["pines"]


@given(st.integers(3, 10).flatmap(lambda n: st.tuples(words(n), words(n))))
def test_replies_match_a_plain_reference(pair):
    guess, target = pair
    blanks = "".join("x" if letter in guess else "." for letter in target)
    for rules, expected in ((COUNT, str(len(set(guess) & set(target)))), (BLANKS, blanks)):
        reply = rules.reply(guess, target)
        assert rules.write(reply, len(target)) == expected
        assert rules.read(expected, len(target)) == reply


@cache
def strings(ordered):
    return ["".join(s) for s in (permutations if ordered else combinations)(ALPHABET, 3)]


@settings(max_examples=25)
@given(
    st.sampled_from([COUNT, BLANKS]), words(3), st.lists(words(3), max_size=7), st.integers(0, 2)
)
def test_deductions_are_all_that_brute_force_proves(rules, target, guesses, told):
    turns = [Turn(guess, rules.reply(guess, target)) for guess in guesses]
    fits = [s for s in strings(rules is BLANKS) if all(rules.reply(g, s) == r for g, r in turns)]
    fits = [s for s in fits if set(target[:told]) <= set(s)]
    proof = rules.deduce(turns, 3, target[:told])
    assert set(proof.absent) == set(ALPHABET) - set("".join(fits))
    assert set(proof.present) == set.intersection(*map(set, fits))
    if rules is BLANKS:
        assert list(map(set, proof.places)) == list(map(set, zip(*fits, strict=True)))


def test_contradictions_prove_nothing():
    for rules in (COUNT, BLANKS, WORDLE):
        assert rules.deduce([Turn("spine", 0), Turn("pines", 1)], 5) == Proof()


@pytest.mark.parametrize(
    ("rules", "text"),
    [(COUNT, "6"), (COUNT, "-1"), (COUNT, "²"), (BLANKS, "x.x"), (BLANKS, "x.x.o")]
    + [(WORDLE, text) for text in ("3", ".yg.", ".yg..g", ".yq..", "x.x..")],
)
def test_malformed_replies(rules, text):
    with pytest.raises(InputError, match="not a reply"):
        rules.read(text, 5)


def test_plates_count_repeats():
    assert plate_letters("7XLP 204", ENGLISH) == "xlp"
    assert [missing_letters(word, "rpp") for word in ("prop", "rope")] == ["", "p"]
