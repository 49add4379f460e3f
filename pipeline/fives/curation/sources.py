"""Reading a language's snapshots, and a maker's own dictionaries."""

import csv
import io
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import pandas as pd

from fives.common.errors import forbid, sample
from fives.common.spelling import Word
from fives.formats.items import Choice
from fives.lexicon.settings import Project
from fives.lexicon.wordfile import read_words
from fives.upstream.sidecar import read_snapshot

_COUNTS = ("size", "count", "sureness", "senses", "instances", "tagged", "films", "books")
_CATEGORIES = ("category", "spelling")


def read_snapshots(project: Project) -> dict[str, pd.DataFrame]:
    names = project.language.curation.snapshots
    with ThreadPoolExecutor(2) as pool:  # unzipping, hashing and tokenising release the GIL
        loaded = pool.map(
            lambda name: _table(read_snapshot(project.source(f"{name}.json").parent, name)), names
        )
        tables = dict(zip(names, loaded, strict=True))
    forbid("pull", "empty sources", [name for name in names if tables[name].empty])
    return tables


def read_own_lists(
    project: Project, note: Callable[[str], None], encoding: str | None
) -> dict[str, list[Word]]:
    language, lists = project.language, {}
    for name in project.settings.dictionary.lists:
        file = read_words(project.folder / name, Choice(encoding=encoding), language)
        for remark in file.notes():
            note(remark)
        if odd := [word[:40] for word in file.counts if not language.is_letters(word)]:
            note(f"{file.path}: left out, as not words of {language.letters_named}: {sample(odd)}")
        lists[name] = list(filter(language.is_letters, file.words))
    return lists


def _table(content: bytes) -> pd.DataFrame:
    types = dict.fromkeys(_COUNTS, "int32") | dict.fromkeys(_CATEGORIES, "category")
    return pd.read_csv(
        io.BytesIO(content),
        sep="\t",
        quoting=csv.QUOTE_NONE,
        dtype=defaultdict(lambda: "object", types),
        na_filter=False,  # NULL and NAN are words
    )
