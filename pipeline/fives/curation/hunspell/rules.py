"""Why a spelling is refused, or is no fair target. Each docstring is what `--explain` prints."""

from fives.curation.hunspell.readings import Kind
from fives.curation.rules import Rule
from fives.curation.schema import Mask, Words, marking
from fives.language import Language

_LONGEST_INITIALS = 5


def slur(words: Words, _: Language) -> Mask:
    """It, or its lemma, is a slur with no innocent sense."""
    return words["slur"]


def only_a_name(words: Words, _: Language) -> Mask:
    """The dictionaries have it only with a capital."""
    return words["form"] == Kind.NAME


def abbreviation(words: Words, language: Language) -> Mask:
    """The dictionaries have it only in capitals, or it is a few letters with no vowel."""
    short = words.index[words["length"] <= _LONGEST_INITIALS]
    unsayable = marking(words, filter(set(language.vowels).isdisjoint, short))
    return (words["form"] == Kind.ABBREVIATION) | unsayable & (words["form"] < Kind.NAME)


def not_in_dictionary(words: Words, _: Language) -> Mask:
    """Neither a dictionary nor a label has it."""
    return words["form"] == Kind.NONE


def sensitive(words: Words, _: Language) -> Mask:
    """By a label or a root, one of its spellings or its lemma is vulgar, sexual or hurtful."""
    return words["sensitive"]


def slang_in_every_sense(words: Words, _: Language) -> Mask:
    """It is labelled as slang in every sense."""
    return words["informal"]


def rides_on_a_name(words: Words, _: Language) -> Mask:
    """It is labelled a name; or it is an ungraded name too, and no rarer than its lemma."""
    is_name_too = words["kinds"] & 1 << Kind.NAME > 0
    stands_out = words["zipf"] >= words["zipf"].to_numpy()[words["lemma_row"]]
    could_be_target = words["form"] < Kind.CONJUGATED
    return words["name"] | is_name_too & (words["share"] == 0) & stands_out & could_be_target


def no_word_alone(words: Words, _: Language) -> Mask:
    """It is one letter, or is labelled as initials, a noise, foreign or only part of a phrase."""
    return words["fragment"] | (words["length"] == 1)


RULES = (
    Rule("slur", slur),
    Rule("proper-name", only_a_name),
    Rule("abbreviation", abbreviation),
    Rule("not-in-dictionary", not_in_dictionary),
    Rule("sensitive", sensitive),
    Rule("informal", slang_in_every_sense),
    Rule("name-like", rides_on_a_name),
    Rule("fragment", no_word_alone),
)
