"""Choosing the sound words that take the places of faulty ones."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache

from fives.auditing.accents import Accents
from fives.auditing.audited import Audited
from fives.auditing.schedule import DAYS_APART, look_alike
from fives.common.hashing import stable_hash
from fives.common.spelling import Word
from fives.difficulty.rating import Difficulty

_INFLECTIONS = ("plural", "past", "participle", "comparative", "inflected")
_AS_HARD = 0.1  # guesses


def choose_swaps(audited: Audited, words: list[Word], positions: Iterable[int]) -> dict[int, Word]:
    """A new word for each position in turn, while they last. It is put into `words` too."""
    job, used = audited.job, {*words, *audited.file.counts}
    wordlist, swaps = job.wordlist, {}
    usual_length = Counter(map(len, words)).most_common(1)[0][0]
    can_write = Accents(audited.file, wordlist).can_write
    shunned = set(filter(audited.findings.shuns, _INFLECTIONS))

    @cache
    def unused(length: int) -> list[Word]:
        """Shuffled, the next to be taken last. A list that shuns plurals gets them last of all."""
        fair = [
            (shunned.isdisjoint(verdict.tags), stable_hash(f"swap/{job.game.seed}", r.word), r.word)
            for r, verdict in wordlist.accepted(lengths=[length], targets_only=True)
            if r.word not in used and job.decisions.keeps(r.word, as_targets=True) is not False
            if can_write(r.word)
        ]
        return [word for _, _, word in sorted(fair)]

    @cache
    def rated_among(length: int) -> dict[Word, Difficulty]:
        return audited.rater.rate(unused(length))

    take = _taker(audited)
    for position in positions:
        length = len(words[position])
        waiting = unused(
            length
            if length in wordlist.shape.lengths and words[position].isalpha()
            else usual_length
        )
        near = (
            words[max(position - DAYS_APART, 0) : position]
            + words[position + 1 : position + 1 + DAYS_APART]
        )
        order = waiting
        if job.game.difficulty and (old := audited.difficulty.get(words[position])):
            # Those that are equally near stay shuffled.
            rated = rated_among(len(words[position]))
            order = sorted(
                waiting, key=lambda w: -(abs(rated[w].guesses - old.guesses) // _AS_HARD)
            )
        if word := take(order, near):
            if order is not waiting:
                waiting.remove(word)
            swaps[position] = words[position] = word
    return swaps


def coming_days(audited: Audited, words: list[Word], new: Iterable[Word]) -> list[Word]:
    """`new` in the order in which they follow `words`. In ABC order, players could guess them."""
    waiting = sorted(new, key=lambda word: stable_hash(f"add/{audited.job.game.seed}", word))
    take, days = _taker(audited), list(words)
    while waiting:
        days.append(take(waiting, days[-DAYS_APART:]) or waiting.pop())
    return days[len(words) :]


def _taker(audited: Audited) -> Callable[[list[Word], list[Word]], Word | None]:
    """Its function takes from a list the last word that is like none of those near it."""

    @cache
    def lemma(word: Word) -> Word:
        return audited.job.wordlist.shape_aside(word).lemma or word

    def take(waiting: list[Word], near: list[Word]) -> Word | None:
        for place in reversed(range(len(waiting))):
            word = waiting[place]
            if not any(look_alike(word, other) or lemma(word) == lemma(other) for other in near):
                return waiting.pop(place)
        return None

    return take
