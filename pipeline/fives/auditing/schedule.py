"""Dated answers: no repeat until the words run out, and no look-alikes within a week."""

import datetime
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from fives.errors import InputError, sample
from fives.formats.items import Choice
from fives.hashing import stable_hash
from fives.lexicon.cut import Cut
from fives.lexicon.wordfile import read_words
from fives.spelling import Word, anagram_key, is_letters
from fives.wording import counted

Date = datetime.date
Days = dict[Date, Word]

_WEEK = [datetime.timedelta(days) for days in range(-6, 7) if days]
_SWAPS_TRIED = 2000


@dataclass
class Schedule:
    days: Days
    replaced: dict[Date, Word] = field(default_factory=dict)  # the words that were there
    added: list[Date] = field(default_factory=list)
    crowded: list[Date] = field(default_factory=list)  # where no word could avoid a look-alike


def answers(
    cut: Cut, file: Path | None, choice: Choice, note: Callable[[str], None]
) -> dict[Word, Word]:
    """The words to draw on, each with its lemma: a file's, or else the targets."""
    if file is None:
        lemmas = {record.word: record.lemma for record, _ in cut.accepted(targets_only=True)}
        if not lemmas:
            raise InputError("These options leave no targets. Loosen them.")
        return lemmas
    read = read_words(file, choice)
    for remark in read.notes():
        note(remark)
    if odd := [word[:40] for word in read.counts if not is_letters(word)]:
        raise InputError(f"{file} has entries that are not words: {sample(odd)}. Remove them.")
    entries = list(map(cut.shape_aside, read.counts))
    if unfair := [entry.word for entry in entries if entry.status != "target"]:
        note(f"{file} has {counted(len(unfair), 'unfair answer')}: see `fives audit {file}`.")
    return {entry.word: entry.lemma or entry.word for entry in entries}


def dates_from(start: Date, days: int) -> list[Date]:
    if days > (Date.max - start).days + 1:
        raise InputError("That runs past the year 9999. Give an earlier --start.")
    return [start + datetime.timedelta(day) for day in range(days)]


def look_alike(one: Word, other: Word) -> bool:
    """Anagrams, or one letter changed, added or dropped."""
    shorter, longer = sorted((one, other), key=len)
    if len(shorter) == len(longer):
        changed = sum(a != b for a, b in zip(one, other, strict=True))
        return changed <= 1 or anagram_key(one) == anagram_key(other)
    return any(longer[:n] + longer[n + 1 :] == shorter for n in range(len(longer)))


def plan(
    existing: Mapping[Date, Word],
    wanted: Iterable[Date],
    lemmas: Mapping[Word, Word],
    today: Date,
    seed: int = 0,
) -> Schedule:
    """`lemmas` has each target's. Today's word may have been played, so it stays as a past one."""
    replaced = {day: word for day, word in existing.items() if day > today and word not in lemmas}
    days = {day: word for day, word in existing.items() if day not in replaced}
    schedule = Schedule(days, replaced, sorted(set(wanted) - existing.keys()))

    def fits(word: Word, day: Date) -> bool:
        near = (days.get(other) for other in _week_around(day))
        lemma = lemmas.get(word, word)
        return not any(n and (look_alike(word, n) or lemmas.get(n) == lemma) for n in near)

    waiting: list[Word] = []
    filled: list[Date] = []  # in this round, and so free to trade words
    for day in sorted([*schedule.added, *replaced]):
        if not waiting:
            waiting, filled = _next_round(days, lemmas, seed), []
        place = next((n for n in range(len(waiting) - 1, -1, -1) if fits(waiting[n], day)), None)
        days[day] = waiting.pop(-1 if place is None else place)
        if place is None and not _trade(days, day, filled, fits):
            schedule.crowded.append(day)
        filled.append(day)
    schedule.days = dict(sorted(days.items()))
    return schedule


def _week_around(day: Date) -> Iterator[Date]:
    return (day + step for step in _WEEK if Date.min - day <= step <= Date.max - day)


def _next_round(days: Days, targets: Iterable[Word], seed: int) -> list[Word]:
    """The least used words, the next to be taken last. Those seen lately wait longest."""
    uses = Counter(days.values())
    least = min(uses[word] for word in targets)
    words = [word for word in targets if uses[word] == least]
    lately = {days[day] for day in sorted(days, reverse=True)[: len(words) // 2]}
    order = f"schedule/{seed}/{least}"
    return sorted(words, key=lambda word: (word not in lately, stable_hash(order, word)))


def _trade(days: Days, day: Date, others: list[Date], fits: Callable[[Word, Date], bool]) -> bool:
    for other in islice(reversed(others), _SWAPS_TRIED):
        days[day], days[other] = days[other], days[day]
        if fits(days[day], day) and fits(days[other], other):
            return True
        days[day], days[other] = days[other], days[day]
    return False
