"""Scoring verdicts against prevalence norms."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import pandas as pd
from wordfreq import zipf_frequency

from fives.english.model import KNOWN
from fives.errors import InputError, sample
from fives.formats.records import read_records
from fives.lexicon.cut import Cut
from fives.lexicon.release import Release
from fives.spelling import Word, fold, is_letters

LITTLE_KNOWN = 0.7
BASELINE_ZIPF = 3.0


class Scores(NamedTuple):
    """None where the rated words cannot give a figure."""

    targets: int
    precision: float | None
    recall: float | None
    auc: float | None
    little_known: list[Word]


def read_norms(path: Path, note: Callable[[str], None] = lambda _: None) -> dict[Word, float]:
    """Each word's share of people who know it."""
    columns = {"Word": ["word", "lemma"], "Pknown": ["pknown", "known", "prevalence"]}
    norms: dict[Word, float] = {}
    unread = []
    for line, row in read_records(path, columns):
        word, text = fold(row["Word"]), row["Pknown"]
        if not is_letters(word):
            unread.append(f"line {line}")
            continue
        try:
            share = float(text.replace(",", ".").rstrip("% ")) / (100 if "%" in text else 1)
        except ValueError:
            share = -1
        if not 0 <= share <= 1:
            raise InputError(
                f"{path}, line {line}: Pknown is {text!r}. It must be from 0 to 1, or end in %."
            )
        if word not in norms or row["Word"].islower():  # POLISH is rated twice
            norms[word] = round(share, 6)
    if not norms:
        raise InputError(f"{path} rates no words. Give rows of Word and Pknown.")
    if unread:
        note(f"{path}: left out what is not a word of A to Z: {sample(unread, 4)}.")
    return norms


class Evaluation(NamedTuple):
    rated: int
    release: Scores
    baseline: Scores


def evaluate(release: Release, norms: Path, note: Callable[[str], None]) -> Evaluation:
    cut, ratings = Cut(release), read_norms(norms, note)
    rated = {word: share for word, share in ratings.items() if not cut.shape.fault(word)}
    if not rated:
        rated = {word: share for word, share in ratings.items() if len(word) in cut.shape.lengths}
        if not rated:
            letters = cut.shape.in_words
            raise InputError(f"{norms} rates no word of {letters} letters. Give other norms.")
        note("Every rated word of this length repeats a letter: scoring the same rules on those.")
    entries = list(map(cut.shape_aside, rated))
    zipfs = [zipf_frequency(word, "en") for word in rated]
    chosen = [entry.status == "target" for entry in entries]
    return Evaluation(
        len(rated),
        score(rated, chosen, [entry.familiarity or 0 for entry in entries]),
        score(rated, [zipf >= BASELINE_ZIPF for zipf in zipfs], zipfs),
    )


def score(norms: Mapping[Word, float], chosen: Sequence[bool], ranking: Sequence[float]) -> Scores:
    """`chosen` and `ranking` follow the order of `norms`."""
    table = pd.DataFrame({"share": norms.values(), "chosen": chosen, "by": ranking}, list(norms))
    known, targets = table["share"] >= KNOWN, table[table["chosen"]]
    hits, positives = int((known & table["chosen"]).sum()), int(known.sum())
    # AUC by the Mann-Whitney count, ties shared.
    wins = table["by"].rank()[known].sum() - positives * (positives + 1) / 2
    return Scores(
        len(targets),
        _ratio(hits, len(targets)),
        _ratio(hits, positives),
        _ratio(wins, positives * (len(table) - positives)),
        targets.index[targets["share"] < LITTLE_KNOWN].tolist(),
    )


def _ratio(part: float, whole: int) -> float | None:
    return round(float(part) / whole, 4) if whole else None
