"""How a British spelling becomes an American one."""

import re
from collections.abc import Iterable, Sequence

from fives.common.spelling import Word

Changes = Sequence[tuple[str, str]]

# Each British spelling, and what Americans write for it. A word may need more than one.
REGULAR: Changes = (
    (r"(?<=\w\w)([iy])s(?=(?:e[drs]?|ers|ing(?:ly)?|ation(?:s|al)?|able)$)", r"\1z"),
    (r"(?<=\w\w)our", "or"),
    (r"(?<=[bgtv])re(?=s?$|[a-z]{4})", "er"),
    (r"(?<=[bgtv])r(?=ed$|ing$)", "er"),
    (r"(?<=\w\w[aeiou])ll(?=ed|ing|er|or|ous|ist|en)", "l"),
    (r"(?<=[aio])l(?=s?$|ment|ful)", "ll"),
    (r"[ao]e(?=\w\w)", "e"),
    (r"enc(?=e)", "ens"),
    (r"ogue(?=s?$)", "og"),
    (r"mme(?=s?$)", "m"),
    (r"oul(?=[dt])", "ol"),
    (r"gre(?=y)", "gra"),
    (r"^sce(?=pt)", "ske"),
    (r"^cos(?=y|ie|il|in)", "coz"),
    (r"ough", "ow"),
    (r"^py(?=j)", "pa"),
    (r"^mou(?=st)", "mu"),
)
# Single words, which are only respelt: their familiarity is judged apart from their twins'.
_IRREGULAR: Changes = (
    *(("^tyre", "tire"), ("^kerb", "curb"), ("cheque", "check"), ("draught", "draft")),
    *(("sulph", "sulf"), ("^gaol", "jail"), ("^storey$", "story"), ("^storeys$", "stories")),
    *(("aluminium", "aluminum"), ("jewellery", "jewelry"), ("^aeroplane", "airplane")),
)


def american_spellings(word: Word, changes: Changes = (*REGULAR, *_IRREGULAR)) -> list[Word]:
    """What the word might be in America. Most of these are not words."""
    ways = [word]
    for british, american in changes:
        if re.search(british, word):
            ways += [re.sub(british, american, way) for way in ways]
    return ways[1:]


def might_be_british(words: Iterable[Word]) -> set[Word]:
    """One search of all the words is far quicker than a search of each."""
    text, found = "\n" + "\n".join(words) + "\n", set()
    for british, _ in (*REGULAR, *_IRREGULAR):
        for match in re.finditer(british, text, re.MULTILINE):
            found.add(text[text.rfind("\n", 0, match.start()) + 1 : text.find("\n", match.end())])
    return found
