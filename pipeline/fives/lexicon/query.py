"""Selecting words from a release, and suggesting spellings."""

import re
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase

from fives.errors import InputError
from fives.lexicon.codes import TAGS, TIERS
from fives.lexicon.release import Entry, Lists
from fives.spelling import ALPHABET, Word, fold, is_letters


def select(
    entries: Iterable[Entry],
    *,
    tiers: Sequence[str] = (),
    tags: Sequence[str] = (),
    without_tags: Sequence[str] = (),
    pattern: str = "*",
    has: str = "",
    lacks: str = "",
) -> list[Entry]:
    check_choices("tier", tiers, TIERS)
    check_choices("tag", [*tags, *without_tags], list(TAGS))
    glob = re.sub("[._]", "?", fold(pattern))
    if not re.fullmatch(r"[a-z?*]+", glob):
        raise InputError(f"{pattern} is no pattern. Use letters, . for one letter and * for any.")
    present, absent = _letters(has), _letters(lacks)
    return [
        entry
        for entry in entries
        if (not tiers or entry.tier in tiers)
        and set(tags) <= set(entry.tags)
        and not set(without_tags) & set(entry.tags)
        and fnmatchcase(entry.word, glob)
        and present <= set(entry.word)
        and not absent & set(entry.word)
    ]


def check_choices(what: str, given: Iterable[str], known: Sequence[str]) -> None:
    for name in given:
        if name not in known:
            raise InputError(f"There is no {what} {name}. Choose from: {', '.join(known)}.")


def _letters(text: str) -> set[str]:
    letters = re.sub("[ ,]", "", fold(text))
    if letters and not is_letters(letters):
        raise InputError(f"{text} is not a run of letters. Give some, such as aei.")
    return set(letters)


def near_spellings(lists: Lists, word: str, most: int = 5) -> list[Word]:
    """Accepted, inoffensive words one slip of the keyboard away, most familiar first."""
    if abs(len(word) - lists.folder.shape.length) > 1:
        return []
    slips = set()
    for place in range(len(word) + 1):
        head, tail = word[:place], word[place:]
        slips |= {head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]}
        slips |= {head + letter + rest for letter in ALPHABET for rest in (tail, tail[1:])}
    accepted = [slip for slip in slips - lists.offensive if slip in lists.familiarity]
    return lists.by_familiarity(accepted)[:most]
