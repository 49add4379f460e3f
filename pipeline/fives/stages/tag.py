"""Stage 3: how familiar each word is, and whether it is a fair target."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from fives.english.features import measure
from fives.english.model import Model
from fives.english.rules import DEMOTIONS, first_to_hold
from fives.errors import InputError
from fives.lexicon.codes import OFFENSIVE, REASONS, TIERS, status_for
from fives.lexicon.edits import STANDARD, Override
from fives.lexicon.settings import Settings
from fives.stages.checks import forbid

_JUST_UNDER = 0.01


def tag(
    words: pd.DataFrame, model: Model, overrides: Sequence[Override], settings: Settings
) -> pd.DataFrame:
    """A verdict for every candidate, whatever its shape. `by_rules` is the one before overrides."""
    verdicts = words[["fits", "lemma"]].join(model.score(words, measure(words))["familiarity"])
    demoted = first_to_hold(DEMOTIONS, words, settings)
    verdicts = verdicts.join(
        words[["reason", "rule"]].where(words["reason"] != "", demoted, axis=0)
    )
    line = settings.tiers.familiar
    unfamiliar = (verdicts["reason"] == "") & (verdicts["familiarity"] < line)
    verdicts["by_rules"] = verdicts["reason"].mask(unfamiliar, "unfamiliar")

    # The standard overrides say what a word is, so a user's taste still applies after them.
    _apply(verdicts, [o for o in overrides if o.origin == STANDARD], line, binding=False)
    # An -s form is known no better than its lemma: doubt about VICAR reaches VICARS.
    doubted = [o.word for o in overrides if o.origin == STANDARD and o.reason == "unfamiliar"]
    forms = (words["inflection"] == "plural") & words["lemma"].isin(doubted)
    _hold_under(verdicts, verdicts.index[forms & (verdicts["rule"] != "override")], line)
    if not settings.targets.plurals:
        _demote(verdicts, words["inflection"] == "plural", "plural", "no-plurals")
    bound = _apply(verdicts, [o for o in overrides if o.origin != STANDARD], line, binding=True)
    _demote(verdicts, _below_the_line(verdicts, bound, settings), "unfamiliar", "below-the-line")

    verdicts["rule"] = verdicts["rule"].replace("", "fair")
    verdicts["status"] = verdicts["reason"].map({r: status_for(r) for r in ["", *REASONS]})
    edges = [settings.tiers.everyday, line, settings.tiers.uncommon, 0]
    verdicts["tier"] = np.select([verdicts["familiarity"] >= edge for edge in edges], TIERS, "")
    verdicts["tags"] = _tags(words, verdicts)

    forbid("tag", "no familiarity", verdicts.index[~verdicts["familiarity"].between(0, 1)])
    forbid("tag", "no status", verdicts.index[verdicts["status"].isna()])
    return verdicts


def _apply(
    verdicts: pd.DataFrame, overrides: Sequence[Override], line: float, *, binding: bool
) -> "pd.Series[bool]":
    """Apply `overrides` in place, and say which words they decided."""
    latest = {override.word: override for override in overrides}
    table = pd.DataFrame(list(latest.values()), columns=Override._fields, dtype=object)
    table = table.set_index("word")
    table = table[table.index.isin(verdicts.index)]
    before = verdicts.loc[table.index, "reason"]
    # Nothing lets a slur in, and adding a word does not make it less offensive.
    refused = (before == "slur") | (before == "sensitive") & (table["origin"] == "added")
    table = table[~refused | (table["origin"] == "blocked") & (before != "slur")]

    known, unknown = (table.index[table["reason"] == reason] for reason in ("", "unfamiliar"))
    verdicts.loc[known, "familiarity"] = verdicts.loc[known, "familiarity"].clip(lower=line)
    _hold_under(verdicts, unknown, line)
    reasons = table["reason"] if binding else table["reason"].replace("unfamiliar", "")
    verdicts.loc[table.index, "reason"] = reasons
    verdicts.loc[table.index, "rule"] = table["origin"].replace([STANDARD, "user"], "override")
    return pd.Series(verdicts.index.isin(table.index), verdicts.index)


def _hold_under(verdicts: pd.DataFrame, words: "pd.Index[str]", line: float) -> None:
    under = max(round(line - _JUST_UNDER, 4), 0)
    verdicts.loc[words, "familiarity"] = verdicts.loc[words, "familiarity"].clip(upper=under)


def _demote(verdicts: pd.DataFrame, where: "pd.Series[bool]", reason: str, rule: str) -> None:
    demoted = where & (verdicts["reason"] == "")
    verdicts.loc[demoted, "reason"] = reason
    as_overridden = (verdicts["rule"] == "override") & (verdicts["by_rules"] != reason)
    verdicts.loc[demoted & ~(as_overridden & (reason == "unfamiliar")), "rule"] = rule


def _below_the_line(
    verdicts: pd.DataFrame, bound: "pd.Series[bool]", settings: Settings
) -> "pd.Series[bool]":
    below = (verdicts["familiarity"] < settings.targets.threshold) & ~bound
    if (count := settings.targets.count) is None:
        return below
    eligible: pd.Series[bool] = verdicts["fits"] & (verdicts["reason"] == "")
    if not (least := (eligible & bound).sum()) <= count <= (most := eligible.sum()):
        raise InputError(
            f"These settings cannot give {count:,} targets. Ask for {max(least, 1):,} to {most:,}."
        )
    ranked = verdicts["familiarity"].mask(bound, 2)[eligible]
    chosen = ranked.sort_values(ascending=False, kind="stable").index[:count]
    return below & ~eligible | eligible & ~verdicts.index.isin(chosen)


def _tags(words: pd.DataFrame, verdicts: pd.DataFrame) -> list[str]:
    flags = {
        "also-name": (words["name_size"] <= 50) & (verdicts["reason"] != "proper-name"),
        "accented": words["accented"],
        "offensive": words["sensitive"] & (verdicts["reason"] != "")
        | verdicts["reason"].isin(OFFENSIVE),
    }
    columns = [np.where(flag, name, "").tolist() for name, flag in flags.items()]
    rows = zip(words["inflection"].tolist(), *columns, strict=True)
    return [" ".join(filter(None, row)) for row in rows]
