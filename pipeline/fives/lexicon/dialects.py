"""How a spelling of a language's second dialect becomes one of its first: COLOUR and COLOR."""

import re
from collections.abc import Iterable
from functools import cache

from fives.common.spelling import Word
from fives.language import Respellings


def respelt(word: Word, changes: Respellings) -> list[Word]:
    """Every way to make one or more of the changes. Most of these are not words."""
    ways = [word]
    for pattern, replacement in _compiled(changes):
        if pattern.search(word):
            ways += [pattern.sub(replacement, way) for way in ways]
    return ways[1:]


@cache
def _compiled(changes: Respellings) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern), replacement) for pattern, replacement in changes]


def changeable(words: Iterable[Word], changes: Respellings) -> set[Word]:
    """Those that a change applies to. One search of all is far quicker than a search of each."""
    text, found = "\n" + "\n".join(words) + "\n", set()
    for pattern, _ in changes:
        for match in re.finditer(pattern, text, re.MULTILINE):
            found.add(text[text.rfind("\n", 0, match.start()) + 1 : text.find("\n", match.end())])
    return found
