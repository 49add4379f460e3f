"""Stage 2: the rules and the model judge every spelling, knowing no shape, line or user."""

from collections.abc import Mapping, Sequence

import msgspec
import numpy as np
import pandas as pd

from fives.common.files import json_bytes, lines_bytes
from fives.common.spelling import Word
from fives.curation.english.features import measure
from fives.curation.english.model import Model, in_britain
from fives.curation.english.morphology import with_inflections
from fives.curation.english.rejections import Standard
from fives.curation.english.rules import first_to_hold
from fives.curation.english.schema import (
    ANALYSED,
    Size,
    Values,
    Words,
    checked,
    in_a_game_list,
    is_form,
    lemma_rows,
    marking,
    rows_of,
)
from fives.curation.english.usage import with_usage
from fives.formats.delimited import csv_bytes
from fives.lexicon import store
from fives.lexicon.codes import DIALECTS, OFFENSIVE, REASONS
from fives.lexicon.edits import Override
from fives.lexicon.package import checksum
from fives.lexicon.store import JUST_UNDER, KNOWN_FROM, About, Inputs
from fives.stages.checks import forbid

_REJECTIONS = [code for code, reason in REASONS.items() if reason.status == "rejected"]


def analyse(evidence: Words) -> Words:
    return checked(with_usage(with_inflections(evidence)), ANALYSED)


def by_rules(words: Words, model: Model, max_size: int) -> dict[str, pd.DataFrame]:
    """For each dialect, each word's `reason`, `rule` and `familiarity`, before any override."""
    scores = model.score(words, measure(words))
    familiarity = scores.familiarity
    forbid("judge", "no familiarity", words.index[~((familiarity >= 0) & (familiarity <= 1))])
    judged: dict[str, pd.DataFrame] = {}
    for dialect in DIALECTS:
        verdicts = first_to_hold(words, Standard(max_size, dialect))
        accepted = ~verdicts["reason"].isin(_REJECTIONS)
        sourced = (words["size"] < Size.UNLISTED) | in_a_game_list(words)
        forbid("judge", "accepted words that no dictionary has", words.index[accepted & ~sourced])
        forbid("judge", "accepted slurs", words.index[accepted & words["slur"]])
        judged[dialect] = verdicts.assign(
            familiarity=in_britain(words, scores) if dialect == "gb" else familiarity
        )
    return judged


def overridden(words: Words, verdicts: pd.DataFrame, overrides: Sequence[Override]) -> pd.DataFrame:
    """The standard overrides say what a word is, so a user's taste still applies after them."""
    reason, rule, also, familiarity = (verdicts[column].to_numpy().copy() for column in verdicts)
    under = round(KNOWN_FROM - JUST_UNDER, 4)
    # An -s form is known no better than its lemma: doubt about one reaches the other.
    doubted = marking(words, (edit.word for edit in overrides if edit.reason == "unfamiliar"))
    forms = doubted.to_numpy()[lemma_rows(words)] & is_form(words, "plural")
    familiarity[forms] = familiarity[forms].clip(max=under)
    for row, edit in zip(rows_of(words, (edit.word for edit in overrides)), overrides, strict=True):
        if reason[row] == "slur":
            continue
        reason[row], rule[row], also[row] = edit.reason, "override", ""
        if edit.verdict == "target":
            familiarity[row] = max(familiarity[row], KNOWN_FROM)
        elif edit.reason == "unfamiliar":  # which is for each build's own line to say
            reason[row], familiarity[row] = "", min(familiarity[row], under)
    columns = dict(zip(verdicts, (reason, rule, also, familiarity), strict=True))
    return pd.DataFrame(columns, words.index)


def idle_overrides(judged: Mapping[str, pd.DataFrame], overrides: Sequence[Override]) -> list[Word]:
    """Those that the rules would agree with in every dialect."""
    return [
        edit.word
        for edit in overrides
        if all(at_the_standard_line(table, edit.word) == edit.reason for table in judged.values())
    ]


def at_the_standard_line(verdicts: pd.DataFrame, word: Word) -> str:
    reason, familiarity = verdicts["reason"][word], verdicts["familiarity"][word]
    return str(reason or ("unfamiliar" if familiarity < KNOWN_FROM else ""))


def lexicon_files(
    words: Words,
    judged: Mapping[str, pd.DataFrame],
    overrides: Sequence[Override],
    inputs: Inputs,
    notice: str,
) -> dict[str, bytes]:
    us, gb = (overridden(words, judged[dialect], overrides) for dialect in DIALECTS)
    spellings = words.index.to_numpy()
    lemmas = np.where(is_form(words), spellings[lemma_rows(words)], "")
    alike = (us == gb).all(axis=1).to_numpy()
    columns = [
        *(spellings, lemmas, _tags(words, us)),
        *_cells(us),
        *(np.where(alike, "", cells) for cells in _cells(gb)),
    ]
    rows = np.array(list(map(",".join, zip(*(c.tolist() for c in columns), strict=True))), object)
    table = words["length"].clip(upper=store.LAST_TABLE).to_numpy()
    files = {
        store.table_name(length): lines_bytes([",".join(store.COLUMNS), *rows[table == length]])
        for length in range(1, store.LAST_TABLE + 1)
    }
    files["overrides.csv"] = csv_bytes([Override._fields, *sorted(overrides)])
    files["NOTICE"] = notice.encode()
    checksums = {name: checksum(content) for name, content in files.items()}
    about = About(store.FORMAT, len(words), inputs, checksums)
    return files | {store.MANIFEST: json_bytes(msgspec.to_builtins(about))}


def _cells(verdicts: pd.DataFrame) -> tuple[np.ndarray, ...]:
    reason, rule, also, familiarity = (verdicts[column].to_numpy() for column in verdicts)
    reasons, more = reason.copy(), also.astype(bool)
    reasons[more] += " " + also[more]
    return reasons, np.where(rule == reason, "", rule), _four_places(familiarity)


def _four_places(values: Values) -> np.ndarray:
    codes, distinct = pd.factorize(values)
    return np.array([f"{value:.4f}" for value in distinct], object)[codes]


def _tags(words: Words, verdicts: pd.DataFrame) -> np.ndarray:
    cleared = (verdicts["rule"] == "override") & (verdicts["reason"] == "")
    flags = {
        "also-name": words["name_size"] <= Size.MEDIUM,
        "accented": words["accented"],
        "mature": words["mature"] & ~verdicts["reason"].isin(OFFENSIVE),
        "offensive": words["sensitive"] & ~cleared | verdicts["reason"].isin(OFFENSIVE),
    }
    tags = words["inflection"].to_numpy().copy()
    for name, flag in flags.items():
        rows = np.flatnonzero(flag)
        tags[rows] = [f"{others} {name}".lstrip() for others in tags[rows]]
    return tags
