"""A week that gets harder from Monday to Saturday, with a middling Sunday."""

import datetime
from collections.abc import Collection, Container, Mapping
from dataclasses import dataclass

from fives.common.spelling import Word

Date = datetime.date

_EASIEST_FIRST = (0, 1, 2, 6, 3, 4, 5)  # weekdays, from Monday as 0


@dataclass(frozen=True)
class Ramp:
    guesses: Mapping[Word, float]  # each word's difficulty

    def allows(
        self, word: Word, day: Date, days: Mapping[Date, Word], free: Container[Date]
    ) -> bool:
        """Whether it lies between the words of its week that cannot move, unlike those `free`."""
        fixed = (other for other in week_of(day) if other != day and other not in free)
        return all(
            (self.guesses[word] - self.guesses[days[other]]) * (_step(day) - _step(other)) >= 0
            for other in fixed
            if days.get(other) in self.guesses
        )

    def arranged(self, week: Mapping[Date, Word]) -> dict[Date, Word]:
        """The same days of one week, and the same words."""
        words = sorted(week.values(), key=self.guesses.__getitem__)
        return dict(zip(sorted(week, key=_step), words, strict=True))

    def out_of_step(self, days: Mapping[Date, Word], among: Collection[Date]) -> list[Date]:
        return [day for day in among if not self.allows(days[day], day, days, ())]


def week_of(day: Date, around: int = 0) -> list[Date]:
    """From Monday to Sunday, with so many weeks before and after."""
    monday = day.toordinal() - day.weekday()
    numbers = range(
        max(monday - 7 * around, 1), min(monday + 7 * around + 6, Date.max.toordinal()) + 1
    )
    return list(map(Date.fromordinal, numbers))


def _step(day: Date) -> int:
    return _EASIEST_FIRST.index(day.weekday())
