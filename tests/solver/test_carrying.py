"""A new version's trees and certificate, made from the last version's."""

import random

import pytest

from fives.rulesets import RULES
from fives.rulesets.count import COUNT
from fives.solver.carrying import carried
from fives.solver.certificate import Certificate
from fives.solver.certifying import carry_over, extend
from fives.solver.search import search
from fives.solver.table import Table
from fives.solver.tree import words_in
from fives.solver.vocabulary import Vocabulary
from oracles import least_worst


@pytest.mark.parametrize("objective", ["mean", "worst"])
@pytest.mark.parametrize("key", ["count", "blanks"])
def test_a_tree_is_carried_to_lists_that_lose_and_gain_words(lists, key, objective):
    some = tuple(random.Random(0).sample(lists.targets, 260))
    before = Vocabulary(some[:200], some[:250])
    old = search(RULES[key], before, objective, width=1)
    assert carried(old, before.targets, before).tree == old.tree
    after = Vocabulary(some[3:203], some[3:])
    new = carried(old, before.targets, after)  # which replays it against every target
    assert new.lists_checksum == after.checksum
    assert words_in(new.tree) <= set(after.guesses)
    assert new.mean < old.mean + 0.1
    assert objective == "mean" or new.worst <= old.worst


def test_a_worst_case_that_no_longer_holds_is_not_carried():
    words = tuple(f"{first}ab" for first in "cdefg")
    old = search(COUNT, Vocabulary(words[:3], words), "worst", width=1)
    assert carried(old, words[:3], Vocabulary(words, words)) is None


@pytest.mark.parametrize("new_guess", [(), ("cde", "cfg")])
def test_a_certificate_keeps_only_families_that_are_still_too_hard(new_guess):
    every = tuple(f"{first}{rest}" for first in "cdefghi" for rest in ("ab", "ba"))
    before, after = Vocabulary(every[:12], every), Vocabulary(every[1:], every + new_guess)
    old = Certificate.empty(COUNT, before, 5)
    extend(old, Table(COUNT, before.targets, before.guesses), before, 60, lambda _: None)
    table = Table(COUNT, after.targets, after.guesses)
    new = carry_over(old, before, table, after, lambda _: None)
    assert new.families
    for family in new.families:
        assert least_worst(COUNT, family, after.guesses) >= new.turns
