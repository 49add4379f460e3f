"""What must hold of every rule set. A new one joins by being in RULES."""

from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fives.rulesets import RULES
from fives.rulesets.letters import letter_numbers
from fives.rulesets.protocol import Turn
from fives.solver.bounds import learn_hard_families, lower_bound
from fives.solver.depth import DepthSearch
from fives.solver.sifting import beam_for
from fives.solver.table import Table
from fives.solver.tree import replay
from oracles import least_total, least_worst

pytestmark = pytest.mark.parametrize("rules", RULES.values(), ids=RULES)


def words(rules, length, letters):
    if rules.repeats:
        return st.text(letters, min_size=length, max_size=length)
    return st.permutations(letters).map(lambda order: "".join(order[:length]))


def some(rules, length, letters, least, most):
    return st.lists(words(rules, length, letters), min_size=least, max_size=most, unique=True)


def game(rules, data, length=3, letters="abcdef"):
    target, *guesses = data.draw(some(rules, length, letters, 1, 6))
    return target, [Turn(guess, rules.reply(guess, target)) for guess in guesses]


@given(data=st.data())
def test_the_matrix_is_the_plain_reply(rules, data):
    length = data.draw(st.sampled_from(rules.lengths))
    letters = "abc" if rules.repeats else "abcdefghijklz"
    targets, guesses = (data.draw(some(rules, length, letters, 1, 6)) for _ in range(2))
    plain = [[rules.reply(guess, target) for guess in guesses] for target in targets]
    assert rules.matrix(targets, guesses).tolist() == plain
    assert rules.reply(targets[0], targets[0]) == rules.full(length) >= np.max(plain)
    for reply in plain[0]:
        assert rules.read(rules.write(reply, length), length) == reply
        assert (rules.distance(reply, plain[0][0]) == 0) == (reply == plain[0][0])


@given(data=st.data())
def test_equivalent_guesses_get_the_same_replies(rules, data):
    guess, target = (data.draw(words(rules, 4, "abcdef")) for _ in range(2))
    other = "".join(data.draw(st.permutations(guess)))
    alike = rules.equivalence(guess) == rules.equivalence(other)
    assert not alike or rules.reply(guess, target) == rules.reply(other, target)


@given(data=st.data())
def test_deductions_are_sound(rules, data):
    target, turns = game(rules, data, data.draw(st.integers(3, 5)))
    told = "".join(data.draw(st.sets(st.sampled_from(target), max_size=2)))
    proof = rules.deduce(turns, len(target), told)
    assert set(told) <= set(proof.present) <= set(target)
    assert set(proof.absent).isdisjoint(target)
    assert all(map(str.__contains__, proof.places, target))
    for guess, _ in turns:
        assert set(guess) <= set(proof.absent) or set(guess) & set(target)


@given(data=st.data())
def test_what_is_allowed_is_what_meets_no_objection(rules, data):
    target, turns = game(rules, data, letters="abcd")
    limit, everything = rules.limit(turns), list(map("".join, product("abcd", repeat=3)))
    assert rules.objection(target, limit) is None
    allowed = (
        [True] * 64
        if limit is None
        else rules.allowed(letter_numbers(everything, rules.alphabet), limit)
    )
    assert list(allowed) == [not rules.objection(word, limit) for word in everything]


@given(data=st.data())
def test_the_least_worst_case_is_that_of_brute_force(rules, data):
    letters = "abcde" if rules.repeats else "abcdefg"
    targets = data.draw(some(rules, 3, letters, 1, 14))
    guesses = targets + data.draw(some(rules, 3, letters, 0, 5))
    least, table = least_worst(rules, targets, guesses), Table(rules, targets, guesses)
    prover, beam = DepthSearch(table), beam_for(table, 1)
    learn_hard_families(prover, least - 1)
    assert prover.move(table.everything, least - 1) is None
    plan = prover.plan(table.everything, least, beam, beam.start)
    assert max(replay(plan.tree, rules, targets, guesses)) == plan.worst == least
    bound = lower_bound(table, least + 1, 600, lambda _: None)
    assert bound.guesses == least == least_worst(rules, bound.witness, guesses)


@settings(max_examples=40)
@given(data=st.data())
def test_the_widest_mean_is_that_of_brute_force(rules, data):
    targets = data.draw(some(rules, 3, "abcdefg", 1, 10))
    guesses = targets + data.draw(some(rules, 3, "abcdefg", 0, 4))
    table = Table(rules, targets, guesses)
    # With nothing skipped on a hunch, the search is exact.
    table.costs = table.costs._replace(luckiest=0, margin=99, greedy_up_to=0)
    plan = beam_for(table, 99).plan(table.everything)
    taken = replay(plan.tree, rules, targets, guesses)
    assert sum(n * count for n, count in taken.items()) == plan.total
    assert plan.total == least_total(rules, targets, guesses)
