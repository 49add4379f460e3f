"""The rules of English, in order."""

from fives.curation.english import demotions, rejections
from fives.curation.rules import Rule

RULES = (
    Rule("slur", rejections.slur),
    Rule("slang", rejections.slang_spelling),
    Rule("numeral", rejections.roman_numeral),
    Rule("proper-name", rejections.only_a_name),
    Rule("abbreviation", rejections.abbreviation),
    Rule("not-in-dictionary", rejections.not_in_dictionary),
    Rule("sensitive", demotions.sensitive),
    Rule("archaic", demotions.archaic_form),
    Rule("informal", demotions.slang_in_every_sense),
    Rule("name-like", demotions.rides_on_a_name),
    Rule("name-like", demotions.form_of_a_name),
    Rule("regional", demotions.other_dialect),
    Rule("variant", demotions.variant_spelling),
    Rule("fragment", demotions.short_fragment),
    Rule("fragment", demotions.no_word_alone),
    Rule("fragment", demotions.mistaken_for_slang),
    Rule("strained", demotions.strained_form),
)
