"""`pull`, `stage`, `fit` and `evaluate`: for those who work on Fives itself."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from fives.cli import options
from fives.cli.choosing import open_wordlist
from fives.cli.options import Chosen, Commands, Json, Params, with_options
from fives.cli.scores import scores_table
from fives.common.errors import InputError
from fives.common.files import json_bytes, write_file
from fives.common.guard import guard, guard_folder
from fives.common.wording import counted
from fives.language import ENGLISH, load_language
from fives.lexicon.locate import STANDARD, Lists
from fives.lexicon.query import check_choices
from fives.terminal import progress, show, show_json, warn, word_run


class Stage(StrEnum):
    pull = "pull"
    judge = "judge"
    filter = "filter"
    tag = "tag"
    group = "group"
    publish = "publish"
    strategies = "strategies"


def stage(
    name: Annotated[Stage, Argument(metavar="NAME")],
    params: Params = None,
    language: options.LanguageOption = None,
) -> None:
    """Run one stage, as dvc.yaml does: pull, judge, filter, tag, group, publish or strategies."""
    from fives.lexicon.params import local_params, project_for
    from fives.stages.runner import Runner

    project = project_for(params or local_params(), language=language)
    with progress(name.value) as step:
        if name is Stage.strategies:
            from fives.solver.publishing import publish_strategies

            publish_strategies(project, step)
        else:
            Runner(project, warn, step).run_only(name.value)


def pull(
    source: Annotated[str | None, Argument(help="Without one, all of the language.")] = None,
    origin: Annotated[
        str | None,
        Option("--from", metavar="PATH_OR_URL", help="A path, a URL, 'installed' or 'client'."),
    ] = None,
    update: Annotated[bool, Option("--update", help="Accept a changed source.")] = False,
    sha256: Annotated[str | None, Option(help="The checksum the archive must have.")] = None,
    sources: Annotated[Path, Option(metavar="DIR", help="The snapshots.")] = Path("sources"),
    language: options.LanguageOption = None,
) -> None:
    """Remake the pinned snapshots of the dictionaries from upstream."""
    from fives.upstream.catalog import SOURCES
    from fives.upstream.pull import pull_sources

    guard_folder(sources)
    check_choices("source", [source] if source else [], list(SOURCES))
    if not source and (sha256 or origin not in (None, "installed", "client")):
        raise InputError(f"Name the source that this is for: one of {', '.join(SOURCES)}.")
    pull_sources(
        [source] if source else load_language(language or ENGLISH).curation.snapshots,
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
    out: Annotated[
        Path | None, Option(metavar="FILE", help="Default: the language's familiarity.json.")
    ] = None,
    encoding: options.Encoding = None,
    language: options.LanguageOption = None,
) -> None:
    """Fit the familiarity model to prevalence norms, and cross-validate it by length."""
    from fives.lexicon.params import local_params, project_for

    project = project_for(local_params(), language=language)
    out = out or project.language.folder_in(Path("sources")) / "familiarity.json"
    guard([out], [norms])
    with progress("Fitting"):
        from fives.curation.evaluate import score_by_length
        from fives.curation.modelled import Modelled
        from fives.curation.protocol import judging_for
        from fives.lexicon.ratings import read_ratings

        if not isinstance(judging := judging_for(project, warn), Modelled):
            raise InputError(f"{project.language.name} has no model to fit.")
        ratings = read_ratings(norms, project.language, warn, encoding)
        model, tested = judging.fit(ratings), judging.cross_validate(ratings)
    write_file(out, json_bytes(model))
    for title, (chosen, ranking) in tested.items():
        by_length = score_by_length(ratings, chosen, ranking)
        show((f"Cross-validated, {title}", "bold"), *scores_table("Letters", by_length), "")
    show(f"Fitted to {model['words']:,} words and written to {out}")


@with_options("length", "any_length", "allow_repeats", "dialect", "no_norms", "threshold")
def evaluate(
    chosen: Chosen,
    norms: Annotated[Path, Argument(help="A table of Word and Pknown.")],
    encoding: options.Encoding = None,
    lists: Lists = STANDARD,
    json: Json = False,
) -> None:
    """Score a release against prevalence norms, beside frequency alone."""
    wordlist = open_wordlist(lists, chosen)
    from fives.curation import evaluate as evaluation

    release = wordlist.release
    rated, ours, baseline, by_length = evaluation.evaluate(wordlist, norms, warn, encoding)
    if json:
        lengths = {name: scores._asdict() for name, scores in by_length.items()}
        overall = {"release": ours._asdict(), "baseline": baseline._asdict()}
        show_json({"rated": rated, **overall, "by_length": lengths})
        return
    named = {release.version: ours, f"Zipf >= {evaluation.BASELINE_ZIPF}": baseline}
    show(f"{counted(rated, 'rated word')}. Known means known to at least 90% of people.", "")
    show(*scores_table("", named))
    if len(by_length) > 2:
        show("", *scores_table("Letters", by_length))
    if ours.little_known:
        show("", "Targets that under 70% know:", *word_run(ours.little_known, 48))


COMMANDS: Commands = {
    "stage": (stage, "stage filter"),
    "pull": (pull, "pull", "pull scowl --from scowl-2020.12.07.tar.gz --update"),
    "fit": (fit, "fit prevalence.csv --out familiarity.json"),
    "evaluate": (evaluate, "evaluate prevalence.csv", "evaluate prevalence.csv --any-length"),
}
