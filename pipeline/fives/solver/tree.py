"""A strategy: a decision tree, its file, and the replay that proves it."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from typing import Any, NamedTuple, TypedDict, cast

from fives.common.errors import FivesError, InputError
from fives.common.spelling import Word
from fives.rulesets import named
from fives.rulesets.protocol import Limit, Rules, Turn
from fives.solver.stored import Versioned, read_stored
from fives.solver.vocabulary import Vocabulary

FORMAT = 1
OBJECTIVES = ("mean", "worst")

Node = dict[str, Any]  # {"guess": word, "next": {reply as written: Node}}


class _StoredNode(TypedDict):
    guess: str
    next: "dict[str, _StoredNode]"


class _Stored(Versioned):
    rules: str
    objective: str
    mean: float
    worst: int
    tree: _StoredNode
    lists_checksum: str
    width: int | None
    hard: bool = False


class Plan(NamedTuple):
    """A tree, and how many targets it finds with its first guess, its second and so on."""

    found: tuple[int, ...]
    tree: Node

    @property
    def total(self) -> int:
        return sum(turn * count for turn, count in enumerate(self.found, 1))

    @property
    def worst(self) -> int:
        return len(self.found)

    def late(self, turns: int | None) -> int:
        return 0 if turns is None else sum(self.found[max(turns, 0) :])


def join(guess: Word, targets: int, branches: dict[str, Plan]) -> Plan:
    later = list(map(sum, zip_longest(*(plan.found for plan in branches.values()), fillvalue=0)))
    tree = {"guess": guess, "next": {reply: branches[reply].tree for reply in sorted(branches)}}
    return Plan((targets - sum(later), *later), tree)


def follow(tree: Node, rules: Rules, turns: Sequence[Turn]) -> Node | None:
    """The part of the tree that is left, if `turns` have kept to it."""
    node = tree
    for guess, reply in turns:
        written = rules.write(reply, len(guess))
        if node["guess"] != guess or written not in node["next"]:
            return None
        node = node["next"][written]
    return node


def words_in(tree: Node) -> set[Word]:
    words, nodes = set(), [tree]
    for node in nodes:
        words.add(node["guess"])
        nodes += node["next"].values()
    return words


def replay(
    tree: Node, rules: Rules, targets: Iterable[Word], guesses: Iterable[Word]
) -> Counter[int]:
    """Play the tree against every target, with none of the search's code: turns -> targets."""
    legal, taken = frozenset(guesses), Counter[int]()
    for target in targets:
        node, turns = tree, 1
        limit: Limit = None
        while (guess := node["guess"]) != target:
            if guess not in legal:
                raise FivesError(f"it plays {guess}, which is not a legal guess")
            if objection := rules.objection(guess, limit):
                raise FivesError(f"it plays {guess}, which {objection}")
            reply = rules.reply(guess, target)
            if (written := rules.write(reply, len(target))) not in node["next"]:
                raise FivesError(f"it never finds {target}")
            node, turns = node["next"][written], turns + 1
            limit = rules.limit_after(limit, Turn(guess, reply))
        taken[turns] += 1
    return taken


@dataclass(frozen=True)
class Strategy:
    rules: Rules
    objective: str
    mean: float
    worst: int
    tree: Node
    lists_checksum: str
    width: int | None  # the search width that makes it again, if the search ran to its end

    @classmethod
    def replayed(
        cls, tree: Node, rules: Rules, objective: str, words: Vocabulary, width: int | None
    ) -> "Strategy":
        taken = replay(tree, rules, words.targets, words.guesses)
        mean = sum(turns * count for turns, count in taken.items()) / taken.total()
        return cls(rules, objective, round(mean, 6), max(taken), tree, words.checksum, width)

    @classmethod
    def read(cls, path: Path) -> "Strategy":
        try:
            stored = read_stored(path, _Stored, FORMAT)
            rules, tree = named(stored.rules, stored.hard), cast(Node, stored.tree)
        except (OSError, ValueError, InputError, RecursionError) as error:
            raise FivesError(
                f"{path} is not a readable strategy. Make it again with `fives strategy`."
            ) from error
        figures = stored.objective, stored.mean, stored.worst
        return cls(rules, *figures, tree, stored.lists_checksum, stored.width)

    def to_bytes(self) -> bytes:
        stored = {"format": FORMAT, **vars(self), "rules": self.rules.name}
        stored |= {"hard": True} if self.rules.hard else {}
        stored["tree"] = stored.pop("tree")  # last, so that the figures can be read at the top
        return (json.dumps(stored, separators=(",", ":")) + "\n").encode()
