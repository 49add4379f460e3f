"""The curation of a made-up language of 27 letters: one table says what every word is."""

import numpy as np
import pandas as pd

from fives.curation import protocol
from fives.curation.overriding import overridden
from fives.curation.schema import Column, table

COLUMNS = {
    "known": Column("float64", 0.0, "the share"),
    "reason": Column("object", "", "if any"),
}


class Judging(protocol.Judging):
    columns = COLUMNS

    def pull(self):
        rows = pd.read_csv(
            self.project.source("words.csv"), na_filter=False, dtype={"reason": object}
        )
        rows = rows.assign(word=rows["word"].map(self.project.language.fold)).sort_values("word")
        return table(
            rows["word"].to_numpy(), {c: rows[c].to_numpy() for c in self.columns}, self.columns
        )

    def judge(self):
        words, verdicts = self.evidence, {}
        for dialect, foreign in (("hill", "q"), ("coast", "k")):
            reason = words["reason"].mask(words.index.str.contains(foreign), "regional")
            found = {
                "reason": reason,
                "rule": reason,
                "also": "",
                "familiarity": words["known"],
                "unfitted": words["known"],
            }
            verdicts[dialect] = overridden(
                pd.DataFrame(found), self.overrides, np.zeros(len(words), bool)
            )
        tags = np.where(words["reason"] == "sensitive", "offensive", "")
        return protocol.Judged(
            np.full(len(words), ""),
            tags,
            verdicts,
            np.full(len(words), ",,,"),
            np.full(len(words), ""),
        )
