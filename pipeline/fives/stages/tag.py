"""Stage 4: the threshold, the tiers, and the maker's taste and edits."""

from collections.abc import Iterator
from itertools import chain
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from fives.common.errors import InputError
from fives.common.spelling import Word
from fives.lexicon.codes import ACCEPTED
from fives.lexicon.edits import Overrides
from fives.lexicon.settings import ListSettings
from fives.lexicon.steps import Verdicts
from fives.lexicon.store import Lexicon, Record

# Conjugated forms would be most of the list of uncommon words, and are seldom what is looked for.
_UNLISTED = frozenset({"offensive", "conjugated"})


class Tagged(Struct):
    """Verdicts on the candidates, and the inoffensive words of every shape. All are sorted."""

    verdicts: list[Record]
    common: list[tuple[Word, float]]
    uncommon: list[Word]


def tag(
    candidates: list[Record], lexicon: Lexicon, settings: ListSettings, edits: Overrides
) -> Tagged:
    shape, dialect, steps = settings.shape, settings.targets.dialect, Verdicts(settings, edits)
    new = [lexicon.record(word, dialect) for word in edits.rulings if word not in lexicon]
    if fitting := [record for record in new if not shape.fault(record.word, lexicon.language)]:
        candidates = sorted([*candidates, *fitting], key=attrgetter("word"))
    if count := settings.targets.count:
        chosen = _most_familiar(candidates, steps, count)
        verdicts = [replace(r, judgement=steps.decide(r, r.word in chosen)) for r in candidates]
    else:
        verdicts = [replace(r, judgement=steps.decide(r)) for r in candidates]

    def of_other_shapes() -> Iterator[Record]:
        yield from (record for record in new if shape.fault(record.word, lexicon.language))
        for record in lexicon.records(dialect):
            may_be_accepted = record.judgement.reason in ACCEPTED or record.word in edits.rulings
            if may_be_accepted and record.word not in decided:
                yield record

    decided = {record.word for record in verdicts}
    common, uncommon = [], []
    for word, verdict in chain(
        ((record.word, record.judgement) for record in verdicts),
        ((record.word, steps.decide(record)) for record in of_other_shapes()),
    ):
        if not verdict.reason:
            common.append((word, verdict.familiarity))
        elif verdict.reason in ACCEPTED and _UNLISTED.isdisjoint(verdict.tags):
            uncommon.append(word)
    return Tagged(verdicts, sorted(common), sorted(uncommon))


def _most_familiar(candidates: list[Record], steps: Verdicts, count: int) -> set[Word]:
    """The words that the maker has made targets, and then the best of the rest."""
    eligible = [record for record in candidates if not steps.decide(record, True).reason]
    bound = {record.word for record in eligible if not steps.decide(record, False).reason}
    if not len(bound) <= count <= len(eligible):
        raise InputError(
            f"These settings cannot give {count:,} targets. "
            f"Ask for {max(len(bound), 1):,} to {len(eligible):,}."
        )
    eligible.sort(key=lambda r: (r.word not in bound, -steps.decide(r, True).familiarity))
    return {record.word for record in eligible[:count]}
