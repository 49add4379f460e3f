"""What each spelling is a form of, and the labels that reach it from there or by its letters."""

import numpy as np

from fives.curation.hunspell.readings import Kind
from fives.curation.schema import Flags, Words, marking, rows_of
from fives.language import Language
from fives.lexicon import screen

_LABELS = ("slur", "sensitive", "mature", "name", "fragment", "informal")
_CLEARED_BY = {"slur": "innocent", "sensitive": "innocent", "mature": "harmless"}


def with_usage(evidence: Words, language: Language) -> Words:
    """Adds `length`, `lemma_row`, the `form` that each is taken for, and a flag for each label."""
    own, kind = np.arange(len(evidence)), evidence["kind"].to_numpy()
    named = rows_of(evidence, evidence["lemma"])
    lemmas = np.where(named >= 0, named, own)
    # A grader who did not call it a conjugated form took it for a word.
    form = np.where((kind == Kind.UNEXPLAINED) & (evidence["share"] > 0), Kind.HEADWORD, kind)
    form[(form == Kind.UNEXPLAINED) | (form[lemmas] == Kind.CONJUGATED)] = Kind.CONJUGATED
    lemmas = np.where(lemmas[lemmas] == own, lemmas, lemmas[lemmas])

    labels = evidence["labels"][evidence["labels"].astype(bool)].str.split().explode()

    def labelled(label: str) -> Flags:
        return marking(evidence, labels.index[labels == label]).to_numpy()

    def matching(patterns: tuple[str, ...]) -> Flags:
        found = marking(evidence, screen.matching(evidence.index, patterns)).to_numpy()
        return np.asarray(found & (kind != Kind.NAME))

    offence, flags = language.offence, {}
    by_letters = {"slur": matching(offence.slurs), "sensitive": matching(offence.vulgar)}
    for label in _LABELS:
        said, cleared = labelled(label), labelled(_CLEARED_BY.get(label, "ordinary"))
        found = said | by_letters.get(label, False) & ~cleared & ~cleared[lemmas]
        flags[label] = found | found[lemmas] & ~cleared
    flags["slur"] &= ~labelled("sensitive")  # which says that it has an innocent sense too
    flags["sensitive"] |= flags["slur"] | by_letters["slur"] & labelled("sensitive")[lemmas]
    flags["mature"] &= ~flags["sensitive"]
    length = np.fromiter(map(len, evidence.index.tolist()), np.int32)
    return evidence.assign(length=length, lemma_row=lemmas, form=form, **flags)
