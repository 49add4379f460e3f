"""Why a word got its verdict: each source's evidence, the score taken apart, and the rule."""

from collections.abc import Iterable, Sequence
from typing import Any

import pandas as pd

from fives.common.spelling import Word, is_letters
from fives.curation.english.features import FEATURES, measure
from fives.curation.english.judging import Judging
from fives.curation.english.model import Model, Scores
from fives.curation.english.rules import RULES
from fives.curation.english.schema import EVIDENCE, SENSE_LABELS, Size
from fives.curation.grades import GRADES
from fives.lexicon import steps
from fives.lexicon.codes import ACCEPTED
from fives.lexicon.params import load_project
from fives.lexicon.release import edits_in, manifest_of, ratings_in
from fives.lexicon.store import JUST_UNDER, KNOWN_FROM, Judgement
from fives.lexicon.wordlist import WordList
from fives.stages.judge import at_the_standard_line

_STATEMENTS = {rule.name: rule.statement for rule in RULES} | steps.STATEMENTS
_CAVEAT = "This release was built from other sources or rules than shown here."
_SIZES = {
    "size": "lowercase",
    "name_size": "capitalised",
    "abbreviation_size": "an abbreviation",
    "numeral_size": "a numeral",
}
_SPELLINGS = {"us_size": "American", "gb_size": "British"}


def explain(wordlist: WordList, words: Sequence[Word]) -> dict[Word, dict[str, Any]]:
    """Worked out afresh, because the lexicon may not carry wordfreq's numbers."""
    max_size = manifest_of(wordlist.release).fives.settings.dictionary.max_size
    judging = Judging(load_project(changes={"dictionary.max_size": max_size}))
    table, by_rules = judging.words, judging.by_rules[wordlist.settings.targets.dialect]
    features = measure(table)
    scores = judging.model.score(table, features)
    edits = {edit.word: edit for edit in edits_in(wordlist.release)}
    ratings = ratings_in(wordlist.release)
    blank = {name: column.blank for name, column in EVIDENCE.items()}

    def explained(word: Word) -> dict[str, Any]:
        known = word in table.index
        told: dict[str, Any] = dict.fromkeys(("rule", "statement", "evidence", "score"))
        told |= {"override": None, "caveat": None}
        told["evidence"] = _evidence(table.loc[word] if known else blank)
        if is_letters(word):
            verdict = wordlist.verdict(word)[1]
            afresh = at_the_standard_line(by_rules, word) if known else verdict.reason
            rule = verdict.rule
            if word in edits:
                told["override"] = edits[word]._asdict() | {"without_it": afresh or None}
            if verdict.reason not in ACCEPTED and word in edits:
                rule = "override" if verdict.reason == edits[word].reason != "blocked" else rule
            elif known and verdict.reason not in ACCEPTED and afresh == verdict.reason:
                rule = by_rules["rule"][word]  # a release keeps only a rejected word's reason
            told |= {"rule": rule, "statement": _STATEMENTS.get(rule, "")}
            if known and verdict.reason in ACCEPTED:
                row = int(table.index.get_indexer(pd.Index([word]))[0])
                told["score"] = _score(judging.model, features, scores, row)
            if word in ratings:
                told["caveat"] = (
                    "Its familiarity comes from the maker's own ratings, not the model."
                )
            elif known and word not in edits and _disagree(verdict, by_rules.loc[word]):
                told["caveat"] = _CAVEAT
        if complaint := wordlist.shape.complaint(word):
            if is_letters(word):
                told["shape_aside"] = {key: told[key] for key in ("rule", "statement")}
            told |= {"rule": "shape", "statement": f"It {complaint}."}
        return told

    return {word: explained(word) for word in words}


def _disagree(verdict: Judgement, afresh: Any) -> bool:
    """Whether today's rules and model would not have given a release's verdict."""
    reason = "" if verdict.reason in steps.BY_TASTE else verdict.reason
    held_under = verdict.familiarity == round(KNOWN_FROM - JUST_UNDER, 4)  # by its lemma's override
    rescored = reason in ACCEPTED and verdict.familiarity != afresh["familiarity"]
    return bool(reason != afresh["reason"] or (rescored and not held_under))


def _score(model: Model, features: pd.DataFrame, scores: Scores, row: int) -> dict[str, Any]:
    measured = features.iloc[[scores.scored_as[row]]]
    return {
        "scored_as": measured.index[0],
        "intercept": model.intercept,
        "features": _terms(measured.iloc[0], model.contributions(measured).iloc[0]),
        "known": round(float(scores.known[row]), 4),
        "in_use": round(float(scores.in_use[row]), 4),
        "familiarity": float(scores.familiarity[row]),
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
        "Usage labels": _either(f"{label} (model-labelled)" for label in row["labels"].split()),
    }


def _either(facts: Iterable[str]) -> str:
    return "; ".join(facts) or "not listed"
