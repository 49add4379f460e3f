"""Writing new words into a file in the manner of their neighbours."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, pairwise

from fives.formats.items import NOWHERE, Item
from fives.formats.text import Splice, Text

# Unquoted in YAML, these are not strings.
_RESERVED = frozenset("true false null yes no on off".split())
_GAP = re.compile(r"(?:[\s,;|:/]|\\[nrt])+")
_ONLY_PRESENT = re.compile(r"""[\["'\] ]*(?::|=>?) *[01]""")  # as in {"piano": 1}
_SAMPLED = 200


def in_the_case_of(word: str, model: str) -> str:
    return word.upper() if model.isupper() else word.capitalize() if model.istitle() else word


def written_like(text: Text, item: Item, word: str) -> str:
    """For the place of the item's own word."""
    word = in_the_case_of(word, item.text)
    is_yaml = re.search(r"\.ya?ml(\.gz)?$", text.name, re.I) and item.group.layout != "packed"
    is_quoted = text.view[item.start - 1 : item.start] in ("'", '"')
    return f'"{word}"' if is_yaml and not is_quoted and word.lower() in _RESERVED else word


def why_not(text: Text, item: Item) -> str:
    """Why no new entry can be modelled on this one, if none can."""
    around = text.view[item.first : item.start] + text.view[item.end : item.last]
    is_numbered = re.search(r"\d", around) and not _ONLY_PRESENT.fullmatch(around)
    if item.group.has_data or item.group.layout == "cells" or is_numbered:
        return "each entry comes with a number, a clue or other data, which a new word would lack"
    return item.group.fixed


def insertions(
    text: Text, items: Sequence[Item], kept: Sequence[int], added: Mapping[int, list[str]]
) -> Iterator[tuple[Item, list[str], Splice]]:
    """For each place: the neighbour that is copied, the new words, and the text to put in."""
    view, exact, gap = text.view, text.exact, _usual_gap(text, items)
    for position, words in sorted(added.items()):
        following = bisect_left(kept, position)
        model = items[kept[min(following, len(kept) - 1)]]
        opening, closing = exact[model.first : model.start], exact[model.end : model.last]
        records = [opening + written_like(text, model, word) + closing for word in words]
        if following < len(kept):
            yield model, words, (model.first, model.first, "".join(r + gap for r in records))
            continue
        # A comment at the end of the last entry's line stays with that entry.
        rest = re.compile(r"([ \t]*,?)[ \t]+(?:#|//|--)[^\r\n]*").match(view, model.last)
        if rest and "\n" in gap and ("," in rest[1]) == ("," in gap):
            new = "".join(gap.replace(",", "") + record + rest[1] for record in records)
            yield model, words, (rest.end(), rest.end(), new)
        else:
            yield model, words, (model.last, model.last, "".join(gap + r for r in records))


def _usual_gap(text: Text, items: Sequence[Item]) -> str:
    """What stands between two entries."""
    gaps = (text.exact[a.last : b.first] for a, b in pairwise(islice(items, _SAMPLED)))
    if usual := Counter(filter(_GAP.fullmatch, gaps)).most_common(1):
        return usual[0][0]
    only = items[0]
    before = text.view[text.view.rfind("\n", 0, only.first) + 1 : only.first]
    in_brackets = (
        text.view[: only.first].rstrip().endswith(("[", "(", "{", ",")) or only.after != NOWHERE
    )
    newline = "\r\n" if "\r\n" in text.exact else "\n"
    return "," * in_brackets + (" " if before.strip() else newline + before)
