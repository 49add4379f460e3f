"""`solve` and `strategy`."""

import re
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from fives.cli.options import (
    Column,
    Commands,
    Encoding,
    Everything,
    Hard,
    Json,
    Key,
    Length,
    RuleSet,
    RulesOption,
    a_number,
)
from fives.cli.problem import DEFAULT_SECONDS, Guesses, Targets, open_problem
from fives.common.errors import InputError
from fives.common.files import write_file
from fives.common.guard import guard
from fives.common.wording import counted
from fives.formats.items import Choice
from fives.lexicon.locate import STANDARD, Lists
from fives.lexicon.wordlist import WordList
from fives.rulesets import named
from fives.rulesets.protocol import Turn
from fives.terminal import progress, show, show_json, show_text, tell, warn
from fives.tui.prompts import ask

if TYPE_CHECKING:
    from fives.solver.advisor import Advisor


class Objective(StrEnum):
    mean = "mean"
    worst = "worst"


ObjectiveOption = Annotated[Objective, Option(help="Fewest guesses on average, or at worst.")]
Familiar = Annotated[bool, Option("--familiar", help="Guess only words that are fair targets.")]


def solve(
    played: Annotated[
        list[str] | None, Argument(metavar="[GUESS=REPLY]...", help="None: ask turn by turn.")
    ] = None,
    rule_set: RulesOption = RuleSet.COUNT,
    hard: Hard = False,
    objective: ObjectiveOption = Objective.mean,
    familiar: Familiar = False,
    length: Length = None,
    interactive: Annotated[bool, Option("--interactive", "-i", help="Go on asking.")] = False,
    targets: Targets = None,
    guesses: Guesses = None,
    column: Column = None,
    key: Key = None,
    encoding: Encoding = None,
    everything: Everything = False,
    lists: Lists = STANDARD,
    json: Json = False,
) -> None:
    """Assist a game on paper: the words left, the best guesses, the letters proved."""
    from fives.cli.advice import advice_lines, advice_record
    from fives.solver.advisor import Advisor

    rules, wordlist, words = open_problem(
        named(rule_set, hard), lists, length, (targets, guesses), Choice(column, key, encoding)
    )
    advisor = Advisor.of(wordlist.release, rules, replace(words, familiar_only=familiar), objective)
    turns: list[Turn] = []

    def take(text: str) -> None:
        turns.append(_read_turn(text, turns, advisor, None if targets or guesses else wordlist))

    def advise() -> None:
        record = advice_record(advisor, turns)
        if json:
            show_json(record)
        else:
            show(*advice_lines(record, everything))

    for text in played or ():
        take(text)
    advise()
    if not interactive and (turns or json):
        return
    example = f"{words.targets[0]} {rules.example(words.length)}"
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
                    take(line)
                except InputError as error:
                    tell(str(error))
                    continue
        advise()


def _read_turn(
    text: str, earlier: list[Turn], advisor: "Advisor", wordlist: WordList | None
) -> Turn:
    from fives.solver.position import read_turn

    rules, words = advisor.rules, advisor.words
    parts = re.split(r"\s*[=:]\s*|\s+", text.strip())
    if len(parts) != 2:
        example = f"{words.targets[0]}={rules.example(words.length)}"
        raise InputError(f"'{text}' is not a guess and its reply. Write it as {example}")
    return read_turn(parts[0], parts[1], earlier, advisor, wordlist)


def strategy(
    out: Annotated[Path | None, Option(metavar="FILE", help="Default: standard output.")] = None,
    rule_set: RulesOption = RuleSet.COUNT,
    hard: Hard = False,
    objective: ObjectiveOption = Objective.mean,
    familiar: Familiar = False,
    length: Length = None,
    targets: Targets = None,
    guesses: Guesses = None,
    column: Column = None,
    key: Key = None,
    encoding: Encoding = None,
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
    lists: Lists = STANDARD,
    json: Json = False,
) -> None:
    """Search for a whole decision tree. Ctrl-C keeps the best so far."""
    from fives.solver.search import search

    guard([out], [targets, guesses])
    rules, _, words = open_problem(
        named(rule_set, hard), lists, length, (targets, guesses), Choice(column, key, encoding)
    )
    words = replace(words, familiar_only=familiar)
    seconds = seconds or (DEFAULT_SECONDS if width is None else None)
    with progress("Searching") as report:
        found = search(rules, words, objective.value, width=width, seconds=seconds, report=report)
    if out:
        write_file(out, found.to_bytes())
    if json or not out:
        show_text(found.to_bytes().decode())
    (tell if json or not out else show)(
        f"Mean {found.mean:.4f}, worst {found.worst}, opening with {found.tree['guess'].upper()}; "
        f"replayed against {counted(len(words.targets), 'target')}, in "
        f"{counted(round(found.mean * len(words.targets)), 'guess', 'guesses')}."
    )
    if rules.turns and found.worst > rules.turns:
        warn(f"This tree can run past {rules.turns} turns. `fives guarantee --turns` tells why.")


COMMANDS: Commands = {
    "solve": (
        solve,
        "solve banjo=3 blues=0",
        "solve --rules blanks shire=.x.xx",
        "solve --rules wordle --hard --familiar crane=.yg..",
        "solve",
    ),
    "strategy": (
        strategy,
        "strategy --rules blanks --objective worst --seconds 60 --out tree.json",
        "strategy --targets words.txt --width 4 --out tree.json",
    ),
}
