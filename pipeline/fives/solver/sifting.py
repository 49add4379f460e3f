"""The beam search where replies are many, so that most groups are tiny.

A group of n takes at least 2n - 1 guesses, which is then nearly the truth. So the number of groups
that a guess makes gives a close floor for its cost, and each search is given a budget, beyond
which its answer would be of no use. Only sound floors are used: a budget never changes a result.
"""

from collections.abc import Iterator

import numpy as np
import numpy.typing as npt

from fives.solver.beam import LATE, Beam, Option, Stage, ranked
from fives.solver.scoring import count_groups, replies_of
from fives.solver.table import Columns, Group, Table

_NO_BUDGET = 1 << 60
_TRIED = 2  # guesses for each unit of width, since many split alike
_SIFTED = 4  # guesses kept by their number of groups, for each that is tried
_ONLY_A_FLOOR = -1  # in place of a column


def beam_for(table: Table, width: int) -> Beam:
    return SiftingBeam(table, width) if table.costs.sift else Beam(table, width)


class SiftingBeam(Beam):
    def shortlist(
        self, group: Group, most: int, stage: Stage | None = None, among: Columns | None = None
    ) -> list[Option]:
        stage = stage or self.start
        columns, floors = self._floors(group, stage, among)
        columns = self._ranked(group, columns, floors, 8 * most)[0]
        options = self._distinct_splits(group, columns.tolist(), stage.allowance)
        return [option for option, _ in zip(options, range(most), strict=False)]

    def openings(self, most: int) -> list[int]:
        """At this size the number of groups foretells more than their sizes do."""
        replies = self.table.replies
        return sorted(super().openings(most), key=lambda c: -len(set(replies[:, c].tolist())))

    def best(self, group: Group, stage: Stage, budget: int = _NO_BUDGET) -> tuple[int, int]:
        """A total of `budget` or more may be only a floor, and then has no column."""
        if len(group) <= 2:
            return super().best(group, stage)
        key = self._key(group, stage)
        found = self._memo.get(key) or self._beyond_betterment(group, stage.turns)
        if not found or (found[1] == _ONLY_A_FLOOR and found[0] < budget):
            found = self._search(group, stage, self.width, budget)
        self._remember(key, found)
        return found

    def _beyond_betterment(self, group: Group, turns: int) -> tuple[int, int] | None:
        """Only a candidate that tells all the others apart betters one that leaves a pair."""
        size, table = len(group), self.table
        if size <= 4 or turns < 3 or size > table.full // 4:
            return super()._beyond_betterment(group, turns)
        columns = np.array([table.own_column[row] for row in group])
        groups = count_groups(replies_of(table, group, columns))
        pairs = size - int(groups.max())
        return (2 * size - 1 + pairs, int(columns[groups.argmax()])) if pairs <= 1 else None

    def _floors(
        self, group: Group, stage: Stage, among: Columns | None = None
    ) -> tuple[Columns, npt.NDArray[np.int64]]:
        """The guesses that are worth a thought, and the least that each could cost."""
        table, size = self.table, len(group)
        own = np.unique([table.own_column[row] for row in group])
        allowed = (
            own if stage.turns <= 1 else table.allowed(stage.allowance)
        )  # a last turn must win
        if among is not None:
            allowed = np.union1d(among if allowed is None else np.intersect1d(among, allowed), own)
        groups = count_groups(replies_of(table, group, allowed)).astype(np.int64)
        columns = np.arange(len(groups)) if allowed is None else allowed
        floors = 3 * size - groups
        floors[columns.searchsorted(own)] -= 1
        if stage.turns <= 2:
            floors += LATE * (size - (groups if stage.turns == 2 else max(stage.turns, 0)))
        return columns, floors

    def _ranked(
        self, group: Group, columns: Columns, floors: npt.NDArray[np.int64], most: int
    ) -> tuple[Columns, npt.NDArray[np.int64]]:
        """Of those with the lowest floors, the best by the sizes of their groups."""
        kept = np.sort(ranked(floors, _SIFTED * (most + 8)))
        scores = self._scorer.scores_of(group, columns[kept])
        scores[np.isin(columns[kept], [self.table.own_column[row] for row in group])] -= 0.01
        kept = kept[ranked(scores, most)]
        return columns[kept], floors[kept]

    def _search(
        self, group: Group, stage: Stage, width: int, budget: int = _NO_BUDGET
    ) -> tuple[int, int]:
        columns, floors = self._floors(group, stage)
        if (floor := int(floors.min())) >= budget:
            return floor, _ONLY_A_FLOOR
        most = 1 if stage.turns <= 1 else _TRIED * width
        columns, floors = self._ranked(group, columns, floors, most)
        lowest, choice = budget, _ONLY_A_FLOOR

        def worth_splitting() -> Iterator[int]:
            pairs = zip(columns.tolist(), floors.tolist(), strict=True)
            return (column for column, floor in pairs if floor < lowest)

        for option in self._distinct_splits(group, worth_splitting(), stage.allowance):
            if (total := self._cost_within(group, option, stage, lowest)) < lowest:
                lowest, choice = total, option[0]
        return lowest, choice

    def _cost_within(self, group: Group, option: Option, stage: Stage, budget: int) -> int:
        column, parts = option
        total, open_parts = self._first_cost(group, parts, stage), []
        for part in parts:
            if len(part) <= 2:  # for which it cannot matter what is allowed
                total += super().best(part, Stage(stage.allowance, stage.turns - 1))[0]
                continue
            after = self.after(stage, column, part)
            known = self._memo.get(self._key(part, after))
            floor = known[0] if known else 2 * len(part) - 1
            total += floor
            open_parts.append((part, after, floor))
        for part, after, floor in open_parts:
            if total >= budget:
                break
            total += self.best(part, after, budget - total + floor)[0] - floor
        return total
