"""The search for a whole strategy: ever wider rounds, always holding the best tree so far."""

import math
import time
from collections.abc import Callable
from contextlib import closing
from operator import attrgetter

from fives.rulesets.replies import Rules
from fives.solver.beam import Beam, plan_from
from fives.solver.depth import OutOfTime
from fives.solver.table import Group, Table
from fives.solver.tree import Plan, Strategy
from fives.solver.vocabulary import Vocabulary
from fives.solver.workers import Workers, plan_for_mean, plan_within

EXHAUSTIVE = 0

# A round's width, and how many of the best first guesses so far it carries on with. A narrow
# search ranks first guesses well enough, and leaves the time for a wide search of the best.
_ROUNDS = {1: 40, 2: 24, 3: 10, 4: 5, 6: 3, 8: 2}
_WIDER = (12, 16, 24, 32, 48, 64, 128, 256, 1024)
_OVERHEAD = 0.8  # seconds kept back for starting up, replaying the tree and writing it
_SHORT_LIST = 300  # targets; so few are cheap enough to keep every first guess


def search(
    rules: Rules,
    words: Vocabulary,
    objective: str,
    *,
    width: int | None = None,
    seconds: float | None = None,
    report: Callable[[str], None] = lambda _: None,
) -> Strategy:
    """Stops at `width`, after `seconds` or on Ctrl-C. Only the first is the same on every run."""
    run = _Search(rules, words, objective, width, seconds, report)
    try:
        if objective == "mean":
            run.lower_the_mean()
        else:
            run.lower_the_worst()
    except (OutOfTime, KeyboardInterrupt):
        width = None
    return Strategy.replayed(run.best.tree, rules, objective, words, width)


def greedy(rules: Rules, words: Vocabulary) -> Strategy:
    """The guess that looks best at each step, with no search."""
    table = Table(rules, words.targets, words.moves)
    return Strategy.replayed(Beam(table, 1).plan(table.everything).tree, rules, "mean", words, None)


class _Search:
    def __init__(
        self,
        rules: Rules,
        words: Vocabulary,
        objective: str,
        width: int | None,
        seconds: float | None,
        report: Callable[[str], None],
    ) -> None:
        self._deadline = time.monotonic() + (seconds or math.inf) - _OVERHEAD
        self._words, self._objective, self._width, self._report = words, objective, width, report
        self._table = Table(rules, words.targets, words.moves)
        self._narrowest = Beam(self._table, 1)
        self.best = self._narrowest.plan(self._table.everything)

    def lower_the_mean(self) -> None:
        table, everything = self._table, self._table.everything
        short = len(everything) <= _SHORT_LIST
        openings = [column for column, _ in self._narrowest.shortlist(everything, _ROUNDS[1])]
        splits = {opening: table.split(everything, opening) for opening in openings}
        plans: dict[Group, Plan] = {}

        def whole(opening: int) -> Plan:
            branches = {reply: plans[part] for reply, part in splits[opening].items()}
            return plan_from(table, everything, opening, branches)

        with closing(self._workers()) as workers:
            for opening in openings:
                for part in splits[opening].values():
                    if time.monotonic() > self._deadline:
                        raise OutOfTime
                    plans[part] = self._narrowest.plan(part)
                self._offer(whole(opening))
            for width in self._widths():
                openings.sort(key=lambda opening: whole(opening).total)
                del openings[len(openings) if short else _ROUNDS.get(width, 1) :]
                self._say(f"width {width}")
                owners, jobs = self._jobs(width, {o: list(splits[o].values()) for o in openings})
                results = workers.run(plan_for_mean, jobs)
                for opening, (_, part, _), plan in zip(owners, jobs, results, strict=True):
                    plans[part] = min(plans[part], plan, key=lambda p: (p.total, p.worst))
                    self._offer(whole(opening))

    def _jobs(
        self, width: int, parts: dict[int, list[Group]]
    ) -> tuple[list[int], list[tuple[int, Group, int]]]:
        """A job for each second guess; the most promising of every group come first."""
        ranked = [
            (rank, opening, (width, part, column))
            for opening, groups in parts.items()
            for part in groups
            if len(part) > 2
            for rank, (column, _) in enumerate(self._narrowest.shortlist(part, 2 * width))
        ]
        ranked.sort(key=lambda item: item[0])
        return [opening for _, opening, _ in ranked], [job for _, _, job in ranked]

    def lower_the_worst(self) -> None:
        widths: list[int | None] = list(self._widths())
        if self._width == EXHAUSTIVE:
            widths = [1, 2, 4, None]
        elif self._width is None:
            widths.insert(4, None)  # one worker tries everything while the other widens
        while self.best.worst > 1:
            depth = self.best.worst - 1
            self._say(f"trying for {depth}")
            with closing(self._workers()) as workers:
                jobs = [(width, depth) for width in widths]
                for width, plan in workers.run(plan_within, jobs, ordered=self._width is not None):
                    if plan:
                        self._offer(plan)
                    if plan or width is None:
                        break
            if self.best.worst > depth:
                return

    def _widths(self) -> list[int]:
        widths = [*_ROUNDS, *_WIDER]
        return [*(w for w in widths if w < self._width), self._width] if self._width else widths

    def _workers(self) -> Workers:
        words = self._words
        return Workers(self._table.rules.name, words.targets, words.moves, self._deadline)

    def _offer(self, plan: Plan) -> None:
        order = ("total", "worst") if self._objective == "mean" else ("worst", "total")
        self.best = min(self.best, plan, key=attrgetter(*order))

    def _say(self, doing: str) -> None:
        mean = self.best.total / len(self._words.targets)
        self._report(f"Best so far: mean {mean:.4f}, worst {self.best.worst}; {doing}")
