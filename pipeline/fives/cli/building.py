"""`build`."""

from pathlib import Path
from typing import Annotated, Any

from msgspec.structs import asdict
from typer import Option

from fives.cli import options
from fives.cli.options import SHAPE, TASTE, Chosen, Column, Commands, Json, Params, with_options
from fives.formats.items import Choice
from fives.terminal import aligned, progress, show, show_json, warn

Files = list[Path] | None


@with_options(*SHAPE, *TASTE)
def build(
    chosen: Chosen,
    out: Annotated[Path | None, Option(metavar="DIR", help="The release folder itself.")] = None,
    params: Params = None,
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
    language: options.LanguageOption = None,
    json: Json = False,
) -> None:
    """Build the lists: the standard release, or lists to order."""
    from fives.lexicon.params import local_params, project_for
    from fives.stages.runner import Runner

    files = {"add": add, "block": block, "overrides": overrides, "ratings": ratings}
    given: dict[str, Any] = {kind: paths or () for kind, paths in files.items()} | chosen
    project = project_for(params or local_params(), language=language, targets=targets, **given)
    with progress("Starting") as step:
        runner = Runner(project, warn, step, Choice(column, key, encoding))
        release, written = runner.build(out, replace=replace)
    out, counts = release.path, asdict(release.counts)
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


COMMANDS: Commands = {
    "build": (
        build,
        "build",
        "build --length 6 --allow-repeats --no-plurals --out six",
        "build --length 4-15 --allow-repeats --no-tag past --out boggle",
        "build --targets 1000 --block banned.txt --out mine",
    ),
}
