"""Precision, recall and the rest, as a table."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from fives.terminal import Span, aligned

if TYPE_CHECKING:
    from fives.curation.evaluate import Scores

_HEADINGS = ("Targets", "Precision", "Recall", "AUC", "Under 70%")


def scores_table(title: str, rows: Mapping[str, "Scores"]) -> list[list[Span]]:
    table: list[list[Span]] = [[(heading, "bold") for heading in (title, *_HEADINGS)]]
    for name, scores in rows.items():
        shares = (scores.precision, scores.recall, scores.auc)
        figures = ["-" if share is None else f"{share:.3f}" for share in shares]
        table.append([name, f"{scores.targets:,}", *figures, str(len(scores.little_known))])
    return aligned(table, right=range(1, 6))
