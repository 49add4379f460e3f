"""Selecting words, and suggesting spellings."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from fnmatch import translate
from functools import reduce
from typing import NamedTuple, cast

from fives.common.errors import InputError
from fives.common.hashing import stable_hash
from fives.common.spelling import Word
from fives.language import Language
from fives.lexicon.codes import ACCEPTED, REASONS, SHAPE_FAULTS, TAGS, TIERS
from fives.lexicon.entry import Entry, entry_for
from fives.lexicon.shape import LONGEST
from fives.lexicon.wordlist import WordList

Test = Callable[[Word], object]


class Query(NamedTuple):
    which: str = "guesses"  # or targets, or rejected
    tiers: Sequence[str] = ()
    tags: Sequence[str] = ()
    without_tags: Sequence[str] = ()
    pattern: str = "*"
    has: str = ""
    lacks: str = ""
    only: str | None = None  # each letter any number of times
    rack: str | None = None  # each letter at most as often as it is given
    reasons: Sequence[str] = ()


# Ties stay in alphabetical order.
ORDERS: dict[str, Callable[[Entry], float]] = {
    "word": lambda _: 0,
    "familiarity": lambda entry: -(entry.familiarity or 0),
    "age": lambda entry: entry.age or math.inf,
}


def select(wordlist: WordList, query: Query) -> list[Entry]:
    """Sorted."""
    check_choices("tier", query.tiers, TIERS)
    check_choices("tag", [*query.tags, *query.without_tags], list(TAGS))
    check_choices("reason", query.reasons, [code for code in REASONS if code not in SHAPE_FAULTS])
    for reason in query.reasons:
        if (home := which_list(reason)) != query.which:
            raise InputError(
                f"No word among the {query.which} is {reason}. Try `fives list {home}`."
            )
    spelled = reduce(_both, _spelling_tests(query, wordlist.language), cast(Test, bool))
    tags, without = set(query.tags), set(query.without_tags)
    words = (
        wordlist.rejected(spelled)
        if query.which == "rejected"
        else wordlist.accepted(spelled, targets_only=query.which == "targets")
    )
    chosen = [
        entry_for(record, verdict)
        for record, verdict in words
        if (not query.tiers or verdict.tier in query.tiers)
        and (not query.reasons or verdict.reason in query.reasons)
        and tags.issubset(verdict.tags)
        and without.isdisjoint(verdict.tags)
    ]
    return sorted(chosen, key=lambda entry: entry.word)


def which_list(reason: str) -> str:
    return "guesses" if reason in ACCEPTED else "rejected"


def sampled(entries: Sequence[Entry], count: int, seed: int) -> list[Entry]:
    """Sorted. Each word has its own lot, so a sample changes little when the lists do."""
    drawn = sorted(entries, key=lambda entry: stable_hash(f"sample/{seed}", entry.word))
    return sorted(drawn[:count], key=lambda entry: entry.word)


def _both(first: Test, second: Test) -> Test:
    return second if first is bool else lambda word: first(word) and second(word)


def _spelling_tests(query: Query, language: Language) -> Iterator[Test]:
    for letters in (query.only, query.rack):
        if letters is not None:
            yield set(_letters(letters, language, required=True)).issuperset
    if query.rack is not None:
        rack = Counter(_letters(query.rack, language))
        yield lambda word: Counter(word) <= rack
    if has := _letters(query.has, language):
        yield set(has).issubset
    if lacks := _letters(query.lacks, language):
        yield set(lacks).isdisjoint
    glob = re.sub("[._]", "?", language.fold(query.pattern))
    if not re.fullmatch(f"[{language.alphabet}?*]+", glob):
        raise InputError(
            f"{query.pattern} is no pattern. Use letters, . for one letter and * for any."
        )
    if glob != "*":
        yield re.compile(translate(glob)).match


def check_choices(what: str, given: Iterable[str], known: Sequence[str]) -> None:
    for name in given:
        if name not in known:
            raise InputError(f"There is no {what} {name}. Choose from: {', '.join(known)}.")


def _letters(text: str, language: Language, *, required: bool = False) -> str:
    letters = re.sub("[ ,]", "", language.fold(text))
    if (letters or required) and not language.is_letters(letters):
        raise InputError(f"'{text}' is not a run of letters. Give some, such as aei.")
    return letters


def near_spellings(
    wordlist: WordList, word: str, most: int = 5, *, shape_aside: bool = False
) -> list[Word]:
    """Accepted, inoffensive words one slip of the keyboard away, most familiar first."""
    slips, alphabet = set(), wordlist.language.alphabet
    for place in range(len(word) + 1 if len(word) < LONGEST else 0):
        head, tail = word[:place], word[place:]
        slips |= {head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]}
        slips |= {head + letter + rest for letter in alphabet for rest in (tail, tail[1:])}
    entries = map(wordlist.shape_aside if shape_aside else wordlist.entry, slips)
    near = [e for e in entries if e.status != "rejected" and "offensive" not in e.tags]
    return [entry.word for entry in most_familiar_first(near)[:most]]


def most_familiar_first(entries: Iterable[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: (-(entry.familiarity or 0), entry.word))
