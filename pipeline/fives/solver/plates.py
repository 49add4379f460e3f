"""The shortest words that hold a plate's letters."""

from collections.abc import Iterable

from fives.common.spelling import Word
from fives.lexicon.release import Release


def shortest(words: Iterable[Word], letters: str) -> list[Word]:
    holding = list(words)
    for letter in set(letters):
        count = letters.count(letter)
        holding = [word for word in holding if word.count(letter) >= count]
    length = min(map(len, holding), default=0)
    return [word for word in holding if len(word) == length]


def shortest_common(lists: Release, letters: str) -> list[Word]:
    """Most familiar first."""
    words = shortest(lists.common, letters)
    if len(words) > 1:
        rows = lists.package.rows("common.csv", "word", "familiarity")
        familiarity = {row[0]: row[1] for row in rows}
        words.sort(key=lambda word: -float(familiarity[word]))
    return words


def uncommon_words(lists: Release) -> list[Word]:
    return lists.package.text("uncommon.txt").split()
