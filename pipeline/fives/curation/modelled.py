"""The curation of a language that has rules and a fitted model: what it gives, and gets for it."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from functools import cached_property
from typing import Any, ClassVar

import numpy as np
import pandas as pd

from fives.common.spelling import Word
from fives.curation import explain, protocol
from fives.curation.model import FORMAT, Feature, Model, Scores
from fives.curation.rules import Rule
from fives.curation.saved_table import SavedTable
from fives.curation.schema import Flags, Words, rows_of
from fives.lexicon.codes import ACCEPTED
from fives.lexicon.wordlist import WordList

FOLDS = 5


class Modelled(protocol.Judging):
    """It gets `fives fit` and `word --explain`."""

    rules: ClassVar[Sequence[Rule]]
    features: ClassVar[Mapping[str, Feature]]
    optional_features: ClassVar[Sequence[str]] = ()  # which a model of an earlier Fives may lack

    @abstractmethod
    def analyse(self, evidence: Words) -> Words:
        """With the further columns that the rules and the features read."""

    @abstractmethod
    def measure(self, words: Words) -> pd.DataFrame:
        """A column for each feature."""

    @abstractmethod
    def score(self, model: Model, words: Words, features: pd.DataFrame) -> Scores: ...

    @abstractmethod
    def apply_rules(self) -> dict[str, pd.DataFrame]:
        """As `Judged.verdicts`, before any override."""

    @abstractmethod
    def scored_alone(self, words: Words) -> Flags:
        """The words whose ratings the model can learn from: no forms, and none that is no word."""

    @abstractmethod
    def without_grades(self, words: Words) -> Words: ...

    @abstractmethod
    def describe(self, row: Mapping[str, Any]) -> dict[str, str]:
        """What each source says in a row of the evidence."""

    def barred(self, rows: np.ndarray) -> Flags:
        """Whether the standard settings keep the words at these rows out, whatever their score."""
        return np.zeros(len(rows), bool)

    @cached_property
    def model(self) -> Model:
        path = self.project.source("familiarity.json")
        return Model.read(path, self.features, self.optional_features)

    @cached_property
    def words(self) -> Words:
        return self.analyse(self.evidence)

    @cached_property
    def by_rules(self) -> dict[str, pd.DataFrame]:
        return self.apply_rules()

    def explain(self, wordlist: WordList, words: Sequence[Word]) -> dict[Word, dict[str, Any]]:
        saved = SavedTable(self.project, lambda: explain.workings(self))
        return {word: explain.explain(word, wordlist, saved, self) for word in words}

    def fit(self, norms: Mapping[Word, float]) -> dict[str, Any]:
        """The model as it is stored. It is this judging's model from then on."""
        self.model, rated = self._fitted(self.words, self.measure(self.words), norms)
        credit = self.project.language.curation.norms.removeprefix("Familiarity: ")
        return {"format": FORMAT, "credit": credit, "words": rated, **asdict(self.model)}

    def cross_validate(
        self, norms: Mapping[Word, float]
    ) -> dict[str, tuple[list[bool], list[float]]]:
        """For each rated word: whether it is a target, and its familiarity if it is accepted.

        Each is judged, rules and all, by a model that was not fitted to it.
        """
        rows, line = rows_of(self.words, norms), self.project.settings.targets.threshold
        reasons = next(iter(self.by_rules.values()))["reason"].to_numpy()
        reason = np.where(rows >= 0, reasons[rows], "not-in-dictionary")
        accepted, fold, tested = np.isin(reason, list(ACCEPTED)), np.arange(len(rows)) % FOLDS, {}
        tables = {"with grades": self.words, "without grades": self.without_grades(self.words)}
        for title, words in tables.items():
            features, familiarity = self.measure(words), np.zeros(len(rows))
            for held_out in range(FOLDS):
                rest = {w: norms[w] for w, n in zip(norms, fold, strict=True) if n != held_out}
                scores = self.score(self._fitted(words, features, rest)[0], words, features)
                familiarity[fold == held_out] = scores.familiarity[rows[fold == held_out]]
            chosen = (reason == "") & (familiarity >= line) & ~self.barred(rows)
            tested[title] = chosen.tolist(), (familiarity * accepted).tolist()
        return tested

    def _fitted(
        self, words: Words, features: pd.DataFrame, norms: Mapping[Word, float]
    ) -> tuple[Model, int]:
        from fives.curation.fit import fit_curves

        rows, shares = rows_of(words, norms), np.array(list(norms.values()))
        kept = (rows >= 0) & self.scored_alone(words)[rows]
        rated = features.iloc[rows[kept]].assign(rating=shares[kept])
        return fit_curves(rated, self.features), len(rated)
