"""Stage 1: the pinned sources become one table of evidence, with a row for each spelling."""

from fives.common.errors import forbid
from fives.curation.protocol import Judging
from fives.curation.schema import Words, checked


def pull(judging: Judging) -> Words:
    evidence, is_letters = judging.evidence, judging.project.language.is_letters
    if not is_letters("".join(evidence.index.tolist())):  # far quicker than a test of each
        odd = (word for word in evidence.index if not is_letters(word))
        forbid("pull", "spellings that are not folded", odd)
    return checked(evidence, judging.columns)
