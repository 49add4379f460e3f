"""What a language's curation gives the stages."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from typing import Any, ClassVar, NamedTuple, cast

import numpy as np
import pandas as pd

from fives.common.errors import InputError
from fives.common.spelling import Word
from fives.curation.schema import Column, Words
from fives.lexicon.edits import STANDARD, Override
from fives.lexicon.overrides import read_overrides
from fives.lexicon.settings import Project
from fives.lexicon.wordlist import WordList


class Judged(NamedTuple):
    """Each has a row for every spelling, in alphabetical order."""

    lemmas: np.ndarray  # empty for a word that is not a form of another
    tags: np.ndarray  # with spaces between
    # For each dialect, by spelling: `reason`, `rule`, `also` (further reasons), `familiarity`, and
    # `unfitted`, which is the familiarity for `--no-norms`.
    verdicts: Mapping[str, pd.DataFrame]
    audience: np.ndarray  # as `Audience.cells` writes the grades
    spellings: np.ndarray  # with accents, and spaces between; empty if that is the word itself


@dataclass
class Judging(ABC):
    """From the sources to a verdict on every spelling. Each table is computed once, when needed."""

    columns: ClassVar[Mapping[str, Column]]  # of the evidence

    project: Project
    note: Callable[[str], None] = lambda _: None
    encoding: str | None = None  # of the user's own dictionaries

    @abstractmethod
    def pull(self) -> Words:
        """What the sources say of each spelling."""

    @abstractmethod
    def judge(self) -> Judged:
        """From `evidence`, and independent of length, threshold and the user's edits."""

    def explain(self, wordlist: WordList, words: Sequence[Word]) -> dict[Word, dict[str, Any]]:
        """What `word --explain` shows."""
        raise InputError(f"--explain is not available for {self.project.language.name}.")

    @cached_property
    def evidence(self) -> Words:
        return self.pull()

    @cached_property
    def overrides(self) -> list[Override]:
        """Those that come with Fives, as against a maker's own."""
        project = self.project
        return read_overrides(project.source("overrides.csv"), STANDARD, project.language)


def judging_for(
    project: Project, note: Callable[[str], None], encoding: str | None = None
) -> Judging:
    module = import_module(project.language.curation.module)
    return cast(Judging, module.Judging(project, note, encoding))
