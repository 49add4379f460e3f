"""Why a spelling is no word for a game. Each rule's docstring is what `--explain` prints."""

from typing import NamedTuple

from fives.curation.english.schema import Size, in_a_game_list, is_form, of_lemma
from fives.curation.schema import Mask, Words, marking

_LONGEST_INITIALS = 4  # letters; longer words with no vowel are real ones, such as CRWTH
_FAMOUS_NAME = 150  # uses in 51 million words of subtitles
_VOWELS = frozenset("aeiouy")
_WORDS_OF_ONE_LETTER = "ai"


class Standard(NamedTuple):
    """All that a rule may know besides the evidence."""

    max_size: int
    dialect: str


def slur(words: Words, _: Standard) -> Mask:
    """Every sense of the word, or of its lemma, is a slur."""
    return words["slur"]


def slang_spelling(words: Words, _: Standard) -> Mask:
    """It is labelled as a slang spelling, or is an -ing form with its G dropped."""
    no_word_or_name = (words["size"] > Size.HUGE) & (words["name_size"] == Size.UNLISTED)
    return words["slang"] | words["drops_g"] & no_word_or_name


def roman_numeral(words: Words, _: Standard) -> Mask:
    """SCOWL has it as a numeral, and no dictionary of games as a word."""
    return (words["numeral_size"] < Size.UNLISTED) & ~in_a_game_list(words)


def only_a_name(words: Words, standard: Standard) -> Mask:
    """Dictionaries know it as a name, and only the largest lists have it in lowercase."""
    name_with_a_stray_lowercase = (
        _well_known_name(words) & _doubtful_in_lowercase(words) & ~_used_in_lowercase(words)
    )
    return name_with_a_stray_lowercase | _first_listed_as_a_name(words) & ~_vouched(words, standard)


def abbreviation(words: Words, standard: Standard) -> Mask:
    """It is listed as an abbreviation or a letter, and no dictionary of games has it as a word."""
    listed_as_one = (words["abbreviation_size"] < Size.UNLISTED) & ~_vouched(words, standard)
    return listed_as_one | _spelled_out_letters(words) & ~in_a_game_list(words)


def not_in_dictionary(words: Words, standard: Standard) -> Mask:
    """Neither SCOWL, up to the size set, nor Letterpress, Wordnik or a label has it."""
    return ~_vouched(words, standard)


def _vouched(words: Words, standard: Standard) -> Mask:
    return (words["size"] <= standard.max_size) | in_a_game_list(words)


def _well_known_name(words: Words) -> Mask:
    never_lowercase = (words["name_size"] <= Size.LARGE) & (words["size"] == Size.UNLISTED)
    return (words["name_size"] <= Size.SPELLCHECK) | never_lowercase


def _doubtful_in_lowercase(words: Words) -> Mask:
    return (words["size"] > Size.LARGE) | (words["size"] == Size.LARGE) & ~words["letterpress"]


def _used_in_lowercase(words: Words) -> Mask:
    attested = (words["senses"] > 0) | (words["spoken"] > 0) | words["listed"]
    # Wordnik has JAMES too, so it is trusted only where the name is seldom heard.
    attested |= words["wordnik"] & (words["spoken_name"] < _FAMOUS_NAME)
    # AFROS is the plural of an ordinary word, whatever else it is.
    ordinary_form = (of_lemma(words, "size") <= Size.LARGE) & is_form(words)
    clipping = (words["clipping_size"] <= Size.LARGE) & (words["name_size"] > Size.SPELLCHECK)
    return attested | ordinary_form & (words["name_size"] > Size.MEDIUM) | clipping


def _first_listed_as_a_name(words: Words) -> Mask:
    name = words["name_size"]
    return (name < Size.UNLISTED) & (name <= words["size"]) & (name <= words["abbreviation_size"])


def _spelled_out_letters(words: Words) -> Mask:
    """A letter, its plural, or initials with no vowel, which SCOWL lists among its words."""
    short = words.index[(words["length"] <= _LONGEST_INITIALS) & (words["size"] < Size.UNLISTED)]
    return marking(words, filter(_is_letters_only, short.tolist()))


def _is_letters_only(word: str) -> bool:
    one_letter = word[1:] in ("", "s") and word[0] not in _WORDS_OF_ONE_LETTER
    return one_letter or _VOWELS.isdisjoint(word)
