"""`verify`, `diff` and `report`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from fives.cli.options import Commands, Everything, Json, LanguageOption
from fives.common.errors import InputError
from fives.common.files import write_file
from fives.common.guard import guard
from fives.common.wording import counted
from fives.lexicon.locate import STANDARD, Lists, load, version_before
from fives.lexicon.wordlist import WordList
from fives.terminal import show, show_json, tell, warn, word_run


def verify(
    release: Annotated[str | None, Argument(metavar="[DIR_OR_VERSION]", help="As --lists.")] = None,
    lists: Lists = STANDARD,
    json: Json = False,
) -> None:
    """Check that a release and the lexicon are whole, and replay the published strategies."""
    from fives.lexicon.verify import changed_inputs, lexicon_faults, release_faults
    from fives.solver.published import check_strategies

    checked = load(lists._replace(name=release or lists.name))
    found, replayed = release_faults(checked), 0
    if not found:
        replayed, found = check_strategies(checked)
    found += lexicon_faults(checked)
    changed = changed_inputs(checked)
    if json:
        outcome = {"ok": not found, "faults": found, "changed_inputs": changed}
        show_json({"version": checked.version, **outcome})
    for name, state in changed.items():
        if state == "changed":
            warn(f"{name} has changed since the build. Build again to bring the lists up to date.")
        else:
            warn(f"{name}, which these lists were built from, is not here to be compared.")
    for fault in found:
        tell(fault, "Fault", "bold red")
    if found:
        raise Exit(1)
    if not json:
        trees = counted(replayed, "strategy", "strategies")
        show(
            f"Version {checked.version} is sound: {len(checked.targets):,} targets, "
            f"{len(checked.guesses):,} guesses, {trees} replayed. So is the lexicon."
        )


def diff(
    old: Annotated[str, Argument(help="A release folder or version.")],
    new: Annotated[str, Argument(help="Another.")],
    everything: Everything = False,
    language: LanguageOption = None,
    json: Json = False,
) -> None:
    """Show the words added, removed and moved between two releases, by reason."""
    from fives.lexicon.diff import KINDS, changed_files, changes

    before, after = load(Lists(old, language)), load(Lists(new, language))
    if before.language is not after.language:
        raise InputError(f"{old} is {before.language.name}, and {new} is not. Give --language.")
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
    difficulty: Annotated[
        bool, Option("--difficulty", help="Rate the targets even if they have several lengths.")
    ] = False,
    lists: Lists = STANDARD,
) -> None:
    """Write one self-contained HTML page to read and review a release."""
    from fives.cli.difficulty import rate
    from fives.difficulty.rating import rules_for
    from fives.report.overview import Rated
    from fives.report.page import release_page

    release = load(lists)
    guard([out])
    before = previous or version_before(release)
    earlier, wordlist, rated = (
        load(Lists(str(before), release.language.code)) if before else None,
        WordList(release),
        None,
    )
    if difficulty or len(release.shape.lengths) == 1:
        rules = rules_for(wordlist, None)
        rated = Rated(rules.title, rate(wordlist, rules, release.targets))
    write_file(out, release_page(release, earlier, rated).encode())
    show(f"Wrote {out}")


COMMANDS: Commands = {
    "verify": (verify, "verify", "verify --lists mine"),
    "diff": (diff, "diff 1.0.0 mine"),
    "report": (report, "report --out lists.html"),
}
