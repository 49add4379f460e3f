"""`list`."""

import math
import sys
from enum import StrEnum
from typing import Annotated

from typer import Argument, Option

from fives.cli import difficulty
from fives.cli.choosing import open_wordlist
from fives.cli.entries import Columns, entries_csv, record
from fives.cli.options import (
    SHAPE,
    TASTE,
    Chosen,
    Commands,
    Json,
    split_choices,
    with_options,
)
from fives.common.errors import InputError
from fives.difficulty.rating import rules_for
from fives.formats.writing import written
from fives.lexicon.entry import Entry
from fives.lexicon.locate import STANDARD, Lists
from fives.lexicon.meanings import clues_for
from fives.lexicon.notice import POINTER
from fives.lexicon.query import ORDERS, Query, sampled, select, which_list
from fives.lexicon.wordlist import WordList
from fives.terminal import show_aside, show_json, show_text, warn


class Format(StrEnum):
    txt = "txt"
    csv = "csv"
    json = "json"
    array = "array"
    js = "js"
    ts = "ts"
    py = "py"


class Which(StrEnum):
    targets = "targets"
    guesses = "guesses"
    rejected = "rejected"


class Order(StrEnum):
    word = "word"
    familiarity = "familiarity"
    age = "age"
    difficulty = "difficulty"


@with_options(*SHAPE, *(name for name in TASTE if name != "no_tag"))
def list_words(
    chosen: Chosen,
    which: Annotated[Which | None, Argument(case_sensitive=False)] = None,
    format: Annotated[
        Format, Option(case_sensitive=False, help="Words, a table, or a module.")
    ] = Format.txt,
    tier: Annotated[list[str] | None, Option(help="Keep these tiers.")] = None,
    tag: Annotated[list[str] | None, Option(help="Keep words with all of these tags.")] = None,
    no_tag: Annotated[list[str] | None, Option(help="Drop words with any of these tags.")] = None,
    pattern: Annotated[str, Option(help="Letters, . for any one and * for any run.")] = "*",
    has: Annotated[str, Option(metavar="LETTERS", help="Letters that must be present.")] = "",
    lacks: Annotated[str, Option(metavar="LETTERS", help="Letters that must be absent.")] = "",
    only: Annotated[
        str | None, Option(metavar="LETTERS", help="Only these, each any number of times.")
    ] = None,
    rack: Annotated[
        str | None, Option("--from", metavar="LETTERS", help="Only these, as tiles on a rack.")
    ] = None,
    reason: Annotated[
        list[str] | None, Option(metavar="CODE", help="Keep words with these reasons.")
    ] = None,
    sample: Annotated[
        int | None, Option(metavar="N", min=1, help="Take so many at random.")
    ] = None,
    seed: Annotated[int | None, Option(help="Another seed gives another sample.")] = None,
    sort: Annotated[
        Order, Option(case_sensitive=False, help="A to Z, or the easiest words first.")
    ] = Order.word,
    clues: Annotated[
        bool, Option("--clues", help="Only words that have a meaning, each with it as a clue.")
    ] = False,
    notice: Annotated[
        bool, Option("--notice", help="Print the notices that go with the list, and no words.")
    ] = False,
    lists: Lists = STANDARD,
    json: Json = False,
) -> None:
    """Filter and export the targets or the guesses, of any shape."""
    wordlist, format = open_wordlist(lists, chosen), Format.json if json else format
    if notice:
        show_text(wordlist.notice)
        return
    tiers, tags, without, reasons = map(split_choices, (tier, tag, no_tag, reason))
    if not which and not reasons:
        raise InputError("Say which words, as in `fives list targets` or `fives list guesses`.")
    if seed is not None and not sample:
        raise InputError("--seed chooses a sample. Give --sample N too.")
    if clues and format not in (Format.txt, Format.csv, Format.json):
        raise InputError(f"--format {format} holds words alone. With --clues, give csv or json.")
    name = which or which_list(reasons[0])
    entries = select(
        wordlist, Query(name, tiers, tags, without, pattern, has, lacks, only, rack, reasons)
    )
    more: Columns = {"clue": clues_for(entries, wordlist.language)} if clues else {}
    entries = [entry for entry in entries if not clues or entry.word in more["clue"]]
    if sample:
        if len(entries) < sample:
            warn(f"Only {len(entries):,} of the {sample:,} asked for fit these options.")
        entries = sampled(entries, sample, seed or 0)
    if sort is Order.difficulty:
        words = [entry.word for entry in entries]
        rated = difficulty.rate(wordlist, rules_for(wordlist, chosen.get("rules")), words)
        entries.sort(key=lambda e: rated[e.word].guesses if e.word in rated else math.inf)
        more = {**more, **difficulty.columns(words, rated)}
    else:
        entries.sort(key=ORDERS[sort])
    _export(entries, more, format, name, wordlist)
    if not entries and not chosen.keys() & {"length", "any_length"}:
        warn(f"No word of {wordlist.shape.in_words} letters fits. For others, give --any-length.")


def _export(
    entries: list[Entry],
    more: Columns,
    format: Format,
    name: str,
    wordlist: WordList,
) -> None:
    if format is Format.json:
        is_read = show_json([record(entry, more) for entry in entries])
    elif format is Format.csv:
        is_read = show_text(entries_csv(entries, more).decode())
    else:
        words = [entry.word for entry in entries]
        if "clue" in more:
            words = [f"{word}\t{more['clue'][word]}" for word in words]
        is_read = show_text(written(words, format.value, name.upper(), wordlist.credit).decode())
    # A module carries its credit in a comment. The other formats have no place for one.
    if is_read and format not in (Format.js, Format.ts, Format.py) and not sys.stdout.isatty():
        show_aside((f"This list is licensed under CC BY-SA 4.0. {POINTER}", "dim"))


COMMANDS: Commands = {
    "list": (
        list_words,
        "list targets --tier everyday --no-tag plural",
        "list guesses --pattern 'cr..h' --lacks a --format csv",
        "list guesses --length 4-15 --allow-repeats --only aclptiy --has a",
        "list targets --allow-repeats --format ts > answers.ts",
        "list targets --any-length --from spine",
        "list targets --any-length --age 8 --concrete --pos noun --no-plurals --sample 200",
        "list guesses --reason strained --sort familiarity",
    ),
}
