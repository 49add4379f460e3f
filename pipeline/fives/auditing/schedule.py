"""Dated answers: no repeat until the words run out, and no look-alikes within a week."""

import datetime
from collections import Counter
from collections.abc import Callable, Collection, Container, Iterable, Iterator, Mapping, Reversible
from dataclasses import dataclass, field
from itertools import groupby, islice
from pathlib import Path
from typing import NamedTuple

from fives.auditing.ramp import Ramp, week_of
from fives.common.errors import InputError, sample
from fives.common.hashing import stable_hash
from fives.common.spelling import Word, anagram_key
from fives.common.wording import counted
from fives.formats.items import Choice
from fives.lexicon.codes import REASONS
from fives.lexicon.wordfile import WordFile, read_words
from fives.lexicon.wordlist import WordList

Date = datetime.date
Days = dict[Date, Word]

DAYS_APART = 6  # look-alikes are more days apart than this
_WEEK = [datetime.timedelta(days) for days in range(-DAYS_APART, DAYS_APART + 1) if days]
_SHAPE_OPTIONS = {"length", "any_length", "allow_repeats", "rules"}
_NAMED = 200
_SWAPS_TRIED = 2000


@dataclass
class Schedule:
    days: Days
    replaced: dict[Date, Word] = field(default_factory=dict)  # the words that were there
    left: list[Date] = field(default_factory=list)  # with no unused target to replace theirs
    added: list[Date] = field(default_factory=list)
    crowded: list[Date] = field(default_factory=list)  # where no word could avoid a look-alike


class Answers(NamedTuple):
    lemmas: dict[Word, Word]  # the words to draw on, each with its lemma
    unfair: Container[Word] = ()  # those among them that the maker chose, and the lists would not


def answers(
    wordlist: WordList,
    file: Path | None,
    choice: Choice,
    note: Callable[[str], None],
    asked: Collection[str] = (),
) -> Answers:
    """A file's words, or else the targets. `asked` names the options that were given."""
    if file is None:
        found = Answers({r.word: r.lemma for r, _ in wordlist.accepted(targets_only=True)})
    else:
        found = _own_answers(wordlist, read_words(file, choice, wordlist.language), note, asked)
    if not found.lemmas:
        raise InputError("These options leave no targets. Loosen them.")
    return found


def _own_answers(
    wordlist: WordList, file: WordFile, note: Callable[[str], None], asked: Collection[str]
) -> Answers:
    """With no option of shape or taste, the maker's list is taken as it is."""
    for remark in file.notes():
        note(remark)
    if odd := [word[:40] for word in file.counts if not wordlist.language.is_letters(word)]:
        raise InputError(f"{file.path} has entries that are not words: {sample(odd)}. Remove them.")
    judge = wordlist.shape_aside if _SHAPE_OPTIONS.isdisjoint(asked) else wordlist.entry
    entries = list(map(judge, file.counts))
    unfair = {entry.word: entry.reason for entry in entries if entry.status != "target"}
    if unfair and asked:
        worst_first = sorted(unfair, key=lambda word: list(REASONS).index(unfair[word] or ""))
        named = sample((f"{word} ({unfair[word]})" for word in worst_first), _NAMED)
        note(f"Left out {counted(len(unfair), 'word')} of {file.path}: {named}.")
        entries = [entry for entry in entries if entry.word not in unfair]
    elif unfair:
        note(
            f"{file.path} has {counted(len(unfair), 'unfair answer')}: "
            f"see `fives audit {file.path}`."
        )
    return Answers({entry.word: entry.lemma or entry.word for entry in entries}, unfair)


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
    unfair: Container[Word] = (),
    urgency: Callable[[Word], int] = lambda _: 0,
    ramp: Ramp | None = None,
) -> Schedule:
    """`lemmas` has each target's. Today's word may have been played, so it stays as a past one.

    If replacements run out, the words of least `urgency`, and then the soonest, get them.
    """
    days = dict(existing)
    schedule = Schedule(days, added=sorted(set(wanted) - existing.keys()))

    filled: dict[Date, None] = {}  # in this round, and so free to trade words

    def is_apart(word: Word, near: Iterable[Date]) -> bool:
        lemma, words = lemmas.get(word, word), map(days.get, near)
        return not any(n and (look_alike(word, n) or lemmas.get(n) == lemma) for n in words)

    def fits(word: Word, day: Date) -> bool:
        return is_apart(word, _week_around(day))

    def fits_a_ramp(word: Word, day: Date) -> bool:
        """It may yet move within its week, and so may its neighbours."""
        near = (other for other in week_of(day, around=1) if other != day)
        return bool(ramp and ramp.allows(word, day, days, filled)) and is_apart(word, near)

    def fill(day: Date, waiting: list[Word]) -> bool:
        """Gives the day the next word that fits. False if none does, and it got the next of all."""
        tests = (fits_a_ramp, fits) if ramp else (fits,)
        places = (n for test in tests for n in range(len(waiting))[::-1] if test(waiting[n], day))
        days[day] = waiting.pop(-1 if (place := next(places, None)) is None else place)
        return place is not None

    def end_the_round() -> None:
        """Where words are few, a ramp gives way: look-alikes must stay apart."""
        for _, week in groupby(filled, lambda day: day.isocalendar()[:2]):
            if ramp:
                before = {day: days[day] for day in week}
                days.update(ramp.arranged(before))
                if not all(fits(days[day], day) for day in before):
                    days.update(before)
        filled.clear()

    used = set(days.values())
    unused = _next_round({}, lemmas, seed)
    unused = [word for word in unused if word not in used and word not in unfair]
    outdated = [day for day, word in days.items() if day > today and word not in lemmas]
    for day in sorted(outdated, key=lambda day: (urgency(days[day]), day)):
        if not unused:
            schedule.left.append(day)
            continue
        schedule.replaced[day] = days[day]
        if not fill(day, unused):
            schedule.crowded.append(day)

    waiting: list[Word] = []
    for day in schedule.added:
        if not waiting:
            end_the_round()
            waiting = _next_round(days, lemmas, seed)
        if not fill(day, waiting) and not _trade(days, day, filled, fits):
            schedule.crowded.append(day)
        filled[day] = None
    end_the_round()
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


def _trade(
    days: Days, day: Date, others: Reversible[Date], fits: Callable[[Word, Date], bool]
) -> bool:
    for other in islice(reversed(others), _SWAPS_TRIED):
        days[day], days[other] = days[other], days[day]
        if fits(days[day], day) and fits(days[other], other):
            return True
        days[day], days[other] = days[other], days[day]
    return False
