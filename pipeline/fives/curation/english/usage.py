"""Offence, maturity, slang, archaism and region: pooled, and carried to a word's relatives."""

import numpy as np
import pandas as pd

from fives.curation.english import morphology
from fives.curation.english.dialects import american_twins
from fives.curation.english.schema import (
    LANGUAGE,
    Size,
    in_a_game_list,
    is_form,
    lemma_rows,
    of_spellings,
)
from fives.curation.grades import LABELS, POINTS, points
from fives.curation.schema import Mask, Rows, Words, marking
from fives.lexicon import screen

_WITNESSES = 2  # each list flags innocent words (SLOPE, BLACK, VODKA), so this many must agree
_CUSS_MAYBE = 1  # at 0, cuss itself thinks that a word is seldom profane
_CUSS_SURE = 2
_RUDE_SHARE = 1 / 3  # of its senses, for WordNet to count as flagging it
_MATURE_SHARE = 1 / 2
_DISTINCT_ROOT = 5  # letters; a shorter root is inside innocent words by chance (TITTER, COCKY)

# Labels that a form takes from its lemma, unless it has a meaning of its own (BIDDING, SPICY).
_CARRIED = ("slang", "informal", "archaic", "british", "american", "fragment", "variant")


def with_usage(words: Words) -> Words:
    """Add the flags that `schema.ANALYSED` declares."""
    twins, grade = american_twins(words), points(words["grades"])
    labelled = _labelled(words, twins)
    slur, sensitive = _offence(words, labelled)
    own = {label: labelled[label] for label in _CARRIED}
    # WordNet's labels are old, so they are ignored for a well-known word such as PARKA.
    outlived = labelled["ordinary"] | (grade >= POINTS["B"])
    own["archaic"] = own["archaic"] | _always(words, "archaic") & ~outlived
    own["british"] = (
        own["british"] | _always(words, "british") & (words["size"] > Size.SMALL) & ~outlived
    )
    no_meaning = (words["senses"] == 0) & ~labelled["ordinary"]
    carried = {label: flag | _of_lemma(words, flag) & no_meaning for label, flag in own.items()}
    ordinary = labelled["ordinary"] | _of_lemma(words, labelled["ordinary"]) & ~labelled["name"]
    clipped = pd.Index([word for word in words.index.tolist() if word.endswith("in")], dtype=object)
    with_g = of_spellings(words, "size", (f"{word}g" for word in clipped))
    return words.assign(
        **carried,
        grade=grade,
        gb_grade=points(words["gb_grades"]),
        twin=twins.astype("int64"),
        slur=slur,
        sensitive=sensitive,
        mature=_maturity(words, labelled) & ~sensitive,
        name=labelled["name"],
        strained=labelled["strained"] | labelled["strained"].to_numpy()[twins],
        ordinary=ordinary,
        drops_g=marking(words, clipped[with_g <= Size.COMMON]),
    )


def _offence(words: Words, labelled: pd.DataFrame) -> tuple[Mask, Mask]:
    innocent, said_sensitive = labelled["innocent"], labelled["sensitive"]
    slur_roots, vulgar_roots = (
        marking(words, screen.matching(words.index, roots))
        for roots in (LANGUAGE.offence.slurs, LANGUAGE.offence.vulgar)
    )
    vulgar_roots &= ~_only_a_name(words)  # SCUNTHORPE
    slur = (_always(words, "slur") | slur_roots) & ~said_sensitive & ~innocent | labelled["slur"]
    own = _always(words, "offensive") | _always(words, "vulgar") | _always(words, "sexual")
    own |= (_witnesses(words) >= _WITNESSES) | vulgar_roots | _misspelt_obscenity(words)
    # An offence list that flags only the form (SLOPES, SCREWS) is ignored if the lemma is clean.
    cleared = (innocent | _of_lemma(words, innocent) & (words["senses"] == 0)) & ~said_sensitive
    sensitive = _spread(words, slur | said_sensitive | own & ~cleared, cleared, ~cleared)
    no_other_sense = (words["senses"] == 0) & ~innocent & ~said_sensitive
    slur |= _of_lemma(words, slur) & no_other_sense
    return slur, sensitive | slur


def _maturity(words: Words, labelled: pd.DataFrame) -> Mask:
    senses = words["senses"]
    by_wordnet = (senses > 0) & (words["mature_senses"] >= _MATURE_SHARE * senses)
    suspect = by_wordnet | (_witnesses(words) > 0)
    harmless = labelled["harmless"]
    cleared = (harmless | _of_lemma(words, harmless)) & ~labelled["mature"]
    # Graded words were labelled one by one, so ORGANIZE takes no label from ORGAN.
    unread = ~cleared & (words["grades"] == "")
    return _spread(words, labelled["mature"] | suspect & ~cleared, cleared, unread)


def _spread(words: Words, flagged: Mask, cleared: Mask, derivable: Mask) -> Mask:
    """To forms, to `derivable` words built on them (VAGINALLY), and on to their forms."""
    flagged = flagged | _of_lemma(words, flagged) & ~cleared
    stems = {word[: _DISTINCT_ROOT - 1] for word in words.index[flagged].tolist()}
    starts = np.array([word[: _DISTINCT_ROOT - 1] in stems for word in words.index.tolist()], bool)
    links = morphology.suffixed(words, starts & ~is_form(words))
    distinct = flagged & (words["length"] >= _DISTINCT_ROOT) & in_a_game_list(words)
    derived = np.zeros(len(words), bool)
    derived[links.word[distinct.to_numpy()[links.base]]] = True
    flagged = flagged | derivable & derived
    return flagged | _of_lemma(words, flagged) & ~cleared


def _witnesses(words: Words) -> "pd.Series[int]":
    rude_senses = words["offensive_senses"] + words["vulgar_senses"] + words["sexual_senses"]
    by_wordnet = (rude_senses > 0) & (rude_senses >= _RUDE_SHARE * words["senses"])
    return (words["cuss"] >= _CUSS_MAYBE).astype(int) + words["profanity"] + by_wordnet


def _misspelt_obscenity(words: Words) -> Mask:
    """One source is enough to flag what is no word or name, as it has no innocent sense."""
    no_word = (words["size"] > Size.LARGE) & ~in_a_game_list(words)
    stray = no_word & (words["name_size"] > Size.HUGE) & (words["name_senses"] == 0)
    listed = (words["cuss"] >= _CUSS_SURE) | words["profanity"]
    # What only a large dictionary has, and nobody types, is a rare word and no misspelling.
    typed = (words["size"] == Size.UNLISTED) | (words["zipf"] > 0) | (words["spoken"] > 0)
    suspects = words.index[stray & typed & ~_only_a_name(words)]
    return stray & listed | marking(words, screen.matching(suspects, LANGUAGE.offence.misspelt))


def _only_a_name(words: Words) -> Mask:
    return (words["name_size"] < words["size"]) & ~in_a_game_list(words)


def _always(words: Words, label: str) -> Mask:
    return (words["senses"] > 0) & (words[f"{label}_senses"] >= words["senses"])


def _of_lemma(words: Words, flags: Mask) -> Mask:
    return pd.Series(flags.to_numpy()[lemma_rows(words)], words.index, bool)


def _labelled(words: Words, twins: Rows) -> pd.DataFrame:
    labels = words["labels"][words["labels"].astype(bool)].str.split().explode()
    flags = {label: marking(words, labels.index[labels == label]).to_numpy() for label in LABELS}
    for label in ("slur", "sensitive", "innocent", "mature", "harmless"):  # TUMOR is TUMOUR
        either = flags[label] | flags[label][twins]
        either[twins[either]] = True
        flags[label] = either
    return pd.DataFrame(flags, words.index)
