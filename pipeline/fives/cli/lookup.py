"""`word`, `anagrams` and `list`."""

import re
import sys
from collections.abc import Iterable, Sequence
from enum import StrEnum
from itertools import chain
from typing import Annotated, Any

from typer import Argument, Option

from fives.cli.options import Commands, Json, ListsOption, Role, split_choices
from fives.cli.output import (
    STATUS_STYLES,
    Line,
    Span,
    aligned,
    printable,
    progress,
    show,
    show_json,
    show_text,
    wrapped,
)
from fives.errors import InputError
from fives.lexicon.codes import two_places
from fives.lexicon.locate import open_lists
from fives.lexicon.query import near_spellings, select
from fives.lexicon.release import Entry, Lists
from fives.spelling import Word, anagram_key, fold, is_letters

_FIELDS = ("word", "status", "reason", "familiarity", "tier", "tags", "lemma")


class Format(StrEnum):
    txt = "txt"
    csv = "csv"
    json = "json"


def word(
    words: Annotated[
        list[str] | None, Argument(metavar="WORD...", help="None, or -, reads standard input.")
    ] = None,
    explain: Annotated[bool, Option("--explain", help="Show the evidence and the rule.")] = False,
    lists: ListsOption = None,
    json: Json = False,
) -> None:
    """Give a word's verdict, familiarity and anagrams."""
    release = open_lists(lists)
    entries = [release.lookup(w) for given in words or ["-"] for w in _expand(given)]
    explanations: dict[Word, dict[str, Any]] = {}
    if explain:
        with progress("Weighing the evidence"):
            from fives.stages.explain import explain as work_out

            explanations = work_out(release, [entry.word for entry in entries])
    if json:
        show_json([_word_record(release, e, explanations.get(e.word)) for e in entries])
        return
    for place, entry in enumerate(entries):
        lines = _verdict(release, entry)
        if explain:
            lines += _explanation(explanations[entry.word], entry)
        show(*[""] * bool(place), *lines)


def _expand(given: str) -> list[str]:
    if given != "-":
        return [given]
    if sys.stdin.isatty():
        raise InputError("Name a word, as in `fives word spine`, or pipe some in.")
    from fives.formats.text import STDIN, is_comment, read_text

    lines = [line for line in read_text(STDIN).splitlines() if not is_comment(line)]
    return re.findall(r"[^\s,;]+", " ".join(lines))


def record(entry: Entry) -> dict[str, Any]:
    return {name: getattr(entry, name) for name in _FIELDS}


def _word_record(lists: Lists, entry: Entry, explanation: object) -> dict[str, Any]:
    others = [other for other in lists.anagrams(entry.word) if other != entry.word]
    extra = {"explanation": explanation} if explanation else {}
    return record(entry) | {"anagrams": others, "suggestions": _suggestions(lists, entry)} | extra


def _suggestions(lists: Lists, entry: Entry) -> list[Word]:
    return near_spellings(lists, entry.word) if entry.reason == "not-in-dictionary" else []


def _verdict(lists: Lists, entry: Entry) -> list[Line]:
    name: Span = (entry.word.upper(), "bold")
    style = STATUS_STYLES[entry.status]
    why = f": it {lists.why_not(entry)} ({entry.reason})."
    headings: dict[str, Line] = {
        "target": [name, " is a ", ("target", style), ": a fair answer and a valid guess."],
        "guess": [name, " is a ", ("guess", style), f" only{why}"],
        "rejected": [name, " is ", ("rejected", style), why],
    }
    facts: list[tuple[str, list[Span]]] = []
    if entry.familiarity is not None:
        facts.append(("Familiarity", [f"{two_places(entry.familiarity)} ({entry.tier})"]))
        form = f" (a form of {entry.lemma})" * (entry.lemma != entry.word)
        facts.append(("Tags", [", ".join(entry.tags) or "none", form]))
    if near := _suggestions(lists, entry):
        facts.append(("Did you mean", [", ".join(near).upper()]))
    others = [other for other in lists.anagrams(entry.word) if other != entry.word]
    members = aligned(_members(lists, others) or [["none"]] * (entry.status != "rejected"))
    facts += [("" if place else "Anagrams", member) for place, member in enumerate(members)]
    lines = [[f"  {label:<14}", *spans] for label, spans in facts]
    return [headings[entry.status], *lines]


def _members(lists: Lists, words: Sequence[Word]) -> list[list[Span]]:
    entries = sorted(
        map(lists.lookup, lists.by_familiarity(list(words))), key=lambda e: bool(e.reason)
    )
    return [
        [
            e.word.upper(),
            (e.status, STATUS_STYLES[e.status]),
            two_places(e.familiarity),
            e.reason or "",
        ]
        for e in entries
    ]


def _explanation(told: dict[str, Any], entry: Entry) -> list[Line]:
    lines: list[Line] = [
        "",
        ("Evidence", "bold"),
        *aligned(list(told["evidence"].items()), indent=2),
    ]
    if score := told["score"]:
        terms = [
            [f"{term['adds']:+.2f}", term["feature"], f"{term['value']:g}", term["meaning"]]
            for term in score["features"]
        ]
        total = f"These log-odds give {score['known']:.3f}"
        if score["in_use"] < 1:
            total += f"; times {score['in_use']:.3f} that this form is in use"
            total += f", {score['familiarity']:.3f}"
        lines += ["", (f"What moves the score of {score['scored_as'].upper()}", "bold")]
        start = [f"{score['intercept']:+.2f}", "start", "", "the average word"]
        lines += [*aligned([start, *terms], right=[0, 2], indent=2), *wrapped(f"{total}.", 2)]
    lines += ["", [("Rule", "bold"), f" {told['rule']}"], *wrapped(told["statement"], 2)]
    if override := told["override"]:
        author = "model-labelled" if override["origin"] == "standard" else override["origin"]
        text = f"Override ({author}): {override['verdict']}"
        text += f", {override['note']}" * bool(override["note"])
        text += f". The rules alone say: {override['without_it'] or 'target'}."
        lines += wrapped(text, 2)
    if score and entry.familiarity not in (None, score["familiarity"]) and not told["caveat"]:
        lines += wrapped("An override, of it or its lemma, moves the score across the line.", 2)
    return lines + wrapped(told["caveat"] or "", 2)


def anagrams(
    letters: Annotated[str | None, Argument(help="Without them, the largest groups.")] = None,
    limit: Annotated[int, Option(min=1, help="How many of the largest groups.")] = 10,
    lists: ListsOption = None,
    json: Json = False,
) -> None:
    """Show an anagram group, or the largest groups."""
    release = open_lists(lists)
    if letters is None:
        keys = sorted(release.groups, key=lambda key: (-len(release.groups[key]), key))[:limit]
    elif is_letters(folded := fold(letters)):
        keys = [anagram_key(folded)]
    else:
        raise InputError(f"{letters} is not a run of letters. Try `fives anagrams least`.")
    groups = {key: release.anagrams(key) for key in keys}
    if json:
        show_json([{"letters": key, "words": words} for key, words in groups.items()])
    elif letters is None:
        targets = set(release.targets)
        for words in groups.values():
            names = [w.upper() if w in targets else w for w in release.by_familiarity(words)]
            show([(f"{len(words):>3}  ", "bold"), " ".join(names)])
        show("", "Targets are in capitals.")
    elif words := groups[keys[0]]:
        show(*aligned(_members(release, words)))
    else:
        complaint = release.folder.shape.complaint(folded)
        why = f": {folded.upper()} {complaint}" if complaint else ""
        show(f"No accepted word has these letters{why}.")


def list_words(
    which: Annotated[Role, Argument(case_sensitive=False)],
    format: Annotated[Format, Option(case_sensitive=False, help="Words, or a table.")] = Format.txt,
    tier: Annotated[list[str] | None, Option(help="Keep these tiers.")] = None,
    tag: Annotated[list[str] | None, Option(help="Keep words with all of these tags.")] = None,
    no_tag: Annotated[list[str] | None, Option(help="Drop words with any of these tags.")] = None,
    pattern: Annotated[str, Option(help="Letters, . for any one and * for any run.")] = "*",
    has: Annotated[str, Option(metavar="LETTERS", help="Letters that must be present.")] = "",
    lacks: Annotated[str, Option(metavar="LETTERS", help="Letters that must be absent.")] = "",
    lists: ListsOption = None,
    json: Json = False,
) -> None:
    """Filter and export the targets or the guesses."""
    release = open_lists(lists)
    entries = select(
        map(release.lookup, release.targets if which is Role.targets else release.guesses),
        tiers=split_choices(tier),
        tags=split_choices(tag),
        without_tags=split_choices(no_tag),
        pattern=pattern,
        has=has,
        lacks=lacks,
    )
    if json or format is Format.json:
        show_json(list(map(record, entries)))
    elif format is Format.csv:
        show_text(entries_csv(entries).decode())
    else:
        show(*(entry.word for entry in entries))


def entries_csv(entries: Iterable[Entry]) -> bytes:
    from fives.formats.text import csv_bytes

    rows = (
        (record(e) | {"word": printable(e.word), "tags": " ".join(e.tags)}).values()
        for e in entries
    )
    return csv_bytes(chain([_FIELDS], rows))


COMMANDS: Commands = {
    "word": (word, "word spine", "word henry --explain", "word --json < words.txt"),
    "anagrams": (anagrams, "anagrams least", "anagrams --limit 20"),
    "list": (
        list_words,
        "list targets --tier everyday --no-tag plural",
        "list guesses --pattern 'cr..h' --lacks a --format csv",
    ),
}
