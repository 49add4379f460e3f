"""Stage 1: the pinned snapshots, verified, become one table of evidence."""

import csv
import io
from collections import defaultdict
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor

import pandas as pd

from fives.english.evidence import merge
from fives.english.frequency import with_frequencies
from fives.formats.wordfile import read_words
from fives.lexicon.edits import read_labels
from fives.lexicon.settings import Settings
from fives.spelling import is_letters
from fives.stages.checks import forbid
from fives.upstream.catalog import SOURCES
from fives.upstream.snapshot import read_snapshot

_COUNTS = ("size", "count", "sureness", "senses", "instances", "tagged")
_CATEGORIES = ("category", "spelling")


def load(settings: Settings, warn: Callable[[str], None]) -> dict[str, pd.DataFrame]:
    with ThreadPoolExecutor(2) as pool:  # unzipping, hashing and tokenising release the GIL
        loaded = pool.map(lambda name: _table(read_snapshot(settings.sources, name)), SOURCES)
        tables = dict(zip(SOURCES, loaded, strict=True))
    tables["labels"] = read_labels(settings.sources / "labels.csv")
    for name in settings.dictionary.lists:
        file = read_words(settings.folder / name)
        if note := file.skipped_note():
            warn(note)
        tables[f"list {name}"] = pd.DataFrame(
            {"word": list(filter(is_letters, file.words))}, dtype=object
        )
    return tables


def pull(tables: Mapping[str, pd.DataFrame]) -> pd.DataFrame:
    forbid("pull", "empty sources", [name for name in SOURCES if tables[name].empty])
    return with_frequencies(merge(tables))


def _table(content: bytes) -> pd.DataFrame:
    types = dict.fromkeys(_COUNTS, "int32") | dict.fromkeys(_CATEGORIES, "category")
    return pd.read_csv(
        io.BytesIO(content),
        sep="\t",
        quoting=csv.QUOTE_NONE,
        dtype=defaultdict(lambda: "object", types),
        na_filter=False,  # NULL and NAN are words
    )
