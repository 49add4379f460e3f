"""Reading the snapshots, the labels and the grades."""

import csv
import io
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor

import pandas as pd

from fives.common.errors import forbid, sample
from fives.common.spelling import Word
from fives.curation.audience import read_audience
from fives.curation.english.evidence import merge
from fives.curation.english.frequency import with_frequencies
from fives.curation.english.schema import LANGUAGE
from fives.curation.grades import read_grades, read_labels
from fives.curation.schema import Words
from fives.formats.items import Choice
from fives.lexicon.settings import Project
from fives.lexicon.wordfile import read_words
from fives.upstream.sidecar import read_snapshot

_COUNTS = ("size", "count", "sureness", "senses", "instances", "tagged")
_CATEGORIES = ("category", "spelling")


def load(
    project: Project, note: Callable[[str], None], encoding: str | None = None
) -> dict[str, pd.DataFrame]:
    with ThreadPoolExecutor(2) as pool:  # unzipping, hashing and tokenising release the GIL
        loaded = pool.map(
            lambda name: _table(read_snapshot(project.source(f"{name}.json").parent, name)),
            LANGUAGE.curation.snapshots,
        )
        tables = dict(zip(LANGUAGE.curation.snapshots, loaded, strict=True))
    tables["labels"] = read_labels(project.source("labels.csv"), LANGUAGE)
    tables["grades"] = read_grades(project.source("grades.csv"), LANGUAGE)
    tables["audience"] = read_audience(project.source("audience.csv"))
    for name in project.settings.dictionary.lists:
        file = read_words(project.folder / name, Choice(encoding=encoding), LANGUAGE)
        for remark in file.notes():
            note(remark)
        if odd := [word[:40] for word in file.counts if not LANGUAGE.is_letters(word)]:
            note(f"{file.path}: left out, as not words of A to Z: {sample(odd)}")
        tables[f"list {name}"] = pd.DataFrame(
            {"word": list(filter(LANGUAGE.is_letters, file.words))}, dtype=object
        )
    return tables


def evidence(tables: Mapping[str, pd.DataFrame], overridden: Iterable[Word] = ()) -> Words:
    forbid(
        "pull",
        "empty sources",
        [name for name in LANGUAGE.curation.snapshots if tables[name].empty],
    )
    labels = tables["labels"]
    # A slur's plural must be known for one, even if no source has it.
    plurals = [f"{word}s" for word in labels["word"][labels["label"] == "slur"] if word[-1] != "s"]
    return with_frequencies(merge(tables, [*overridden, *plurals]))


def _table(content: bytes) -> pd.DataFrame:
    types = dict.fromkeys(_COUNTS, "int32") | dict.fromkeys(_CATEGORIES, "category")
    return pd.read_csv(
        io.BytesIO(content),
        sep="\t",
        quoting=csv.QUOTE_NONE,
        dtype=defaultdict(lambda: "object", types),
        na_filter=False,  # NULL and NAN are words
    )
