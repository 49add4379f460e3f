"""What `audit` prints."""

import json
from collections.abc import Mapping
from itertools import chain, islice

from fives.auditing.findings import Findings
from fives.auditing.gate import Verdict
from fives.auditing.plan import Plan
from fives.cli.entries import record_with_shape_aside
from fives.cli.options import Role
from fives.cli.output import Span, aligned, show, show_text, tell, word_run
from fives.lexicon.wordfile import WordFile
from fives.spelling import Word
from fives.wording import counted

Kinds = Mapping[str, list[Word]]

_FAULTS_SHOWN = 12
_OTHERS_SHOWN = 36
_LONGEST_SHOWN = 60


def show_summary(
    file: WordFile, findings: Findings, named: Kinds, role: Role, *, everything: bool
) -> None:
    """`named` has the words of the kinds that were asked about."""
    total, sound = len(file.counts), len(findings.sound)
    show(f"{file.path}: {counted(total, 'word')} judged as {role}; {sound:,} sound.")
    kinds, most = findings.by_kind(named), None if everything else _FAULTS_SHOWN
    lines = file.lines_of({word for words in kinds.values() for word in words[:most]})
    for kind, words in kinds.items():
        meaning = "listed more than once" if kind == "duplicate" else findings.cut.meaning(kind)
        places = [
            _place(file, line, word)
            for word in words[:most]
            for line in (lines[word][1:] if kind == "duplicate" else lines[word])[:most]
        ]
        show("", [(kind, "bold red"), f" {len(words):,}: {meaning}"], *aligned(places, indent=2))
        if most and len(words) > most:
            show(f"  ... and {len(words) - most:,} more; --all shows them")
    others = {"missing": ("familiar words that the list lacks", findings.missing)}
    if role is Role.targets and "plural" not in kinds:
        others = {"plurals": ("fair, but --no-plurals would count them", findings.plurals)} | others
    for title, (meaning, words) in others.items():
        if words and not findings.foreign:
            heading: list[Span] = [(title, "bold"), f" {len(words):,}: {meaning}"]
            show("", heading, *word_run(words, _OTHERS_SHOWN))
    if not kinds:
        show("", "No faults.")


def show_removed(file: WordFile, mended: Plan) -> None:
    if not mended.edits:
        show(f"{file.path}: nothing to remove.")
        return
    places = [_place(file, line, word) for line, word, _ in mended.edits]
    entries = counted(len(places), "entry", "entries")
    show(f"Removed {entries}:", *aligned(places, indent=2))
    if len(places) > _FAULTS_SHOWN:  # the heading has scrolled away
        show(f"That is {entries} out of {file.path}.")


def show_verdict(file: WordFile, verdict: Verdict) -> None:
    if verdict.within:
        tell(f"the list has {', '.join(verdict.within)}. ({file.path})", "Failed", "bold red")
    for line, word, kind in verdict.outside:
        said = f"{file.path}:{line} has {kind}, {word[:_LONGEST_SHOWN].upper()}"
        tell(f"{said}, outside the list that was judged.", "Failed", "bold red")


def show_json(
    file: WordFile,
    findings: Findings,
    named: Kinds,
    role: Role,
    mended: Plan | None,
    verdict: Verdict,
) -> None:
    """A word a line, written as it goes, since a list can run to millions."""
    kinds = findings.by_kind(named)
    lines = file.lines_of(set(chain(*kinds.values())))
    summary = {
        "as": role.value,
        "words": len(file.counts),
        "sound": len(findings.sound),
        "faults": {kind: len(words) for kind, words in findings.faults.items()},
        "duplicates": findings.faults.get("duplicate", []),
        "skipped": +file.document.report.skipped,
        "missing": findings.missing,
        "suggested_options": findings.advice,
        "english": not findings.foreign,
        "lines": {kind: {word: lines[word] for word in words} for kind, words in kinds.items()},
        "removed": mended and [{"line": line, "word": word} for line, word, _ in mended.edits],
        "outside": [found._asdict() for found in verdict.outside],
    }
    entries = map(findings.cut.entry, file.counts)
    rows, comma = (json.dumps(record_with_shape_aside(findings.cut, e)) for e in entries), ""
    show_text('{"words": [\n')
    while chunk := ",\n".join(islice(rows, 10_000)):
        show_text(comma + chunk)
        comma = ",\n"
    show_text(f'\n],\n"summary": {json.dumps(summary)}}}\n')


def _place(file: WordFile, line: int, word: Word) -> list[Span]:
    shown = word if len(word) <= _LONGEST_SHOWN else f"{word[: _LONGEST_SHOWN - 3]}..."
    return [(f"{file.path}:{line}", "dim"), shown]
