"""`audit`."""

import json as jsonlib
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from fives.cli import options
from fives.cli.choosing import open_cut
from fives.cli.entries import entries_csv, record_with_shape_aside
from fives.cli.options import Column, Commands, Everything, Json, ListsOption, Role
from fives.cli.output import show, show_text, tell, warn, word_run, wrapped
from fives.errors import InputError
from fives.files import check_writable, lines_bytes, write_file
from fives.lexicon.codes import REASONS
from fives.lexicon.cut import Cut
from fives.lexicon.query import check_choices
from fives.spelling import Word
from fives.wording import counted

if TYPE_CHECKING:
    from fives.formats.reading import WordFile
    from fives.lexicon.audit import Findings

_SHOWN = 36


def audit(
    file: Annotated[Path, Argument(help="A word list in any usual form; - is standard input.")],
    role: Annotated[Role, Option("--as", help="What the words are for.")] = Role.targets,
    length: options.Length = None,
    any_length: options.AnyLength = False,
    allow_repeats: options.AllowRepeats = False,
    dialect: options.DialectOption = None,
    no_plurals: options.NoPlurals = False,
    no_tag: options.NoTag = None,
    threshold: options.Threshold = None,
    column: Column = None,
    clean: Annotated[Path | None, Option(metavar="FILE", help="Write the sound words.")] = None,
    csv: Annotated[Path | None, Option(metavar="FILE", help="Write every verdict.")] = None,
    fail_on: Annotated[
        list[str] | None,
        Option(metavar="KINDS", help="Exit 1 on these reason codes, 'duplicate' or 'any'."),
    ] = None,
    everything: Everything = False,
    lists: ListsOption = None,
    json: Json = False,
) -> None:
    """Judge anyone's word list by the rules of the build."""
    chosen = options.list_options(locals())
    from fives.formats.reading import read_words
    from fives.lexicon import audit as auditor

    fatal = options.split_choices(fail_on)
    check_choices("kind of fault", fatal, [*auditor.FAULTS, "any"])
    for out in filter(None, (clean, csv)):
        check_writable(out)
        if out.exists() and file.exists() and out.samefile(file):
            raise InputError(f"{out} is the list being audited. Name another file to write.")
    if any_length:
        chosen["length"] = None
    if "plural" in fatal:
        chosen["plurals"] = False
    judge, words = open_cut(lists, chosen), read_words(file, column)
    if note := words.skipped_note():
        warn(note)
    result = auditor.audit(words.counts, judge, as_targets=role is Role.targets)

    if clean:
        write_file(clean, lines_bytes(result.sound))
        tell(f"Wrote {counted(len(result.sound), 'word')} to {clean}")
    if csv:
        write_file(csv, entries_csv(map(judge.entry, words.counts)))
    if json:
        _show_json(result, words, judge, role)
    else:
        _show_summary(result, words, role, None if everything else _SHOWN)
    if result.advice:
        warn(f"Much of this list fails on shape alone. Try again with {result.advice}.")
    found = [*result.faults, *result.shape_aside]
    if failed := [kind for kind in dict.fromkeys(found) if kind in fatal or "any" in fatal]:
        tell(f"the list has {', '.join(failed)}.", "Failed", "bold red")
        raise Exit(1)


def _show_summary(result: "Findings", file: "WordFile", role: Role, most: int | None) -> None:
    total, sound = len(file.counts), len(result.sound)
    show(f"{file.path}: {counted(total, 'word')} judged as {role}; {sound:,} sound.")

    def section(title: str, style: str, meaning: str, words: list[Word]) -> None:
        if words:
            show("", [(title, style), f" {len(words):,}: {meaning}"], *word_run(words, most))

    for kind in dict.fromkeys([*REASONS, *result.faults]):
        meaning = REASONS[kind].meaning if kind in REASONS else "listed more than once"
        section(kind, "bold red", meaning, result.faults.get(kind, []))
        section(
            kind, "bold red", "among those of the wrong shape", result.shape_aside.get(kind, [])
        )
    if role is Role.targets and "plural" not in result.faults:
        section("plurals", "bold", "fair, but --no-plurals would count them", result.plurals)
    section("missing", "bold", "familiar words that the list lacks", result.missing)
    if not result.faults:
        show("", *wrapped("No faults."))


def _show_json(result: "Findings", file: "WordFile", judge: Cut, role: Role) -> None:
    """A word a line, written as it goes, since a list can run to millions."""
    summary = {
        "as": role.value,
        "words": len(file.counts),
        "sound": len(result.sound),
        "faults": {kind: len(words) for kind, words in result.faults.items()},
        "duplicates": file.duplicates,
        "skipped": +file.skipped,
        "missing": result.missing,
        "suggested_options": result.advice,
    }

    def line(word: Word) -> str:
        return jsonlib.dumps(record_with_shape_aside(judge, judge.entry(word)))

    lines, comma = map(line, file.counts), ""
    show_text('{"words": [\n')
    while chunk := ",\n".join(islice(lines, 10_000)):
        show_text(comma + chunk)
        comma = ",\n"
    show_text(f'\n],\n"summary": {jsonlib.dumps(summary)}}}\n')


COMMANDS: Commands = {
    "audit": (
        audit,
        "audit answers.txt",
        "audit wordle.csv --allow-repeats --no-plurals --clean fair.txt",
        "audit allowed.json --as guesses --fail-on slur,proper-name",
    ),
}
