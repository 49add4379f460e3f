"""Scoring verdicts against prevalence norms."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import pandas as pd
from wordfreq import zipf_frequency

from fives.common.errors import InputError
from fives.common.spelling import Word
from fives.lexicon.ratings import KNOWN, read_ratings
from fives.lexicon.wordlist import WordList

LITTLE_KNOWN = 0.7
BASELINE_ZIPF = 3.0
_LENGTHS = {str(n): range(n, n + 1) for n in range(1, 11)}
_LENGTHS |= {"4-8": range(4, 9), "3-10": range(3, 11), "11+": range(11, 1000)}


class Scores(NamedTuple):
    """None where the rated words cannot give a figure."""

    targets: int
    precision: float | None
    recall: float | None
    auc: float | None
    little_known: list[Word]


class Evaluation(NamedTuple):
    rated: int
    release: Scores
    baseline: Scores
    by_length: dict[str, Scores]


def evaluate(
    wordlist: WordList, norms: Path, note: Callable[[str], None], encoding: str | None = None
) -> Evaluation:
    ratings = read_ratings(norms, wordlist.language, note, encoding)
    rated = {word: share for word, share in ratings.items() if not wordlist.fault(word)}
    if not rated:
        rated = {
            word: share for word, share in ratings.items() if len(word) in wordlist.shape.lengths
        }
        if not rated:
            letters = wordlist.shape.in_words
            raise InputError(f"{norms} rates no word of {letters} letters. Give other norms.")
        note("Every rated word of this length repeats a letter: scoring the same rules on those.")
    entries = list(map(wordlist.shape_aside, rated))
    zipfs = [zipf_frequency(word, wordlist.language.code) for word in rated]
    chosen = [entry.status == "target" for entry in entries]
    familiarity = [entry.familiarity or 0 for entry in entries]
    return Evaluation(
        len(rated),
        score(rated, chosen, familiarity),
        score(rated, [zipf >= BASELINE_ZIPF for zipf in zipfs], zipfs),
        score_by_length(rated, chosen, familiarity),
    )


def score_by_length(
    norms: Mapping[Word, float], chosen: Sequence[bool], ranking: Sequence[float]
) -> dict[str, Scores]:
    words, scores = list(norms), {}
    for name, lengths in _LENGTHS.items():
        if rows := [row for row, word in enumerate(words) if len(word) in lengths]:
            part = {words[row]: norms[words[row]] for row in rows}
            scores[name] = score(part, [chosen[n] for n in rows], [ranking[n] for n in rows])
    return scores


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
