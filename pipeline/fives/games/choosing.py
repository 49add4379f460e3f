"""Choosing a target by difficulty."""

import random
from collections import Counter
from collections.abc import Iterable

from fives.common.spelling import Word
from fives.difficulty.rating import Rater
from fives.lexicon.wordlist import WordList
from fives.rulesets.protocol import Rules


def choose_target(
    wordlist: WordList,
    rules: Rules,
    difficulty: str,
    chance: random.Random,
    played: Iterable[Word] = (),
) -> Word:
    """Easy is the quarter of the targets that people find soonest, and hard the other end.

    No word comes again until all the others of its difficulty have been played as often.
    """
    pool = list(wordlist.targets)
    if difficulty != "medium":
        rated = Rater(wordlist, rules).rate(pool)
        pool.sort(key=lambda word: rated[word].guesses, reverse=difficulty == "hard")
        del pool[max(len(pool) // 4, 1) :]
    times = Counter(played)
    fewest = min(times[word] for word in pool)
    return chance.choice([word for word in pool if times[word] == fewest])
