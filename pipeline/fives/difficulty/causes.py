"""Saying why a word is hard."""

from collections import Counter
from collections.abc import Sequence

from fives.common.spelling import Word
from fives.difficulty.vocabulary import Thinkable
from fives.lexicon.store import KNOWN_FROM
from fives.rulesets.protocol import Rules

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()
_CROWD = 4  # look-alikes, the word among them
_RARE = 0.04  # of usual words hold such a letter: in English J, Q, X and Z
_UNCOMMON = 0.6  # times as often as a usual word's letters are met
_WELL_KNOWN = 0.9  # familiarity


class Causes:
    def __init__(self, rules: Rules, known: Sequence[Thinkable]) -> None:
        self._rules, self._familiarity = rules, {one.word: one.familiarity for one in known}
        self._rivals = {one.word for one in known if one.familiarity >= KNOWN_FROM}
        self._crowds = Counter(key for word in self._rivals for key in rules.likenesses(word))
        usual = [one.word for one in known if one.is_usual] or list(self._familiarity)
        holding = Counter(letter for word in usual for letter in set(word))
        self._share = {letter: holding[letter] / len(usual) for letter in rules.alphabet}
        self._usual_share = sum(map(self._mean_share, usual)) / len(usual)

    def of(self, word: Word) -> list[str]:
        found = [self._look_alikes(word), _repeats(word)]
        rarest = min(map(self._share.__getitem__, word))
        if rarest < _RARE or self._mean_share(word) < _UNCOMMON * self._usual_share:
            found.append("rare letters")
        if self._familiarity.get(word, 0) < _WELL_KNOWN:
            found.append("less well known")
        return list(filter(None, found))

    def _mean_share(self, word: Word) -> float:
        return sum(map(self._share.__getitem__, word)) / len(word)

    def _look_alikes(self, word: Word) -> str:
        key = max(self._rules.likenesses(word), key=self._crowds.__getitem__)
        if (size := self._crowds[key] + (word not in self._rivals)) < _CROWD:
            return ""
        kind = f"{key.upper().replace('.', '_')} words" if "." in key else "anagrams"
        return f"one of {_in_words(size)} {kind}"


def _repeats(word: Word) -> str:
    repeated = [count for count in Counter(word).values() if count > 1]
    if max(repeated, default=0) > 2:
        return f"{_in_words(max(repeated))} of one letter"
    if len(repeated) > 1:
        return f"{_in_words(len(repeated))} repeated letters"
    return "a repeated letter" if repeated else ""


def _in_words(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)
