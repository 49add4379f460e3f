"""Stage 1: the pinned snapshots, verified, become one table of evidence."""

import csv
import io
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pandas as pd

from fives.common.errors import FivesError, sample
from fives.common.spelling import Word, is_letters
from fives.curation.english.evidence import merge
from fives.curation.english.frequency import with_frequencies
from fives.curation.english.schema import EVIDENCE, Words, checked, table
from fives.curation.grades import read_grades, read_labels
from fives.formats.items import Choice
from fives.lexicon.settings import Project
from fives.lexicon.wordfile import read_words
from fives.stages.checks import forbid
from fives.upstream.sidecar import SOURCE_NAMES, read_snapshot

_COUNTS = ("size", "count", "sureness", "senses", "instances", "tagged")
_CATEGORIES = ("category", "spelling")


def load(
    project: Project, note: Callable[[str], None], encoding: str | None = None
) -> dict[str, pd.DataFrame]:
    with ThreadPoolExecutor(2) as pool:  # unzipping, hashing and tokenising release the GIL
        loaded = pool.map(
            lambda name: _table(read_snapshot(project.source(f"{name}.json").parent, name)),
            SOURCE_NAMES,
        )
        tables = dict(zip(SOURCE_NAMES, loaded, strict=True))
    tables["labels"] = read_labels(project.source("labels.csv"))
    tables["grades"] = read_grades(project.source("grades.csv"))
    for name in project.settings.dictionary.lists:
        file = read_words(project.folder / name, Choice(encoding=encoding))
        for remark in file.notes():
            note(remark)
        if odd := [word[:40] for word in file.counts if not is_letters(word)]:
            note(f"{file.path}: left out, as not words of A to Z: {sample(odd)}")
        tables[f"list {name}"] = pd.DataFrame(
            {"word": list(filter(is_letters, file.words))}, dtype=object
        )
    return tables


def pull(tables: Mapping[str, pd.DataFrame], overridden: Iterable[Word] = ()) -> Words:
    forbid("pull", "empty sources", [name for name in SOURCE_NAMES if tables[name].empty])
    labels = tables["labels"]
    # A slur's plural must be known for one, even if no source has it.
    plurals = [f"{word}s" for word in labels["word"][labels["label"] == "slur"] if word[-1] != "s"]
    return checked(with_frequencies(merge(tables, [*overridden, *plurals])), EVIDENCE)


def to_bytes(evidence: Words) -> bytes:
    return evidence.to_csv(lineterminator="\n").encode()


def read(path: Path) -> Words:
    types = {"word": "object"} | {name: column.dtype for name, column in EVIDENCE.items()}
    try:
        saved = pd.read_csv(path, dtype=types, na_filter=False, float_precision="round_trip")
        return table(saved["word"].to_numpy(), {name: saved[name].to_numpy() for name in EVIDENCE})
    except (OSError, ValueError, KeyError) as error:
        raise FivesError(f"{path} is missing or damaged. Run `fives stage pull`.") from error


def _table(content: bytes) -> pd.DataFrame:
    types = dict.fromkeys(_COUNTS, "int32") | dict.fromkeys(_CATEGORIES, "category")
    return pd.read_csv(
        io.BytesIO(content),
        sep="\t",
        quoting=csv.QUOTE_NONE,
        dtype=defaultdict(lambda: "object", types),
        na_filter=False,  # NULL and NAN are words
    )
