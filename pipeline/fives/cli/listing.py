"""`list`."""

from enum import StrEnum
from typing import Annotated

from typer import Argument, Option

from fives.cli.choosing import open_wordlist
from fives.cli.entries import entries_csv, record
from fives.cli.options import (
    SHAPE,
    Chosen,
    Commands,
    Json,
    ListsOption,
    Role,
    split_choices,
    with_options,
)
from fives.formats.writing import written
from fives.lexicon.query import Query, select
from fives.terminal import show_json, show_text, warn


class Format(StrEnum):
    txt = "txt"
    csv = "csv"
    json = "json"
    array = "array"
    js = "js"
    ts = "ts"
    py = "py"


@with_options(*SHAPE, "dialect", "no_plurals", "family", "threshold")
def list_words(
    chosen: Chosen,
    which: Annotated[Role, Argument(case_sensitive=False)],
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
    lists: ListsOption = None,
    json: Json = False,
) -> None:
    """Filter and export the targets or the guesses, of any shape."""
    wordlist = open_wordlist(lists, chosen)
    tiers, tags, without = map(split_choices, (tier, tag, no_tag))
    query = Query(which is Role.targets, tiers, tags, without, pattern, has, lacks, only, rack)
    entries = select(wordlist, query)
    if json or format is Format.json:
        show_json(list(map(record, entries)))
    elif format is Format.csv:
        show_text(entries_csv(entries).decode())
    else:
        words, credit = [entry.word for entry in entries], wordlist.release.credit
        show_text(written(words, format.value, which.value.upper(), credit).decode())
    if not entries and not chosen.keys() & {"length", "any_length"}:
        warn(f"No word of {wordlist.shape.in_words} letters fits. For others, give --any-length.")


COMMANDS: Commands = {
    "list": (
        list_words,
        "list targets --tier everyday --no-tag plural",
        "list guesses --pattern 'cr..h' --lacks a --format csv",
        "list guesses --length 4-15 --allow-repeats --only aclptiy --has a",
        "list targets --allow-repeats --format ts > answers.ts",
        "list targets --any-length --from spine",
    ),
}
