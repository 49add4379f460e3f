"""Finished games, and the statistics of them."""

import datetime
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import Annotated

from msgspec import Meta, Struct

from fives.common.spelling import Word
from fives.games.state import Game
from fives.language import ENGLISH

OUTCOMES = ("won", "tied", "lost")


class Result(Struct, frozen=True):
    finished: str  # ISO time, UTC
    mode: str
    rules: str
    outcome: Annotated[str, Meta(pattern=rf"^({'|'.join(OUTCOMES)})\Z")]
    guesses: Annotated[int, Meta(ge=0, lt=100_000)]
    hints: int
    # Format 2 added the rest.
    word: Word | None = None
    counted: bool = True
    date: datetime.date | None = None  # of a daily word
    on_the_day: bool = False
    replies: tuple[Annotated[int, Meta(ge=0)], ...] = ()  # of a daily game, to share
    language: str = ENGLISH  # format 3


def result_of(game: Game, earlier: Iterable[Result]) -> Result | None:
    """None unless one person played."""
    if len(game.people) != 1:
        return None
    seat, winners = game.people[0], game.winners
    board = game.board(seat)
    return Result(
        datetime.datetime.now(datetime.UTC).isoformat(timespec="microseconds"),
        game.mode,
        game.rule_set,
        "lost" if seat not in winners else "won" if len(winners) == 1 else "tied",
        game.guesses_by(seat),
        len(board.hints),
        word=board.target,
        counted=not (game.known or goes_at(game, earlier)),
        date=datetime.date.fromisoformat(game.date) if game.date else None,
        on_the_day=game.on_the_day,
        replies=tuple(move.reply for move in board.moves if game.date),
        language=game.language,
    )


def goes_at(game: Game, results: Iterable[Result]) -> list[Result]:
    """The earlier goes at a daily game's word, under any rules, oldest first."""
    # Format 1 kept no word, and knew only lists as they were built.
    words = {game.boards[0].target} if game.options else {game.boards[0].target, None}
    goes = (r for r in results if r.date and r.date.isoformat() == game.date and r.word in words)
    return sorted(goes, key=lambda result: result.finished)


@dataclass(frozen=True)
class Statistics:
    games: int
    outcomes: dict[str, int]
    streak: int
    best_streak: int
    mean_guesses: float | None
    histogram: dict[int, int]
    daily_streak: int
    best_daily_streak: int


def statistics(results: Iterable[Result], today: datetime.date) -> Statistics:
    """A streak is games in a row not lost. The histogram leaves out lost games."""
    ordered = sorted((r for r in results if r.counted), key=lambda result: result.finished)
    kept = groupby(result.outcome != "lost" for result in ordered)
    runs = [len(list(run)) if unbeaten else 0 for unbeaten, run in kept]
    found = [result.guesses for result in ordered if result.outcome != "lost"]
    return Statistics(
        len(ordered),
        {outcome: sum(r.outcome == outcome for r in ordered) for outcome in OUTCOMES},
        runs[-1] if runs else 0,
        max(runs, default=0),
        round(sum(found) / len(found), 2) if found else None,
        dict(sorted(Counter(found).items())),
        *_daily_streaks(ordered, today),
    )


def _daily_streaks(ordered: list[Result], today: datetime.date) -> tuple[int, int]:
    """Days in a row on which the first daily game was won. Today may be still to play."""
    won = {r.date.toordinal(): r.outcome == "won" for r in ordered[::-1] if r.date and r.on_the_day}
    runs: dict[int, int] = {}
    for day in sorted(won):
        runs[day] = runs.get(day - 1, 0) + 1 if won[day] else 0
    now = today.toordinal()
    return runs.get(now, runs.get(now - 1, 0)), max(runs.values(), default=0)
