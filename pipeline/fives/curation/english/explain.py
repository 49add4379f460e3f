"""Why a word got its verdict: each source's evidence, the score taken apart, and the rule."""

from collections.abc import Iterable, Mapping
from typing import Any

import pandas as pd

from fives.common.spelling import Word
from fives.curation.english.features import FEATURES, measure
from fives.curation.english.model import score
from fives.curation.english.rules import RULES
from fives.curation.english.schema import EVIDENCE, SENSE_LABELS, Size
from fives.curation.grades import GRADES
from fives.curation.model import Model
from fives.curation.overriding import at_the_standard_threshold
from fives.curation.saved_table import SavedTable
from fives.curation.schema import Words
from fives.lexicon import steps
from fives.lexicon.codes import ACCEPTED, BY_TASTE
from fives.lexicon.store import JUST_UNDER, KNOWN_FROM, Judgement
from fives.lexicon.wordlist import WordList

_STATEMENTS = {rule.name: rule.statement for rule in RULES} | steps.STATEMENTS
_CAVEAT = "This release was built from other sources or rules than shown here."
_SIZES = {
    "size": "lowercase",
    "name_size": "capitalised",
    "abbreviation_size": "an abbreviation",
    "numeral_size": "a numeral",
}
_SPELLINGS = {"us_size": "American", "gb_size": "British"}


def workings(words: Words, by_rules: Mapping[str, pd.DataFrame], model: Model) -> Words:
    """All that an explanation needs. The lexicon may not carry it, as it has wordfreq's numbers."""
    features = measure(words)
    scores = score(model, words, features)
    scored = scores._asdict() | {"scored_as": words.index.to_numpy()[scores.scored_as]}
    verdicts = (table.drop(columns="also").add_prefix(f"{d} ") for d, table in by_rules.items())
    return pd.concat(
        [words[list(EVIDENCE)].assign(**scored), features.add_prefix("feature "), *verdicts], axis=1
    )


def explain(word: Word, wordlist: WordList, saved: SavedTable, model: Model) -> dict[str, Any]:
    row, is_letters = saved.row(word), wordlist.language.is_letters(word)
    told: dict[str, Any] = dict.fromkeys(
        ("rule", "statement", "evidence", "score", "override", "caveat")
    )
    told["evidence"] = _evidence(row or {name: column.blank for name, column in EVIDENCE.items()})
    if is_letters:
        told |= _ruling(word, wordlist, row)
        is_fitted = wordlist.settings.targets.norms
        if row and is_fitted and wordlist.verdict(word)[1].reason in ACCEPTED:
            told["score"] = _score(model, row, saved.row(row["scored_as"]) or row)
    if complaint := wordlist.complaint(word):
        if is_letters:
            told["shape_aside"] = {key: told[key] for key in ("rule", "statement")}
        told |= {"rule": "shape", "statement": f"It {complaint}."}
    return told


def _ruling(word: Word, wordlist: WordList, row: dict[str, Any] | None) -> dict[str, Any]:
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
        "statement": _STATEMENTS.get(rule, ""),
        "override": override and override._asdict() | {"without_it": afresh or None},
        "caveat": caveat,
    }


def _disagree(verdict: Judgement, afresh: Any) -> bool:
    """Whether today's rules and model would not have given a release's verdict."""
    reason = "" if verdict.reason in BY_TASTE else verdict.reason
    held_under = verdict.familiarity == round(KNOWN_FROM - JUST_UNDER, 4)  # by its lemma's override
    rescored = reason in ACCEPTED and verdict.familiarity != afresh["familiarity"]
    return bool(reason != afresh["reason"] or (rescored and not held_under))


def _score(model: Model, row: dict[str, Any], scored_as: dict[str, Any]) -> dict[str, Any]:
    measured = pd.DataFrame([{name: scored_as[f"feature {name}"] for name in FEATURES}])
    return {
        "scored_as": scored_as["word"],
        "intercept": model.intercept,
        "features": _terms(measured.iloc[0], model.contributions(measured).iloc[0]),
        "by_curves": round(float(model.known(measured)[0]), 4),
        "known": round(row["known"], 4),
        "in_use": round(row["in_use"], 4),
        "familiarity": row["familiarity"],
    }


def _terms(values: Any, adds: Any) -> list[dict[str, Any]]:
    return [
        {
            "feature": name,
            "meaning": FEATURES[name].meaning,
            "value": round(float(values[name]), 2),
            "adds": round(float(adds[name]), 3),
        }
        for name in sorted(adds.index, key=lambda name: -abs(adds[name]))
    ]


def _evidence(row: Any) -> dict[str, str]:
    listed = {size: kind for size, kind in _SIZES.items() if row[size] < Size.UNLISTED}
    scowl = [f"{kind} at size {row[size]}" for size, kind in listed.items()]
    if "size" in listed:
        unusual = (name for size, name in _SPELLINGS.items() if row[size] == Size.UNLISTED)
        scowl += [f"not the usual {name} spelling" for name in unusual]
    wordnet = {"senses": row["senses"], "tagged uses": row["tagged"]}
    wordnet |= {"capitalised senses": row["name_senses"]}
    wordnet |= {f"{label} senses": row[f"{label}_senses"] for label in SENSE_LABELS}
    subtlex = {"mostly lowercase": row["spoken"], "mostly capitalised": row["spoken_name"]}
    offence = {f"cuss (sureness {row['cuss']} of 2)": row["cuss"] >= 0}
    offence["better-profanity"] = row["profanity"]
    return {
        "SCOWL": _either(scowl),
        "Letterpress": _either(["listed"] if row["letterpress"] else []),
        "Wordnik": _either(["listed"] if row["wordnik"] else []),
        "WordNet": _either(f"{what}: {count}" for what, count in wordnet.items() if count),
        "wordfreq": _either([f"Zipf {row['zipf']:.2f}"] if row["zipf"] else []),
        "SUBTLEX-US": _either(f"{n:,} uses, {case}" for case, n in subtlex.items() if n),
        "Offence lists": _either(name for name, flags in offence.items() if flags),
        "Grade": _either(
            f"{', '.join(row[column])}{among} (model-labelled: {GRADES[row[column][0]]} know it)"
            for column, among in (("grades", ""), ("gb_grades", " in Britain"))
            if row[column]
        ),
        "Share": _either([f"{row['share']}% know it (model-labelled)"] if row["share"] else []),
        "Usage labels": _either(f"{label} (model-labelled)" for label in row["labels"].split()),
    }


def _either(facts: Iterable[str]) -> str:
    return "; ".join(facts) or "not listed"
