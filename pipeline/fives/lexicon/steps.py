"""The steps, in order, that turn the lexicon's judgement of a word into a verdict.

Builds, `word`, `list`, `audit` and the API all come through here, so they cannot disagree. A
step sees one word's judgement and returns a new one, so no word can affect another.
"""

import math

from msgspec import Struct
from msgspec.structs import replace

from fives.lexicon.codes import OFFENSIVE, TIERS
from fives.lexicon.edits import ADDED, BLOCKED, USER, Override, Overrides
from fives.lexicon.settings import ListSettings, Targets, Tiers
from fives.lexicon.store import JUST_UNDER, KNOWN_FROM, Judgement, Record

# What `--explain` says of a verdict that a step gave.
STATEMENTS = {
    "fair": "No rule holds against it, and its familiarity reaches the line for targets.",
    "below-the-line": "Its familiarity is below the line for targets.",
    "no-plurals": "These lists are built without -s forms as targets.",
    "no-conjugations": "Conjugated forms are guesses only, unless --conjugated is given.",
    "family": "These lists are for children or are pleasant, and it has the tag mature.",
    "audience": "Its grades, which are model-labelled, do not suit the players of these lists.",
    "no-tag": "These lists keep words with one of its tags out of the targets.",
    "override": "An override decides it.",
    ADDED: "It is in a file of words to add.",
    BLOCKED: "It is in a file of words to block.",
}
_UNWANTED_AS = {
    "plural": ("plural", "no-plurals"),
    "conjugated": ("conjugated", "no-conjugations"),
    "mature": ("mature", "family"),
}
_UNWANTED_OTHERWISE = ("excluded", "no-tag")


class Criteria(Struct, frozen=True):
    """The settings, and the maker's own override and rating, for one word."""

    targets: Targets
    unwanted: tuple[str, ...]
    threshold: float
    tiers: Tiers
    edit: Override | None = None
    rated: float | None = None  # its familiarity by the maker's own ratings


def leave_out_the_norms(word: Judgement, criteria: Criteria) -> Judgement:
    return word if criteria.targets.norms else replace(word, familiarity=word.unfitted)


def take_the_rating(word: Judgement, criteria: Criteria) -> Judgement:
    return word if criteria.rated is None else replace(word, familiarity=criteria.rated)


def keep_out_unwanted_kinds(word: Judgement, criteria: Criteria) -> Judgement:
    for tag in () if word.reason else criteria.unwanted:
        if tag in word.tags:
            reason, rule = _UNWANTED_AS.get(tag, _UNWANTED_OTHERWISE)
            return replace(word, reason=reason, rule=rule)
    return word


def apply_the_threshold(word: Judgement, criteria: Criteria) -> Judgement:
    if word.reason or word.familiarity >= criteria.threshold:
        return word
    doubted = word.rule == "override" and word.familiarity < KNOWN_FROM
    return replace(word, reason="unfamiliar", rule="override" if doubted else "below-the-line")


def suit_the_audience(word: Judgement, criteria: Criteria) -> Judgement:
    faults = () if word.reason else word.audience.faults(criteria.targets)
    return replace(word, reason=faults[0], rule="audience") if faults else word


def obey_the_edit(word: Judgement, criteria: Criteria) -> Judgement:
    edit = criteria.edit
    # Nothing lets a slur in, and adding a word does not make it less offensive.
    if not edit or word.reason == "slur" or (edit.origin == ADDED and "offensive" in word.tags):
        return word
    familiarity, tags = word.familiarity, word.tags
    if edit.verdict == "target":
        familiarity = max(familiarity, criteria.tiers.familiar)
        tags = tuple(tag for tag in tags if tag != "offensive")
    elif edit.reason == "unfamiliar":
        familiarity = min(familiarity, max(round(criteria.tiers.familiar - JUST_UNDER, 4), 0))
    elif edit.reason in OFFENSIVE and "offensive" not in tags:
        tags = (*tags, "offensive")
    elif edit.reason == "mature" and "mature" not in tags:
        tags = (*tags, "mature")
    rule = "override" if edit.origin == USER else edit.origin
    return Judgement(edit.reason, rule, familiarity, tags, audience=word.audience)


def set_the_tier(word: Judgement, criteria: Criteria) -> Judgement:
    tiers, familiarity = criteria.tiers, word.familiarity
    missed = (
        (familiarity < tiers.everyday)
        + (familiarity < tiers.familiar)
        + (familiarity < tiers.uncommon)
    )
    return replace(word, tier=TIERS[missed])


STEPS = (
    leave_out_the_norms,
    take_the_rating,
    keep_out_unwanted_kinds,
    apply_the_threshold,
    suit_the_audience,
    obey_the_edit,
    set_the_tier,
)


class Verdicts:
    """The steps, for one maker's settings and edits."""

    def __init__(self, settings: ListSettings, edits: Overrides) -> None:
        targets = settings.targets
        switches = {
            "mature": targets.is_family,
            "plural": not targets.plurals,
            "conjugated": not targets.conjugated,
        }
        unwanted = (
            *(tag for tag, on in switches.items() if on or tag in targets.no_tag),
            *targets.no_tag,
        )
        self._criteria = Criteria(targets, unwanted, targets.threshold, settings.tiers)
        self._rulings, self._ratings = edits
        self._usual: dict[Judgement, Judgement] = {}

    def decide(self, record: Record, ranks_high: bool | None = None) -> Judgement:
        """With `--targets N`, `ranks_high` says whether the word ranks high enough."""
        edit, rated = self._rulings.get(record.word), self._ratings.get(record.word)
        if edit is None and rated is None and ranks_high is None:
            if (verdict := self._usual.get(record.judgement)) is None:
                verdict = self._usual[record.judgement] = _run(record.judgement, self._criteria)
            return verdict
        threshold = {None: self._criteria.threshold, True: 0, False: math.inf}[ranks_high]
        return _run(
            record.judgement, replace(self._criteria, threshold=threshold, edit=edit, rated=rated)
        )


def _run(word: Judgement, criteria: Criteria) -> Judgement:
    for step in STEPS:
        word = step(word, criteria)
    return word
