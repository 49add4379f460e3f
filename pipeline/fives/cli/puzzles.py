"""`grail` and `plate`."""

from math import prod
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from fives.cli.options import Column, Commands, Encoding, Json, Key
from fives.common.wording import counted
from fives.formats.items import Choice
from fives.lexicon.locate import STANDARD, Lists, load
from fives.terminal import show, show_json, tell, warn, word_run

_MOST_SETS = 100_000


def grail(
    words: Annotated[Path | None, Option(metavar="FILE", help="Instead of the guesses.")] = None,
    size: Annotated[
        int | None, Option(min=1, help="Words in a set. Default: all that fit.")
    ] = None,
    limit: Annotated[
        int | None,
        Option(min=1, max=_MOST_SETS, help="Default: every grail, or the best smaller sets."),
    ] = None,
    tier: Annotated[str | None, Option(help="Use only words of this tier or better.")] = None,
    include: Annotated[list[str] | None, Option(metavar="WORD", help="Must be in it.")] = None,
    column: Column = None,
    key: Key = None,
    encoding: Encoding = None,
    lists: Lists = STANDARD,
    json: Json = False,
) -> None:
    """Find sets of words that share no letter, most familiar first."""
    from fives.solver.grail import unused_letters
    from fives.solver.grail_choice import Wanted, choose

    wanted = Wanted(size, limit, tier, include or ())
    release = load(lists)
    solutions, size, limit = choose(release, wanted, words, Choice(column, key, encoding), warn)
    if json:
        show_json({"solutions": solutions})
        return
    for solution in solutions:
        spelled = "  ".join("/".join(group) for group in solution)
        show([spelled, (f"  (no {unused_letters(solution, release.language.alphabet)})", "dim")])
    spellings = sum(prod(map(len, solution)) for solution in solutions)
    summary = f"{counted(len(solutions), 'set')} of {size} ({spellings:,} counting anagrams)"
    tell(summary + (": the most familiar; --limit gives more." if len(solutions) == limit else "."))


def plate(
    letters: Annotated[list[str], Argument(metavar="PLATE", help="As it is written.")],
    lists: Lists = STANDARD,
    json: Json = False,
) -> None:
    """Find the shortest common words that hold a licence plate's letters."""
    from fives.rulesets.plates import plate_letters
    from fives.solver.plates import shortest, shortest_common, uncommon_words

    release = load(lists)
    needed = plate_letters(" ".join(letters), release.language)
    words = shortest_common(release, needed)
    obscure = [] if words else shortest(uncommon_words(release), needed)
    if json:
        show_json({"letters": needed, "words": words, "obscure": obscure})
    elif words:
        show(
            [(needed.upper(), "bold"), f": {counted(len(words[0]), 'letter')}"],
            *word_run(words, None),
        )
    else:
        offer = f" An obscure one does: {obscure[0].upper()}." if obscure else ""
        show(f"No common word holds {needed.upper()}.{offer}")


COMMANDS: Commands = {
    "grail": (grail, "grail", "grail --size 4 --tier everyday", "grail --size 4 --include nymph"),
    "plate": (plate, "plate '7XLP 204'"),
}
