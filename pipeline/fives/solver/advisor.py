"""Help with a game in progress: the words left, what to guess, and which reply is wrong."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fives.lexicon.release import Release
from fives.rulesets.replies import Reply, Rules, Turn
from fives.solver.published import published
from fives.solver.tree import Node, follow
from fives.solver.vocabulary import Vocabulary
from fives.spelling import Word

# Up to so many words left, a search of this width still answers at once.
_WIDTHS = ((30, 8), (100, 4), (300, 2))
_OFF_BY_MORE = 0.15  # how much less likely each further slip in one reply is
_NOT_A_TARGET = 0.05  # how much less likely a chooser is to have picked an unfair word


class Option(NamedTuple):
    word: Word
    expected_left: float  # on average; a win leaves none
    most_left: int
    can_win: bool


class Suspect(NamedTuple):
    turn: int
    reply: Reply  # what it would have to be
    candidates: list[Word]


@dataclass(frozen=True)
class Advisor:
    rules: Rules
    words: Vocabulary
    tree: Node | None = None

    @classmethod
    def of(
        cls, lists: Release, rules: Rules, words: Vocabulary, objective: str = "mean"
    ) -> "Advisor":
        strategy = published(lists, words, rules, objective)
        return cls(rules, words, strategy.tree if strategy else None)

    def candidates(self, turns: Sequence[Turn]) -> tuple[list[Word], bool]:
        """The words left, most familiar first, and whether it took the guess list to find any."""
        if targets := self.rules.fitting(self.words.targets, turns):
            return targets, False
        guesses = self.rules.fitting(self.words.guesses, turns)
        return guesses, bool(guesses)

    def best(self, turns: Sequence[Turn]) -> Word | None:
        """The published strategy's move while the game keeps to it; otherwise a search's."""
        if self.tree and (move := follow(self.tree, self.rules, turns)):
            return move
        return next((option.word for option in self.options(turns, 1)), None)

    def options(self, turns: Sequence[Turn], most: int) -> list[Option]:
        """The best next guesses, best first."""
        left = self.candidates(turns)[0]
        # Only when nothing else is left does an offensive word have to be named.
        left = [word for word in left if word not in self.words.offensive] or left
        planned = follow(self.tree, self.rules, turns) if self.tree else None
        ranked = left if len(left) <= 2 else self._search(left, most, deep=not planned)
        words = list(dict.fromkeys(filter(None, [planned, *ranked])))[:most]
        return [self.weigh(word, left) for word in words]

    def weigh(self, guess: Word, left: Sequence[Word]) -> Option:
        sizes = [len(part) for part in self.rules.split(guess, left).values()]
        expected = sum(size * size for size in sizes) / len(left)
        return Option(guess, expected, max(sizes, default=0), guess in left)

    def _search(self, left: list[Word], most: int, *, deep: bool) -> list[Word]:
        from fives.solver.beam import Beam
        from fives.solver.table import Table

        table = Table(self.rules, left, self.words.moves)
        width = next((width for size, width in _WIDTHS if len(left) <= size), 1)
        beam, everything = Beam(table, width), table.everything
        options = beam.shortlist(everything, max(most, width, 3))
        if deep:
            options.sort(
                key=lambda option: (
                    sum(beam.best(part)[0] for part in option[1]),
                    option[0] not in table.own_column,
                )
            )
        return [table.word(everything, column) for column, _ in options]

    def suspects(self, turns: Sequence[Turn]) -> list[Suspect]:
        """The single corrections that would let some word fit, likeliest first."""
        targets, weighed = set(self.words.targets), []
        for place, (guess, given) in enumerate(turns):
            others = [*turns[:place], *turns[place + 1 :]]
            left = self.rules.fitting(self.words.moves, others)
            for reply, words in self.rules.split(guess, left).items():
                fair = [word for word in words if word in targets]
                support = len(fair) + _NOT_A_TARGET * (len(words) - len(fair))
                weight = support * _OFF_BY_MORE ** self.rules.distance(reply, given)
                weighed.append((weight, Suspect(place, reply, fair or words)))
        return [suspect for _, suspect in sorted(weighed, key=lambda item: -item[0])]
