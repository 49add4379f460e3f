"""Running a build's rules on given words, for audits, explanations and evaluation."""

from collections.abc import Iterable, Mapping
from typing import Any

import pandas as pd

from fives.lexicon.edits import Editorial, Override
from fives.lexicon.release import Entry, Lists
from fives.lexicon.settings import flatten, load_settings
from fives.spelling import Word
from fives.stages.runner import Pipeline


def pipeline_of(
    lists: Lists, words: Iterable[Word], changes: Mapping[str, Any] | None = None
) -> Pipeline:
    """A pipeline that judges `words` with a release's settings and overrides."""
    recorded = {k: v for k, v in flatten(lists.folder.settings).items() if not isinstance(v, list)}
    if changes:
        recorded |= {"targets.count": None, **changes}
    pipeline = Pipeline(load_settings(changes=recorded), also=words)
    rows = lists.folder.rows("overrides.csv", *Override._fields)
    pipeline.editorial = Editorial([Override(*row[: len(Override._fields)]) for row in rows])
    return pipeline


def entries(verdicts: pd.DataFrame) -> dict[Word, Entry]:
    """The tag stage's verdicts, shape aside."""
    columns = ("status", "reason", "familiarity", "tier", "tags", "lemma")
    rows: Any = zip(verdicts.index.tolist(), *(verdicts[c].tolist() for c in columns), strict=True)
    return {
        word: Entry(word=word, status=status, reason=reason)
        if status == "rejected"
        else Entry(
            word=word,
            status=status,
            reason=reason or None,
            familiarity=familiarity,
            tier=tier,
            tags=tuple(tags.split()),
            lemma=lemma,
        )
        for word, status, reason, familiarity, tier, tags, lemma in rows
    }
