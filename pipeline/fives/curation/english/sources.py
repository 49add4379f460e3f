"""Reading the snapshots, the labels and the grades."""

from collections.abc import Callable, Iterable, Mapping

import pandas as pd

from fives.common.spelling import Word
from fives.curation.audience import read_audience
from fives.curation.english.evidence import merge
from fives.curation.english.frequency import with_frequencies
from fives.curation.english.schema import LANGUAGE
from fives.curation.grades import read_grades, read_labels
from fives.curation.schema import Words
from fives.curation.sources import read_own_lists, read_snapshots
from fives.lexicon.settings import Project


def load(
    project: Project, note: Callable[[str], None], encoding: str | None = None
) -> dict[str, pd.DataFrame]:
    tables = read_snapshots(project)
    tables["labels"] = read_labels(project.source("labels.csv"), LANGUAGE)
    tables["grades"] = read_grades(project.source("grades.csv"), LANGUAGE)
    tables["audience"] = read_audience(project.source("audience.csv"))
    for name, words in read_own_lists(project, note, encoding).items():
        tables[f"list {name}"] = pd.DataFrame({"word": words}, dtype=object)
    return tables


def evidence(tables: Mapping[str, pd.DataFrame], overridden: Iterable[Word] = ()) -> Words:
    labels = tables["labels"]
    # A slur's plural must be known for one, even if no source has it.
    plurals = [f"{word}s" for word in labels["word"][labels["label"] == "slur"] if word[-1] != "s"]
    return with_frequencies(merge(tables, [*overridden, *plurals]))
