"""Tables of evidence: a row for each spelling, and declared columns."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import numpy as np
import numpy.typing as npt
import pandas as pd

from fives.common.errors import FivesError, sample

Words = pd.DataFrame
Mask: TypeAlias = "pd.Series[bool]"
Flags = npt.NDArray[np.bool_]
Rows = npt.NDArray[np.intp]
Values = npt.NDArray[np.floating[Any]]


class Column(NamedTuple):
    dtype: str
    blank: object  # for a spelling of which the source says nothing
    meaning: str


def table(
    spellings: npt.NDArray[np.object_],
    columns: Mapping[str, npt.NDArray[Any]],
    schema: Mapping[str, Column],
) -> Words:
    """An evidence table, blank in the columns that are not given."""
    index = pd.Index(spellings, dtype=object, name="word")
    series = {
        name: pd.Series(columns.get(name, column.blank), index, column.dtype, copy=False)
        for name, column in schema.items()
    }
    return pd.DataFrame(series, copy=False)


def checked(words: Words, schema: Mapping[str, Column]) -> Words:
    found = {str(name): str(dtype) for name, dtype in words.dtypes.items()}
    declared = {name: column.dtype for name, column in schema.items()}
    if odd := sorted({name for name, _ in found.items() ^ declared.items()}):
        raise FivesError(
            f"The evidence does not match its schema in {sample(odd)}. "
            "Declare each column in the language's schema.py, and run `fives stage pull` again."
        )
    return words


def rows_of(words: Words, spellings: Iterable[str]) -> Rows:
    """Where each spelling stands in the table, or -1."""
    return words.index.get_indexer(pd.Index(list(spellings), dtype=object)).astype(np.intp)


def marking(words: Words, spellings: Iterable[str]) -> Mask:
    rows, marked = rows_of(words, spellings), np.zeros(len(words), bool)
    marked[rows[rows >= 0]] = True
    return pd.Series(marked, words.index, bool)


def to_bytes(evidence: Words) -> bytes:
    return evidence.to_csv(lineterminator="\n").encode()


def read(path: Path, schema: Mapping[str, Column]) -> Words:
    types = {"word": "object"} | {name: column.dtype for name, column in schema.items()}
    try:
        saved = pd.read_csv(path, dtype=types, na_filter=False, float_precision="round_trip")
        return table(
            saved["word"].to_numpy(), {name: saved[name].to_numpy() for name in schema}, schema
        )
    except (OSError, ValueError, KeyError) as error:
        raise FivesError(f"{path} is missing or damaged. Run `fives stage pull`.") from error


def with_tags(tags: npt.NDArray[np.object_], flags: Mapping[str, Mask]) -> npt.NDArray[np.object_]:
    """Each word's tags, with spaces between, and after them each name whose flag holds."""
    tags = tags.copy()
    for name, flag in flags.items():
        rows = np.flatnonzero(flag)
        tags[rows] = [f"{others} {name}".lstrip() for others in tags[rows]]
    return tags
