"""Choosing a target by difficulty."""

import random
from collections import Counter

from fives.lexicon.release import Release
from fives.rulesets.count import COUNT
from fives.rulesets.protocol import Rules
from fives.spelling import Word, anagram_key


def choose_target(lists: Release, rules: Rules, difficulty: str, chance: random.Random) -> Word:
    """Easy is an everyday word that stands alone. Hard is a less common one among look-alikes."""
    pool = list(lists.targets)
    if difficulty != "medium":
        easy, rivals = difficulty == "easy", count_rivals(pool, rules)
        pool = [word for word in pool if (lists.lookup(word).tier == "everyday") == easy] or pool
        ranked = sorted(rivals[word] for word in pool)
        edge = ranked[len(ranked) // 3] if easy else max(ranked[-len(ranked) // 4], 1)
        pool = [w for w in pool if (rivals[w] <= edge if easy else rivals[w] >= edge)] or pool
    return chance.choice(pool)


def count_rivals(targets: list[Word], rules: Rules) -> dict[Word, int]:
    """The targets that replies hardly tell from each: anagrams, or words a blank apart."""

    def keys(word: Word) -> list[str]:
        if rules is COUNT:
            return [anagram_key(word)]
        return [f"{word[:place]}.{word[place + 1 :]}" for place in range(len(word))]

    sharing = Counter(key for word in targets for key in keys(word))
    return {word: sum(sharing[key] - 1 for key in keys(word)) for word in targets}
