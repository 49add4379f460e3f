"""The word of the day, which needs no server."""

import datetime
import math
from collections.abc import Iterable
from functools import lru_cache

from fives.common.hashing import stable_hash
from fives.common.spelling import Word
from fives.lexicon.locate import bundled_versions, version_before
from fives.lexicon.release import Release
from fives.lexicon.wordlist import WordList

DAILY_CYCLE = 367  # days; longer than any year

_LAST_DAY_OF_THE_FIRST_LISTS = datetime.date(2026, 12, 31)


def daily_target(wordlist: WordList, date: datetime.date) -> Word:
    return (
        word_of_the_day(wordlist.release, date)
        if wordlist.is_as_built
        else daily_word(wordlist.targets, date)
    )


def minutes_to_the_next(now: datetime.datetime) -> int:
    """The word changes at local midnight. Timestamps allow for a change of the clocks."""
    midnight = datetime.datetime.combine(now.date() + datetime.timedelta(1), datetime.time())
    return math.ceil((midnight.timestamp() - now.timestamp()) / 60)


def word_of_the_day(lists: Release, date: datetime.date) -> Word:
    """All standard lists keep the calendar of the first, so that friends on any version agree.

    On a later day, a word that is no longer a target gives way to one that has become one. That is
    done version by version, so a new version changes only the days of the words that it drops.
    """
    first = next(map(Release, bundled_versions(lists.language)), lists)
    if lists.is_custom or lists.shape != first.shape:
        return daily_word(lists.targets, date)
    if date <= _LAST_DAY_OF_THE_FIRST_LISTS or not (path := version_before(lists)):
        return daily_word(first.targets, date)
    before = Release(path)
    if (word := word_of_the_day(before, date)) in lists.targets:
        return word
    dropped, added = (
        sorted(set(one.targets) - set(other.targets), key=lambda w: stable_hash("order", w))
        for one, other in ((before, lists), (lists, before))
    )
    return dict(zip(dropped, added, strict=False)).get(word) or daily_word(lists.targets, date)


def daily_word(targets: Iterable[Word], date: datetime.date) -> Word:
    """Each word belongs, by its own hash, to one day of the cycle, whose words take turns.

    So no word can return within a cycle, and adding or removing one disturbs only its own day.
    """
    days = _cycle(tuple(targets))
    round_number, number = divmod(date.toordinal(), len(days))
    return days[number][round_number % len(days[number])]


@lru_cache(maxsize=1)
def _cycle(targets: tuple[Word, ...]) -> list[list[Word]]:
    words = sorted(targets, key=lambda word: stable_hash("order", word))
    cycle = min(DAILY_CYCLE, len(words))
    days: list[list[Word]] = [[] for _ in range(cycle)]
    for word in words:
        days[stable_hash("day", word) % cycle].append(word)
    for number, day in enumerate(days):
        if not day:  # it takes a word, for good, from a day that has some to spare
            spare = [
                (stable_hash(number, w), w, donor)
                for donor in days
                if len(donor) > 1
                for w in donor
            ]
            _, word, donor = min(spare)
            donor.remove(word)
            day.append(word)
    return days
