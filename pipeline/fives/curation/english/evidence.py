"""Merging what every source says into one table, as `schema.py` declares it."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
import numpy.typing as npt
import pandas as pd

from fives.common.spelling import Word
from fives.curation import audience
from fives.curation.english.schema import EVIDENCE, LANGUAGE, SENSE_LABELS, Size
from fives.curation.schema import Column, Flags, Rows, Words, table

# The SCOWL spellings that each dialect takes as its own, and as accepted alternatives.
_SPELLINGS = {
    "us_size": ("english", "american"),
    "gb_size": ("english", "british"),  # not british_z: most Britons write -ise
    "us_variant_size": ("variant_1", "variant_2", "variant_3"),
    "gb_variant_size": ("british_variant_1", "british_variant_2", "variant_3"),
    "us_equal_size": ("variant_1",),
    "gb_equal_size": ("british_variant_1",),
}

Numbers = npt.NDArray[np.int32]
Texts = npt.NDArray[np.object_]
Columns = dict[str, npt.NDArray[Any]]


class _Entries:
    """A source's rows, each tied to the row of the merged table that it folds to."""

    def __init__(self, table: pd.DataFrame, rows: Rows, total: int) -> None:
        self.table, self.rows, self.total = table, rows, total
        self.words: list[str] = table["word"].tolist()
        self.lowercase: Flags = np.fromiter(map(str.islower, self.words), bool)

    def least(self, column: str, where: Flags) -> Numbers:
        result = np.full(self.total, Size.UNLISTED, np.int32)
        np.minimum.at(result, self.rows[where], self.table[column].to_numpy(np.int32)[where])
        return result

    def sum(self, values: "pd.Series[int]", where: Flags) -> Numbers:
        return np.bincount(self.rows, values.to_numpy() * where, self.total).astype(np.int32)

    def any(self, where: Flags | slice = slice(None)) -> Flags:
        result = np.zeros(self.total, bool)
        result[self.rows[where]] = True
        return result

    def columns(self, schema: Mapping[str, Column]) -> Columns:
        """For a source that has each word once."""
        result = {name: np.full(self.total, c.blank, c.dtype) for name, c in schema.items()}
        for name, values in result.items():
            values[self.rows] = self.table[name].to_numpy()
        return result

    def having(self, column: str, *values: str) -> Flags:
        return self.table[column].isin(values).to_numpy()


def merge(tables: Mapping[str, pd.DataFrame], mentioned: Iterable[Word] = ()) -> Words:
    """Sorted by word. Tables that this module does not know are plain lists of good words.

    `mentioned` spellings get a row even if no source has them.
    """
    spellings = [word for source in tables.values() for word in source["word"].tolist()]
    spellings += mentioned
    folded = np.array("\n".join(spellings).lower().split("\n"), object)
    accented = np.flatnonzero(~np.fromiter(map(str.isascii, spellings), bool))
    folded[accented] = list(map(LANGUAGE.fold, folded[accented]))
    rows, unsorted = pd.factorize(folded)
    words = unsorted.tolist()
    ends = np.cumsum([len(source) for source in tables.values()])
    entries = {
        name: _Entries(source, rows[end - len(source) : end], len(words))
        for (name, source), end in zip(tables.items(), ends, strict=True)
    }
    subtlex, cuss, labels = entries.pop("subtlex"), entries.pop("cuss"), entries.pop("labels")
    grades, said_words = entries.pop("grades"), labels.any(labels.having("label", "word"))
    columns: Columns = {
        **_scowl(entries.pop("scowl")),
        **_wordnet(entries.pop("wordnet")),
        "spoken": subtlex.sum(subtlex.table["count"], subtlex.lowercase),
        "spoken_name": subtlex.sum(subtlex.table["count"], ~subtlex.lowercase),
        "cuss": cuss.sum(cuss.table["sureness"] + 1, cuss.lowercase) - 1,
        "labels": _joined(labels, labels.table["label"], labels.lowercase),
        "grades": _joined(grades, grades.table["grades"], grades.lowercase),
        "gb_grades": _joined(grades, grades.table["gb"], grades.lowercase),
        "share": grades.sum(grades.table["share"], grades.lowercase),
        **entries.pop("audience").columns(audience.COLUMNS),
        "letterpress": entries.pop("letterpress").any(),
        "wordnik": entries.pop("wordnik").any(),
        "profanity": entries.pop("better-profanity").any(),
        "listed": np.any([said_words, *(e.any() for e in entries.values())], 0),
    }
    letters_only = np.flatnonzero(np.fromiter(map(LANGUAGE.is_letters, words), bool)).tolist()
    order = np.array(sorted(letters_only, key=words.__getitem__), np.intp)
    return table(
        unsorted[order], {name: values[order] for name, values in columns.items()}, EVIDENCE
    )


def _scowl(scowl: _Entries) -> Columns:
    ordinary = scowl.lowercase & scowl.having("category", "words")
    abbreviated = scowl.having("category", "abbreviations")
    names = scowl.having("category", "upper", "proper-names")
    unusual = ordinary & ~np.fromiter(map(str.isascii, scowl.words), bool)
    accented = scowl.any(unusual)
    written = _joined(scowl, scowl.table["word"], ordinary & accented[scowl.rows])
    written[accented] = [" ".join(sorted(set(some.split()))) for some in written[accented]]
    columns: Columns = {
        "size": scowl.least("size", ordinary),
        "name_size": scowl.least("size", names),
        "abbreviation_size": scowl.least("size", abbreviated),
        "clipping_size": scowl.least("size", abbreviated & scowl.lowercase),
        "numeral_size": scowl.least("size", scowl.having("category", "roman-numerals")),
        "accented": accented,
        "spellings": written,
    }
    for name, spellings in _SPELLINGS.items():
        columns[name] = scowl.least("size", ordinary & scowl.having("spelling", *spellings))
    return columns


def _wordnet(wordnet: _Entries) -> Columns:
    facts, common = wordnet.table, wordnet.lowercase
    columns: Columns = {
        "senses": wordnet.sum(facts["senses"], common),
        "tagged": wordnet.sum(facts["tagged"], common),
        "name_senses": wordnet.sum(facts["senses"], ~common),
    }
    for name, pos in (("noun", "n"), ("verb", "v"), ("adjective", "a")):
        columns[name] = wordnet.sum(facts["senses"], common & wordnet.having("pos", pos))
    kinds, texts = pd.factorize(np.array(facts["labels"], object))
    counts = [dict(item.split(":") for item in str(text).split()) for text in texts]
    for label in SENSE_LABELS:
        labelled = np.array([int(count.get(label, 0)) for count in counts])[kinds]
        columns[f"{label}_senses"] = wordnet.sum(pd.Series(labelled), common)
    irregular = (facts["lemma"] != "").to_numpy()
    analyses = facts["pos"].astype(object) + ":" + facts["lemma"].astype(object)
    columns["irregular"] = _joined(wordnet, analyses, irregular)
    return columns


def _joined(entries: _Entries, texts: "pd.Series[str]", where: Flags) -> Texts:
    joined = np.full(entries.total, "", object)
    for row, text in zip(entries.rows[where].tolist(), texts[where].tolist(), strict=True):
        joined[row] = f"{joined[row]} {text}".lstrip()
    return joined
