"""`build`, `stage`, `pull` and `fit`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from msgspec.structs import asdict
from typer import Argument, Option

from fives.cli import options
from fives.cli.options import Column, Commands, Json, Params
from fives.common.errors import InputError
from fives.common.files import json_bytes, write_file
from fives.common.guard import guard, guard_folder
from fives.lexicon.query import check_choices
from fives.lexicon.release import manifest_of
from fives.terminal import aligned, progress, show, show_json, warn

Files = list[Path] | None


class Stage(StrEnum):
    pull = "pull"
    judge = "judge"
    filter = "filter"
    tag = "tag"
    group = "group"
    publish = "publish"
    strategies = "strategies"


def build(
    out: Annotated[Path | None, Option(metavar="DIR", help="The release folder itself.")] = None,
    params: Params = None,
    length: options.Length = None,
    any_length: options.AnyLength = False,
    allow_repeats: options.AllowRepeats = False,
    rules: options.ShapeOfRules = None,
    dialect: options.DialectOption = None,
    no_plurals: options.NoPlurals = False,
    no_tag: options.NoTag = None,
    family: options.Family = False,
    threshold: options.Threshold = None,
    targets: Annotated[int | None, Option(min=1, help="Take this many targets.")] = None,
    add: Annotated[Files, Option(metavar="FILE", help="Words to make targets.")] = None,
    block: Annotated[Files, Option(metavar="FILE", help="Words to reject; beats --add.")] = None,
    overrides: Annotated[Files, Option(metavar="FILE", help="Your own verdicts.")] = None,
    ratings: Annotated[
        Files, Option(metavar="FILE", help="Words, and the share who know each.")
    ] = None,
    column: Column = None,
    key: options.Key = None,
    encoding: options.Encoding = None,
    replace: Annotated[bool, Option("--replace", help="Replace lists built to order.")] = False,
    json: Json = False,
) -> None:
    """Build the lists: the standard release, or lists to order."""
    shape_and_taste = options.list_options(locals())
    from fives.lexicon.params import local_params
    from fives.stages import order, runner

    wanted = order.of(
        out,
        keep=True,
        params=params or local_params(),
        targets=targets,
        add=add or (),
        block=block or (),
        overrides=overrides or (),
        ratings=ratings or (),
        column=column,
        key=key,
        encoding=encoding,
        replace=replace,
        **shape_and_taste,
    )
    with progress("Starting") as step:
        release, written = runner.build(wanted, warn, step)
    out, counts = release.path, asdict(manifest_of(release).fives.counts)
    if json:
        show_json({"path": str(out), "version": release.version, "written": written, **counts})
        return
    funnel = {
        "spellings": "spellings in the sources",
        "candidates": "of the right shape",
        "guesses": f"accepted as guesses, in {counts['anagram_groups']:,} anagram groups",
        "targets": "fair as targets",
        "common": "common words of every length",
        "overridden": "verdicts from overrides",
    }
    show(*aligned([[(f"{counts[k]:,}", "bold"), what] for k, what in funnel.items()], right=[0]))
    outcome = "written to" if written else "is unchanged in"
    show(f"Version {release.version} {outcome} {out}")


def stage(name: Annotated[Stage, Argument(metavar="NAME")], params: Params = None) -> None:
    """Run one stage, as dvc.yaml does: pull, judge, filter, tag, group, publish or strategies."""
    from fives.lexicon.params import load_project, local_params
    from fives.stages.single import Stages

    project = load_project(params or local_params())
    with progress(name.value) as step:
        getattr(Stages(project, warn, step), name.value)()


def pull(
    source: Annotated[str | None, Argument(help="Without one, every source.")] = None,
    origin: Annotated[
        str | None,
        Option("--from", metavar="PATH_OR_URL", help="A path, a URL, 'installed' or 'client'."),
    ] = None,
    update: Annotated[bool, Option("--update", help="Accept a changed source.")] = False,
    sha256: Annotated[str | None, Option(help="The checksum the archive must have.")] = None,
    sources: Annotated[Path, Option(metavar="DIR", help="The snapshots.")] = Path("sources"),
) -> None:
    """Remake the pinned snapshots of the dictionaries from upstream."""
    from fives.upstream.catalog import SOURCES
    from fives.upstream.pull import pull_sources

    guard_folder(sources)
    check_choices("source", [source] if source else [], list(SOURCES))
    if not source and (sha256 or origin not in (None, "installed", "client")):
        raise InputError(f"Name the source that this is for: one of {', '.join(SOURCES)}.")
    pull_sources(
        [source] if source else SOURCES,
        sources,
        origin,
        update=update,
        checksum=sha256,
        warn=warn,
        progress=progress,
        report=lambda name, outcome: show([(name, "bold"), f": {outcome}"]),
    )


def fit(
    norms: Annotated[Path, Argument(help="A table of Word and Pknown.")],
    out: Annotated[Path, Option(metavar="FILE")] = Path("sources", "familiarity.json"),
    encoding: options.Encoding = None,
) -> None:
    """Fit the familiarity model to prevalence norms, and cross-validate it by length."""
    guard([out], [norms])
    with progress("Fitting"):
        from fives.cli.scores import scores_table
        from fives.curation.english import fit as fitting
        from fives.curation.english.judging import Judging
        from fives.lexicon.params import load_project, local_params
        from fives.lexicon.ratings import read_ratings

        ratings, judging = (
            read_ratings(norms, warn, encoding),
            Judging(load_project(local_params())),
        )
        model = fitting.fit(judging.words, ratings)
        line, reasons = judging.project.settings.targets.threshold, judging.by_rules["us"]["reason"]
        tested = fitting.cross_validate(judging.words, reasons, ratings, line)
    write_file(out, json_bytes(model))
    for title, by_length in tested.items():
        show((f"Cross-validated, {title}", "bold"), *scores_table("Letters", by_length), "")
    show(f"Fitted to {model['words']:,} words and written to {out}")


COMMANDS: Commands = {
    "build": (
        build,
        "build",
        "build --length 6 --allow-repeats --no-plurals --out six",
        "build --length 4-15 --allow-repeats --no-tag past --out boggle",
        "build --targets 1000 --block banned.txt --out mine",
    ),
    "stage": (stage, "stage filter"),
    "pull": (pull, "pull", "pull scowl --from scowl-2020.12.07.tar.gz --update"),
    "fit": (fit, "fit prevalence.csv --out familiarity.json"),
}
