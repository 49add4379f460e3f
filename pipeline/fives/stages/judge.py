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
from fives.lexicon.package import checksum


def judge(judging: Judging) -> dict[str, bytes]:
    """The lexicon's files."""
    project, (lemmas, tags, verdicts) = judging.project, judging.judge()
    first, *others = (verdicts[dialect] for dialect in project.language.dialects)
    cells = [first.index.to_numpy(), lemmas, tags, *_cells(first)]
    for other in others:
        alike = (first == other).all(axis=1).to_numpy()
        cells += [np.where(alike, "", column) for column in _cells(other)]
    rows = np.array(list(map(",".join, zip(*(c.tolist() for c in cells), strict=True))), object)
    table = np.fromiter(map(len, cells[0]), np.int32).clip(max=store.LAST_TABLE)
    header, inputs = ",".join(store.columns(project.language)), provenance.lexicon_inputs(project)
    files = {
        store.table_name(length): lines_bytes([header, *rows[table == length]])
        for length in range(1, store.LAST_TABLE + 1)
    }
    files["overrides.csv"] = csv_bytes([Override._fields, *sorted(judging.overrides)])
    files["NOTICE"] = provenance.notice(project, inputs).encode()
    about = store.About(1, len(first), inputs, {name: checksum(files[name]) for name in files})
    if project.language.code != ENGLISH:
        about = msgspec.structs.replace(about, format=store.FORMAT, language=project.language.code)
    return files | {store.MANIFEST: json_bytes(msgspec.to_builtins(about))}


def _cells(verdicts: pd.DataFrame) -> tuple[np.ndarray, ...]:
    reason, rule, also, familiarity = (verdicts[column].to_numpy() for column in verdicts)
    reasons, more = reason.copy(), also.astype(bool)
    reasons[more] += " " + also[more]
    return reasons, np.where(rule == reason, "", rule), _four_places(familiarity)


def _four_places(values: Values) -> np.ndarray:
    codes, distinct = pd.factorize(values)
    return np.array([f"{value:.4f}" for value in distinct], object)[codes]
