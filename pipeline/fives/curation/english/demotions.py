"""Why a real word is no fair target. Each rule's docstring is what `--explain` prints."""

import re

import numpy as np
import pandas as pd

from fives.curation.english.features import is_mostly_name
from fives.curation.english.rejections import Standard
from fives.curation.english.schema import Size, is_form, lemma_rows, of_lemma, of_spellings
from fives.curation.grades import POINTS
from fives.curation.schema import Mask, Words, marking

# Counts in 51 million words of subtitles.
_SELDOM_SPOKEN = 10
_FORMS_IN_USE = 25  # people say OLIVES and GRANTED; they do not say HENRIES
_SPOKEN_OFTEN = 80  # a variant that SCOWL ranks as nearly equal, and is this common, is usual
_FAMILIAR_NAME = 150
_SWAMPING_NAME = 500  # with this many uses as a name, people think of the name first

_TAGGED_IN_USE = 3  # uses in WordNet's tagged texts that show a word to be in use

# Zipf frequencies, and differences between them.
_MET_NOW_AND_THEN = 2.0  # once in ten million words
_MET_OFTEN = 3.0
_OUTGROWS_ITS_LEMMA = 0.3  # twice as common as its lemma, so it has a meaning of its own
_FAR_COMMONER = 0.7  # five times

_ANOTHER_DIALECTS_GAP = 25  # SCOWL sizes by which a dialect ranks the other's spelling as rarer

_OLD_VERB_ENDING = re.compile(r"(.{2,}?)e?(?:st|th)")


def sensitive(words: Words, _: Standard) -> Mask:
    """It, or its lemma, is flagged by two offence sources, by every sense, or by a label."""
    return words["sensitive"]


def slang_in_every_sense(words: Words, _: Standard) -> Mask:
    """It is in the dictionaries, but is labelled as slang in every sense."""
    return words["informal"]


def archaic_form(words: Words, _: Standard) -> Mask:
    """Its senses are all archaic, or it is an old -st or -eth form of a verb."""
    return words["archaic"] | _old_verb_form(words) & ~words["ordinary"]


def rides_on_a_name(words: Words, _: Standard) -> Mask:
    """It is labelled a name, or is mostly met capitalised with no sign of the ordinary word."""
    uncommon = words["size"] >= Size.SMALL
    outweighed = (words["size"] >= Size.MEDIUM) | uncommon & _swamped_by_the_name(words)
    rides = _met_as_a_name(words) & ~_ordinary_word_in_use(words) & outweighed
    return words["name"] | (rides | _surname_in_er(words) & uncommon) & ~words["ordinary"]


def form_of_a_name(words: Words, _: Standard) -> Mask:
    """It is mostly a name with an S, and seldom said as the plural of the ordinary word."""
    lemma_is_a_name = (of_lemma(words, "spoken_name") >= _FAMILIAR_NAME) & (
        of_lemma(words, "name_size") <= Size.SPELLCHECK
    )
    lemma_unproven = (of_lemma(words, "tagged") == 0) & (of_lemma(words, "size") >= Size.SMALL)
    written_not_said = (words["spoken"] < _SELDOM_SPOKEN) & (words["zipf"] > 0)
    return (
        lemma_is_a_name
        & lemma_unproven
        & written_not_said
        & is_form(words, "plural")
        & ~words["ordinary"]
        & (words["grade"] < POINTS["B"])  # a reader took GALES for the ordinary plural
    )


def other_dialect(words: Words, standard: Standard) -> Mask:
    """It is the other dialect's spelling, or a word little used in this one."""
    ours = standard.dialect
    theirs = "gb" if ours == "us" else "us"
    no_variant_of_ours = words[f"{ours}_variant_size"] == Size.UNLISTED
    their_spelling = _unusual_in(words, ours) & (~_unusual_in(words, theirs) | no_variant_of_ours)
    return (
        their_spelling & ~(words["ordinary"] & ~no_variant_of_ours)
        | words["british" if ours == "us" else "american"]
    )


def variant_spelling(words: Words, standard: Standard) -> Mask:
    """SCOWL or a label has it as a variant spelling, or it is -fs where -ves is far commoner."""
    unusual = _unusual_in(words, standard.dialect) | _outdone_by_ves(words)
    return words["variant"] | unusual & ~words["ordinary"]


def short_fragment(words: Words, _: Standard) -> Mask:
    """It is so short that its frequency belongs to initials, noises and other languages."""
    return (_two_letter_noise(words) | _three_letter_initials(words)) & ~words["ordinary"]


def no_word_alone(words: Words, _: Standard) -> Mask:
    """It is labelled as met only as a prefix, an abbreviation or part of a phrase."""
    return words["fragment"]


def mistaken_for_slang(words: Words, _: Standard) -> Mask:
    """It is a rare word whose frequency is that of an -ing form with its G dropped (TAKIN)."""
    rare = words["size"] >= Size.SPELLCHECK
    return words["drops_g"] & rare & (words["zipf"] >= _MET_NOW_AND_THEN)


def strained_form(words: Words, _: Standard) -> Mask:
    """It is a form of a known word, but by its label, grade or frequency it is hardly used."""
    return words["strained"]


def _old_verb_form(words: Words) -> Mask:
    """CANST, GOETH: a core verb with an old ending, and no meaning of its own."""
    meaningless = (words["senses"] == 0) & (words["size"] > Size.SMALL) & ~is_form(words)
    core_verb = (words["size"] <= Size.CORE) & ((words["verb"] > 0) | is_form(words, "past"))
    verbs = set(words.index[core_verb].tolist())
    ending = [word for word in words.index[meaningless].tolist() if word.endswith(("st", "th"))]
    stems = {word: found[1] for word in ending if (found := _OLD_VERB_ENDING.fullmatch(word))}
    return marking(words, (w for w, stem in stems.items() if {stem, f"{stem}e"} & verbs))


def _met_as_a_name(words: Words) -> Mask:
    capitalised = (words["spoken_name"] > 0) & (words["name_size"] < Size.UNLISTED)
    return is_mostly_name(words) | capitalised & (words["size"] >= Size.SPELLCHECK)


def _ordinary_word_in_use(words: Words) -> Mask:
    forms_spoken = np.bincount(lemma_rows(words), words["spoken"] * is_form(words), len(words))
    inflected_in_speech = (words["size"] <= Size.MEDIUM) & (forms_spoken >= _FORMS_IN_USE)
    return (words["tagged"] >= _TAGGED_IN_USE) | inflected_in_speech


def _swamped_by_the_name(words: Words) -> Mask:
    famous = (words["spoken_name"] >= _SWAMPING_NAME) & (words["tagged"] <= 1)
    outgrown = words["zipf"] >= of_lemma(words, "zipf") + _OUTGROWS_ITS_LEMMA
    return famous | outgrown & (words["senses"] == 0) & is_form(words)


def _surname_in_er(words: Words) -> Mask:
    """Any adjective or verb can take -er, so being listed proves little: STILLER, TANGIER."""
    capitalised = words.index[(words["spoken_name"] >= _SELDOM_SPOKEN) & (words["senses"] == 0)]
    return marking(words, (word for word in capitalised if word.endswith("er")))


def _unusual_in(words: Words, dialect: str) -> Mask:
    size = words[f"{dialect}_size"]
    listed_late = (size == Size.UNLISTED) | (words["size"] + _ANOTHER_DIALECTS_GAP <= size)
    nearly_equal = words[f"{dialect}_equal_size"] < Size.UNLISTED
    usual_anyway = nearly_equal & (words["spoken"] >= _SPOKEN_OFTEN)
    return (words["size"] < size) & listed_late & ~usual_anyway


def _outdone_by_ves(words: Words) -> Mask:
    plurals = words.index[is_form(words, "plural")].tolist()
    forms = pd.Index([word for word in plurals if word.endswith(("fs", "fes"))], dtype=object)
    usual = [re.sub("fe?s$", "ves", word) for word in forms]
    irregular = of_spellings(words, "irregular", usual) != ""
    lead = of_spellings(words, "zipf", usual) - of_spellings(words, "zipf", forms)
    return marking(words, forms[irregular & (lead > _FAR_COMMONER)])


def _two_letter_noise(words: Words) -> Mask:
    """EM, UH and their plurals, but not OF or GO."""
    two_letters = words["length"] - is_form(words, "plural") <= 2
    unproven = (of_lemma(words, "size") > Size.CORE) & (of_lemma(words, "tagged") < _TAGGED_IN_USE)
    return two_letters & unproven & (words["zipf"] >= _MET_NOW_AND_THEN)


def _three_letter_initials(words: Words) -> Mask:
    rare = (words["length"] == 3) & (words["tagged"] == 0) & (words["size"] > Size.SMALL)
    shared = (words["abbreviation_size"] <= Size.LARGE) | (words["name_size"] <= Size.LARGE)
    return rare & shared & (words["zipf"] >= _MET_OFTEN)
