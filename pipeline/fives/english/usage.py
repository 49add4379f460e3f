"""Offence, slang, archaism and region, pooled from the sources and carried to inflections."""

from pathlib import Path

import pandas as pd

from fives.english.schema import Mask, Size, Words, lemma_rows, marking, of_spellings
from fives.errors import InputError
from fives.formats.records import read_records
from fives.lexicon import screen
from fives.spelling import fold

FORMAT = 1

# What `labels.csv` may say of a lemma, for the things that no upstream source records.
LABELS = {
    "slur": "a slur with no innocent sense",
    "sensitive": "vulgar, sexual or hurtful",
    "innocent": "harmless, although an offence list flags it",
    "slang": "a slang spelling",
    "archaic": "no longer in ordinary use",
    "british": "little used in America",
}

_WITNESSES = 2  # each list flags innocent words (SLOPE, BLACK, VODKA), so this many must agree
_CUSS_MAYBE = 1  # at 0, cuss itself thinks that a word is seldom profane
_RUDE_SHARE = 1 / 3  # of its senses, for WordNet to be a witness


def read_labels(path: Path) -> pd.DataFrame:
    labels = []
    for line, row in read_records(
        path, {"word": ["word"], "label": ["label"]}, newest_format=FORMAT
    ):
        if row["label"] not in LABELS:
            raise InputError(f"{path}, line {line}: the label must be one of {', '.join(LABELS)}.")
        labels.append((fold(row["word"]), row["label"]))
    return pd.DataFrame(labels, columns=["word", "label"], dtype=object)


def with_usage(words: Words) -> Words:
    """Add the flags that `schema.ANALYSED` declares."""
    labelled = _labelled(words)
    own = _flags(words, labelled)
    carried = own.iloc[lemma_rows(words)].set_axis(words.index)
    # A form with a meaning of its own (SPICY, BIDDING) is not its lemma's to condemn...
    usage = own | carried.mul(words["senses"] == 0, axis=0)
    # ...but it stays under suspicion, unless it has been looked at.
    usage["sensitive"] = own["sensitive"] | carried["sensitive"]
    # An offence list that flags only the form (SLOPES, SCREWS) is outvoted by a cleared lemma.
    usage["sensitive"] &= ~usage["innocent"] | labelled["sensitive"]
    usage["slur"] &= ~own["innocent"] & ~labelled["sensitive"]
    clipped = pd.Index([word for word in words.index.tolist() if word.endswith("in")], dtype=object)
    with_g = of_spellings(words, "size", (f"{word}g" for word in clipped))
    usage["drops_g"] = marking(words, clipped[with_g <= Size.COMMON])
    return pd.concat([words, usage.drop(columns="innocent")], axis=1)


def _flags(words: Words, labelled: pd.DataFrame) -> pd.DataFrame:
    flags, senses = labelled.copy(), words["senses"]

    def always(label: str) -> Mask:
        return (senses > 0) & (words[f"{label}_senses"] >= senses)

    rude_senses = words["offensive_senses"] + words["vulgar_senses"] + words["sexual_senses"]
    witnesses = (
        (words["cuss"] >= _CUSS_MAYBE).astype(int)
        + words["profanity"]
        + ((rude_senses > 0) & (rude_senses >= _RUDE_SHARE * senses))
    )
    slurs, vulgar = screen.search(words.index.tolist())
    flags["slur"] |= always("slur") & ~flags["sensitive"] | marking(words, slurs)
    flags["sensitive"] |= always("offensive") | always("vulgar") | always("sexual")
    flags["sensitive"] |= (witnesses >= _WITNESSES) | flags["slur"] | marking(words, vulgar)
    flags[["slur", "sensitive"]] = flags[["slur", "sensitive"]].mul(~flags["innocent"], axis=0)
    flags["archaic"] |= always("archaic")
    flags["british"] |= always("british") & (words["size"] > Size.SMALL)  # PARKA has travelled
    return flags


def _labelled(words: Words) -> pd.DataFrame:
    labels = words["labels"][words["labels"].astype(bool)].str.split().explode()
    return pd.DataFrame({label: marking(words, labels.index[labels == label]) for label in LABELS})
