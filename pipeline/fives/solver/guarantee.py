"""How many guesses are always enough, and how many are not."""

from collections.abc import Callable
from typing import NamedTuple

from fives.lexicon.release import Release
from fives.rulesets.replies import Rules
from fives.solver.bounds import lower_bound
from fives.solver.published import published
from fives.solver.search import search
from fives.solver.table import Table
from fives.solver.tree import replay
from fives.solver.vocabulary import Vocabulary
from fives.spelling import Word


class Guarantee(NamedTuple):
    lower: int
    upper: int
    witness: list[Word]  # targets that cannot all be found in fewer than `lower`


def prove(
    lists: Release, words: Vocabulary, rules: Rules, seconds: float, report: Callable[[str], None]
) -> Guarantee:
    best = published(lists, words, rules, "worst")
    best = best or search(rules, words, "worst", seconds=seconds, report=report)
    upper = max(replay(best.tree, rules, words.targets, words.guesses))
    lower, witness = lower_bound(Table(rules, words.targets, words.guesses), upper, seconds, report)
    return Guarantee(lower, upper, witness)
