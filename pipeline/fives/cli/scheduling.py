"""`schedule`."""

import datetime
from collections import Counter
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from fives.auditing.ramp import Ramp
from fives.auditing.schedule import answers, dates_from, plan
from fives.cli.choosing import open_wordlist
from fives.cli.difficulty import rate
from fives.cli.options import (
    SHAPE,
    TASTE,
    Chosen,
    Column,
    Commands,
    Encoding,
    Json,
    Key,
    with_options,
)
from fives.common.dates import read_date
from fives.common.errors import InputError, sample
from fives.common.files import is_stream, update_files
from fives.common.guard import guard
from fives.common.spelling import Word, repeated_letters
from fives.common.wording import counted
from fives.difficulty.rating import rules_for
from fives.formats.items import Choice
from fives.formats.schedules import read_schedule
from fives.lexicon.codes import REASONS
from fives.lexicon.locate import STANDARD, Lists
from fives.lexicon.notice import POINTER
from fives.lexicon.settings import changes_for
from fives.lexicon.shape import ANY
from fives.lexicon.wordlist import WordList
from fives.terminal import show, show_json, tell, warn

_YEAR = 365


@with_options(*SHAPE, *TASTE)
def schedule(
    chosen: Chosen,
    out: Annotated[
        Path, Option(metavar="FILE", help="CSV, or .json. One that exists is extended.")
    ],
    start: Annotated[str | None, Option(metavar="DATE", help="Default: today.")] = None,
    days: Annotated[int, Option(min=1, max=100 * _YEAR, help="How many, from the start.")] = _YEAR,
    targets: Annotated[
        Path | None, Option(metavar="FILE", help="Your own answers, instead of the lists'.")
    ] = None,
    column: Column = None,
    key: Key = None,
    encoding: Encoding = None,
    seed: Annotated[int, Option(help="Another seed gives another order.")] = 0,
    ramp: Annotated[
        bool, Option("--ramp", help="Harder from Monday to Saturday; Sunday is middling.")
    ] = False,
    lists: Lists = STANDARD,
    json: Json = False,
) -> None:
    """Write dated answers, with no repeats and no look-alikes in a week."""
    wordlist = open_wordlist(lists, chosen)
    guard([out], [targets])
    if out.suffix.lower() in (".js", ".ts", ".py", ".xlsx"):
        raise InputError(f"A schedule is CSV or JSON, not {out.suffix}. Name a .csv or .json file.")
    today = datetime.date.today()
    wanted = dates_from(read_date(start) if start else today, days)
    stored = read_schedule(out, wordlist.language.fold, None if targets else encoding)
    words, unfair = answers(wordlist, targets, Choice(column, key, encoding), warn, chosen)
    ranks = {reason: rank for rank, reason in enumerate(REASONS)}

    def urgency(word: str) -> int:
        return ranks.get(wordlist.shape_aside(word).reason or "", len(ranks))

    slope = _ramp(wordlist, chosen, words, stored.days.values()) if ramp else None
    planned = plan(stored.days, wanted, words, today, seed, unfair, urgency, slope)
    if slope and (flat := slope.out_of_step(planned.days, planned.added)):
        warn(f"The words that were left could not keep to the ramp on: {sample(flat)}.")
    if planned.added or planned.replaced:
        update_files({out: (stored.content, stored.updated(planned.days))}, warn)
    if not (stored.content or targets):
        tell(f"The words are licensed under CC BY-SA 4.0. {POINTER}")
    if planned.crowded:
        warn(f"So few words cannot keep look-alikes a week apart: {sample(planned.crowded)}.")
    uses = Counter(planned.days.values())
    if any(uses[planned.days[day]] > 1 for day in planned.added):
        warn(f"The {counted(len(words), 'target')} run out, so words come round again.")
    replaced = [
        {"date": str(day), "old": old, "new": planned.days[day]}
        for day, old in sorted(planned.replaced.items())
    ]
    left = [{"date": str(day), "word": planned.days[day]} for day in sorted(planned.left)]
    if left:
        named = sample((f"{row['date']} {row['word']}" for row in left), 20)
        warn(
            f"The unused targets have run out. A word that is no target stays on "
            f"{counted(len(left), 'day')}: {named}."
        )
    if json:
        counts = {"days": len(planned.days), "added": len(planned.added)}
        show_json({"path": str(out), **counts, "replaced": replaced, "left": left})
    else:
        say = tell if is_stream(out) else show
        for row in replaced:
            say(f"{row['date']}: {row['old']} is not a target, and is replaced by {row['new']}.")
        span = f"{min(planned.days)} to {max(planned.days)}"
        say(f"{out}: {counted(len(planned.days), 'day')}, {span}; {len(planned.added):,} added.")
    if left:
        raise Exit(1)


def _ramp(
    wordlist: WordList, chosen: Chosen, words: Collection[Word], used: Iterable[Word]
) -> Ramp:
    """A maker's own answers are rated in the shape that they have."""
    repeats = wordlist.shape.allow_repeats or any(map(repeated_letters, words))
    shape = {"shape.length": ANY, "shape.allow_repeats": repeats}
    lists = WordList(wordlist.release, changes_for(chosen) | shape)
    rules = rules_for(lists, chosen.get("rules"))
    rated = rate(lists, rules, {*words, *used})
    if unrated := sorted(word for word in words if word not in rated):
        raise InputError(
            f"--ramp needs words that {rules.title} rules can play, and these are too short or too "
            f"long: {sample(unrated)}. Leave them out."
        )
    return Ramp({word: rated[word].guesses for word in rated})


COMMANDS: Commands = {
    "schedule": (
        schedule,
        "schedule --start 2027-01-01 --days 365 --out daily.csv",
        "schedule --allow-repeats --no-plurals --seed 4711 --out daily.json",
        "schedule --rules wordle --no-plurals --ramp --out daily.csv",
    ),
}
