"""Help with a game in progress: the words left, what to guess, and which reply is wrong."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fives.common.spelling import Word
from fives.lexicon.release import Release
from fives.rulesets.protocol import Reply, Rules, Turn
from fives.solver.published import published
from fives.solver.tree import Node, follow, replay
from fives.solver.vocabulary import Vocabulary

_PLAYED_OUT_UP_TO = 100  # words left; above this, guesses beside a published one are estimated
_OFF_BY_MORE = 0.15  # how much less likely each further slip in one reply is
_NOT_A_TARGET = 0.05  # how much less likely a chooser is to have picked an unfair word


class Option(NamedTuple):
    word: Word
    expected_left: float  # on average; a win leaves none
    most_left: int
    can_win: bool
    mean_guesses: float  # to finish, this one included: what options are ranked by
    estimated: bool  # from the sizes of its groups, and not by playing them out
    may_lose: bool  # some word would be found only after the last turn
    familiar: bool
    published: bool


class Suspect(NamedTuple):
    turn: int
    reply: Reply  # what it would have to be
    candidates: list[Word]


@dataclass(frozen=True)
class Advisor:
    rules: Rules
    words: Vocabulary
    tree: Node | None = None
    holding: str = ""  # letters that the word is known to have, apart from any reply

    @classmethod
    def of(
        cls, lists: Release, rules: Rules, words: Vocabulary, objective: str = "mean"
    ) -> "Advisor":
        strategy = None if words.familiar_only else published(lists, words, rules, objective)
        return cls(rules, words, strategy.tree if strategy else None)

    def candidates(self, turns: Sequence[Turn]) -> tuple[list[Word], bool]:
        """The words left, most familiar first, and whether it took the guess list to find any."""
        for pool in (self.words.targets, self.words.guesses):
            fitting = self.rules.fitting(pool, turns)
            if left := [word for word in fitting if all(map(word.__contains__, self.holding))]:
                return left, pool is not self.words.targets
        return [], False

    def best(self, turns: Sequence[Turn], *, familiar: bool = False) -> Word | None:
        """The published strategy's move while the game keeps to it; otherwise a search's."""
        planned = self._planned(turns)
        if planned and (not familiar or planned["guess"] in self.words.targets):
            return str(planned["guess"])
        options = self.options(turns, 1)
        fitting = [option for option in options if option.familiar or not familiar]
        return next((option.word for option in fitting or options), None)

    def options(self, turns: Sequence[Turn], most: int) -> list[Option]:
        """The best next guesses, best first; then the best familiar one, if they have none."""
        from fives.solver.lookahead import Rated, rate

        left = self.candidates(turns)[0]
        # Only when nothing else is left does an offensive word have to be named.
        left = [word for word in left if word not in self.words.offensive] or left
        planned = self._planned(turns) if left else None
        if len(left) <= 2:
            rated = [Rated(word, (len(left) + 1) / 2) for word in left]
        else:
            estimate = bool(planned) and len(left) > _PLAYED_OUT_UP_TO
            rated = rate(self.rules, self.words, left, turns, most, estimate=estimate)
        if planned:
            taken = replay(planned, self.rules, left, self.words.guesses)
            mean = sum(guesses * count for guesses, count in taken.items()) / len(left)
            if rated[0].estimated:  # the best-looking guess is taken to be as good as the tree's
                rated = [r._replace(mean=r.mean / rated[0].mean * mean) for r in rated]
            others = [one for one in rated if one.word != planned["guess"]]
            rated = [Rated(planned["guess"], mean), *others]
        targets = set(self.words.targets)
        familiar = [one for one in rated if one.word in targets][:1]
        options = []
        for word, *figures in dict.fromkeys([*rated[:most], *familiar]):
            sizes = [len(part) for part in self.rules.split(word, left).values()]
            spread = sum(size * size for size in sizes) / len(left), max(sizes, default=0)
            kinds = word in targets, bool(planned and word == planned["guess"])
            options.append(Option._make((word, *spread, word in left, *figures, *kinds)))
        return options

    def _planned(self, turns: Sequence[Turn]) -> Node | None:
        return follow(self.tree, self.rules, turns) if self.tree and not self.holding else None

    def suspects(self, turns: Sequence[Turn]) -> list[Suspect]:
        """The single corrections that would let some word fit, likeliest first."""
        targets, weighed = set(self.words.targets), []
        for place, (guess, given) in enumerate(turns):
            others = [*turns[:place], *turns[place + 1 :]]
            left = self.rules.fitting(self.words.moves, others)
            for reply, words in self.rules.split(guess, left).items():
                if reply == given:
                    continue
                fair = [word for word in words if word in targets]
                support = len(fair) + _NOT_A_TARGET * (len(words) - len(fair))
                weight = support * _OFF_BY_MORE ** self.rules.distance(reply, given)
                weighed.append((weight, Suspect(place, reply, fair or words)))
        return [suspect for _, suspect in sorted(weighed, key=lambda item: -item[0])]
