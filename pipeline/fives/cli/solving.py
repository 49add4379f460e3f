"""`solve`, `strategy` and `guarantee`."""

import re
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from fives.cli.options import (
    Column,
    Commands,
    Everything,
    Json,
    Key,
    ListsOption,
    RuleSet,
    RulesOption,
    a_number,
)
from fives.cli.output import progress, show, show_json, show_text, tell, warn, word_run
from fives.cli.prompts import ask
from fives.errors import InputError
from fives.files import write_file
from fives.formats.items import Choice
from fives.guard import guard
from fives.lexicon.locate import load
from fives.lexicon.release import Release
from fives.rulesets.replies import RULES, Turn
from fives.wording import counted

if TYPE_CHECKING:
    from fives.solver.advisor import Advisor
    from fives.solver.vocabulary import Vocabulary

DEFAULT_SECONDS = 60


class Objective(StrEnum):
    mean = "mean"
    worst = "worst"


ObjectiveOption = Annotated[Objective, Option(help="Fewest guesses on average, or at worst.")]
Targets = Annotated[Path | None, Option(metavar="FILE", help="Targets, instead of the release's.")]
Guesses = Annotated[Path | None, Option(metavar="FILE", help="Guesses. Default: the targets file.")]


def _vocabulary(
    lists: str | None, targets: Path | None, guesses: Path | None, choice: Choice
) -> tuple[Release, "Vocabulary"]:
    from fives.solver.vocabulary import from_files

    release = load(lists)
    return release, from_files(release, targets, guesses, choice, warn)


def solve(
    played: Annotated[
        list[str] | None, Argument(metavar="[GUESS=REPLY]...", help="None: ask turn by turn.")
    ] = None,
    rule_set: RulesOption = RuleSet.COUNT,
    objective: ObjectiveOption = Objective.mean,
    interactive: Annotated[bool, Option("--interactive", "-i", help="Go on asking.")] = False,
    targets: Targets = None,
    guesses: Guesses = None,
    column: Column = None,
    key: Key = None,
    everything: Everything = False,
    lists: ListsOption = None,
    json: Json = False,
) -> None:
    """Assist a game on paper: the words left, the best guesses, the letters proved."""
    from fives.cli.advice import advice_lines, advice_record
    from fives.solver.advisor import Advisor

    rules = RULES[rule_set]
    release, words = _vocabulary(lists, targets, guesses, Choice(column, key))
    advisor = Advisor.of(release, rules, words, objective)

    def read(text: str) -> Turn:
        return _read_turn(text, advisor, None if targets or guesses else release)

    def advise() -> None:
        record = advice_record(advisor, turns)
        if json:
            show_json(record)
        else:
            show(*advice_lines(record, everything))

    turns = [read(text) for text in played or ()]
    advise()
    if not interactive and (turns or json):
        return
    example = f"{words.targets[0]} {rules.write(2, words.length)}"
    tell(f"\nType a guess and its reply, as in `{example}`; or undo, or quit.")
    while (line := ask(f"Turn {len(turns) + 1}> ")) is not None:
        match line.lower().lstrip("/"):
            case "quit" | "q" | "exit":
                return
            case "":
                continue
            case "undo" | "u":
                show(f"Took back {turns.pop().guess.upper()}." if turns else "Nothing to undo.")
            case _:
                try:
                    turns.append(read(line))
                except InputError as error:
                    tell(str(error))
                    continue
        advise()


def _read_turn(text: str, advisor: "Advisor", release: Release | None) -> Turn:
    from fives.solver.position import read_turn

    rules, words = advisor.rules, advisor.words
    parts = re.split(r"\s*[=:]\s*|\s+", text.strip())
    if len(parts) != 2:
        example = f"{words.targets[0]}={rules.write(2, words.length)}"
        raise InputError(f"'{text}' is not a guess and its reply. Write it as {example}")
    return read_turn(parts[0], parts[1], advisor, release)


def strategy(
    out: Annotated[Path | None, Option(metavar="FILE", help="Default: standard output.")] = None,
    rule_set: RulesOption = RuleSet.COUNT,
    objective: ObjectiveOption = Objective.mean,
    targets: Targets = None,
    guesses: Guesses = None,
    column: Column = None,
    key: Key = None,
    seconds: Annotated[
        float | None,
        Option(
            min=0.1, callback=a_number, help=f"Time limit. Default: {DEFAULT_SECONDS}, or --width."
        ),
    ] = None,
    width: Annotated[
        int | None,
        Option(
            min=0,
            max=10**6,
            help="Stop at this width, with the same tree each time; 0 is no limit.",
        ),
    ] = None,
    lists: ListsOption = None,
    json: Json = False,
) -> None:
    """Search for a whole decision tree. Ctrl-C keeps the best so far."""
    from fives.solver.search import search

    guard([out], [targets, guesses])
    words = _vocabulary(lists, targets, guesses, Choice(column, key))[1]
    seconds = seconds or (DEFAULT_SECONDS if width is None else None)
    with progress("Searching") as report:
        found = search(
            RULES[rule_set], words, objective.value, width=width, seconds=seconds, report=report
        )
    if out:
        write_file(out, found.to_bytes())
    if json or not out:
        show_text(found.to_bytes().decode())
    (tell if json or not out else show)(
        f"Mean {found.mean:.4f}, worst {found.worst}, opening with {found.tree['guess'].upper()}; "
        f"replayed against {counted(len(words.targets), 'target')}."
    )


def guarantee(
    rule_set: RulesOption = RuleSet.COUNT,
    targets: Targets = None,
    guesses: Guesses = None,
    column: Column = None,
    key: Key = None,
    seconds: Annotated[
        float, Option(min=0.1, callback=a_number, help="Time for each bound.")
    ] = DEFAULT_SECONDS,
    lists: ListsOption = None,
    json: Json = False,
) -> None:
    """Prove how many guesses are always enough, and how many are not."""
    from fives.solver.guarantee import prove

    rules = RULES[rule_set]
    release, words = _vocabulary(lists, targets, guesses, Choice(column, key))
    with progress("Proving") as report:
        lower, upper, witness = prove(release, words, rules, seconds, report)
    if json:
        bounds = {"lower": lower, "upper": upper, "optimal": lower == upper, "witness": witness}
        show_json({"rules": rules.name, **bounds})
        return
    enough = counted(upper, "guess", "guesses")
    show(f"Under {rules.name} rules a tree finds every target within {enough}.")
    if lower > 1:
        show(f"No strategy finds all of these within {lower - 1}:", *word_run(witness, 60))
    show(
        f"So {upper} is optimal." if lower == upper else f"So the least is from {lower} to {upper}."
    )


COMMANDS: Commands = {
    "solve": (solve, "solve banjo=3 blues=0", "solve --rules blanks shire=.x.xx", "solve"),
    "strategy": (
        strategy,
        "strategy --rules blanks --objective worst --seconds 60 --out tree.json",
        "strategy --targets words.txt --width 4 --out tree.json",
    ),
    "guarantee": (guarantee, "guarantee --rules blanks"),
}
