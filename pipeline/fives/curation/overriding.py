"""Applying the standard overrides to the verdicts of the rules."""

from collections.abc import Mapping, Sequence

import pandas as pd

from fives.common.spelling import Word
from fives.curation.schema import Flags, rows_of
from fives.lexicon.edits import Override
from fives.lexicon.store import JUST_UNDER, KNOWN_FROM

_SCORES = ["familiarity", "unfitted"]


def overridden(
    verdicts: pd.DataFrame, overrides: Sequence[Override], doubted: Flags
) -> pd.DataFrame:
    """The verdicts with the overrides applied. `doubted` words are held under the threshold."""
    reason, rule, also = (verdicts[name].to_numpy().copy() for name in ("reason", "rule", "also"))
    scores = verdicts[_SCORES].to_numpy().copy()
    under = round(KNOWN_FROM - JUST_UNDER, 4)
    scores[doubted] = scores[doubted].clip(max=under)
    for row, edit in zip(
        rows_of(verdicts, (edit.word for edit in overrides)), overrides, strict=True
    ):
        if reason[row] == "slur":
            continue
        reason[row], rule[row], also[row] = edit.reason, "override", ""
        if edit.verdict == "target":
            scores[row] = scores[row].clip(min=KNOWN_FROM)
        elif edit.reason == "unfamiliar":  # each build's own threshold gives that reason
            reason[row], scores[row] = "", scores[row].clip(max=under)
    columns = {"reason": reason, "rule": rule, "also": also}
    return pd.DataFrame(columns | dict(zip(_SCORES, scores.T, strict=True)), verdicts.index)


def idle_overrides(judged: Mapping[str, pd.DataFrame], overrides: Sequence[Override]) -> list[Word]:
    """The overrides that change nothing, as the rules agree with them in every dialect."""
    return [
        word
        for word, _, reason, _, _ in overrides
        if all(
            at_the_standard_threshold(t["reason"][word], t["familiarity"][word]) == reason
            for t in judged.values()
        )
    ]


def at_the_standard_threshold(reason: str, familiarity: float) -> str:
    return reason or ("unfamiliar" if familiarity < KNOWN_FROM else "")
