"""Merging a language's readings, frequencies, labels and grades: a row for each folded spelling."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd

from fives.common.spelling import Word
from fives.curation import audience
from fives.curation.frequency import check_version, highest_zipf, zipfs_of
from fives.curation.hunspell.readings import Kind, Reading
from fives.curation.schema import Column, Words, table
from fives.language import Language

EVIDENCE = {
    "kind": Column("int32", int(Kind.NONE), "the first kind of reading that it has"),
    "kinds": Column("int32", 0, "a bit for each kind of reading that it has"),
    "lemma": Column("object", "", "of that first reading, folded"),
    "spellings": Column("object", "", "as it is written, the likeliest first; empty if folded"),
    "headword_in": Column("int32", 0, "how many of the dictionaries have it as a headword"),
    "zipf": Column("float64", 0.0, "wordfreq's Zipf frequency of the spellings of that kind"),
    "foreign_zipf": Column("float64", 0.0, "its highest Zipf in English and some other languages"),
    "spoken": Column("float64", 0.0, "a count of it in speech, if a source has one"),
    "written": Column("float64", 0.0, "the same in books"),
    "labels": Column("object", "", "the project's usage labels, with spaces between"),
    "share": Column("int32", 0, "the project's estimate of the percentage who know it"),
    **audience.COLUMNS,
}
_FOREIGN = ("en", "es", "fr", "de", "it", "pt", "nl")
_FORMS_OF_NOUNS = (Kind.PLURAL, Kind.INFLECTED)
_LONGEST_UNMET = 15  # letters; a longer spelling is left out unless wordfreq has met it
_OUTGROWN = 1.0  # Zipf points


def merge(
    language: Language,
    dictionaries: Iterable[Iterable[Reading]],
    said: Iterable[Reading],
    facts: Iterable[pd.DataFrame],
    mentioned: Iterable[Word],
) -> Words:
    """`said` are readings by the project's labels, which beat those of the dictionaries.

    Each of `facts` has a `word` and further columns of the evidence. `mentioned` spellings get a
    row even if no source has them.
    """
    check_version(language)
    found = [
        pd.DataFrame(list(some), columns=Reading._fields, dtype=object)
        for some in (said, *dictionaries)
    ]
    readings = pd.concat([some.assign(source=n) for n, some in enumerate(found)], ignore_index=True)
    codes, distinct = pd.factorize(readings["spelling"].to_numpy())
    folded = np.array(language.fold_all(distinct.tolist()), object)
    zipf = zipfs_of(distinct.tolist(), language)
    wanted = (zipf > 0) | (np.fromiter(map(len, folded), int) <= _LONGEST_UNMET)
    words = sorted(filter(language.is_letters, {*folded[wanted].tolist(), *mentioned}))
    index = pd.Index(words, dtype=object)
    readings = readings.assign(
        row=index.get_indexer(pd.Index(folded, dtype=object))[codes],
        kind=readings["kind"].astype(int),
        zipf=zipf[codes],
    ).query("row >= 0")
    columns = _from_readings(readings, index, language)
    for some in facts:
        rows = index.get_indexer(pd.Index(some["word"], dtype=object))
        for name in some.columns.drop("word"):
            columns[name] = np.full(len(index), EVIDENCE[name].blank, EVIDENCE[name].dtype)
            columns[name][rows[rows >= 0]] = some[name].to_numpy()[rows >= 0]
    others = [code for code in _FOREIGN if code != language.code]
    columns["foreign_zipf"] = highest_zipf(index, others)
    return table(index.to_numpy(), columns, EVIDENCE)


def _from_readings(readings: pd.DataFrame, index: pd.Index, language: Language) -> dict[str, Any]:
    total, rows = len(index), readings["row"].to_numpy()
    kinds = np.zeros(total, np.int32)
    np.bitwise_or.at(kinds, rows, 1 << readings["kind"].to_numpy(np.int32))
    # Of two lemmas for one form, the commoner is meant: CASAS is of CASA before it is of CASO.
    codes, lemmas = pd.factorize(readings["lemma"].to_numpy())
    lemma_zipf = zipfs_of(lemmas.tolist(), language)[codes]
    # A form that is far commoner than its noun belongs to a verb, if it can: TIENES, SOMMES.
    outgrown = (readings["zipf"] > lemma_zipf + _OUTGROWN) & (
        kinds[rows] >> Kind.CONJUGATED & 1 > 0
    )
    ranked = readings.assign(
        later=(readings["source"] > 0) * (1 + (outgrown & readings["kind"].isin(_FORMS_OF_NOUNS))),
        lemma=np.array(language.fold_all(lemmas.tolist()), object)[codes],
        rarity=-readings["zipf"],
        lemma_rarity=-lemma_zipf,
    ).sort_values(["row", "later", "kind", "rarity", "lemma_rarity"], kind="stable")
    first = ranked.drop_duplicates("row").set_index("row").reindex(range(total))
    kind = first["kind"].fillna(Kind.NONE).to_numpy(np.int32)

    written = ranked[ranked["kind"] < Kind.ABBREVIATION]
    written = written.drop_duplicates(["row", "spelling"])
    spellings = np.full(total, "", object)
    for row, spelling in zip(written["row"].tolist(), written["spelling"].tolist(), strict=True):
        spellings[row] = f"{spellings[row]} {spelling}".lstrip()
    headwords = readings.query("kind == 0 and source > 0").drop_duplicates(["row", "source"])
    own = ranked[ranked["kind"].to_numpy() == kind[ranked["row"]]]
    own = pd.concat([own, written.drop_duplicates("row")]).drop_duplicates(["row", "spelling"])
    per_billion = np.bincount(own["row"], 10 ** own["zipf"] * (own["zipf"] > 0), total)
    return {
        "kind": kind,
        "kinds": kinds,
        "lemma": first["lemma"].fillna("").to_numpy(object),
        "spellings": np.where(spellings == index.to_numpy(), "", spellings),
        "headword_in": np.bincount(headwords["row"], minlength=total),
        "zipf": np.log10(np.maximum(per_billion, 1)).round(2),
    }
