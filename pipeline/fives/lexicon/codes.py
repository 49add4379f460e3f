"""Every status, reason, tag and tier that a verdict can have."""

from typing import Literal, NamedTuple

Status = Literal["target", "guess", "rejected"]
Tier = Literal["everyday", "familiar", "uncommon", "obscure"]

SHAPE_FAULTS = ("wrong-length", "repeated-letter")
STATUSES: tuple[Status, ...] = ("target", "guess", "rejected")
TIERS: tuple[Tier, ...] = ("everyday", "familiar", "uncommon", "obscure")


class Reason(NamedTuple):
    status: Status
    meaning: str


# Worst first: the order in which an audit reports faults.
REASONS = {
    "slur": Reason("rejected", "a slur with no innocent sense"),
    "sensitive": Reason("guess", "a real word, but vulgar, sexual or hurtful"),
    "blocked": Reason("rejected", "blocked by the maker of these lists"),
    "proper-name": Reason("rejected", "a proper name"),
    "not-in-dictionary": Reason("rejected", "not in the dictionaries"),
    "abbreviation": Reason("rejected", "an abbreviation"),
    "numeral": Reason("rejected", "a Roman numeral"),
    "slang": Reason("rejected", "a slang spelling"),
    "not-letters": Reason("rejected", "not made of letters alone"),
    "wrong-length": Reason("rejected", "the wrong length"),
    "repeated-letter": Reason("rejected", "spelled with a repeated letter"),
    "mature": Reason("guess", "not offensive, but unwanted in a game for children"),
    "name-like": Reason("guess", "a real word, but known mostly as a name"),
    "fragment": Reason("guess", "met mostly as an abbreviation, a noise or part of a phrase"),
    "unfamiliar": Reason("guess", "a real word that too few people know"),
    "strained": Reason("guess", "a form that people hardly ever use"),
    "informal": Reason("guess", "slang in every sense"),
    "archaic": Reason("guess", "an archaic form"),
    "regional": Reason("guess", "a word or spelling of another dialect"),
    "variant": Reason("guess", "a variant spelling"),
    "unpleasant": Reason("guess", "less pleasant than a neutral word"),
    "advanced": Reason("guess", "usually learnt later than the age asked for"),
    "abstract": Reason("guess", "hard to draw or point at"),
    "part-of-speech": Reason("guess", "not of a part of speech that was asked for"),
    "conjugated": Reason("guess", "a conjugated form of a verb"),
    "plural": Reason("guess", "a plural or other -s form, in lists built without them"),
    "excluded": Reason("guess", "of a kind that these lists keep out of the targets"),
}
# The reasons that an accepted word can have; a target's is empty.
ACCEPTED = frozenset(["", *(code for code, reason in REASONS.items() if reason.status == "guess")])
BY_AUDIENCE = ("unpleasant", "advanced", "abstract", "part-of-speech")
# The reasons that depend on the options.
BY_TASTE = ("unfamiliar", "plural", "conjugated", "mature", "excluded", *BY_AUDIENCE)
OFFENSIVE = ("slur", "sensitive")

TAGS = {
    "plural": "a plural, or in English any -s form",
    "irregular-plural": "a plural without -s",
    "past": "a past tense or past participle",
    "participle": "an -ing form",
    "comparative": "an -er or -est form of an adjective",
    "conjugated": "a conjugated form of a verb, in another language than English",
    "inflected": "a feminine, a diminutive or an adjective with its ending",
    "also-name": "a well-known name too",
    "accented": "also spelled with an accent",
    "mature": "not offensive, but unwanted in a game for children",
    "offensive": "a slur, or vulgar, sexual or hurtful",
}


def two_places(familiarity: float | None) -> str:
    """Rounded down, so that a word never seems to reach a threshold or tier that it misses."""
    return f"{familiarity or 0:.4f}"[:4]


def status_for(reason: str | None) -> Status:
    return REASONS[reason].status if reason else "target"
