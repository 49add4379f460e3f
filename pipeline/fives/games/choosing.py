"""Choosing a target by difficulty."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence

from fives.common.spelling import Word
from fives.lexicon.wordlist import WordList
from fives.rulesets.protocol import Rules


def choose_target(
    wordlist: WordList,
    rules: Rules,
    difficulty: str,
    chance: random.Random,
    played: Iterable[Word] = (),
) -> Word:
    """Easy is an everyday word that stands alone. Hard is a less common one among look-alikes.

    No word comes again until all the others of its difficulty have been played as often.
    """
    pool = list(wordlist.targets)
    if difficulty != "medium":
        easy, rivals = difficulty == "easy", count_rivals(pool, rules)
        pool = [word for word in pool if (wordlist.entry(word).tier == "everyday") == easy] or pool
        ranked = sorted(rivals[word] for word in pool)
        edge = ranked[len(ranked) // 3] if easy else max(ranked[-len(ranked) // 4], 1)
        pool = [w for w in pool if (rivals[w] <= edge if easy else rivals[w] >= edge)] or pool
    times = Counter(played)
    fewest = min(times[word] for word in pool)
    return chance.choice([word for word in pool if times[word] == fewest])


def count_rivals(targets: Sequence[Word], rules: Rules) -> dict[Word, int]:
    """For each target, how many others the replies hardly tell from it."""
    sharing = Counter(key for word in targets for key in rules.likenesses(word))
    return {word: sum(sharing[key] - 1 for key in rules.likenesses(word)) for word in targets}
