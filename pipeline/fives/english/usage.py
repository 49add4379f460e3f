"""Offence, slang, archaism and region, pooled from the sources and carried to inflections."""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from fives.english.evidence import rows_for

# What `labels.csv` may say of a lemma, for the things that no upstream source records.
LABELS = {
    "slur": "a slur with no innocent sense",
    "sensitive": "vulgar, sexual or hurtful",
    "innocent": "harmless, although an offence list flags it",
    "slang": "a slang spelling",
    "archaic": "no longer in ordinary use",
    "british": "little used in America",
}

# Parts that condemn any word that holds them. ^ is the start of the word.
_SLUR_ROOTS = ("^nigger",)
_VULGAR_ROOTS = (
    "fuck shit whore slut bitch cunt porn ^piss masturbat ^sodom ^erotic pedophil paedophil "
    "^rapist orgasm ^ejaculat ^niggard ^negro ^negress ^bastard ^prostitut"
).split()


def with_usage(words: pd.DataFrame, dictionary: pd.DataFrame) -> pd.DataFrame:
    """Add a flag for each of slur, sensitive, slang, archaic, british and a dropped G (LAYIN)."""
    own = _flags(words)
    inflected = (words["inflection"] != "").to_numpy()
    lemmas = _flags(rows_for(dictionary, words["lemma"][inflected].tolist()))
    inherited = np.zeros(own.shape, bool)
    inherited[inflected] = lemmas.to_numpy()
    carried = pd.DataFrame(inherited, own.index, own.columns)
    # A form with a meaning of its own (SPICY, BIDDING) is not its lemma's to condemn...
    headword = words["senses"] > 0
    usage = own | carried.mul(~headword, axis=0)
    # ...but it stays under suspicion, unless it has been looked at.
    usage["sensitive"] = own["sensitive"] | carried["sensitive"]
    # An offence list that flags only the form (SLOPES, SCREWS) is outvoted by a cleared lemma.
    usage["sensitive"] &= ~usage["innocent"] | _labelled(words, "sensitive")
    usage["slur"] &= ~own["innocent"] & ~_labelled(words, "sensitive")
    clipped = words.index[words.index.str.endswith("in")]
    with_g = rows_for(dictionary, [f"{word}g" for word in clipped])
    usage["drops_g"] = words.index.isin(clipped[with_g["size"] <= 20])
    return words.join(usage.drop(columns="innocent").astype(bool))


def _flags(words: pd.DataFrame) -> pd.DataFrame:
    flags = pd.DataFrame({label: _labelled(words, label) for label in LABELS})
    senses = words["senses"]

    def always(label: str) -> "pd.Series[bool]":
        return (senses > 0) & (words[f"{label}_senses"] >= senses)

    rude_senses = words["offensive_senses"] + words["vulgar_senses"] + words["sexual_senses"]
    # Each list flags innocent words (SLOPE, BLACK, VODKA), so two witnesses must agree.
    votes = (
        (words["cuss"] >= 1).astype(int)
        + words["profanity"]
        + ((rude_senses > 0) & (3 * rude_senses >= senses))
    )
    flags["slur"] |= always("slur") & ~flags["sensitive"] | _containing(words, _SLUR_ROOTS)
    flags["sensitive"] |= (votes >= 2) | always("offensive") | always("vulgar") | always("sexual")
    flags["sensitive"] |= flags["slur"] | _containing(words, _VULGAR_ROOTS)
    flags[["slur", "sensitive"]] = flags[["slur", "sensitive"]].mul(~flags["innocent"], axis=0)
    flags["archaic"] |= always("archaic")
    flags["british"] |= always("british") & (words["size"] > 35)  # PARKA has travelled
    return flags


def _labelled(words: pd.DataFrame, label: str) -> "pd.Series[bool]":
    having = [labels for labels in words["labels"].unique() if label in labels.split()]
    return words["labels"].isin(having)


def _containing(words: pd.DataFrame, roots: Iterable[str]) -> "pd.Series[bool]":
    """One search of all the words joined is far quicker than a search of each."""
    text = "^" + "^".join(words.index.tolist()) + "^"
    found = []
    for root in roots:
        at = -1
        while (at := text.find(root, at + 1)) >= 0:
            found.append(text[text.rfind("^", 0, at + 1) + 1 : text.find("^", at + 1)])
    return pd.Series(words.index.isin(found), words.index)
