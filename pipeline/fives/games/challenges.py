"""Codes that give a friend a word without showing it."""

from fives.common.errors import InputError
from fives.common.hashing import stable_hash
from fives.common.spelling import Word
from fives.language import ENGLISH, Language
from fives.rulesets import RULES
from fives.rulesets.protocol import Rules

# By format, how many rule sets a code has room for. The earliest that will do is written.
# Format 3 is for other languages than English, and only the lists of its language can read it.
_ROOM = {"1": 2, "2": 16, "3": 16}
_CODE_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: nothing to misread
_CHECK = 2**15


def challenge_code(word: Word, rules: Rules) -> str:
    """The word itself, scrambled, so that a code outlives the lists. It hides; it does not lock."""
    number, alphabet = 0, rules.alphabet
    for letter in word:
        number = number * (len(alphabet) + 1) + alphabet.index(letter) + 1
    place = list(RULES).index(rules.key)
    version = next(version for version in _versions(rules.language) if place < _ROOM[version])
    number = number * _ROOM[version] + place
    check = _check(version, number, rules.language)
    digits = (number.bit_length() + 4) // 5
    return version + _spell(check, 3) + "-" + _spell(number ^ _mask(check, digits), digits)


def challenge_command(word: Word, rules: Rules) -> str:
    return " ".join(
        ["fives play", *rules.language.flags, "--challenge", challenge_code(word, rules)]
    )


def read_challenge(code: str, language: Language) -> tuple[Word, Rules]:
    text = code.upper().translate(str.maketrans("OIL", "011", "- "))
    if text[:1] in _versions(language) and 4 < len(text) < 30 and set(text) <= set(_CODE_DIGITS):
        check = _number(text[1:4])
        number = _number(text[4:]) ^ _mask(check, len(text) - 4)
        rest, place = divmod(number, _ROOM[text[0]])
        word = ""
        while rest:
            rest, letter = divmod(rest, len(language.alphabet) + 1)
            word = f"?{language.alphabet}"[letter] + word
        if _check(text[0], number, language) == check and word.isalpha() and place < len(RULES):
            rules = list(RULES.values())[place]
            if len(word) in rules.lengths:
                return word, rules.in_language(language)
    raise InputError(
        f"{code} is not a challenge code that this Fives knows for {language.name}. "
        "Check it for a slip, and give the --language or --lists that your friend did."
    )


def _versions(language: Language) -> tuple[str, ...]:
    return ("1", "2") if language.code == ENGLISH else ("3",)


def _check(version: str, number: int, language: Language) -> int:
    purpose = {"1": "check", "2": "check2"}.get(version, f"check{version}/{language.code}")
    return stable_hash(purpose, number) % _CHECK


def _mask(check: int, digits: int) -> int:
    return stable_hash("mask", check) % (1 << 5 * digits)


def _spell(number: int, digits: int) -> str:
    return "".join(_CODE_DIGITS[number >> 5 * place & 31] for place in range(digits))


def _number(text: str) -> int:
    return sum(_CODE_DIGITS.index(digit) << 5 * place for place, digit in enumerate(text))
