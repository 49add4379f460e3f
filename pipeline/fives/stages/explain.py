"""Why a word got its verdict: each source's evidence, the score taken apart, and the rule."""

from collections.abc import Iterable, Sequence
from typing import Any

from fives.english.evidence import LABELS, UNLISTED, rows_for
from fives.english.features import FEATURES, measure
from fives.english.rules import STATEMENTS
from fives.lexicon.release import Lists
from fives.spelling import Word
from fives.stages.judge import pipeline_of

_SIZES = {
    "size": "lowercase",
    "name_size": "capitalised",
    "abbreviation_size": "an abbreviation",
    "numeral_size": "a numeral",
}
_SPELLINGS = {"us_size": "American", "gb_size": "British"}


def explain(lists: Lists, words: Sequence[Word]) -> dict[Word, dict[str, Any]]:
    """Worked out afresh, because a release may not carry wordfreq's numbers."""
    pipeline = pipeline_of(lists, words)
    candidates, verdicts = pipeline.table("filter"), pipeline.table("tag")
    features = measure(candidates)
    scores, adds = (
        pipeline.model.score(candidates, features),
        pipeline.model.contributions(features),
    )
    overrides = {override.word: override for override in pipeline.editorial.overrides}
    explanations = {}
    for word, evidence in rows_for(pipeline.table("pull"), list(dict.fromkeys(words))).iterrows():
        word, judged = str(word), word in verdicts.index  # noqa: PLW2901
        verdict: Any = verdicts.loc[word] if judged else None
        rule = lists.rule(word) or (verdict["rule"] if judged else "not-in-dictionary")
        statement = STATEMENTS.get(rule, "")
        if complaint := lists.folder.shape.complaint(word):
            rule, statement = "shape", f"It {complaint}."
        told: dict[str, Any] = {"rule": rule, "statement": statement}
        told |= {"evidence": _evidence(evidence), "score": None, "override": None, "caveat": None}
        if judged and verdict["status"] != "rejected":
            score: Any = scores.loc[word]
            told["score"] = {
                "scored_as": score["scored_as"],
                "intercept": pipeline.model.intercept,
                "features": _terms(features.loc[score["scored_as"]], adds.loc[score["scored_as"]]),
                "known": round(float(score["known"]), 4),
                "in_use": round(float(score["in_use"]), 4),
                "familiarity": float(score["familiarity"]),
            }
        if word in overrides and judged:
            by_rules = verdict["by_rules"] or None
            told["override"] = overrides[word]._asdict() | {"without_it": by_rules}
        afresh = (verdict["reason"] or None) if judged else "not-in-dictionary"
        if not complaint and afresh != lists.lookup(word).reason:
            told["caveat"] = "This release was built from other sources or rules than shown here."
        explanations[word] = told
    return explanations


def _terms(values: Any, adds: Any) -> list[dict[str, Any]]:
    return [
        {
            "feature": name,
            "meaning": FEATURES[name].meaning,
            "value": round(float(values[name]), 2),
            "adds": round(float(adds[name]), 3),
        }
        for name in sorted(FEATURES, key=lambda name: -abs(adds[name]))
    ]


def _evidence(row: Any) -> dict[str, str]:
    scowl = [f"{kind} at size {row[size]}" for size, kind in _SIZES.items() if row[size] < UNLISTED]
    if row["size"] < UNLISTED:
        scowl += [
            f"not the usual {d} spelling" for s, d in _SPELLINGS.items() if row[s] == UNLISTED
        ]
    wordnet = {"senses": row["senses"], "tagged uses": row["tagged"]}
    wordnet |= {"capitalised senses": row["name_senses"]}
    wordnet |= {f"{label} senses": row[f"{label}_senses"] for label in LABELS}
    subtlex = {"mostly lowercase": row["spoken"], "mostly capitalised": row["spoken_name"]}
    offence = [f"cuss (sureness {row['cuss']} of 2)"] * int(row["cuss"] >= 0)
    return {
        "SCOWL": _either(scowl),
        "Letterpress": _either(["listed"] * int(row["letterpress"])),
        "WordNet": _either(f"{what}: {count}" for what, count in wordnet.items() if count),
        "wordfreq": _either([f"Zipf {row['zipf']:.2f}"] * int(row["zipf"] > 0)),
        "SUBTLEX-US": _either(
            f"{count:,} uses, {case}" for case, count in subtlex.items() if count
        ),
        "Offence lists": _either(offence + ["better-profanity"] * int(row["profanity"])),
        "Usage labels": _either(f"{label} (model-labelled)" for label in row["labels"].split()),
    }


def _either(facts: Iterable[str]) -> str:
    return "; ".join(facts) or "not listed"
