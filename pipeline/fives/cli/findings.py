"""What `audit` prints."""

import json
import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import asdict
from itertools import chain, islice, pairwise

from fives.auditing.audited import Audited, Place
from fives.auditing.gate import Verdict
from fives.auditing.plan import Edit, Plan
from fives.auditing.spellings import rival_spellings
from fives.cli.difficulty import columns, hardest_lines
from fives.cli.entries import Columns, record_with_shape_aside
from fives.common.errors import sample
from fives.common.wording import counted
from fives.terminal import Span, aligned, show, show_aside, show_text, tell, warn, word_run

_FAULTS_SHOWN = 12
_OTHERS_SHOWN = 36
_LONGEST_SHOWN = 60
_DONE = {
    "remove": "removed",
    "swap": "swapped",
    "respell": "respelt",
    "add": "added",
    "leave": "left",
}
_DIFF_STYLES = {"+": "green", "-": "red", "@": "cyan"}


def show_summary(audited: Audited, *, everything: bool) -> None:
    file, findings, game = audited.file, audited.findings, audited.job.game
    total, sound = len(file.counts), len(findings.sound)
    show(f"{file.path}: {counted(total, 'word')} judged as {game.role}; {sound:,} sound.")
    faults, most = (
        audited.faults({"any", *game.fail_on, *game.drop}),
        None if everything else _FAULTS_SHOWN,
    )
    for kind, positions in faults.items():
        # What can still be mended comes first.
        shown = sorted(positions, key=lambda position: position < audited.days_played)[:most]
        past = sum(position < audited.days_played for position in positions)
        count = f"{len({file.each[n] for n in positions}):,}" + (
            f" ({past:,} past)" if past else ""
        )
        rows = [_place(audited, place, kind) for place in audited.places(shown)]
        show(
            "",
            [(kind, "bold red"), f" {count}: {findings.meaning(kind)}"],
            *aligned(rows, indent=2),
        )
        if len(shown) < len(positions):
            show(f"  ... and {len(positions) - len(shown):,} more; --all shows them")
    others = {"missing": ("familiar words that the list lacks", findings.missing)}
    if game.as_targets and "plural" not in faults:
        others = {"plurals": ("fair, but --no-plurals would count them", findings.plurals)} | others
    for title, (meaning, words) in others.items():
        if words and not findings.foreign:
            heading: list[Span] = [(title, "bold"), f" {len(words):,}: {meaning}"]
            show("", heading, *word_run(words, _OTHERS_SHOWN))
    if not faults:
        show("", "No faults.")
    if game.difficulty:
        show(*hardest_lines(audited.difficulty, audited.rater.rules.title, most))


def further_columns(audited: Audited) -> Columns:
    return columns(audited.file.counts, audited.difficulty) if audited.job.game.difficulty else {}


def show_edits(audited: Audited, plan: Plan) -> None:
    show(*aligned([_edit(edit) for edit in plan.edits], indent=2))
    _show_ending(audited, plan, show)


def show_diff(audited: Audited, plan: Plan) -> None:
    """Only the diff goes to standard output, so that it can be applied."""
    if sys.stdout.isatty():
        lines = plan.diff.replace("\r\n", "\n").expandtabs(4).split("\n")[:-1]
        show(*((line, _DIFF_STYLES.get(line[:1], "")) for line in lines))
    else:
        show_text(plan.diff)
    _show_ending(audited, plan, show_aside, "With --fix, ")


def show_remarks(audited: Audited, plan: Plan | None) -> None:
    actions = (
        {edit.action for edit in plan.edits if edit.role == audited.job.game.role} if plan else ()
    )
    if "remove" in actions and audited.job.game.as_targets:
        warn("Later words move up, so a game that picks by position shifts. --swap avoids that.")
    if not plan and (warning := audited.findings.warning(audited.file)):
        warn(warning)
    if rivals := rival_spellings(audited):
        pairs = (f"{word.upper()} ({other.upper()})" for word, other in rivals.items())
        warn(f"The other spelling of these answers is a wrong guess: {sample(pairs, 40)}.")


def show_verdict(audited: Audited, verdict: Verdict) -> None:
    path = audited.file.path
    if verdict.kinds:
        tell(f"the list has {', '.join(verdict.kinds)}. ({path})", "Failed", "bold red")
    for line, word, kind in verdict.outside:
        said = f"{path}:{line} has {kind}, {_short(word).upper()}"
        tell(f"{said}, outside the list that was judged.", "Failed", "bold red")


def show_json(audited: Audited, plan: Plan | None, verdict: Verdict, *, written: bool) -> None:
    """A word a line, written as it goes, since a list can run to millions."""
    file, findings, game = audited.file, audited.findings, audited.job.game
    faults = audited.faults({"any", *game.fail_on, *game.drop})
    lines = file.lines_of({file.each[n] for n in chain(*faults.values())})
    own = [edit for edit in plan.edits if edit.role == game.role] if plan else []
    unguessable = {"unguessable": len(faults["unguessable"])} if "unguessable" in faults else {}
    summary = {
        "as": game.role,
        "words": len(file.counts),
        "sound": len(findings.sound),
        "faults": {kind: len(words) for kind, words in findings.faults.items()} | unguessable,
        "duplicates": findings.faults.get("duplicate", []),
        "skipped": +file.document.report.skipped,
        "missing": findings.missing,
        "suggested_options": findings.advice,
        "english": not findings.foreign,
        "lines": {
            k: {file.each[n]: lines[file.each[n]] for n in some} for k, some in faults.items()
        },
        "removed": [{"line": e.line, "word": e.word} for e in own if e.action == "remove"]
        if written
        else None,
        "outside": [found._asdict() for found in verdict.outside],
        "days": game.start
        and [
            {
                "date": place.date,
                "line": place.line,
                "word": place.word,
                "kind": kind,
                "past": place.is_past,
            }
            for kind, positions in faults.items()
            for place in audited.places(positions)
        ],
        "other_spellings": rival_spellings(audited),
        "edits": plan and list(map(asdict, plan.edits)),
        "left": plan and list(map(asdict, plan.left)),
        "counts": plan and _counts([*own, *plan.left]),
        "diff": plan.diff if plan and not written else None,
    }
    entries, more = map(findings.wordlist.entry, file.counts), further_columns(audited)
    rows = (json.dumps(record_with_shape_aside(findings.wordlist, e, more)) for e in entries)
    comma = ""
    show_text('{"words": [\n')
    while chunk := ",\n".join(islice(rows, 10_000)):
        show_text(comma + chunk)
        comma = ",\n"
    show_text(f'\n],\n"summary": {json.dumps(summary, default=str)}}}\n')


def _show_ending(audited: Audited, plan: Plan, say: Callable[..., None], mood: str = "") -> None:
    game, each = audited.job.game, audited.file.each
    for note in dict.fromkeys(edit.note for edit in plan.left):
        rows = [_edit(edit) for edit in plan.left if edit.note == note]
        say("", f"Left, as {note}:", *aligned(rows, indent=2))
    past = {
        n
        for some in audited.faults(game.drop or ["any"]).values()
        for n in some
        if n < audited.days_played
    }
    if past:
        say(f"Past days never change, and keep {counted(len(past), 'fault')}.")
    if any(edit.action == "swap" for edit in plan.edits) and all(a <= b for a, b in pairwise(each)):
        say("The answers were in alphabetical order, and a swap does not keep to it.")
    own = [edit for edit in (*plan.edits, *plan.left) if edit.role == game.role]
    if audited.guesses:
        counts = _counts([edit for edit in plan.edits if edit.role != game.role])
        gained = counted(counts["added"], "guess", "guesses")
        say(f"{mood}{audited.guesses.file.path} gains {gained} and loses {counts['removed']:,}.")
    totals = ", ".join(f"{count:,} {done}" for done, count in _counts(own).items())
    say(f"{mood}{audited.file.path}: {totals}.")


def _counts(edits: list[Edit]) -> dict[str, int]:
    counts = Counter[str](edit.action for edit in edits)
    return {done: counts[action] for action, done in _DONE.items()}


def _edit(edit: Edit) -> list[Span]:
    what = f"{_short(edit.word)} -> {edit.new}" if edit.new else _short(edit.word)
    when = f"{edit.date}  " if edit.date else ""
    return [
        (f"{edit.path}:{edit.line}", "dim"),
        what,
        (f"{when}{_DONE[edit.action]}: {edit.reason}", "dim"),
    ]


def _place(audited: Audited, place: Place, kind: str) -> list[Span]:
    when = [(f"{place.date}{'  past' * place.is_past}", "dim")] if place.date else []
    why = filter(None, [audited.findings.detail(kind, place.word)])
    return [(f"{audited.file.path}:{place.line}", "dim"), _short(place.word), *when, *why]


def _short(word: str) -> str:
    return word if len(word) <= _LONGEST_SHOWN else f"{word[: _LONGEST_SHOWN - 3]}..."
