"""French, from its sources to a verdict on every spelling."""

from collections.abc import Iterable

import pandas as pd

from fives.curation.french import morphology
from fives.curation.hunspell.judging import HunspellJudging, Tables
from fives.curation.hunspell.readings import Reading


class Judging(HunspellJudging):
    def dictionaries(self, snapshots: Tables, said: list[Reading]) -> list[Iterable[Reading]]:
        spelled = list(morphology.from_hunspell(snapshots["hunspell-fr"]))
        spellings = (one.spelling for one in spelled)
        return [spelled, morphology.from_lexique(snapshots["lexique"], spellings)]

    def counts(self, snapshots: Tables) -> list[pd.DataFrame]:
        lexique = snapshots["lexique"]
        folded = lexique.assign(word=self.project.language.fold_all(lexique["word"].tolist()))
        by_word = folded.groupby("word", as_index=False)
        return [by_word.agg(spoken=("films", "sum"), written=("books", "sum"))]
