"""Naming the families of look-alikes that keep a list from being won in time."""

from collections import defaultdict
from typing import NamedTuple

from fives.common.spelling import Word, anagram_key
from fives.rulesets.protocol import Rules
from fives.solver.bounds import Bound
from fives.solver.tree import Strategy, replay
from fives.solver.vocabulary import Vocabulary

_MOST_NAMED = 8
_SMALLEST = 3
_LARGEST_WITNESS = 100  # a larger one is no family, but the list itself


class Family(NamedTuple):
    name: str
    words: list[Word]
    proved: bool  # too hard even if it were the whole list; otherwise, the best tree is late on it


def late_for(strategy: Strategy, words: Vocabulary, turns: int) -> list[Word]:
    """The targets that it finds only after so many turns. Sorted."""
    tree, rules, legal = strategy.tree, strategy.rules, frozenset(words.guesses)
    return sorted(word for word in words.targets if max(replay(tree, rules, [word], legal)) > turns)


def to_blame(
    too_late: list[Word], rules: Rules, words: Vocabulary, bound: Bound, turns: int
) -> list[Family]:
    sharing, late = defaultdict(list), set(too_late)
    for word in words.targets:
        for likeness in rules.likenesses(word):
            sharing[likeness].append(word)
    found = []
    if bound.guesses > turns and len(bound.witness) <= _LARGEST_WITNESS:
        found.append(Family(name_of(bound.witness), bound.witness, proved=True))
    for family in sorted(map(sorted, sharing.values()), key=lambda family: (-len(family), family)):
        named = any(family == other.words for other in found)
        if len(family) >= _SMALLEST and late.intersection(family) and not named:
            found.append(Family(name_of(family), family, proved=False))
            late.difference_update(family)
    return found[:_MOST_NAMED]


def name_of(family: list[Word]) -> str:
    if len(set(map(anagram_key, family))) == 1:
        return f"anagrams of {family[0].upper()}"
    places = [set(letters) for letters in zip(*family, strict=True)]
    pattern = "".join(min(letters) if len(letters) == 1 else "-" for letters in places).upper()
    shared = sorted(set.intersection(*map(set, family)))
    if shared and len(pattern.replace("-", "")) >= len(shared):
        return pattern
    return f"words with {', '.join(shared).upper()}" if shared else "these words"
