"""`audit`."""

from pathlib import Path
from typing import Annotated, NamedTuple

from typer import Argument, Exit, Option

from fives.auditing.findings import FAULTS, Findings, audit_file
from fives.auditing.gate import gate, scan_only
from fives.auditing.plan import Plan, faulty, plan
from fives.cli import findings, options
from fives.cli.choosing import open_cut
from fives.cli.entries import entries_csv
from fives.cli.options import Column, Commands, Encoding, Json, Key, ListsOption, Role
from fives.cli.output import show, tell, warn
from fives.errors import FivesError, InputError
from fives.files import is_stream, update_files, write_file
from fives.formats import writing
from fives.formats.items import Choice
from fives.formats.reading import Unchosen
from fives.formats.text import STDIN
from fives.guard import guard
from fives.lexicon.query import check_choices
from fives.lexicon.wordfile import WordFile, read_words
from fives.wording import counted

Kinds = list[str] | None


def audit(
    files: Annotated[
        list[Path], Argument(metavar="FILE...", help="Word lists, as saved; - is standard input.")
    ],
    role: Annotated[Role, Option("--as", help="What the words are for.")] = Role.targets,
    length: options.Length = None,
    any_length: options.AnyLength = False,
    allow_repeats: options.AllowRepeats = False,
    dialect: options.DialectOption = None,
    no_plurals: options.NoPlurals = False,
    no_tag: options.NoTag = None,
    family: options.Family = False,
    threshold: options.Threshold = None,
    column: Column = None,
    key: Key = None,
    encoding: Encoding = None,
    fix: Annotated[bool, Option("--fix", help="Remove the faulty entries, in place.")] = False,
    drop: Annotated[
        Kinds, Option(metavar="KINDS", help="What --fix and --clean remove. Default: any fault.")
    ] = None,
    clean: Annotated[Path | None, Option(metavar="FILE", help="Write the sound words.")] = None,
    csv: Annotated[Path | None, Option(metavar="FILE", help="Write every verdict.")] = None,
    report: Annotated[
        Path | None, Option(metavar="PAGE", help="Write an HTML page to review the list in.")
    ] = None,
    fail_on: Annotated[
        Kinds, Option(metavar="KINDS", help="Exit 1 on these reason codes, 'duplicate' or 'any'.")
    ] = None,
    everything: Annotated[bool, Option("--all", help="Show every fault.")] = False,
    lists: ListsOption = None,
    json: Json = False,
) -> None:
    """Judge anyone's word list by the rules of the build, and mend it."""
    chosen = options.list_options(locals())
    fatal, dropped = options.split_choices(fail_on), options.split_choices(drop)
    check_choices("kind of fault", [*fatal, *dropped], [*FAULTS, "any"])
    _check_outputs(files, _Outputs(fix, clean, csv, report, json), dropped)
    if any_length:
        chosen["length"] = None
    if "plural" in fatal:
        chosen["plurals"] = False
    cut, as_targets = open_cut(lists, chosen), role is Role.targets
    # Everything that can be refused is, before anything is written.
    try:
        read = [read_words(path, Choice(column, key, encoding)) for path in files]
    except Unchosen as question:
        file = WordFile(question.document)
        if (verdict := scan_only(file, cut, fatal, as_targets=as_targets)).fails:
            findings.show_verdict(file, verdict)
            raise FivesError(str(question)) from None
        raise
    audits = [(file, audit_file(file, cut, as_targets=as_targets)) for file in read]
    plans = [plan(file, found, dropped) if fix else None for file, found in audits]
    verdicts = []
    for place, ((file, found), mend) in enumerate(zip(audits, plans, strict=True)):
        for note in file.notes():
            warn(note)
        _write(file, found, dropped, clean, csv)
        if report:
            from fives.report.page import audit_page

            write_file(report, audit_page(file, found, len(mend.edits) if mend else 0).encode())
            tell(f"Wrote {report}")
        left = file, found
        if mend and mend.edits:
            update_files({file.path: (file.document.content, mend.mended.document.content)}, warn)
            left = mend.mended, audit_file(mend.mended, cut, as_targets=as_targets)
        verdicts.append(verdict := gate(*left, fatal))
        named = found.having({*fatal, *dropped} - {"any"})
        if json:
            findings.show_json(file, found, named, role, mend, verdict)
        else:
            show(*([""] if place else []))
            if mend:
                findings.show_removed(file, mend)
            else:
                findings.show_summary(file, found, named, role, everything=everything)
        _remark(file, found, mend)
        findings.show_verdict(file, verdict)
    if any(verdict.fails for verdict in verdicts):
        raise Exit(1)
    for doubt in filter(None, (verdict.doubt for verdict in verdicts)):
        raise InputError(f"{doubt} So --fail-on cannot pass it.")


class _Outputs(NamedTuple):
    fix: bool
    clean: Path | None
    csv: Path | None
    report: Path | None
    json: bool


def _check_outputs(files: list[Path], wanted: _Outputs, dropped: list[str]) -> None:
    if len(files) > 1 and (wanted.clean or wanted.csv or wanted.report or wanted.json):
        raise InputError(
            "--clean, --csv, --report and --json are for one list. Audit one file at a time."
        )
    if dropped and not (wanted.fix or wanted.clean):
        raise InputError("--drop says what --fix or --clean removes. Give one of those too.")
    if wanted.clean:
        writing.check_name(wanted.clean)
    guard([wanted.clean, wanted.csv, wanted.report], files)
    if wanted.fix:
        if any(file == STDIN or is_stream(file) for file in files):
            raise InputError("--fix mends a file in place, and a pipe is none. Use --clean.")
        guard(file for file in files if file.exists())


def _write(
    file: WordFile, found: Findings, dropped: list[str], clean: Path | None, csv: Path | None
) -> None:
    if clean:
        unwanted = faulty(file, found, dropped)
        kept = list(dict.fromkeys(w for n, w in enumerate(file.each) if n not in unwanted))
        write_file(clean, writing.as_named(kept, clean))
        tell(f"Wrote {counted(len(kept), 'word')} to {clean}")
    if csv:
        write_file(csv, entries_csv(map(found.cut.entry, file.counts)))


def _remark(file: WordFile, found: Findings, mend: Plan | None) -> None:
    if mend and mend.edits:
        warn(
            "Later words have moved up. A game that picks its daily word by position will "
            "shift; `fives schedule` writes dated answers that do not."
        )
    if not mend and (warning := found.warning(file)):
        warn(warning)


COMMANDS: Commands = {
    "audit": (
        audit,
        "audit answers.txt",
        "audit answers.txt --report answers.html",
        "audit src/wordlist.ts --allow-repeats --fix",
        "audit party.json --any-length --drop slur,sensitive --fix",
        "audit words.js --key ALLOWED --as guesses --fail-on slur,proper-name",
    ),
}
