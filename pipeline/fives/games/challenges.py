"""Codes that give a friend a word without showing it."""

from fives.errors import InputError
from fives.games.hashing import stable_hash
from fives.rulesets.blanks import BLANKS
from fives.rulesets.count import COUNT
from fives.rulesets.protocol import Rules
from fives.spelling import ALPHABET, Word

_CODE_FORMAT = "1"
_CODE_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: nothing to misread
_CHECK = 2**15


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
