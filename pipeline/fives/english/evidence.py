"""One table of what every source says about every spelling, case and accents folded.

Case survives in the columns: a lowercase entry sets `size` and a capitalised one `name_size`,
so that a name can never displace an ordinary word.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
import numpy.typing as npt
import pandas as pd

from fives.spelling import fold

# SCOWL sizes run from 10 (commonest) to 95. This one stands for "not listed".
UNLISTED = 100

# The SCOWL spellings that each dialect takes as its own, and as accepted alternatives.
STANDARD = {"us": ("english", "american"), "gb": ("english", "british", "british_z")}
VARIANTS = {
    "us": ("variant_1", "variant_2", "variant_3"),
    "gb": ("british_variant_1", "british_variant_2", "variant_3"),
}
EQUAL_VARIANTS = {dialect: spellings[:1] for dialect, spellings in VARIANTS.items()}
_SPELLING_KINDS: dict[str, Mapping[str, tuple[str, ...]]] = {
    "": STANDARD,
    "variant_": VARIANTS,
    "equal_": EQUAL_VARIANTS,
}
LABELS = ("slur", "offensive", "vulgar", "sexual", "archaic", "british")

Numbers = npt.NDArray[np.int32]
Flags = npt.NDArray[np.bool_]
Texts = npt.NDArray[np.object_]
Columns = dict[str, npt.NDArray[Any]]


def blank_row() -> dict[str, Any]:
    """The evidence for a word that no source has."""
    sizes = ["size", "name_size", "abbreviation_size", "clipping_size", "numeral_size"]
    sizes += [f"{dialect}_{kind}size" for dialect in STANDARD for kind in _SPELLING_KINDS]
    counts = ["senses", "tagged", "name_senses", "spoken", "spoken_name"]
    counts += [*(f"{label}_senses" for label in LABELS), "noun", "verb", "adjective"]
    return {
        **dict.fromkeys(sizes, UNLISTED),
        **dict.fromkeys(counts, 0),
        **dict.fromkeys(("letterpress", "listed", "profanity", "accented"), False),
        **dict.fromkeys(("zipf", "foreign_zipf"), 0.0),
        **dict.fromkeys(("irregular", "labels"), ""),
        "cuss": -1,
    }


class _Entries:
    """A source's rows, each tied to the row of the merged table that it folds to."""

    def __init__(self, table: pd.DataFrame, rows: npt.NDArray[np.intp], total: int) -> None:
        self.table, self.rows, self.total = table, rows, total
        self.words: list[str] = table["word"].tolist()
        self.lowercase: Flags = np.fromiter(map(str.islower, self.words), bool)

    def least(self, column: str, where: Flags) -> Numbers:
        result = np.full(self.total, UNLISTED, np.int32)
        np.minimum.at(result, self.rows[where], self.table[column].to_numpy(np.int32)[where])
        return result

    def sum(self, values: "pd.Series[int]", where: Flags) -> Numbers:
        return np.bincount(self.rows, values.to_numpy() * where, self.total).astype(np.int32)

    def any(self, where: Flags | slice = slice(None)) -> Flags:
        result = np.zeros(self.total, bool)
        result[self.rows[where]] = True
        return result

    def having(self, column: str, *values: str) -> Flags:
        return self.table[column].isin(values).to_numpy()


def merge(tables: Mapping[str, pd.DataFrame]) -> pd.DataFrame:
    """Indexed by word. Tables that this module does not know are plain lists of good words."""
    spellings = [word for table in tables.values() for word in table["word"].tolist()]
    folded = np.array("\n".join(spellings).lower().split("\n"), object)
    accented = np.flatnonzero(~np.fromiter(map(str.isascii, spellings), bool))
    folded[accented] = list(map(fold, folded[accented]))
    rows, words = pd.factorize(folded)
    ends = np.cumsum([len(table) for table in tables.values()])
    entries = {
        name: _Entries(table, rows[end - len(table) : end], len(words))
        for (name, table), end in zip(tables.items(), ends, strict=True)
    }
    subtlex, cuss, labels = entries.pop("subtlex"), entries.pop("cuss"), entries.pop("labels")
    columns: Columns = {
        **_scowl(entries.pop("scowl")),
        **_wordnet(entries.pop("wordnet")),
        "spoken": subtlex.sum(subtlex.table["count"], subtlex.lowercase),
        "spoken_name": subtlex.sum(subtlex.table["count"], ~subtlex.lowercase),
        "cuss": cuss.sum(cuss.table["sureness"] + 1, cuss.lowercase) - 1,
        "labels": _joined(labels, labels.table["label"], labels.lowercase),
        "letterpress": entries.pop("letterpress").any(),
        "profanity": entries.pop("better-profanity").any(),
        "listed": np.any([np.zeros(len(words), bool), *(e.any() for e in entries.values())], 0),
    }
    index = pd.Index(words, dtype=object, name="word")
    series = {name: pd.Series(v, index, v.dtype, copy=False) for name, v in columns.items()}
    return pd.DataFrame(series, copy=False)


def rows_for(dictionary: pd.DataFrame, words: list[str]) -> pd.DataFrame:
    """The evidence for `words`, blank where the sources have none."""
    index = pd.Index(words, dtype=object, name="word")
    places = dictionary.index.get_indexer(index)
    rows = dictionary.iloc[places].set_axis(index)
    if (unknown := places < 0).any():
        for column, value in blank_row().items():
            rows[column] = rows[column].mask(unknown, value)
    return rows


def _scowl(scowl: _Entries) -> Columns:
    ordinary = scowl.lowercase & scowl.having("category", "words")
    abbreviated = scowl.having("category", "abbreviations")
    names = scowl.having("category", "upper", "proper-names")
    columns: Columns = {
        "size": scowl.least("size", ordinary),
        "name_size": scowl.least("size", names),
        "abbreviation_size": scowl.least("size", abbreviated),
        "clipping_size": scowl.least("size", abbreviated & scowl.lowercase),
        "numeral_size": scowl.least("size", scowl.having("category", "roman-numerals")),
        "accented": scowl.any(ordinary & ~np.fromiter(map(str.isascii, scowl.words), bool)),
    }
    for dialect in STANDARD:
        for kind, spellings in _SPELLING_KINDS.items():
            where = ordinary & scowl.having("spelling", *spellings[dialect])
            columns[f"{dialect}_{kind}size"] = scowl.least("size", where)
    return columns


def _wordnet(wordnet: _Entries) -> Columns:
    table, common = wordnet.table, wordnet.lowercase
    columns: Columns = {
        "senses": wordnet.sum(table["senses"], common),
        "tagged": wordnet.sum(table["tagged"], common),
        "name_senses": wordnet.sum(table["senses"], ~common),
    }
    for name, pos in (("noun", "n"), ("verb", "v"), ("adjective", "a")):
        columns[name] = wordnet.sum(table["senses"], common & wordnet.having("pos", pos))
    kinds, texts = pd.factorize(np.array(table["labels"], object))
    counts = [dict(item.split(":") for item in str(text).split()) for text in texts]
    for label in LABELS:
        labelled = np.array([int(count.get(label, 0)) for count in counts])[kinds]
        columns[f"{label}_senses"] = wordnet.sum(pd.Series(labelled), common)
    irregular = (table["lemma"] != "").to_numpy()
    analyses = table["pos"].astype(object) + ":" + table["lemma"].astype(object)
    columns["irregular"] = _joined(wordnet, analyses, irregular)
    return columns


def _joined(entries: _Entries, texts: "pd.Series[str]", where: Flags) -> Texts:
    joined = np.full(entries.total, "", object)
    for row, text in zip(entries.rows[where], texts[where], strict=True):
        joined[row] = f"{joined[row]} {text}".lstrip()
    return joined
