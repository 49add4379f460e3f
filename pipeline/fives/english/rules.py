"""The rules, in order. The first that holds for a word gives its verdict.

These two lists drive the build, `word --explain` and `audit` alike.
"""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
import pandas as pd

from fives.english.evidence import UNLISTED
from fives.english.features import Values, is_mostly_name
from fives.lexicon.settings import Settings

Mask: TypeAlias = "pd.Series[bool]"
Words = pd.DataFrame


class Rule(NamedTuple):
    reason: str
    holds: Callable[[Words, Settings], Mask]

    @property
    def name(self) -> str:
        return self.holds.__name__.replace("_", "-")

    @property
    def statement(self) -> str:
        return " ".join((self.holds.__doc__ or "").split())


def first_to_hold(rules: Sequence[Rule], words: Words, settings: Settings) -> pd.DataFrame:
    """Each word's `reason` and `rule`, both empty where no rule holds."""
    holds = [rule.holds(words, settings).to_numpy(bool) for rule in rules]
    first = np.select(holds, list(range(len(rules))), len(rules))
    verdicts = np.array([*((rule.reason, rule.name) for rule in rules), ("", "")], object)
    return pd.DataFrame(verdicts[first], words.index, ["reason", "rule"], object)


def _in_dictionary(words: Words, settings: Settings) -> Mask:
    return (words["size"] <= settings.dictionary.max_size) | words["letterpress"] | words["listed"]


def _matching(words: Words, pattern: str) -> Mask:
    match = re.compile(pattern).fullmatch
    return pd.Series([bool(match(word)) for word in words.index.tolist()], words.index, bool)


def _of(words: Words, column: str, others: Sequence[str]) -> Values:
    """A column's values for other words: NaN where the table lacks them."""
    return words[column].reindex(pd.Index(others, dtype=object)).to_numpy(float)


def _of_lemma(words: Words, column: str) -> Values:
    rows = words["lemma_row"].to_numpy()
    return np.where(rows >= 0, words[column].to_numpy()[rows], np.nan)


def slur(words: Words, _: Settings) -> Mask:
    """Every sense of the word, or of its lemma, is a slur."""
    return words["slur"]


def slang_spelling(words: Words, _: Settings) -> Mask:
    """It is labelled as a slang spelling, or is an -ing form with its G dropped."""
    unlisted = (words["size"] > 80) & (words["name_size"] == UNLISTED)
    return words["slang"] | words["drops_g"] & unlisted


def roman_numeral(words: Words, _: Settings) -> Mask:
    """SCOWL has it as a numeral, and no dictionary of games as a word."""
    return (words["numeral_size"] < UNLISTED) & ~words["letterpress"] & ~words["listed"]


def only_a_name(words: Words, settings: Settings) -> Mask:
    """Dictionaries know it as a name, and only the largest lists have it in lowercase."""
    size, name_size = words["size"], words["name_size"]
    doubtful = (size > 70) | (size == 70) & ~words["letterpress"]
    well_known = (name_size <= 60) | (name_size <= 70) & (size == UNLISTED)
    # AFROS is the plural of an ordinary word, whatever else it is.
    ordinary_lemma = (words["inflection"] != "") & (words["lemma_size"] <= 70)
    in_lowercase_use = (words["senses"] > 0) | (words["spoken"] > 0) | words["listed"]
    ordinary = in_lowercase_use | ordinary_lemma & (name_size > 50)
    ordinary |= (name_size > 60) & (words["clipping_size"] <= 70)
    unaccepted = ~_in_dictionary(words, settings) & (name_size <= size) & (name_size < UNLISTED)
    unaccepted &= name_size <= words["abbreviation_size"]
    return doubtful & well_known & ~ordinary | unaccepted


def abbreviation(words: Words, settings: Settings) -> Mask:
    """It is listed as an abbreviation or a letter, and no dictionary of games has it as a word."""
    letters = _matching(words, r"[b-hj-z]s?|[^aeiouy]{2,4}") & (words["size"] < UNLISTED)
    listed = (words["abbreviation_size"] < UNLISTED) & ~_in_dictionary(words, settings)
    return listed | letters & ~words["letterpress"] & ~words["listed"]


def not_in_dictionary(words: Words, settings: Settings) -> Mask:
    """Neither SCOWL, up to the size set, nor Letterpress, nor a further list has it."""
    return ~_in_dictionary(words, settings)


def sensitive(words: Words, _: Settings) -> Mask:
    """It, or its lemma, is flagged by two offence sources, by every sense, or by a label."""
    return words["sensitive"]


def rides_on_a_name(words: Words, _: Settings) -> Mask:
    """It is mostly met capitalised, and nothing shows the ordinary word to be in use."""
    size, as_name = words["size"], words["spoken_name"]
    named = is_mostly_name(words) | (as_name > 0) & (words["name_size"] < UNLISTED) & (size >= 60)
    forms = words[words["inflection"] != ""]
    # People say OLIVES and GRANTED; they do not say HENRIES.
    forms_spoken = forms.groupby("lemma")["spoken"].sum().reindex(words.index, fill_value=0)
    in_use = (words["tagged"] >= 3) | (forms_spoken >= 25) & (size <= 50)
    outgrown = (words["inflection"] != "") & ~(words["zipf"] < _of_lemma(words, "zipf") + 0.3)
    swamped = (as_name >= 500) & (words["tagged"] <= 1) | outgrown & (words["senses"] == 0)
    # Any adjective or verb can take -er, so being listed proves little: STILLER, TANGIER.
    surname = (as_name >= 10) & (words["senses"] == 0) & words.index.str.endswith("er")
    return named & ~in_use & ((size >= 50) | (size >= 35) & swamped) | surname & (size >= 35)


def form_of_a_name(words: Words, _: Settings) -> Mask:
    """It is mostly a name with an S, and seldom said as the plural of the ordinary word."""
    lemma_is_name = (_of_lemma(words, "spoken_name") >= 150) & (_of_lemma(words, "name_size") <= 60)
    unproven = (_of_lemma(words, "tagged") == 0) & (words["lemma_size"] >= 35)
    seldom: Mask = (words["spoken"] < 10) & (words["zipf"] > 0) & lemma_is_name & unproven
    return (words["inflection"] == "plural") & seldom


def short_fragment(words: Words, _: Settings) -> Mask:
    """It is so short that its frequency belongs to initials, noises and other languages."""
    length = pd.Series(list(map(len, words.index.tolist())), words.index)
    shared = (words["abbreviation_size"] <= 70) | (words["name_size"] <= 70)
    three = (length == 3) & (words["tagged"] == 0) & (words["size"] > 35) & shared
    two = length - (words["inflection"] == "plural") <= 2
    two &= (words["lemma_size"] > 10) & (_of_lemma(words, "tagged") < 3)
    return (words["zipf"] >= 2) & two | (words["zipf"] >= 3) & three


def mistaken_for_slang(words: Words, _: Settings) -> Mask:
    """It is a rare word whose frequency is that of an -ing form with its G dropped (TAKIN)."""
    return words["drops_g"] & (words["size"] >= 60) & (words["zipf"] >= 2)


def archaic_form(words: Words, _: Settings) -> Mask:
    """Its senses are all archaic, or it is an old -st or -eth form of a verb."""
    plain = words[(words["senses"] == 0) & (words["inflection"] == "") & (words["size"] > 35)]
    endings = re.compile(r"(.{2,}?)e?st|(.{2,}?)e?th").fullmatch
    stems = {w: m[1] or m[2] for w in plain.index.tolist() if w[-1] in "th" and (m := endings(w))}
    verbs = words.index[
        (words["size"] <= 10) & ((words["verb"] > 0) | (words["inflection"] == "past"))
    ]
    old = [word for word, stem in stems.items() if stem in verbs or f"{stem}e" in verbs]
    return words["archaic"] | words.index.isin(old)


# How many SCOWL sizes later a dialect must list a spelling for it to count as not its own.
_SIZE_GAP = 25
# A variant that SCOWL ranks as nearly equal, and that is this often in subtitles, is usual.
_SPOKEN_OFTEN = 80


def _not_standard(words: Words, dialect: str) -> Mask:
    size = words[f"{dialect}_size"]
    in_use = (words[f"{dialect}_equal_size"] < UNLISTED) & (words["spoken"] >= _SPOKEN_OFTEN)
    late = (size == UNLISTED) | (words["size"] + _SIZE_GAP <= size)
    return (words["size"] < size) & late & ~in_use


def other_dialect(words: Words, settings: Settings) -> Mask:
    """It is the other dialect's spelling, or a word little used in this one."""
    dialect = settings.targets.dialect
    other = "gb" if dialect == "us" else "us"
    theirs = ~_not_standard(words, other) | (words[f"{dialect}_variant_size"] == UNLISTED)
    return _not_standard(words, dialect) & theirs | words["british"] & (dialect == "us")


def variant_spelling(words: Words, settings: Settings) -> Mask:
    """SCOWL has it as a variant spelling, or it is -fs where -ves is far commoner."""
    forms = [w for w in words.index[words["inflection"] == "plural"] if w.endswith(("fs", "fes"))]
    usual = words.reindex(pd.Index([re.sub("fe?s$", "ves", word) for word in forms], dtype=object))
    irregular = usual["irregular"].fillna("").to_numpy() != ""
    commoner = usual["zipf"].to_numpy() > _of(words, "zipf", forms) + 0.7
    outdone = np.array(forms, object)[irregular & commoner]
    return _not_standard(words, settings.targets.dialect) | words.index.isin(outdone)


REJECTIONS = (
    Rule("slur", slur),
    Rule("slang", slang_spelling),
    Rule("numeral", roman_numeral),
    Rule("proper-name", only_a_name),
    Rule("abbreviation", abbreviation),
    Rule("not-in-dictionary", not_in_dictionary),
)
DEMOTIONS = (
    Rule("sensitive", sensitive),
    Rule("archaic", archaic_form),
    Rule("name-like", rides_on_a_name),
    Rule("name-like", form_of_a_name),
    Rule("regional", other_dialect),
    Rule("variant", variant_spelling),
    Rule("fragment", short_fragment),
    Rule("fragment", mistaken_for_slang),
)

# What else can stand in a verdict's `rule`: the tag stage's own steps, and the editors'.
STATEMENTS = {
    **{rule.name: rule.statement for rule in REJECTIONS + DEMOTIONS},
    "below-the-line": "Its familiarity is below the line for targets.",
    "no-plurals": "These lists are built without -s forms as targets.",
    "fair": "No rule holds against it, and its familiarity reaches the line for targets.",
    "override": "An override decides it.",
    "added": "It is in a file of words to add.",
    "blocked": "It is in a file of words to block.",
}
