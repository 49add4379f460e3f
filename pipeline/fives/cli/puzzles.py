"""`grail` and `plate`."""

from math import prod
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from fives.cli.options import Column, Commands, Json, ListsOption
from fives.cli.output import show, show_json, tell, warn, word_run
from fives.errors import InputError
from fives.lexicon.codes import TIERS
from fives.lexicon.locate import open_lists
from fives.lexicon.query import check_choices
from fives.lexicon.shape import Shape
from fives.spelling import ALPHABET, fold, repeated_letters
from fives.wording import counted

_LIMIT_WHEN_MANY = 20
_MOST_SETS = 100_000


def grail(
    words: Annotated[Path | None, Option(metavar="FILE", help="Instead of the guesses.")] = None,
    size: Annotated[
        int | None, Option(min=1, help="Words in a set. Default: all that fit.")
    ] = None,
    limit: Annotated[
        int | None,
        Option(
            min=1, max=_MOST_SETS, help=f"Default: every grail, or {_LIMIT_WHEN_MANY} smaller sets."
        ),
    ] = None,
    tier: Annotated[str | None, Option(help="Use only words of this tier or better.")] = None,
    include: Annotated[list[str] | None, Option(metavar="WORD", help="Must be in it.")] = None,
    column: Column = None,
    lists: ListsOption = None,
    json: Json = False,
) -> None:
    """Find sets of words that share no letter, most familiar first."""
    from fives.solver.grail import find, unused_letters
    from fives.solver.vocabulary import read_playable

    release = open_lists(lists)
    shape = Shape(release.folder.shape.length)
    if words:
        pool = read_playable(words, column, warn)
        shape = Shape(len(pool[0]))
    else:
        pool = [word for word in release.guesses if not shape.fault(word)]
    wanted = list(dict.fromkeys(map(fold, include or ())))
    for word in wanted:
        if word not in pool:
            why = f"is not in {words}" if words else release.why_not(release.lookup(word))
            raise InputError(
                f"{word.upper()} {shape.complaint(word) or why}. Include another word."
            )
    if shared := repeated_letters("".join(wanted)):
        raise InputError(f"The words to include share {shared.upper()}. Leave one out.")
    most = len(ALPHABET) // shape.length
    if not len(wanted) <= (size := size or most) <= most:
        raise InputError(f"--size must be from {max(len(wanted), 1)} to {most} for these words.")
    if tier:
        check_choices("tier", [tier], TIERS)
        good_enough = TIERS[: [*TIERS].index(tier) + 1]  # type: ignore[arg-type]
        pool = [word for word in pool if (release.lookup(word).tier or "obscure") in good_enough]
    if size < most or shape.length < 5:
        limit = limit or _LIMIT_WHEN_MANY
    # Offensive words count, since they are legal, but come last.
    pool = sorted(release.by_familiarity(pool), key=release.offensive.__contains__)
    solutions = find(pool, size, limit, wanted)
    if json:
        show_json({"solutions": solutions})
        return
    for solution in solutions:
        spelled = "  ".join("/".join(group) for group in solution)
        show([spelled, (f"  (no {unused_letters(solution)})", "dim")])
    spellings = sum(prod(map(len, solution)) for solution in solutions)
    summary = f"{counted(len(solutions), 'set')} of {size} ({spellings:,} counting anagrams)"
    tell(summary + (": the most familiar; --limit gives more." if len(solutions) == limit else "."))


def plate(
    letters: Annotated[list[str], Argument(metavar="PLATE", help="As it is written.")],
    lists: ListsOption = None,
    json: Json = False,
) -> None:
    """Find the shortest common words that hold a licence plate's letters."""
    from fives.rulesets.plates import plate_letters
    from fives.solver.plates import shortest, shortest_common, uncommon_words

    release, needed = open_lists(lists), plate_letters(" ".join(letters))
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
