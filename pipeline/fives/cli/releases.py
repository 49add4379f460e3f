"""`verify`, `diff`, `report` and `evaluate`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from fives.cli.options import Commands, Everything, Json, ListsOption
from fives.cli.output import aligned, progress, show, show_json, tell, warn, word_run
from fives.errors import InputError
from fives.files import check_writable, write_file
from fives.lexicon.locate import open_lists, version_order, versions_in
from fives.wording import counted


def verify(
    release: Annotated[str | None, Argument(metavar="[DIR_OR_VERSION]", help="As --lists.")] = None,
    lists: ListsOption = None,
    json: Json = False,
) -> None:
    """Check that a release is whole, and replay its published strategies."""
    from fives.lexicon.verify import faults
    from fives.solver.published import check_strategies

    checked = open_lists(release or lists)
    found, replayed = faults(checked), 0
    if not found:
        replayed, found = check_strategies(checked)
    if json:
        show_json({"version": checked.version, "ok": not found, "faults": found})
    for fault in found:
        tell(fault, "Fault", "bold red")
    if found:
        raise Exit(1)
    if not json:
        trees = counted(replayed, "strategy", "strategies")
        show(
            f"Version {checked.version} is sound: {len(checked.targets):,} targets, "
            f"{len(checked.guesses):,} guesses, {trees} replayed."
        )


def diff(
    old: Annotated[str, Argument(help="A release folder or version.")],
    new: Annotated[str, Argument(help="Another.")],
    everything: Everything = False,
    json: Json = False,
) -> None:
    """Show the words added, removed and moved between two releases, by reason."""
    from fives.lexicon.diff import KINDS, changed_files, changes

    before, after = open_lists(old), open_lists(new)
    every = changes(before, after)
    found = {kind: [change for change in every if change.kind == kind] for kind in KINDS}
    files = changed_files(before, after)
    if json:
        groups = {kind: [c._asdict() for c in group] for kind, group in found.items()}
        show_json({"old": before.version, "new": after.version, **groups, "files": files})
        return
    totals = [f"{sum(len(c.words) for c in group):,} {kind}" for kind, group in found.items()]
    show(f"{before.version} -> {after.version}: {', '.join(totals)}")
    for kind, group in found.items():
        for change in group:
            show("", [(kind.capitalize(), "bold"), f" {change.title}: {len(change.words):,}"])
            show(*word_run(change.words, None if everything else 48))
    show("", f"Files that differ: {', '.join(files) or 'none'}")


def report(
    out: Annotated[Path, Option(metavar="FILE", help="The page.")] = Path("fives-report.html"),
    previous: Annotated[
        str | None,
        Option(metavar="DIR_OR_VERSION", help="To compare with. Default: the version before."),
    ] = None,
    lists: ListsOption = None,
) -> None:
    """Write one self-contained HTML page that pictures a release."""
    from fives.paths import RELEASES
    from fives.report.page import render

    release = open_lists(lists)
    check_writable(out)
    siblings = [*versions_in(RELEASES), *versions_in(release.path.parent)]
    earlier = [p for p in siblings if version_order(p.name) < version_order(release.version)]
    before = previous or max(earlier, key=lambda path: version_order(path.name), default=None)
    write_file(out, render(release, open_lists(before) if before else None).encode())
    show(f"Wrote {out}")


def evaluate(
    norms: Annotated[Path, Argument(help="A table of Word and Pknown.")],
    lists: ListsOption = None,
    json: Json = False,
) -> None:
    """Score a release against prevalence norms, beside frequency alone."""
    from wordfreq import zipf_frequency

    from fives.english.evaluate import BASELINE_ZIPF, read_norms, score
    from fives.stages.judge import entries, pipeline_of

    release, ratings = open_lists(lists), read_norms(norms)
    shape = release.folder.shape
    rated = {word: share for word, share in ratings.items() if not shape.fault(word)}
    verdicts = {word: release.lookup(word) for word in rated}
    if not rated:
        rated = {word: share for word, share in ratings.items() if len(word) == shape.length}
        if not rated:
            raise InputError(f"{norms} rates no word of {shape.length} letters. Give other norms.")
        warn("Every rated word of this length repeats a letter: scoring the same rules on those.")
        with progress("Judging"):
            judged = entries(pipeline_of(release, rated).table("tag"))
        verdicts = {word: judged.get(word) or release.lookup(word) for word in rated}
    zipfs = [zipf_frequency(word, "en") for word in rated]
    chosen = [entry.status == "target" for entry in verdicts.values()]
    ours = score(rated, chosen, [entry.familiarity or 0 for entry in verdicts.values()])
    baseline = score(rated, [zipf >= BASELINE_ZIPF for zipf in zipfs], zipfs)
    if json:
        show_json({"rated": len(rated), "release": ours._asdict(), "baseline": baseline._asdict()})
        return
    rows = [
        [
            name,
            f"{scores.targets:,}",
            *(
                "-" if x is None else f"{x:.3f}"
                for x in (scores.precision, scores.recall, scores.auc)
            ),
            str(len(scores.little_known)),
        ]
        for name, scores in ((release.version, ours), (f"Zipf >= {BASELINE_ZIPF}", baseline))
    ]
    header = [(h, "bold") for h in ("", "Targets", "Precision", "Recall", "AUC", "Under 70%")]
    show(f"{counted(len(rated), 'rated word')}. Known means known to at least 90% of people.", "")
    show(*aligned([header, *rows], right=range(1, 6)))
    if ours.little_known:
        show("", "Targets that under 70% know:", *word_run(ours.little_known, 48))


COMMANDS: Commands = {
    "verify": (verify, "verify", "verify --lists mine"),
    "diff": (diff, "diff 1.0.0 mine"),
    "report": (report, "report --out lists.html"),
    "evaluate": (evaluate, "evaluate prevalence.csv"),
}
