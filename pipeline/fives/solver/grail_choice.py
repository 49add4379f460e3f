"""Which words a search for the grail draws on, and how many sets it looks for."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from fives.common.errors import InputError
from fives.common.spelling import Word, repeated_letters
from fives.formats.items import Choice
from fives.lexicon.codes import TIERS
from fives.lexicon.query import check_choices
from fives.lexicon.release import Release
from fives.lexicon.shape import Shape
from fives.lexicon.wordlist import WordList
from fives.rulesets.count import COUNT
from fives.solver.grail import Solution, find
from fives.solver.vocabulary import read_playable

_LIMIT_WHEN_MANY = 20
_USUAL_LENGTH = 5  # shorter words make too many sets to list them all


class Wanted(NamedTuple):
    size: int | None
    limit: int | None
    tier: str | None
    include: Sequence[str]


class Found(NamedTuple):
    solutions: list[Solution]
    size: int
    limit: int | None


def choose(
    lists: Release,
    wanted: Wanted,
    file: Path | None,
    choice: Choice,
    note: Callable[[str], None],
) -> Found:
    # A grail's words are those of count rules: no letter twice.
    wordlist, language, rules = WordList(lists), lists.language, COUNT.in_language(lists.language)
    pool = read_playable(file, rules, choice, note, whole=False) if file else _pool(lists)
    length, include = len(pool[0]), list(dict.fromkeys(map(language.fold, wanted.include)))
    for word in include:
        if word not in pool:
            why = rules.complaint(word, length) or (
                f"is not in {file}" if file else wordlist.why_not(wordlist.entry(word))
            )
            raise InputError(f"{word.upper()} {why}. Include another word.")
    if shared := repeated_letters("".join(include)):
        raise InputError(f"The words to include share {shared.upper()}. Leave one out.")
    most = len(language.alphabet) // length
    if not len(include) <= (size := wanted.size or most) <= most:
        raise InputError(f"--size must be from {max(len(include), 1)} to {most} for these words.")
    if wanted.tier:
        tiers: list[str] = list(TIERS)
        check_choices("tier", [wanted.tier], tiers)
        good_enough = tiers[: tiers.index(wanted.tier) + 1]
        pool = [word for word in pool if (wordlist.entry(word).tier or "obscure") in good_enough]
    many = size < most or length < _USUAL_LENGTH
    limit = wanted.limit or (_LIMIT_WHEN_MANY if many else None)
    # Offensive words count, since they are legal, but come last.
    pool = sorted(lists.by_familiarity(pool), key=lists.offensive.__contains__)
    return Found(find(pool, language.alphabet, size, limit, include), size, limit)


def _pool(lists: Release) -> list[Word]:
    lengths = lists.shape.lengths
    shape = Shape(_USUAL_LENGTH if _USUAL_LENGTH in lengths else lengths[0])
    if not (pool := [word for word in lists.guesses if not shape.fault(word, lists.language)]):
        raise InputError(f"These lists have no word of {shape.in_words} different letters.")
    return pool
