"""The spellings of two dialects, such as British and American, in a game's lists."""

from collections.abc import Collection, Iterable
from itertools import chain

from fives.auditing.audited import Audited
from fives.common.spelling import Word
from fives.lexicon.dialects import changeable, respelt
from fives.lexicon.wordlist import WordList

_MOST_ADDED = 3  # letters, by a British spelling: PLOW and PLOUGH


def respellings(audited: Audited, positions: Iterable[int]) -> dict[int, Word]:
    """Each entry's other spelling, where it is sound, fits the shape and is not in the list."""
    wordlist, each = audited.job.wordlist, audited.file.each
    words = {position: each[position] for position in positions}
    if wordlist.settings.targets.dialect == next(iter(wordlist.language.dialects)):
        pairs = _twins(wordlist, set(words.values()))
    else:
        lengths = {len(word) + n for word in words.values() for n in range(-1, _MOST_ADDED + 1)}
        pairs = [
            (us, gb) for gb, us in _twins(wordlist, wordlist.release.lexicon.spellings(lengths))
        ]
    twins = {
        old: new
        for old, new in pairs
        if old in words.values()
        and wordlist.entry(new).status == "target"
        and audited.job.decisions.keeps(new, as_targets=True) is not False
    }
    used, found = set(audited.file.counts), {}
    for position, word in words.items():
        if (twin := twins.get(word)) and twin not in used:
            used.add(twin)
            found[position] = twin
    return found


def rival_spellings(audited: Audited) -> dict[Word, Word]:
    """The coming answers whose other spelling the game takes as a guess, and marks as wrong."""
    if not audited.job.game.as_targets or not (audited.guesses or audited.job.game.respell):
        return {}
    answers = dict.fromkeys(audited.file.each[audited.days_played :])
    accepted = {*audited.file.counts, *(audited.guesses.file.counts if audited.guesses else ())}
    pairs = _twins(audited.job.wordlist, accepted, among=accepted)
    rivals = dict(pairs) | {us: gb for gb, us in pairs}
    return {word: rivals[word] for word in answers if word in rivals}


def _twins(
    wordlist: WordList, spellings: Iterable[Word], among: Collection[Word] | None = None
) -> list[tuple[Word, Word]]:
    """Each spelling with its twin in the first dialect. FLOUR and FLOR only look like twins."""
    language, lexicon = wordlist.language, wordlist.release.lexicon
    changes = tuple(chain(*language.respellings.values()))
    dialects = list(language.dialects)

    def is_regional(word: Word, dialect: int) -> bool:
        return lexicon.has_reason(word, dialects[dialect], "regional")

    return [
        (second, first)
        for second in sorted(changeable(spellings, changes))
        for first in respelt(second, changes)
        if (among is None or first in among) and first in lexicon
        if is_regional(second, 0) or is_regional(first, 1)
        if not is_regional(second, 1) and not is_regional(first, 0)
    ]
