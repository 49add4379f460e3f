"""A verdict as users see it."""

from dataclasses import dataclass

from fives.common.spelling import Word
from fives.lexicon.codes import Status, Tier, status_for
from fives.lexicon.store import Judgement, Record


@dataclass(frozen=True, kw_only=True)
class Entry:
    """The verdict on one word. A rejected word has no familiarity, tier, lemma or grades."""

    word: Word
    status: Status
    reason: str | None = None
    familiarity: float | None = None
    tier: Tier | None = None
    tags: tuple[str, ...] = ()
    lemma: Word | None = None
    age: int | None = None
    concreteness: float | None = None
    pleasantness: float | None = None
    pos: tuple[str, ...] = ()
    spellings: tuple[str, ...] = ()  # as it is written, the likeliest first


def entry_for(record: Record, verdict: Judgement) -> Entry:
    status = status_for(verdict.reason)
    if status == "rejected":
        return Entry(word=record.word, status=status, reason=verdict.reason, tags=warnings(verdict))
    return Entry(
        word=record.word,
        status=status,
        reason=verdict.reason or None,
        familiarity=verdict.familiarity,
        tier=verdict.tier,
        tags=verdict.tags,
        lemma=record.lemma,
        age=verdict.audience.age,
        concreteness=verdict.audience.concreteness,
        pleasantness=verdict.audience.pleasantness,
        pos=verdict.audience.pos,
        spellings=tuple(record.spellings.split()) or (record.word,),
    )


def warnings(verdict: Judgement) -> tuple[str, ...]:
    """The tags that a rejected word keeps."""
    return ("offensive",) if "offensive" in verdict.tags else ()
