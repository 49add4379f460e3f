"""English, from its sources to a verdict on every spelling."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from fives.common.errors import forbid, sample
from fives.common.spelling import Word
from fives.curation import protocol
from fives.curation.audience import audience_cells
from fives.curation.english import sources
from fives.curation.english.explain import explain, workings
from fives.curation.english.features import measure
from fives.curation.english.forms import with_forms
from fives.curation.english.model import in_britain, read_model, score, unfitted
from fives.curation.english.morphology import with_inflections
from fives.curation.english.rejections import Standard
from fives.curation.english.rules import first_to_hold
from fives.curation.english.schema import (
    ANALYSED,
    DIALECTS,
    EVIDENCE,
    Size,
    in_a_game_list,
    is_form,
    lemma_rows,
)
from fives.curation.english.usage import with_usage
from fives.curation.model import Model
from fives.curation.overriding import idle_overrides, overridden
from fives.curation.saved_table import SavedTable
from fives.curation.schema import Words, checked, marking
from fives.lexicon.codes import OFFENSIVE, REASONS
from fives.lexicon.wordlist import WordList

_REJECTIONS = [code for code, reason in REASONS.items() if reason.status == "rejected"]


class Judging(protocol.Judging):
    columns = EVIDENCE

    def pull(self) -> Words:
        tables = sources.load(self.project, self.note, self.encoding)
        return sources.evidence(tables, [override.word for override in self.overrides])

    def judge(self) -> protocol.Judged:
        words, overrides = self.words, self.overrides
        if idle := idle_overrides(self.by_rules, overrides):
            self.note(f"These standard overrides no longer change anything: {sample(idle, 50)}")
        # An -s form is known no better than its lemma: doubt about one reaches the other.
        doubted = marking(words, (o.word for o in overrides if o.reason == "unfamiliar"))
        forms = doubted.to_numpy()[lemma_rows(words)] & is_form(words, "plural")
        verdicts = {d: overridden(table, overrides, forms) for d, table in self.by_rules.items()}
        lemmas = np.where(is_form(words), words.index.to_numpy()[lemma_rows(words)], "")
        grades = audience_cells(words, lemma_rows(words), words["inflection"].to_numpy())
        return protocol.Judged(lemmas, _tags(words, verdicts["us"]), verdicts, grades)

    def explain(self, wordlist: WordList, words: Sequence[Word]) -> dict[Word, dict[str, Any]]:
        saved = SavedTable(self.project, lambda: workings(self.words, self.by_rules, self.model))
        return {word: explain(word, wordlist, saved, self.model) for word in words}

    @cached_property
    def model(self) -> Model:
        return read_model(self.project.source("familiarity.json"))

    @cached_property
    def words(self) -> Words:
        return analyse(self.evidence)

    @cached_property
    def by_rules(self) -> dict[str, pd.DataFrame]:
        return by_rules(self.words, self.model, self.project.settings.dictionary.max_size)


def analyse(evidence: Words) -> Words:
    return checked(with_forms(with_usage(with_inflections(evidence))), ANALYSED)


def by_rules(words: Words, model: Model, max_size: int) -> dict[str, pd.DataFrame]:
    """For each dialect, each word's `reason`, `rule` and familiarities, before any override."""
    features = measure(words)
    scores = {"familiarity": score(model, words, features), "unfitted": unfitted(words, features)}
    familiarity = scores["familiarity"].familiarity
    forbid("judge", "no familiarity", words.index[~((familiarity >= 0) & (familiarity <= 1))])
    judged: dict[str, pd.DataFrame] = {}
    for dialect in DIALECTS:
        verdicts = first_to_hold(words, Standard(max_size, dialect))
        accepted = ~verdicts["reason"].isin(_REJECTIONS)
        sourced = (words["size"] < Size.UNLISTED) | in_a_game_list(words)
        forbid("judge", "accepted words that no dictionary has", words.index[accepted & ~sourced])
        forbid("judge", "accepted slurs", words.index[accepted & words["slur"]])
        judged[dialect] = verdicts.assign(
            **{
                name: in_britain(words, found) if dialect == "gb" else found.familiarity
                for name, found in scores.items()
            }
        )
    return judged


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
