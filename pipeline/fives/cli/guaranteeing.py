"""`guarantee`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from fives.cli.options import (
    Column,
    Commands,
    Encoding,
    Hard,
    Json,
    Key,
    Length,
    RuleSet,
    RulesOption,
    a_number,
)
from fives.cli.problem import Guesses, Targets, open_problem
from fives.common.guard import guard
from fives.common.wording import counted
from fives.formats.items import Choice
from fives.lexicon.locate import STANDARD, Lists
from fives.rulesets import named
from fives.terminal import Line, progress, show, show_json, warn, word_run, wrapped

if TYPE_CHECKING:
    from fives.solver.guarantee import Cover, Guarantee

_SHOWN = 60
_DECIDING_SECONDS = 100  # two minutes, with the search for answers to remove


def guarantee(
    rule_set: RulesOption = RuleSet.COUNT,
    hard: Hard = False,
    turns: Annotated[
        int | None, Option(min=1, help="Ask whether so many always win. Exit 1 if they cannot.")
    ] = None,
    length: Length = None,
    targets: Targets = None,
    guesses: Guesses = None,
    column: Column = None,
    key: Key = None,
    encoding: Encoding = None,
    seconds: Annotated[
        float | None,
        Option(min=0.1, callback=a_number, help="Time for each bound, or for --turns."),
    ] = None,
    certificate: Annotated[
        Path | None,
        Option(metavar="FILE", help="Check this proof, and work on it; it is started if need be."),
    ] = None,
    reprove: Annotated[
        bool, Option("--reprove", help="Prove each family of a certificate afresh.")
    ] = False,
    lists: Lists = STANDARD,
    json: Json = False,
) -> None:
    """Prove how many guesses are always enough, and how many are not."""
    from fives.solver.guarantee import Prover

    guard([certificate], [targets, guesses])
    rules, wordlist, words = open_problem(
        named(rule_set, hard), lists, length, (targets, guesses), Choice(column, key, encoding)
    )
    seconds = seconds or (_DECIDING_SECONDS if turns else rules.costs.proof_seconds)
    with progress("Proving") as report:
        found = Prover(
            wordlist.release, words, rules, seconds, report, turns, certificate, reprove
        ).prove()
    if reprove and not found.cover:
        warn("These lists have no certificate. All that is said here was proved afresh.")
    winnable = found.winnable_in(turns) if turns else None
    if json:
        show_json(
            {
                "rules": rules.name,
                "hard": rules.hard,
                "lower": found.lower,
                "upper": found.upper,
                "optimal": found.lower == found.upper,
                "witness": found.witness,
                "turns": turns,
                "winnable": winnable,
                "families": [family._asdict() for family in found.families],
                "remove": found.remove,
                "certificate": found.cover and found.cover._asdict(),
            }
        )
    elif turns:
        show(*_answer(found, rules.title, turns))
    else:
        show(*_bounds(found, rules.title, len(words.targets)))
    if winnable is False:
        raise Exit(1)


def _bounds(found: "Guarantee", title: str, targets: int) -> list[Line]:
    lower, upper, cover = found.lower, found.upper, found.cover
    enough = counted(upper, "guess", "guesses")
    lines = wrapped(f"Under {title} rules a tree finds every target within {enough}.")
    if len(found.witness) == targets > _SHOWN or (cover and not cover.openings_left):
        lines += wrapped(f"No strategy finds all {targets:,} within {lower - 1}.")
    elif lower > 1:
        lines += [
            f"No strategy finds all of these within {lower - 1}:",
            *word_run(found.witness, _SHOWN),
        ]
    settled = (
        f"So {upper} is optimal." if lower == upper else f"So the least is from {lower} to {upper}."
    )
    return [*lines, *_cover(cover), settled]


def _answer(found: "Guarantee", title: str, turns: int) -> list[Line]:
    within = f"within {counted(turns, 'guess', 'guesses')} under {title} rules"
    best = f"The best tree found takes at most {found.upper}."
    said = {
        True: f"Yes: every target can be found {within}. {best}",
        False: f"No: it is proved that no strategy finds every target {within}. {best}",
        None: f"Undecided: neither a tree that finds every target {within} was found, nor a proof "
        f"that there is none. {best} Give more --seconds.",
    }[found.winnable_in(turns)]
    lines = [*wrapped(said), *(_cover(found.cover) if found.upper > turns else [])]
    if found.openings_left:
        lines += wrapped(f"Every opening but {found.openings_left:,} is ruled out.")
    if found.remove:
        spared = counted(len(found.remove), "answer")
        lines += ["", *wrapped(f"It is yes without {spared}, which may stay among the guesses:")]
        lines += word_run(found.remove, _SHOWN)
    if found.families:
        lines += ["", ("To blame:", "bold")]
    for name, words, proved in found.families:
        why = "too many even alone" if proved else "the best tree runs out of turns here"
        lines += [f"  {name} ({len(words)} words; {why})", *word_run(words, _SHOWN, indent=4)]
    return lines


def _cover(cover: "Cover | None") -> list[Line]:
    if not cover:
        return []
    ruled_out = cover.openings - cover.openings_left
    which = f"{ruled_out:,} of the" if cover.openings_left else "all"
    checked = "Each was proved afresh." if cover.reproved else "--reprove proves each afresh."
    families = counted(cover.families, "family", "families")
    return wrapped(
        f"For {cover.turns}, a certificate rules out {which} {cover.openings:,} openings: each "
        f"leaves whole one of {families} that cannot be finished in {cover.turns - 1}. {checked}"
    )


COMMANDS: Commands = {
    "guarantee": (
        guarantee,
        "guarantee --rules blanks",
        "guarantee --rules wordle --hard --turns 6 --targets answers.txt --guesses allowed.txt",
    )
}
