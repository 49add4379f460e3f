"""Stage 2: every spelling is judged, and the lexicon is made of the verdicts."""

import msgspec
import numpy as np
import pandas as pd

from fives.common.files import json_bytes, lines_bytes
from fives.curation.protocol import Judging
from fives.curation.schema import Values
from fives.formats.delimited import csv_bytes
from fives.language import ENGLISH
from fives.lexicon import provenance, store
from fives.lexicon.edits import Override
from fives.lexicon.notice import notice
from fives.lexicon.package import checksum


def judge(judging: Judging) -> dict[str, bytes]:
    """The lexicon's files."""
    project, (lemmas, tags, verdicts, grades, spellings) = judging.project, judging.judge()
    first, *others = (verdicts[dialect] for dialect in project.language.dialects)
    words = first.index.to_numpy()
    cells = [words, _shortened(lemmas, words), tags, *_cells(first)]
    unfitted = [_written(first["unfitted"].to_numpy(), "g")]
    for other in others:
        alike = first == other
        same_verdict = alike.drop(columns="unfitted").all(axis=1).to_numpy()
        cells += [np.where(same_verdict, "", column) for column in _cells(other)]
        unfitted.append(
            np.where(alike["unfitted"], "", _written(other["unfitted"].to_numpy(), "g"))
        )
    cells += [*unfitted, grades, _shortened(spellings, words)]
    rows = np.array(list(map(",".join, zip(*(c.tolist() for c in cells), strict=True))), object)
    table = np.fromiter(map(len, cells[0]), np.int32).clip(max=store.LAST_TABLE)
    header, inputs = ",".join(store.columns(project.language)), provenance.lexicon_inputs(project)
    files = {
        store.table_name(length): lines_bytes([header, *rows[table == length]])
        for length in range(1, store.LAST_TABLE + 1)
    }
    files["overrides.csv"] = csv_bytes([Override._fields, *sorted(judging.overrides)])
    terms, code = provenance.licence_texts(project, inputs), project.language.code
    files["NOTICE"] = notice(project.language, inputs.sources, terms).encode()
    checksums = {name: checksum(files[name]) for name in files}
    language = msgspec.UNSET if code == ENGLISH else code
    about = store.About(store.FORMAT, len(first), inputs, checksums, language)
    return files | {store.MANIFEST: json_bytes(msgspec.to_builtins(about))}


def _cells(verdicts: pd.DataFrame) -> tuple[np.ndarray, ...]:
    reason, rule, also, familiarity = (
        verdicts[column].to_numpy() for column in ("reason", "rule", "also", "familiarity")
    )
    reasons, more = reason.copy(), also.astype(bool)
    reasons[more] += " " + also[more]
    return reasons, np.where(rule == reason, "", rule), _written(familiarity, ".4f")


def _shortened(cells: np.ndarray, words: np.ndarray) -> np.ndarray:
    short = [
        cell and " ".join([store.shortened(text, word) for text in cell.split()])
        for cell, word in zip(cells.tolist(), words.tolist(), strict=True)
    ]
    return np.array(short, object)


def _written(values: Values, form: str) -> np.ndarray:
    codes, distinct = pd.factorize(values)
    return np.array([format(value, form) for value in distinct], object)[codes]
