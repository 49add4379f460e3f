"""What the maker of some lists should hear about their edits."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from fives.errors import sample
from fives.lexicon.codes import REASONS
from fives.lexicon.edits import ADDED, USER, Edit
from fives.lexicon.settings import Recipe
from fives.lexicon.steps import Verdicts
from fives.lexicon.store import Lexicon
from fives.spelling import Word

_NAMED = 50


def remarks(
    edits: Sequence[Edit], in_force: Mapping[Word, Edit], lexicon: Lexicon, recipe: Recipe
) -> Iterator[str]:
    edited, unedited = Verdicts(recipe, in_force), Verdicts(recipe, {})
    refused, idle = defaultdict(list), []
    for word, _, reason, _, origin in edits:
        if origin == ADDED:
            why = recipe.shape.fault(word)
            if why := why or edited.decide(lexicon.record(word, recipe.targets.dialect)).reason:
                refused[why].append(word)
        elif origin == USER:
            without = unedited.decide(lexicon.record(word, recipe.targets.dialect)).reason
            if without == "slur" != reason:
                yield f"The override for {word} is ignored: a slur cannot be accepted."
            elif without == reason and not recipe.targets.count:
                idle.append(word)
    for why, words in refused.items():
        yield f"Not added as targets ({why}: {REASONS[why].meaning}): {sample(words, _NAMED)}"
    if idle:
        yield f"These overrides no longer change anything and can go: {sample(idle, _NAMED)}"
