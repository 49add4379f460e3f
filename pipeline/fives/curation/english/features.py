"""The measurements from which familiarity is predicted."""

import numpy as np
import pandas as pd

from fives.curation.english import morphology
from fives.curation.english.schema import Size, in_a_game_list, is_form, lemma_rows
from fives.curation.grades import POINTS, UNGRADED, as_percentage
from fives.curation.model import Feature
from fives.curation.schema import Mask, Rows, Values, Words

_ZIPFS = (0, 1.5, 2, 2.5, 3, 3.5, 4.5)
_COUNTS = (0, 0.5, 1, 1.5, 2, 2.5, 3.5)

_SIZES = (20, 35, 40, 50, 60, 70, 95)

_SHARES = (40, 60, 70, 78, 84, 88, 92, 96, 99)

# A model from an earlier Fives has no curves for some of these.
BY_GRADES = (
    "grade",
    "homely",
    "ungraded",
    "share",
    "no_share",
    "unwritten",
    "unwritten_size",
    "age",
)

FEATURES = {
    "grade": Feature("its model-labelled grade, from F (1) to A (6)", (1, 2, 3, 4, 5, 6), +1),
    "homely": Feature(
        "Zipf points under 4, if it is short, has no root and is graded A or B",
        (0, 0.5, 1, 1.5, 2),
        +1,
    ),
    "ungraded": Feature("1 if neither it nor its lemma has a grade", (0, 1), 0),
    "share": Feature("the model-labelled percentage who know it, or its grade's", _SHARES, +1),
    "no_share": Feature("1 if it has no such percentage of its own", (0, 1), 0),
    "unwritten": Feature("that percentage again, if it is hardly ever written", _SHARES, +1),
    "unwritten_size": Feature("SCOWL size again, if it is hardly ever written", _SIZES, 0),
    "age": Feature("the model-labelled age at which it is learnt", (5, 8, 10, 12, 14, 17), -1),
    "frequency": Feature("Zipf, of the word or its -s form", (0, 1, *_ZIPFS[1:], 5.5), +1),
    "family": Feature("Zipf, with its commonest inflection", (0, 1, *_ZIPFS[1:], 5.5), +1),
    "rootless": Feature("that Zipf again, if it has no root to lean on", _ZIPFS, 0),
    "modern": Feature("Zipf, if it is an ordinary word too new for WordNet", (0, *_ZIPFS[2:6]), +1),
    "spoken": Feature("log10 lowercase count in subtitles, with its -s form", _COUNTS, +1),
    "spoken_family": Feature("log10 count in subtitles, with all inflections", _COUNTS, +1),
    "spoken_rarity": Feature("that count again, if small dictionaries lack it", (0, 0.5, 1, 2), 0),
    "capitalised": Feature("log10 count in subtitles as a name", (0, 1, 2, 3), +1),
    "derivatives": Feature("Zipf of the commonest word built on it", _ZIPFS, +1),
    "root": Feature("log10 spoken count of the word it is built on", (0, 0.3, 1, 2, 3, 4), +1),
    "compound": Feature("Zipf of the rarer half of a compound", (0, 2, 3, 4, 5), +1),
    "dictionary": Feature("SCOWL size, as an American spelling", _SIZES, -1),
    "senses": Feature("senses in WordNet", (0, 1, 2, 4, 8), +1),
    "tagged": Feature("log10 uses in WordNet's tagged texts", (0, 0.3, 0.7, 1.5), +1),
    "foreign": Feature("Zipf points commoner in another language", (-1, 0, 0.5, 1, 2), -1),
    "length": Feature("letters", (3, 4, 5, 6, 7, 9, 12), 0),
}

_VARIANT_PENALTY = 15  # SCOWL sizes by which a variant spelling counts as rarer
_BEYOND_DOUBT = 4.0  # Zipf; some words so common were never sent to be graded
_SHORT = 6  # letters
_HARDLY_WRITTEN = 1.3  # Zipf; under this, counts no longer tell one word from another
_AGE_OTHERWISE = 14
_NO_FOREIGN_USE = -1.0
_MOSTLY_ENGLISH = 0.5  # Zipf points; a word commoner abroad by more is a loan, not a coinage


def measure(words: Words) -> pd.DataFrame:
    """A column per feature. Only dictionary words count as a word's relatives."""
    real = ((words["size"] <= Size.HUGE) | in_a_game_list(words)).to_numpy()
    zipf, lowercase = words["zipf"].to_numpy(), words["spoken"].to_numpy()
    # Capitals in subtitles are often just the start of a sentence: OOPS is nobody's name.
    as_name = words["spoken_name"].where(words["name_size"] <= Size.HUGE, 0).to_numpy()
    spoken = lowercase + words["spoken_name"].to_numpy() - as_name
    clipped = words["clipping_size"].where(words["letterpress"], Size.UNLISTED).to_numpy()
    size = np.minimum(words["size"].to_numpy(), clipped)
    american = words["us_size"].clip(upper=words["size"] + _VARIANT_PENALTY).clip(upper=clipped)
    # A relative that is mostly a name (MILES, CARTER) says nothing about the word.
    own_zipf = np.where(is_mostly_name(words) | (size > Size.HUGE), 0.0, zipf)

    lemmas, inflected = lemma_rows(words), is_form(words)
    forms = np.flatnonzero(inflected & real)
    spoken_forms = np.bincount(lemmas[forms], spoken[forms], len(words))
    inflections = _greatest(len(words), lemmas[forms], own_zipf[forms])
    family = np.where(inflections > 0, np.log10(10**zipf + 10**inflections), zipf)

    plurals = np.flatnonzero(is_form(words, "plural") & (own_zipf > 0))
    spoken_plural = np.bincount(lemmas[plurals], lowercase[plurals], len(words))
    spoken_family = np.log10(1 + spoken + spoken_forms)

    # A spelling that is in no dictionary and in nobody's use has no parts worth finding.
    analysed = real | (zipf > 0)
    links = morphology.roots(words, analysed)
    lent = np.where(words["size"] <= Size.MEDIUM, spoken, 0)
    root_count = _greatest(len(words), links.word, lent[links.base])
    derived = links.where(~inflected[links.word])

    everyday = (size <= Size.SMALL) & (own_zipf > 0)
    parts = dict(zip(words.index[everyday].tolist(), own_zipf[everyday].tolist(), strict=True))
    compound = np.zeros(len(words))
    compound[analysed] = morphology.compound_strength(words.index[analysed].tolist(), parts)
    foreign = words["foreign_zipf"].to_numpy()
    excess = np.where(foreign > 0, foreign - zipf, _NO_FOREIGN_USE)
    unknown_to_wordnet = (words["senses"] + words["name_senses"] == 0) & ~inflected
    ordinary = (words["name_size"] >= Size.UNVETTED) & (excess < _MOSTLY_ENGLISH)
    modern = unknown_to_wordnet & ordinary & (size >= Size.SMALL) & (size <= Size.SPELLCHECK)
    grade = words["grade"].to_numpy()
    grade = np.where(grade == UNGRADED, grade[lemmas], grade)
    grade[(grade == UNGRADED) & (own_zipf >= _BEYOND_DOUBT)] = POINTS["A"]
    filled = np.where(grade == UNGRADED, POINTS["C"], grade)
    simple = (root_count == 0) & (compound == 0)
    # Counts miss words such as EWE and KAZOO, which people meet in childhood and seldom write.
    homely = simple & (grade >= POINTS["B"]) & (words["length"] <= _SHORT).to_numpy()
    share, age = words["share"].to_numpy(), words["age"].to_numpy()
    percentage = np.where(share > 0, share, as_percentage(filled))
    unwritten = family < _HARDLY_WRITTEN
    return pd.DataFrame(
        {
            "grade": filled,
            "homely": np.where(homely, np.maximum(_BEYOND_DOUBT - family, 0), 0),
            "ungraded": (grade == UNGRADED).astype(float),
            "share": percentage,
            "no_share": (share == 0).astype(float),
            "unwritten": np.where(unwritten, percentage, 0.0),
            "unwritten_size": np.where(unwritten, american, 0),
            "age": np.where(age > 0, age, _AGE_OTHERWISE),
            "frequency": np.maximum(zipf, _greatest(len(words), lemmas[plurals], zipf[plurals])),
            "family": family,
            "rootless": np.where(simple, family, 0.0),
            "modern": np.where(modern, zipf, 0.0),
            "spoken": np.log10(1 + lowercase + spoken_plural),
            "spoken_family": spoken_family,
            "spoken_rarity": np.where(american >= Size.MEDIUM, spoken_family, 0.0),
            "capitalised": np.log10(1 + as_name),
            "derivatives": _greatest(len(words), derived.base, own_zipf[derived.word]),
            "root": np.log10(1 + root_count),
            "compound": compound,
            "dictionary": american,
            "senses": words["senses"],
            "tagged": np.log10(1 + words["tagged"]),
            "foreign": excess,
            "length": words["length"],
        },
        index=words.index,
        copy=False,
    )


def is_mostly_name(words: Words) -> Mask:
    """Subtitles mostly capitalise it (or lack it), and a dictionary knows the name well."""
    return (words["spoken"] == 0) & (words["name_size"] <= Size.SPELLCHECK)


def _greatest(total: int, rows: Rows, values: Values) -> Values:
    result = np.zeros(total)
    np.maximum.at(result, rows, values.astype(float))
    return result
