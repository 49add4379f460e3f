"""The slow half of a build, from the sources to the lexicon: loading, and the two stages."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import pandas as pd

from fives.common.errors import sample
from fives.curation.english.model import CREDIT, Model
from fives.curation.english.schema import Words
from fives.lexicon import provenance
from fives.lexicon.edits import STANDARD, Override
from fives.lexicon.overrides import read_overrides
from fives.lexicon.settings import Project
from fives.stages import judge, pull


@dataclass
class Judging:
    """Each table is computed when first asked for, and kept."""

    project: Project
    note: Callable[[str], None] = lambda _: None
    encoding: str | None = None  # of the user's own dictionaries

    @cached_property
    def overrides(self) -> list[Override]:
        return read_overrides(self.project.source("overrides.csv"), STANDARD)

    @cached_property
    def model(self) -> Model:
        return Model.read(self.project.source("familiarity.json"))

    @cached_property
    def evidence(self) -> Words:
        tables = pull.load(self.project, self.note, self.encoding)
        return pull.pull(tables, [override.word for override in self.overrides])

    @cached_property
    def words(self) -> Words:
        return judge.analyse(self.evidence)

    @cached_property
    def by_rules(self) -> dict[str, pd.DataFrame]:
        return judge.by_rules(self.words, self.model, self.project.settings.dictionary.max_size)

    def lexicon_files(self) -> dict[str, bytes]:
        if idle := judge.idle_overrides(self.by_rules, self.overrides):
            self.note(f"These standard overrides no longer change anything: {sample(idle, 50)}")
        inputs = provenance.lexicon_inputs(self.project)
        notice = provenance.notice(self.project, inputs, CREDIT)
        return judge.lexicon_files(self.words, self.by_rules, self.overrides, inputs, notice)
