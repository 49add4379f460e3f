"""Telling what a map is for from its keys."""

from collections.abc import Sequence

from fives.formats.headers import DATA_HEADINGS, HEAD_ROWS, WORD_HEADINGS, heading
from fives.formats.items import is_phrase, is_word
from fives.formats.nested.nodes import MAP, Node
from fives.formats.nested.records import is_word_list

# Keys that say something about a list, and are not words of one.
_ABOUT = DATA_HEADINGS | frozenset(
    "version name title description language lang locale author source license licence format "
    "type updated created meta metadata schema data list items size total url enabled".split()
)


def is_a_lone_record(node: Node) -> bool:
    """JSON Lines with one line."""
    fields = node.members[:HEAD_ROWS]
    has_a_word = any(heading(f.label) == "word" and is_word(f.text) for f in fields)
    is_flat = not any(field.members for field in fields)
    return has_a_word and is_flat and share_of_word_keys(fields) * len(node.members) <= 2


def share_of_word_keys(fields: Sequence[Node]) -> float:
    """Of those that could be a list's words, and that lead to no list of words."""
    wordy = sum(
        (is_word(field.label) or (" " in field.label and is_phrase(field.label)))
        and heading(field.label) not in _ABOUT
        and not is_word_list(field)
        for field in fields
    )
    return wordy / len(fields) if fields else 0


def wraps_lists(node: Node) -> bool:
    """As in {"easy": {"words": [...]}, "hard": {"words": [...]}}."""
    return any(
        inner.members and (heading(inner.label) in WORD_HEADINGS or wraps_lists(inner))
        for outer in node.members[:HEAD_ROWS]
        if outer.kind == MAP
        for inner in outer.members[:HEAD_ROWS]
    )


def is_a_trie(node: Node, depth: int = 3) -> bool:
    """Maps within maps, keyed by single letters. A node of one may wrap them, as `children`."""
    branches = [field for field in node.members[:HEAD_ROWS] if field.kind == MAP]
    lettered = [field for field in branches if len(field.label) == 1 and field.label.isalpha()]
    if not depth or not lettered:
        return not depth
    deeper = [
        *lettered,
        *(inner for field in lettered for inner in field.members[:4] if len(inner.label) > 1),
    ]
    return any(is_a_trie(field, depth - 1) for field in deeper if field.kind == MAP)
