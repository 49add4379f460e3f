"""Finished games, and the statistics of them."""

from collections import Counter
from dataclasses import dataclass
from itertools import groupby
from typing import Annotated

from msgspec import Meta, Struct

OUTCOMES = ("won", "tied", "lost")


class Result(Struct, frozen=True):
    finished: str  # ISO time, UTC
    mode: str
    rules: str
    outcome: Annotated[str, Meta(pattern=rf"^({'|'.join(OUTCOMES)})\Z")]
    guesses: Annotated[int, Meta(ge=0, lt=100_000)]
    hints: int


@dataclass(frozen=True)
class Statistics:
    games: int
    outcomes: dict[str, int]
    streak: int
    best_streak: int
    mean_guesses: float | None
    histogram: dict[int, int]


def statistics(results: list[Result]) -> Statistics:
    """A streak is games in a row not lost. The histogram leaves out lost games."""
    ordered = sorted(results, key=lambda result: result.finished)
    runs = [len(list(run)) * kept for kept, run in groupby(r.outcome != "lost" for r in ordered)]
    found = [result.guesses for result in results if result.outcome != "lost"]
    return Statistics(
        len(results),
        {outcome: sum(r.outcome == outcome for r in results) for outcome in OUTCOMES},
        runs[-1] if runs else 0,
        max(runs, default=0),
        round(sum(found) / len(found), 2) if found else None,
        dict(sorted(Counter(found).items())),
    )
