"""What the maker of some lists should hear about their edits."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from fives.common.errors import sample
from fives.common.spelling import Word
from fives.lexicon.codes import ACCEPTED, REASONS, STATUSES, status_for
from fives.lexicon.edits import ADDED, USER, Override, Overrides
from fives.lexicon.settings import ListSettings
from fives.lexicon.steps import Verdicts
from fives.lexicon.store import Lexicon

_NAMED = 50


def remarks(
    edits: Sequence[Override], in_force: Overrides, lexicon: Lexicon, settings: ListSettings
) -> Iterator[str]:
    edited, unedited = (
        Verdicts(settings, in_force),
        Verdicts(settings, Overrides({}, in_force.ratings)),
    )
    refused, idle, misshapen = defaultdict(list), [], []
    for word, _, reason, _, origin in edits:
        if origin == ADDED:
            why = settings.shape.fault(word, lexicon.language)
            if why := why or edited.decide(lexicon.record(word, settings.targets.dialect)).reason:
                refused[why].append(word)
        elif origin == USER:
            if settings.shape.fault(word, lexicon.language) and status_for(reason) != "rejected":
                misshapen.append(word)
            without = unedited.decide(lexicon.record(word, settings.targets.dialect)).reason
            if without == "slur" != reason:
                yield f"The override for {word} is ignored: a slur cannot be accepted."
            elif without == reason and not settings.targets.count:
                idle.append(word)
    for why, words in refused.items():
        yield f"Not added as targets ({why}: {REASONS[why].meaning}): {sample(words, _NAMED)}"
    if misshapen:
        yield f"These overrides do nothing here, for their shape: {sample(misshapen, _NAMED)}"
    if idle:
        yield f"These overrides no longer change anything and can go: {sample(idle, _NAMED)}"
    if left := _forms_left(in_force, edited, lexicon, settings.targets.dialect):
        yield (
            "An edit changes only the word that it names. These forms of edited words are left as "
            f"they were: {sample(left, _NAMED)}"
        )


def _forms_left(edits: Overrides, steps: Verdicts, lexicon: Lexicon, dialect: str) -> list[Word]:
    """The inflections that an edit of their lemma did not reach, such as PIANOS after PIANO."""
    left = []
    for form in lexicon.forms_of(edits.rulings, dialect) if edits.rulings else ():
        lemma = lexicon.record(form.lemma, dialect)
        wanted, has = (STATUSES.index(status_for(steps.decide(r).reason)) for r in (lemma, form))
        promoted = edits.rulings[form.lemma].verdict == "target"
        unmoved = has > wanted and form.judgement.reason in ACCEPTED if promoted else has < wanted
        if unmoved and form.word not in edits.rulings:
            left.append(form.word)
    return sorted(left)
