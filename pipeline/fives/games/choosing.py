"""Choosing a target: by difficulty, or from a friend's code."""

import random
from collections import Counter

from fives.errors import InputError
from fives.games.hashing import stable_hash
from fives.lexicon.release import Release
from fives.rulesets.blanks import BLANKS
from fives.rulesets.count import COUNT
from fives.rulesets.protocol import Rules
from fives.spelling import ALPHABET, Word, anagram_key

_CODE_FORMAT = "1"
_CODE_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: nothing to misread
_CHECK = 2**15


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


def challenge_code(word: Word, rules: Rules) -> str:
    """The word itself, scrambled, so that a code outlives the lists. It hides; it does not lock."""
    number = 0
    for letter in word:
        number = number * 27 + ALPHABET.index(letter) + 1
    number = number * 2 + (rules is BLANKS)
    check = stable_hash("check", number) % _CHECK
    digits = (number.bit_length() + 4) // 5
    return _CODE_FORMAT + _spell(check, 3) + "-" + _spell(number ^ _mask(check, digits), digits)


def read_challenge(code: str) -> tuple[Word, Rules]:
    text = code.upper().translate(str.maketrans("OIL", "011", "- "))
    if text[:1] == _CODE_FORMAT and 4 < len(text) < 20 and set(text) <= set(_CODE_DIGITS):
        check = _number(text[1:4])
        number = _number(text[4:]) ^ _mask(check, len(text) - 4)
        rest, word = number // 2, ""
        while rest:
            rest, letter = divmod(rest, 27)
            word = f"?{ALPHABET}"[letter] + word
        if (
            stable_hash("check", number) % _CHECK == check
            and len(word) in COUNT.lengths
            and word.isalpha()
        ):
            return word, BLANKS if number % 2 else COUNT
    raise InputError(f"{code} is not a challenge code that this Fives knows. Check it for a slip.")


def _mask(check: int, digits: int) -> int:
    return stable_hash("mask", check) % (1 << 5 * digits)


def _spell(number: int, digits: int) -> str:
    return "".join(_CODE_DIGITS[number >> 5 * place & 31] for place in range(digits))


def _number(text: str) -> int:
    return sum(_CODE_DIGITS.index(digit) << 5 * place for place, digit in enumerate(text))
