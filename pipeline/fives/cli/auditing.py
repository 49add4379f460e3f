"""`audit`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from typer import Argument, Exit, Option

from fives.auditing.audited import Audited, open_audited, to_take_out
from fives.auditing.gate import Verdict, gate
from fives.auditing.job import Game, Job, make_job
from fives.auditing.plan import Plan, make_plan, mended
from fives.cli import findings, options
from fives.cli.entries import entries_csv
from fives.cli.options import (
    SHAPE,
    TASTE,
    Chosen,
    Column,
    Commands,
    Encoding,
    Json,
    Key,
    Role,
    with_options,
)
from fives.common.errors import FivesError, InputError
from fives.common.files import is_stream, write_file
from fives.common.guard import guard
from fives.common.wording import counted
from fives.formats import writing
from fives.formats.reading import Unchosen
from fives.formats.text import STDIN
from fives.lexicon.locate import STANDARD, Lists, load, unused_settings
from fives.lexicon.notice import POINTER
from fives.lexicon.settings import PARAMS
from fives.lexicon.wordfile import WordFile
from fives.terminal import progress, show, tell, warn

Kinds = list[str] | None


def _mending(*names: str, **details: Any) -> Any:
    return Option(*names, rich_help_panel="Mending", **details)


def _game(*names: str, **details: Any) -> Any:
    return Option(*names, rich_help_panel="A live game", **details)


@with_options(*SHAPE, *TASTE)
def audit(
    chosen: Chosen,
    files: Annotated[
        list[Path] | None,
        Argument(metavar="[FILE...]", help="Word lists; - is standard input. Default: game.file."),
    ] = None,
    role: Annotated[Role | None, Option("--as", help="What the words are for.")] = None,
    column: Column = None,
    key: Key = None,
    encoding: Encoding = None,
    fix: Annotated[bool, _mending("--fix", help="Make the edits, in place.")] = False,
    diff: Annotated[bool, _mending("--diff", help="Show the edits, and write nothing.")] = False,
    drop: Annotated[
        Kinds, _mending(metavar="KINDS", help="Which faults to mend. Default: any.")
    ] = None,
    swap: Annotated[
        bool, _mending("--swap", help="Put a sound word in a faulty one's place.")
    ] = False,
    respell: Annotated[
        bool, _mending("--respell", help="Turn COLOUR into COLOR, or the reverse.")
    ] = False,
    add_missing: Annotated[
        bool, _mending("--add-missing", help="Add the words that players would try.")
    ] = False,
    seed: Annotated[int | None, _mending(help="Another seed swaps in other words.")] = None,
    difficulty: Annotated[
        bool, Option("--difficulty", help="Rate the answers; a swap then keeps a day's difficulty.")
    ] = False,
    clean: Annotated[Path | None, _mending(metavar="FILE", help="Write the sound words.")] = None,
    start: options.FirstDay = None,
    guesses: options.GameGuesses = None,
    guesses_key: options.GuessesKey = None,
    overrides: Annotated[
        list[Path] | None, _game(metavar="FILE", help="Your own decisions to keep or drop.")
    ] = None,
    params: Annotated[
        Path | None, _game(metavar="FILE", help="Settings. With no FILE: ./params.yaml.")
    ] = None,
    fail_on: Annotated[
        Kinds, Option(metavar="KINDS", help="Exit 1 on these kinds of fault, or 'any'.")
    ] = None,
    csv: Annotated[Path | None, Option(metavar="FILE", help="Write every verdict.")] = None,
    report: Annotated[
        Path | None, Option(metavar="PAGE", help="Write an HTML page to review the list in.")
    ] = None,
    everything: Annotated[bool, Option("--all", help="Show every fault.")] = False,
    lists: Lists = STANDARD,
    json: Json = False,
) -> None:
    """Judge anyone's word list by the rules of the build, and mend it."""
    given = locals() | chosen | {"lists": lists.name, "language": lists.language}
    own = {name: given.get(name) for name in Game.__struct_fields__}
    chosen = {name: value for name, value in own.items() if value is not False} | chosen
    if "any_length" in chosen:
        chosen["length"] = None
    if not files and not params and Path(PARAMS).is_file():
        params = Path(PARAMS)
    if not params and (note := unused_settings(lists)):
        warn(note)
    release = load(lists.or_as_in(params))
    wanted = _Outputs(fix, diff, clean, csv, report, json, everything)
    named: Sequence[Path | None] = files or (None,)
    jobs = [make_job(path, chosen, release, params, warn) for path in named]
    _check_outputs(jobs, wanted, asked_to_drop=bool(drop))
    # Everything that can be refused is, before anything is written.
    audits = list(map(_open, jobs))
    for audited in (one for one in audits if one.job.game.difficulty):
        with progress("Rating difficulty") as audited.rater.report:
            _ = audited.difficulty
        audited.rater.report = tell
    plans = [make_plan(audited) if fix or diff else None for audited in audits]
    verdicts = []
    for place, (audited, plan) in enumerate(zip(audits, plans, strict=True)):
        show(*([""] if place and not diff else []))
        verdicts.append(_carry_out(audited, plan, wanted, given))
    if (swap or respell or add_missing) and not (fix or diff or report):
        warn("Nothing was changed. --diff shows the edits, and --fix makes them.")
    if any(verdict.fails for verdict in verdicts) or any(plan and plan.left for plan in plans):
        raise Exit(1)
    for doubt in filter(None, (verdict.doubt for verdict in verdicts)):
        raise InputError(f"{doubt} So --fail-on cannot pass it.")


class _Outputs(NamedTuple):
    fix: bool
    diff: bool
    clean: Path | None
    csv: Path | None
    report: Path | None
    json: bool
    everything: bool


def _check_outputs(jobs: list[Job], wanted: _Outputs, *, asked_to_drop: bool) -> None:
    game = jobs[0].game
    if len(jobs) > 1 and (
        wanted.clean or wanted.csv or wanted.report or wanted.json or game.guesses
    ):
        raise InputError(
            "--clean, --csv, --report, --json and --guesses are for one list. "
            "Audit one file at a time."
        )
    if asked_to_drop and not (wanted.fix or wanted.diff or wanted.clean):
        raise InputError("--drop says what --fix, --diff or --clean mends. Give one of those too.")
    if wanted.fix and wanted.diff:
        raise InputError("--diff writes nothing, and --fix writes. Give only one.")
    if wanted.clean:
        writing.check_name(wanted.clean)
    lists = list(
        dict.fromkeys(
            [*(job.path for job in jobs), *([Path(game.guesses)] if game.guesses else [])]
        )
    )
    guard([wanted.clean, wanted.csv, wanted.report], [*lists, *jobs[0].inputs])
    if wanted.fix:
        if any(path == STDIN or is_stream(path) for path in lists):
            raise InputError("--fix mends a file in place, and a pipe is none. Use --clean.")
        guard(job.path for job in jobs if job.path.exists())


def _open(job: Job) -> Audited:
    try:
        return open_audited(job)
    except Unchosen as question:
        unchosen = Audited(job, WordFile(question.document, job.wordlist.language))
        if (verdict := gate(unchosen)).fails:
            findings.show_verdict(unchosen, verdict)
            raise FivesError(str(question)) from None
        raise


def _carry_out(
    audited: Audited, plan: Plan | None, wanted: _Outputs, given: dict[str, Any]
) -> Verdict:
    for note in audited.notes():
        warn(note)
    _write_copies(audited, wanted)
    if wanted.report:
        from fives.report.overview import Rated
        from fives.report.page import audit_page

        game, shape, rated = audited.job.game, audited.job.wordlist.shape, None
        has_rules = game.rules in (None, "wordle") or not shape.allow_repeats
        if game.difficulty or (game.as_targets and has_rules and len(shape.lengths) == 1):
            rated = Rated(audited.rater.rules.title, audited.difficulty)
        fixed = len(plan.edits) if plan and wanted.fix else 0
        write_file(wanted.report, audit_page(audited, _command(given), fixed, rated).encode())
        tell(f"Wrote {wanted.report}")
    if plan and wanted.fix:
        plan.apply(warn)
    now = mended(plan) if plan and wanted.fix else audited
    verdict = gate(now)
    findings.show_remarks(now, plan)
    if wanted.json:
        findings.show_json(audited, plan, verdict, written=wanted.fix)
    elif plan and wanted.diff:
        findings.show_diff(audited, plan)
    elif plan:
        findings.show_edits(audited, plan)
    else:
        findings.show_summary(audited, everything=wanted.everything)
    findings.show_verdict(audited, verdict)
    return verdict


def _write_copies(audited: Audited, wanted: _Outputs) -> None:
    if wanted.clean:
        unwanted = to_take_out(audited.faults(audited.job.game.drop or ["any"]))
        kept = list(
            dict.fromkeys(w for n, w in enumerate(audited.file.copied) if n not in unwanted)
        )
        write_file(wanted.clean, writing.as_named(kept, wanted.clean))
        tell(f"Wrote {counted(len(kept), 'word')} to {wanted.clean}")
    if wanted.csv:
        entries = map(audited.job.wordlist.entry, audited.file.counts)
        write_file(wanted.csv, entries_csv(entries, findings.further_columns(audited)))
        tell(f"Wrote {wanted.csv}. {POINTER}")


def _command(given: dict[str, Any]) -> list[str]:
    """This audit again, without what it writes or mends: the page adds its own decisions."""
    own = {flag: given["role" if flag == "as" else flag] for flag in _REPEATED}
    own = {flag: value for flag, value in own.items() if value is not None and value is not False}
    files = map(str, given["files"] or ())
    return ["fives", "audit", *files, *options.flags_for(own | given["chosen"])]


_REPEATED = (
    "key column encoding as swap start seed difficulty guesses guesses_key params lists language"
).split()

COMMANDS: Commands = {
    "audit": (
        audit,
        "audit answers.txt --report answers.html",
        "audit party.json --any-length --drop slur,sensitive --fix",
        "audit words.ts --rules wordle --start 2022-01-01 --guesses allowed.ts --diff",
        "audit words.js --key ALLOWED --as guesses --fail-on slur,proper-name",
    ),
}
