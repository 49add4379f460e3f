"""`audit`."""

import json as jsonlib
from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Exit, Option

from fives.cli import options
from fives.cli.lookup import entries_csv, record
from fives.cli.options import Column, Commands, Everything, Json, ListsOption, Role
from fives.cli.output import counted, progress, show, show_text, tell, warn, word_run, wrapped
from fives.errors import InputError
from fives.files import check_writable, lines_bytes, write_file
from fives.lexicon.codes import REASONS
from fives.lexicon.locate import open_lists
from fives.lexicon.query import check_choices
from fives.lexicon.release import Entry, Lists
from fives.lexicon.shape import Shape, Word, is_letters

if TYPE_CHECKING:
    from fives.lexicon.audit import Audit

Verdict = Callable[[Word], Entry]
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
    from fives.lexicon import audit as auditor
    from fives.lexicon.wordfile import read_words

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

    judge = _Judge(release, changes, words.counts, any_length)
    result = auditor.audit(words, judge.verdict, judge.targets(), as_targets=role is Role.targets)
    misshapen = [word for kind in auditor.SHAPE_FAULTS for word in result.faults.get(kind, ())]
    advice = auditor.suggest_shape(words.counts, judge.shape) if misshapen else None
    otherwise = defaultdict(list)
    for entry in map(judge.shape_aside, misshapen):
        if entry.reason and (role is Role.targets or entry.status == "rejected"):
            otherwise[entry.reason].append(entry.word)

    if clean:
        write_file(clean, lines_bytes(result.sound))
        tell(f"Wrote {counted(len(result.sound), 'word')} to {clean}")
    if csv:
        write_file(csv, entries_csv(map(judge.verdict, words.counts)))
    if json:
        _show_json(result, judge, role, advice)
    else:
        _show_summary(result, role, otherwise, None if everything else _SHOWN)
    if advice:
        warn(f"Much of this list fails on shape alone. Try again with {advice}.")
    found = [*result.faults, *otherwise]
    if failed := [kind for kind in dict.fromkeys(found) if kind in fatal or "any" in fatal]:
        tell(f"the list has {', '.join(failed)}.", "Failed", "bold red")
        raise Exit(1)


class _Judge:
    """Answers from the release where it can, and by running the rules where it cannot."""

    def __init__(
        self, release: Lists, changes: dict[str, Any], words: Iterable[Word], any_length: bool
    ) -> None:
        self._release, self._changes, self._words = release, changes, words
        built = release.folder.shape
        asked = Shape(
            changes.get("shape.length", built.length),
            changes.get("shape.allow_repeats", built.allow_repeats),
        )
        self.shape = None if any_length else asked
        self._judged: dict[Word, Entry] | None = None

    def verdict(self, word: Word) -> Entry:
        if self.shape and not self._changes:
            return self._release.lookup(word)
        if fault := self.shape.fault(word) if self.shape else None:
            return Entry(word=word, status="rejected", reason=fault)
        return self.shape_aside(word)

    def shape_aside(self, word: Word) -> Entry:
        if not self._changes and not self._release.folder.shape.fault(word):
            return self._release.lookup(word)
        unknown = "not-in-dictionary" if is_letters(word) else "not-letters"
        return self._rules().get(word) or Entry(word=word, status="rejected", reason=unknown)

    def targets(self) -> Iterable[Entry]:
        if self.shape and not self._changes:
            return map(self._release.lookup, self._release.targets)
        return (
            entry
            for word, entry in self._rules().items()
            if entry.status == "target" and not (self.shape and self.shape.fault(word))
        )

    def _rules(self) -> dict[Word, Entry]:
        if self._judged is None:
            with progress("Running the rules"):
                from fives.stages.judge import entries, pipeline_of

                pipeline = pipeline_of(self._release, self._words, self._changes)
                self._judged = entries(pipeline.table("tag"))
        return self._judged


def _show_summary(
    result: "Audit", role: Role, otherwise: dict[str, list[Word]], most: int | None
) -> None:
    total, sound = len(result.file.counts), len(result.sound)
    show(f"{result.file.path}: {counted(total, 'word')} judged as {role}; {sound:,} sound.")

    def section(title: str, style: str, meaning: str, words: list[Word]) -> None:
        if words:
            show("", [(title, style), f" {len(words):,}: {meaning}"], *word_run(words, most))

    for kind in dict.fromkeys([*REASONS, *result.faults]):
        meaning = REASONS[kind].meaning if kind in REASONS else "listed more than once"
        section(kind, "bold red", meaning, result.faults.get(kind, []))
        section(kind, "bold red", "among those of the wrong shape", otherwise.get(kind, []))
    if role is Role.targets and "plural" not in result.faults:
        section("plurals", "bold", "fair, but --no-plurals would count them", result.plurals)
    section("missing", "bold", "familiar words that the list lacks", result.missing)
    if not result.faults:
        show("", *wrapped("No faults."))


def _show_json(result: "Audit", judge: _Judge, role: Role, advice: str | None) -> None:
    """A word a line, written as it goes, since a list can run to millions."""
    summary = {
        "as": role.value,
        "words": len(result.file.counts),
        "sound": len(result.sound),
        "faults": {kind: len(words) for kind, words in result.faults.items()},
        "duplicates": result.file.duplicates,
        "skipped": +result.file.skipped,
        "missing": result.missing,
        "suggested_options": advice,
    }

    def line(word: Word) -> str:
        fields = record(judge.verdict(word))
        if fields["reason"] in ("wrong-length", "repeated-letter"):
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
