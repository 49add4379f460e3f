"""Why a word got its verdict: each source's evidence, the score taken apart, and the rule."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import pandas as pd

from fives.common.spelling import Word
from fives.curation.model import Feature, Model
from fives.curation.overriding import at_the_standard_threshold
from fives.curation.rules import Rule
from fives.curation.saved_table import SavedTable
from fives.curation.schema import Words
from fives.lexicon import steps
from fives.lexicon.codes import ACCEPTED, BY_TASTE
from fives.lexicon.store import JUST_UNDER, KNOWN_FROM, Judgement
from fives.lexicon.wordlist import WordList

if TYPE_CHECKING:
    from fives.curation.modelled import Modelled

_CAVEAT = "This release was built from other sources or rules than shown here."


def workings(judging: "Modelled") -> Words:
    """All that an explanation needs. The lexicon may not carry it, as it has wordfreq's numbers."""
    words, features = judging.words, judging.measure(judging.words)
    scores = judging.score(judging.model, words, features)
    scored = scores._asdict() | {"scored_as": words.index.to_numpy()[scores.scored_as]}
    verdicts = (t.drop(columns="also").add_prefix(f"{d} ") for d, t in judging.by_rules.items())
    evidence = words[list(judging.columns)].assign(**scored)
    return pd.concat([evidence, features.add_prefix("feature "), *verdicts], axis=1)


def explain(
    word: Word, wordlist: WordList, saved: SavedTable, judging: "Modelled"
) -> dict[str, Any]:
    row, is_letters = saved.row(word), wordlist.language.is_letters(word)
    told: dict[str, Any] = dict.fromkeys(
        ("rule", "statement", "evidence", "score", "override", "caveat")
    )
    told["evidence"] = judging.describe(
        row or {name: column.blank for name, column in judging.columns.items()}
    )
    if is_letters:
        told |= _ruling(word, wordlist, row, judging.rules)
        is_fitted = wordlist.settings.targets.norms
        if row and is_fitted and wordlist.verdict(word)[1].reason in ACCEPTED:
            told["score"] = _score(
                judging.model, judging.features, row, saved.row(row["scored_as"]) or row
            )
    if complaint := wordlist.complaint(word):
        if is_letters:
            told["shape_aside"] = {key: told[key] for key in ("rule", "statement")}
        told |= {"rule": "shape", "statement": f"It {complaint}."}
    return told


def _ruling(
    word: Word, wordlist: WordList, row: dict[str, Any] | None, rules: Sequence[Rule]
) -> dict[str, Any]:
    """The rule that decided the word, any override, and a caveat."""
    release, verdict = wordlist.release, wordlist.verdict(word)[1]
    prefix = f"{wordlist.settings.targets.dialect} "
    today = (
        {name.removeprefix(prefix): row[name] for name in row if name.startswith(prefix)}
        if row
        else {}
    )
    afresh = (
        at_the_standard_threshold(today["reason"], today["familiarity"])
        if today
        else verdict.reason
    )
    override = next((one for one in release.overrides if one.word == word), None)
    rule, caveat = verdict.rule, None
    if verdict.reason not in ACCEPTED and override:
        rule = "override" if verdict.reason == override.reason != "blocked" else rule
    elif today and verdict.reason not in ACCEPTED and afresh == verdict.reason:
        rule = today["rule"]  # a release keeps only a rejected word's reason
    if word in release.makers_overrides.ratings:
        caveat = "Its familiarity comes from the maker's own ratings, not the model."
    elif not wordlist.settings.targets.norms:
        caveat = "Its familiarity comes from its grades and frequency by a stated rule."
    elif today and not override and _disagree(verdict, today):
        caveat = _CAVEAT
    return {
        "rule": rule,
        "statement": ({one.name: one.statement for one in rules} | steps.STATEMENTS).get(rule, ""),
        "override": override and override._asdict() | {"without_it": afresh or None},
        "caveat": caveat,
    }


def _disagree(verdict: Judgement, afresh: Any) -> bool:
    """Whether today's rules and model would not have given a release's verdict."""
    reason = "" if verdict.reason in BY_TASTE else verdict.reason
    held_under = verdict.familiarity == round(KNOWN_FROM - JUST_UNDER, 4)  # by its lemma's override
    rescored = reason in ACCEPTED and verdict.familiarity != afresh["familiarity"]
    return bool(reason != afresh["reason"] or (rescored and not held_under))


def _score(
    model: Model, features: Mapping[str, Feature], row: dict[str, Any], scored_as: dict[str, Any]
) -> dict[str, Any]:
    measured = pd.DataFrame([{name: scored_as[f"feature {name}"] for name in features}])
    return {
        "scored_as": scored_as["word"],
        "intercept": model.intercept,
        "features": _terms(features, measured.iloc[0], model.contributions(measured).iloc[0]),
        "by_curves": round(float(model.known(measured)[0]), 4),
        "known": round(row["known"], 4),
        "in_use": round(row["in_use"], 4),
        "familiarity": row["familiarity"],
    }


def _terms(features: Mapping[str, Feature], values: Any, adds: Any) -> list[dict[str, Any]]:
    return [
        {
            "feature": name,
            "meaning": features[name].meaning,
            "value": round(float(values[name]), 2),
            "adds": round(float(adds[name]), 3),
        }
        for name in sorted(adds.index, key=lambda name: -abs(adds[name]))
    ]


def either(facts: Iterable[str]) -> str:
    return "; ".join(facts) or "not listed"
