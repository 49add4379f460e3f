"""`stats`."""

import datetime
import math
from typing import Annotated

from typer import Option

from fives.cli.options import AnyRules, Commands, Json
from fives.common.paths import user_folder
from fives.common.wording import counted
from fives.language import load_language
from fives.rulesets import RULES
from fives.terminal import Span, aligned, page_width, show, show_json, warn

_LONGEST_BAR = 40


def stats(
    rule_set: AnyRules = None,
    language: Annotated[
        str | None, Option(metavar="CODE", help="Only its games. Default: all.")
    ] = None,
    json: Json = False,
) -> None:
    """Show your games, your streaks, and how many guesses you take."""
    from fives.games.results import statistics
    from fives.games.storage import Store

    chosen = [key for key, rules in RULES.items() if rule_set in (None, rules.name)]
    results = [r for r in Store(user_folder(), warn).results() if r.rules in chosen]
    if code := language and load_language(language).code:
        results = [result for result in results if result.language == code]
    today = datetime.date.today()
    overall = statistics(results, today)
    if json:
        show_json(vars(overall))
        return
    if not overall.games:
        show("No games yet. Start one with `fives play`.")
        return
    outcomes = ", ".join(f"{count} {outcome}" for outcome, count in overall.outcomes.items())
    show([(counted(overall.games, "game"), "bold"), f": {outcomes}."])
    show(f"Streak {overall.streak}, best {overall.best_streak}.")
    show(f"Daily streak {overall.daily_streak}, best {overall.best_daily_streak}.")
    for key, rules in RULES.items():
        part = statistics((result for result in results if result.rules == key), today)
        if histogram := part.histogram:
            scale = min(min(_LONGEST_BAR, page_width() - 14) / max(histogram.values()), 4)
            counts = [(n, histogram.get(n, 0)) for n in range(min(histogram), max(histogram) + 1)]
            bars: list[list[Span]] = [
                [str(n), ("#" * math.ceil(c * scale), "green"), str(c)] for n, c in counts
            ]
            show(
                "",
                [
                    (f"Guesses under {rules.title} rules", "bold"),
                    f", {part.mean_guesses} on average",
                ],
            )
            show(*aligned(bars, right=[0, 2], indent=2))


COMMANDS: Commands = {"stats": (stats, "stats", "stats --rules wordle")}
