"""English, from its sources to a verdict on every spelling."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from fives.common.errors import forbid, sample
from fives.curation import protocol
from fives.curation.audience import audience_cells
from fives.curation.english import sources
from fives.curation.english.explain import describe
from fives.curation.english.features import BY_GRADES, FEATURES, measure
from fives.curation.english.forms import with_forms
from fives.curation.english.model import in_britain, score, unfitted
from fives.curation.english.morphology import with_inflections
from fives.curation.english.rejections import Standard
from fives.curation.english.rules import RULES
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
from fives.curation.grades import UNGRADED
from fives.curation.model import Model, Scores
from fives.curation.modelled import Modelled
from fives.curation.overriding import idle_overrides, overridden
from fives.curation.rules import first_to_hold
from fives.curation.schema import Flags, Words, checked, marking, with_tags
from fives.lexicon.codes import OFFENSIVE, REASONS

_REJECTIONS = [code for code, reason in REASONS.items() if reason.status == "rejected"]


class Judging(Modelled):
    columns, rules, features, optional_features = EVIDENCE, RULES, FEATURES, BY_GRADES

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
        return protocol.Judged(
            lemmas, _tags(words, verdicts["us"]), verdicts, grades, words["spellings"].to_numpy()
        )

    def analyse(self, evidence: Words) -> Words:
        return analyse(evidence)

    def measure(self, words: Words) -> pd.DataFrame:
        return measure(words)

    def score(self, model: Model, words: Words, features: pd.DataFrame) -> Scores:
        return score(model, words, features)

    def apply_rules(self) -> dict[str, pd.DataFrame]:
        return by_rules(self.words, self.model, self.project.settings.dictionary.max_size)

    def scored_alone(self, words: Words) -> Flags:
        a_word = (words["size"] <= Size.LARGE) | in_a_game_list(words)
        return (a_word & ((words["senses"] > 0) | ~is_form(words, "plural"))).to_numpy()

    def without_grades(self, words: Words) -> Words:
        return with_forms(words.assign(grade=UNGRADED, share=0, age=0))

    def describe(self, row: Mapping[str, Any]) -> dict[str, str]:
        return describe(row)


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
        verdicts = first_to_hold(RULES, words, Standard(max_size, dialect))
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
    return with_tags(words["inflection"].to_numpy(), flags)
