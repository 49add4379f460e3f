"""The measurements from which a headword's familiarity is predicted."""

import numpy as np
import pandas as pd

from fives.curation.hunspell.readings import Kind
from fives.curation.model import Feature
from fives.curation.schema import Values, Words

_ZIPFS = (0, 1, 1.5, 2, 2.5, 3, 3.5, 4.5)
_COUNTS = (0, 0.7, 1.3, 2, 3)
_SHARES = (20, 45, 60, 72, 80, 86, 91, 95, 99)
_STEM = 4  # letters at least, that relatives share at their start
_ENDING = 3  # letters by which they may differ, and the least of half a compound
_AGE_OTHERWISE = 14

FEATURES = {
    "share": Feature("the model-labelled percentage who know it", _SHARES, +1),
    "ungraded": Feature("1 if it has no such percentage", (0, 1), 0),
    "ungraded_family": Feature("Zipf with all its forms, if it is ungraded", _ZIPFS, +1),
    "age": Feature("the model-labelled age at which it is learnt", (5, 8, 10, 12, 14, 17), -1),
    "frequency": Feature("Zipf", _ZIPFS, +1),
    "family": Feature("Zipf with all its forms", _ZIPFS, +1),
    "forms": Feature("how many of its forms wordfreq has met", (0, 1, 3, 8, 20), +1),
    "relative": Feature("Zipf of the commonest word that starts as it does", _ZIPFS, +1),
    "compound": Feature("Zipf of the rarer half of a compound", (0, 2, 3, 4, 5), +1),
    "foreign": Feature("Zipf points commoner in another language", (-1, 0, 0.5, 1, 2), 0),
    "name": Feature("its Zipf, if it is a name too", (0, 2, 3, 4), 0),
    "verb_form": Feature("its Zipf, if it is a conjugated form too", (0, 1, 2, 3, 4), 0),
    "dictionaries": Feature("how many dictionaries have it as a headword", (0, 1, 2), 0),
    "spoken": Feature("log10 count in subtitles, with its forms, if a source has it", _COUNTS, +1),
    "written": Feature("log10 count in books, likewise", _COUNTS, +1),
    "length": Feature("letters", (3, 4, 5, 6, 7, 9, 12, 16), 0),
}


def measure(words: Words) -> pd.DataFrame:
    zipf, lemmas = words["zipf"].to_numpy(), words["lemma_row"].to_numpy()
    share, age, kinds = (words[name].to_numpy() for name in ("share", "age", "kinds"))

    def with_forms(values: Values) -> Values:
        return np.maximum(np.bincount(lemmas, values, len(words)), values)

    family = np.log10(np.maximum(with_forms(10**zipf * (zipf > 0)), 1))
    is_word = words["kind"].to_numpy() < Kind.ABBREVIATION
    relative, compound = _parts(words, np.where(is_word & (kinds >> Kind.NAME == 0), zipf, 0))
    foreign = words["foreign_zipf"].to_numpy()
    columns = {
        "share": np.where(share > 0, share, _SHARES[0]),
        "ungraded": (share == 0).astype(float),
        "ungraded_family": np.where(share == 0, family, 0),
        "age": np.where(age > 0, age, _AGE_OTHERWISE),
        "frequency": zipf,
        "family": family,
        "forms": with_forms((zipf > 0).astype(float)) - (zipf > 0),
        "relative": relative,
        "compound": compound,
        "foreign": np.where(foreign > 0, foreign - zipf, -1),
        "name": zipf * (kinds >> Kind.NAME & 1),
        "verb_form": zipf * (kinds >> Kind.CONJUGATED & 1),
        "dictionaries": words["headword_in"],
        "spoken": np.log10(1 + with_forms(words["spoken"].to_numpy())),
        "written": np.log10(1 + with_forms(words["written"].to_numpy())),
        "length": words["length"],
    }
    return pd.DataFrame(columns, words.index)


def _parts(words: Words, zipf: Values) -> tuple[Values, Values]:
    """For each word that is no form: its commonest relative, and its best split into two words."""
    spellings, met = words.index.tolist(), np.flatnonzero(zipf > 0)
    known = {spellings[row]: value for row, value in zip(met, zipf[met].tolist(), strict=True)}
    commonest: dict[str, float] = {}
    for word in sorted(known, key=known.__getitem__):
        ends = range(max(len(word) - _ENDING, _STEM), len(word) + 1)
        commonest.update((word[:end], known[word]) for end in ends)
    relative, compound = np.zeros(len(words)), np.zeros(len(words))
    for row in np.flatnonzero(words["lemma_row"] == np.arange(len(words))).tolist():
        word = spellings[row]
        ends = range(max(len(word) - _ENDING - 1, _STEM), len(word) + 1)
        relative[row] = max((commonest.get(word[:end], 0) for end in ends), default=0)
        for cut in range(_ENDING, len(word) - _ENDING + 1):
            if head := known.get(word[cut:]):
                first = known.get(word[:cut]) or known.get(word[:cut].removesuffix("s"), 0)
                compound[row] = max(compound[row], min(first, head))
    return relative, compound
