"""Stage 5: the accepted words, grouped by their letters."""

from collections import defaultdict
from itertools import pairwise

from fives.common.errors import forbid
from fives.common.spelling import Word, anagram_key
from fives.lexicon.codes import ACCEPTED
from fives.lexicon.store import Record

Groups = dict[str, list[Word]]


def group(verdicts: list[Record]) -> Groups:
    accepted = [record.word for record in verdicts if record.judgement.reason in ACCEPTED]
    forbid("group", "words twice or out of order", (b for a, b in pairwise(accepted) if a >= b))
    groups = defaultdict(list)
    for word in accepted:
        groups[anagram_key(word)].append(word)
    return {key: groups[key] for key in sorted(groups)}
