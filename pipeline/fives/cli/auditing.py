"""`audit`."""

import json as jsonlib
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from fives.cli import options
from fives.cli.lookup import entries_csv, record
from fives.cli.options import Column, Commands, Everything, Json, ListsOption, Role
from fives.cli.output import progress, show, show_text, tell, warn, word_run, wrapped
from fives.errors import InputError
from fives.files import check_writable, lines_bytes, write_file
from fives.lexicon.codes import REASONS, SHAPE_FAULTS
from fives.lexicon.judge import Judge
from fives.lexicon.locate import open_lists
from fives.lexicon.query import check_choices
from fives.lexicon.release import Entry
from fives.spelling import Word
from fives.wording import counted

if TYPE_CHECKING:
    from fives.lexicon.audit import Audit

_SHOWN = 36


def audit(
    file: Annotated[Path, Argument(help="A word list in any usual form; - is standard input.")],
    role: Annotated[Role, Option("--as", help="What the words are for.")] = Role.targets,
    length: options.Length = None,
    any_length: Annotated[bool, Option("--any-length", help="Judge words of any shape.")] = False,
    allow_repeats: options.AllowRepeats = False,
    dialect: options.DialectOption = None,
    no_plurals: options.NoPlurals = False,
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
    from fives.formats.wordfile import read_words
    from fives.lexicon import audit as auditor

    fatal = options.split_choices(fail_on)
    check_choices("kind of fault", fatal, [*auditor.FAULTS, "any"])
    for out in filter(None, (clean, csv)):
        check_writable(out)
        if out.exists() and file.exists() and out.samefile(file):
            raise InputError(f"{out} is the list being audited. Name another file to write.")
    changes = options.shape_changes(length, allow_repeats, dialect, no_plurals, threshold)
    changes |= {"targets.plurals": False} if "plural" in fatal else {}
    release, words = open_lists(lists), read_words(file, column)
    if note := words.skipped_note():
        warn(note)

    def run_rules() -> dict[Word, Entry]:
        with progress("Running the rules"):
            from fives.stages.judge import entries, pipeline_of

            return entries(pipeline_of(release, words.counts, changes).table("tag"))

    judge = Judge(release, changes, run_rules, any_length=any_length)
    result = auditor.audit(words, judge, as_targets=role is Role.targets)

    if clean:
        write_file(clean, lines_bytes(result.sound))
        tell(f"Wrote {counted(len(result.sound), 'word')} to {clean}")
    if csv:
        write_file(csv, entries_csv(map(judge.verdict, words.counts)))
    if json:
        _show_json(result, judge, role)
    else:
        _show_summary(result, role, None if everything else _SHOWN)
    if result.advice:
        warn(f"Much of this list fails on shape alone. Try again with {result.advice}.")
    found = [*result.faults, *result.shape_aside]
    if failed := [kind for kind in dict.fromkeys(found) if kind in fatal or "any" in fatal]:
        tell(f"the list has {', '.join(failed)}.", "Failed", "bold red")
        raise Exit(1)


def _show_summary(result: "Audit", role: Role, most: int | None) -> None:
    total, sound = len(result.file.counts), len(result.sound)
    show(f"{result.file.path}: {counted(total, 'word')} judged as {role}; {sound:,} sound.")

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


def _show_json(result: "Audit", judge: Judge, role: Role) -> None:
    """A word a line, written as it goes, since a list can run to millions."""
    summary = {
        "as": role.value,
        "words": len(result.file.counts),
        "sound": len(result.sound),
        "faults": {kind: len(words) for kind, words in result.faults.items()},
        "duplicates": result.file.duplicates,
        "skipped": +result.file.skipped,
        "missing": result.missing,
        "suggested_options": result.advice,
    }

    def line(word: Word) -> str:
        fields = record(judge.verdict(word))
        if fields["reason"] in SHAPE_FAULTS:
            fields["shape_aside"] = record(judge.shape_aside(word))
        return jsonlib.dumps(fields)

    lines, comma = map(line, result.file.counts), ""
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
