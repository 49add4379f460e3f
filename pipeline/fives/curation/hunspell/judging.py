"""From a language's dictionaries to a verdict on every spelling."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

import numpy as np
import pandas as pd

from fives.common.errors import sample
from fives.curation.audience import audience_cells, read_audience
from fives.curation.explain import either
from fives.curation.grades import UNGRADED, read_grades, read_labels, unfitted_familiarity
from fives.curation.hunspell.evidence import EVIDENCE, merge
from fives.curation.hunspell.features import FEATURES, measure
from fives.curation.hunspell.readings import Kind, Reading, read_readings
from fives.curation.hunspell.rules import RULES
from fives.curation.hunspell.usage import with_usage
from fives.curation.model import Model, Scores, logistic
from fives.curation.modelled import Modelled
from fives.curation.overriding import idle_overrides, overridden
from fives.curation.protocol import Judged
from fives.curation.rules import Rule, first_to_hold
from fives.curation.schema import Flags, Values, Words, with_tags
from fives.curation.sources import read_own_lists, read_snapshots
from fives.lexicon.audience import UNGRADED as NO_AUDIENCE
from fives.lexicon.codes import OFFENSIVE

Tables = Mapping[str, pd.DataFrame]

# The ratings are of lemmas, so this is judged: the Zipf at which a form is as likely as not in use.
_IN_USE_FROM, _IN_USE_SPREAD = 1.8, 0.25
_CURIOSITY = 2.4  # Zipf points; a form so far below its lemma is one
_BORROWED = 1.0  # Zipf points by which a form is more foreign than its lemma
_FINE_FROM = 0.95
_UNREAD = 0.5  # the most familiarity of an ungraded word that wordfreq has not met, in any form
_BEYOND_DOUBT = 4.0  # Zipf; for `--no-norms`, an ungraded word so common is known to all
# For each kind of form: its tag, and the kind whose parts of speech it can have.
_FORMS = {
    Kind.PLURAL: ("plural", "noun-plural"),
    Kind.INFLECTED: ("inflected", "inflected"),
    Kind.COMPARATIVE: ("comparative", "comparative"),
    Kind.CONJUGATED: ("conjugated", "conjugated"),
}


class HunspellJudging(Modelled):
    columns, features = EVIDENCE, FEATURES
    rules: ClassVar[Sequence[Rule]] = RULES

    @abstractmethod
    def dictionaries(self, snapshots: Tables, said: list[Reading]) -> list[Iterable[Reading]]:
        """The readings that each gives. `said` are the project's own."""

    def counts(self, snapshots: Tables) -> list[pd.DataFrame]:
        """Any tables of `word`, `spoken` and `written`."""
        return []

    def pull(self) -> Words:
        project, language = self.project, self.project.language
        snapshots, said = read_snapshots(project), read_readings(project.source("readings.csv"))
        labels = read_labels(project.source("labels.csv"), language)
        facts = [
            labels.groupby("word", as_index=False).agg(labels=("label", " ".join)),
            read_grades(project.source("grades.csv"), language)[["word", "share"]],
            read_audience(project.source("audience.csv")),
            *self.counts(snapshots),
        ]
        own = read_own_lists(project, self.note, self.encoding).values()
        lists = ((Reading(word, "", Kind.HEADWORD) for word in words) for words in own)
        mentioned = [*labels["word"], *(override.word for override in self.overrides)]
        return merge(
            language, [*self.dictionaries(snapshots, said), *lists], said, facts, mentioned
        )

    def judge(self) -> Judged:
        words, overrides = self.words, self.overrides
        if idle := idle_overrides(self.by_rules, overrides):
            self.note(f"These standard overrides no longer change anything: {sample(idle, 50)}")
        ((dialect, by_rules),) = self.by_rules.items()
        verdicts = overridden(by_rules, overrides, np.zeros(len(words), bool))
        lemmas, form = words["lemma_row"].to_numpy(), words["form"].to_numpy()
        named = np.where(lemmas == np.arange(len(words)), "", words.index.to_numpy()[lemmas])
        tags, parts = np.array([_FORMS.get(kind, ("", "")) for kind in Kind], object)[form].T
        grades = audience_cells(words, lemmas, parts)
        # Most forms of a verb are never met, and grades for them would only fill the lexicon.
        grades[(words["zipf"] == 0) & (form == Kind.CONJUGATED)] = NO_AUDIENCE.cells
        tags = _tags(words, verdicts, tags)
        return Judged(named, tags, {dialect: verdicts}, grades, words["spellings"].to_numpy())

    def analyse(self, evidence: Words) -> Words:
        return with_usage(evidence, self.project.language)

    def measure(self, words: Words) -> pd.DataFrame:
        return measure(words)

    def score(self, model: Model, words: Words, features: pd.DataFrame) -> Scores:
        known, unread = (
            model.known(features),
            (features["ungraded"] > 0) & (features["family"] == 0),
        )
        return _with_forms(np.where(unread, known.clip(max=_UNREAD), known), words)

    def apply_rules(self) -> dict[str, pd.DataFrame]:
        words, language, features = self.words, self.project.language, measure(self.words)
        zipf, share = words["zipf"].to_numpy(), words["share"].to_numpy()
        share = np.where((share == 0) & (zipf >= _BEYOND_DOUBT), 97, share)
        unfitted = unfitted_familiarity(np.full(len(words), UNGRADED), share, zipf)
        verdicts = first_to_hold(self.rules, words, language).assign(
            familiarity=_cut_short(self.score(self.model, words, features).familiarity),
            unfitted=_cut_short(_with_forms(unfitted, words).familiarity),
        )
        return {next(iter(language.dialects)): verdicts}

    def scored_alone(self, words: Words) -> Flags:
        return np.asarray(words["form"] == Kind.HEADWORD)

    def without_grades(self, words: Words) -> Words:
        return words.assign(share=0, age=0)

    def barred(self, rows: np.ndarray) -> Flags:
        return np.asarray(self.words["form"].to_numpy()[rows] == Kind.CONJUGATED)

    def describe(self, row: Mapping[str, Any]) -> dict[str, str]:
        kinds = [kind.name.lower() for kind in Kind if row["kinds"] >> kind & 1]
        counts = {"in subtitles": row["spoken"], "in books": row["written"]}
        told = {
            "Readings": either([", ".join(kinds)] if kinds else []),
            "wordfreq": either([f"Zipf {row['zipf']:.2f}"] if row["zipf"] else []),
            "Share": either([f"{row['share']}% know it (model-labelled)"] if row["share"] else []),
            "Usage labels": either(f"{label} (model-labelled)" for label in row["labels"].split()),
        }
        per_million = [f"{count / 100:g} a million {where}" for where, count in counts.items()]
        return told | ({"Counts": either(per_million)} if any(counts.values()) else {})


def _with_forms(own: Values, words: Words) -> Scores:
    """A form with no grade of its own is known as well as its lemma, if people use it."""
    zipf, rows = words["zipf"].to_numpy(), np.arange(len(words))
    scored_as = np.where(words["share"] > 0, rows, words["lemma_row"])
    middle = np.maximum(_IN_USE_FROM, zipf[scored_as] - _CURIOSITY)
    # Spanish CHAOS is met far more often than CHAO explains, because it is English.
    abroad = words["foreign_zipf"].to_numpy() - zipf
    is_met = (zipf > 0) & (abroad < abroad[scored_as].clip(min=0) + _BORROWED)
    in_use = np.where(scored_as == rows, 1, logistic((zipf - middle) / _IN_USE_SPREAD) * is_met)
    return Scores((own[scored_as] * in_use).round(4), scored_as, own[scored_as], in_use)


def _cut_short(familiarity: Values) -> Values:
    """Two decimals, or three near the top. More would be noise, and megabytes of it."""
    step = np.where(familiarity >= _FINE_FROM, 10, 100)
    return np.asarray((familiarity * 10_000).round() // step * step / 10_000)


def _tags(words: Words, verdicts: pd.DataFrame, of_forms: np.ndarray) -> np.ndarray:
    cleared = (verdicts["rule"] == "override") & (verdicts["reason"] == "")
    flags = {
        "also-name": (words["kinds"] & 1 << Kind.NAME > 0) & (words["form"] < Kind.NAME),
        "accented": words["spellings"].astype(bool),
        "mature": words["mature"],
        "offensive": words["sensitive"] & ~cleared | verdicts["reason"].isin(OFFENSIVE),
    }
    return with_tags(of_forms, flags)
