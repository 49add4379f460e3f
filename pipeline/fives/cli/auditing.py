"""`audit`."""

from pathlib import Path
from typing import Annotated, NamedTuple

from typer import Argument, Exit, Option

from fives.auditing.findings import FAULTS
from fives.auditing.gate import Audited, audit_file
from fives.cli import findings, options
from fives.cli.choosing import open_cut
from fives.cli.entries import entries_csv
from fives.cli.options import Column, Commands, Json, Key, ListsOption, Role
from fives.cli.output import show, tell, warn
from fives.errors import InputError
from fives.files import is_stream, write_file
from fives.formats import mending, writing
from fives.formats.reading import read_content, read_words
from fives.formats.text import STDIN
from fives.guard import guard
from fives.lexicon.query import check_choices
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
    audits = [audit_file(read_words(f, column, key), cut, as_targets=as_targets) for f in files]
    mends = [_mend(audited, dropped) if fix else None for audited in audits]
    failed = False
    for place, (audited, mended) in enumerate(zip(audits, mends, strict=True)):
        file = audited.file
        for note in file.notes(duplicates=not audited.findings.foreign):
            warn(note)
        _write(audited, dropped, clean, csv)
        if report:
            from fives.report.page import audit_page

            write_file(report, audit_page(audited, len(mended.removed) if mended else 0).encode())
            tell(f"Wrote {report}")
        if mended and mended.removed:
            write_file(file.path, mended.content)
        named = audited.findings.having({*fatal, *dropped} - {"any"})
        if json:
            findings.show_json(audited, named, role, mended)
        else:
            show(*([""] if place else []))
            if mended:
                findings.show_removed(file, mended)
            else:
                findings.show_summary(audited, named, role, everything=everything)
        _remark(audited, mended)
        left = audited
        if mended and mended.removed and fatal:
            again = read_content(file.path, mended.content, file.choice)
            left = audit_file(again, cut, as_targets=as_targets)
        failed |= _fails(left, fatal)
    if failed:
        raise Exit(1)
    for audited in audits:
        if fatal and audited.not_english:
            raise InputError(f"{audited.not_english} So --fail-on cannot pass it.")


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


def _mend(audited: Audited, dropped: list[str]) -> mending.Mended:
    audited.check_fixable(dropped)
    words, duplicates = audited.to_drop(dropped)
    return mending.without(audited.file, words, duplicates=duplicates)


def _write(audited: Audited, dropped: list[str], clean: Path | None, csv: Path | None) -> None:
    if clean:
        unwanted = audited.to_drop(dropped)[0]
        kept = [word for word in audited.file.counts if word not in unwanted]
        write_file(clean, writing.as_named(kept, clean))
        tell(f"Wrote {counted(len(kept), 'word')} to {clean}")
    if csv:
        write_file(csv, entries_csv(map(audited.findings.cut.entry, audited.file.counts)))


def _remark(audited: Audited, mended: mending.Mended | None) -> None:
    if mended and mended.removed:
        warn(
            "Later words have moved up. A game that picks its daily word by position will "
            "shift; `fives schedule` writes dated answers that do not."
        )
    if audited.not_english:
        warn(audited.not_english)
    elif audited.shape_advice and not mended:
        warn(audited.shape_advice)


def _fails(audited: Audited, fatal: list[str]) -> bool:
    file, unread = audited.file, audited.unread_offences(fatal)
    if kinds := audited.findings.having(fatal):
        tell(f"the list has {', '.join(kinds)}. ({file.path})", "Failed", "bold red")
    for (kind, _), line in zip(unread, file.lines([item for _, item in unread]), strict=True):
        tell(
            f"{file.path}:{line} has {kind}, outside the words that were read.",
            "Failed",
            "bold red",
        )
    return bool(kinds or unread)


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
