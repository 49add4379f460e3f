"""The search for a whole strategy: ever wider rounds, always holding the best tree so far."""

import math
import time
from collections import Counter
from collections.abc import Callable
from contextlib import closing

from fives.rulesets.protocol import Rules
from fives.solver.beam import Stage, plan_from
from fives.solver.depth import OutOfTime
from fives.solver.sifting import beam_for
from fives.solver.table import Group, Table
from fives.solver.tree import Plan, Strategy
from fives.solver.vocabulary import Vocabulary
from fives.solver.workers import Workers, plan_for_mean, plan_within

Key = tuple[Group, Stage]
Splits = dict[int, dict[int, Group]]  # by opening, then by reply

EXHAUSTIVE = 0

# A round's width, and how many of the best first guesses so far it carries on with. A narrow
# search ranks first guesses well enough, and leaves the time for a wide search of the best.
_ROUNDS = ((1, 40), (2, 24), (3, 10), (4, 5), (6, 3), (8, 2))
# With a time limit, the leaders are searched well before the field is: time may run out first.
_SPRINT = ((2, 6), (4, 3), (6, 1))
# Where replies are many, the best opening is nearly always among the first few: those go first.
_SIFTED_ROUNDS = ((1, 6), (8, 2), (1, 40), (4, 12), (8, 6))
_WIDER = (12, 16, 24, 32, 48, 64, 128, 256, 1024)
_OPENINGS = 40
_MENDING = 2  # guesses that it usually costs a wider search to find a late target in time
_OVERHEAD = 0.8  # seconds kept back for starting up, replaying the tree and writing it
_SHORT_LIST = 300  # targets; so few are cheap enough to keep every first guess


def search(
    rules: Rules,
    words: Vocabulary,
    objective: str,
    *,
    width: int | None = None,
    seconds: float | None = None,
    enough: int = 1,
    report: Callable[[str], None] = lambda _: None,
    refuted: Callable[[int], None] = lambda _: None,
) -> Strategy:
    """Stops at `width`, after `seconds` or on Ctrl-C. Only the first is the same on every run.

    A search for the worst case also stops at `enough` guesses. If it shows that a number is too
    few, whatever legal guesses are played, it tells `refuted`.
    """
    run = _Search(rules, words, objective, width, seconds, report)
    try:
        if objective == "mean":
            run.lower_the_mean()
        else:
            run.lower_the_worst(enough, refuted)
    except (OutOfTime, KeyboardInterrupt):
        if not run.best.found:
            raise
        width = None
    return Strategy.replayed(run.best.tree, rules, objective, words, width)


def greedy(rules: Rules, words: Vocabulary) -> Strategy:
    """The guess that looks best at each step, with no search."""
    table = Table(rules, words.targets, words.moves)
    return Strategy.replayed(
        beam_for(table, 1).plan(table.everything).tree, rules, "mean", words, None
    )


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
        self._narrowest = beam_for(self._table, 1)
        self.best = Plan((), {})  # until the first is offered

    def lower_the_mean(self) -> None:
        table, everything = self._table, self._table.everything
        plans: dict[Key, Plan] = {}
        searched: dict[int, int] = {}  # the width, for each opening
        wholes: dict[int, Plan] = {}

        def put_together(opening: int) -> None:
            parts = splits[opening].items()
            branches = {reply: plans[self._key(opening, part)] for reply, part in parts}
            wholes[opening] = plan_from(table, everything, opening, branches)
            self._offer(wholes[opening])

        def promise(opening: int) -> tuple[float, ...]:
            if not (plan := wholes.get(opening)):
                return (math.inf,)
            return plan.total + _MENDING * plan.late(table.turns), plan.worst

        with closing(self._workers()) as workers:
            openings = self._narrowest.openings(_OPENINGS)
            splits = {opening: table.split(everything, opening) for opening in openings}
            for opening in openings[: 1 if table.costs.sift else None]:
                if wholes and time.monotonic() > self._deadline:
                    raise OutOfTime
                for part in splits[opening].values():
                    key = self._key(opening, part)
                    plans[key] = self._narrowest.plan(*key)
                put_together(opening)
            for width, most in self._rounds():
                self._say(f"width {width}")
                openings.sort(key=promise)
                chosen = [
                    opening for opening in openings[:most] if searched.get(opening, 0) < width
                ]
                searched |= dict.fromkeys(chosen, width)
                jobs = self._jobs(width, {opening: splits[opening] for opening in chosen})
                waiting = Counter(job[1] for job in jobs)
                for job, plan in zip(jobs, workers.run(plan_for_mean, jobs), strict=True):
                    key = self._key(opening := job[1], job[2])
                    plans[key] = min(plans.get(key, plan), plan, key=self._by_mean_after_one)
                    waiting[opening] -= 1
                    if not (table.costs.sift and waiting[opening]):
                        put_together(opening)

    def _rounds(self) -> list[tuple[int, int]]:
        sift, last = self._table.costs.sift, self._width or math.inf
        rounds = [*(_SIFTED_ROUNDS if sift else _ROUNDS), *((w, 2 if sift else 1) for w in _WIDER)]
        if self._width is None and not sift:
            rounds[1:1] = _SPRINT
        if self._width and all(width != last for width, _ in rounds):
            rounds.append((self._width, next((n for w, n in rounds[::-1] if w < last))))
        short = len(self._table.targets) <= _SHORT_LIST
        return [(width, _OPENINGS if short else most) for width, most in rounds if width <= last]

    def _key(self, opening: int, part: Group) -> Key:
        return part, self._narrowest.after(self._narrowest.start, opening, part)

    def _jobs(self, width: int, splits: Splits) -> list[tuple[int, int, Group, int | None]]:
        """Where groups are many, a job for each. Where they are few, a job for each second guess,
        the most promising of every group first.
        """
        groups = [(opening, part) for opening, parts in splits.items() for part in parts.values()]
        if self._table.costs.sift:
            groups.sort(key=lambda job: (list(splits).index(job[0]), -len(job[1])))
            return [(4 * width, opening, part, None) for opening, part in groups]
        ranked = [
            (rank, (width, opening, part, column))
            for opening, part in groups
            if len(part) > 2
            for rank, (column, _) in enumerate(self._narrowest.shortlist(part, 2 * width))
        ]
        return [job for _, job in sorted(ranked, key=lambda item: item[0])]

    def lower_the_worst(self, enough: int, refuted: Callable[[int], None]) -> None:
        self._offer(self._narrowest.plan(self._table.everything))
        widths: list[int | None] = list(self._widths())
        if self._width == EXHAUSTIVE:
            widths = [1, 2, 4, None]
        elif self._width is None:
            widths.insert(4, None)  # one worker tries everything while the other widens
        while self.best.worst > enough:
            depth = self.best.worst - 1
            self._say(f"trying for {depth}")
            with closing(self._workers()) as workers:
                jobs = [(width, depth) for width in widths]
                results = (
                    workers.stream(plan_within, iter(jobs))
                    if self._width is None
                    else workers.run(plan_within, jobs)
                )
                for width, plan in results:
                    if plan:
                        self._offer(plan)
                    elif width is None and len(self._words.moves) == len(self._words.guesses):
                        refuted(depth)
                    if plan or width is None:
                        break
            if self.best.worst > depth:
                return

    def _widths(self) -> list[int]:
        widths = [*(width for width, _ in _ROUNDS), *_WIDER]
        return [*(w for w in widths if w < self._width), self._width] if self._width else widths

    def _workers(self) -> Workers:
        words = self._words
        return Workers(self._table.rules, words.targets, words.moves, self._deadline)

    def _offer(self, plan: Plan) -> None:
        order = self._by_mean if self._objective == "mean" else lambda p: (p.worst, p.total)
        self.best = min(self.best, plan, key=order) if self.best.found else plan

    def _by_mean(self, plan: Plan, played: int = 0) -> tuple[int, ...]:
        """Where there is a last turn, to lose no game comes before any saving."""
        turns = self._table.turns
        return plan.late(turns and turns - played), plan.total, plan.worst

    def _by_mean_after_one(self, plan: Plan) -> tuple[int, ...]:
        return self._by_mean(plan, played=1)

    def _say(self, doing: str) -> None:
        mean = self.best.total / len(self._words.targets)
        self._report(f"Best so far: mean {mean:.4f}, worst {self.best.worst}; {doing}")
