"""Other values in a file that go with a list's words, such as a list of their clues."""

from collections.abc import Sequence
from typing import NamedTuple

from fives.formats.headers import HEAD_ROWS, WORD_HEADINGS, is_varied, names_data
from fives.formats.items import Group, Item, is_number, mostly
from fives.formats.nested.nodes import ATOM, MAP, STRING, Node, name_parts

_OTHER_LISTS = WORD_HEADINGS.union("allowed valid accepted dictionary easy medium hard".split())
_NO_COINCIDENCE = 20  # members


class Neighbour(NamedTuple):
    """A named list, map or split string, whatever it holds."""

    name: str
    node: Node
    members: Sequence[Node | Item]


def note_neighbours(
    own: Neighbour, items: list[Item], group: Group, others: list[Neighbour]
) -> None:
    """Tells `group` if its words have data elsewhere, or if its length cannot change."""
    words = {item.text.lower() for item in items[:HEAD_ROWS]}
    for other in others:
        if other.node.kind == MAP and not _is_numbered(other.node):
            described = {
                value.label.lower()
                for value in other.node.members
                if value.kind == STRING or value.members
            }
            group.has_data |= 2 * len(words & described) > len(words)
        elif (
            own.node.kind != MAP
            and len(other.members) == len(own.members) > 1
            and _runs_parallel(group.name, other)
        ):
            group.has_data = True
            group.fixed = (
                f"{other.name} is as long as {group.name}, and would be out of step with it"
            )
    if _is_numbered(own.node, keys=(ATOM,)):
        group.fixed = "its entries are numbered, and a gap would be left in the numbers"


def _is_numbered(node: Node, keys: Sequence[str] = (ATOM, STRING)) -> bool:
    head = [member.key for member in node.members[:HEAD_ROWS]]
    return len(head) > 1 and all(key and key.kind in keys and key.text.isdecimal() for key in head)


def _runs_parallel(name: str, other: Neighbour) -> bool:
    """Two lists of words, such as two levels, may be of one length by chance or by design."""
    head, count = other.members[:HEAD_ROWS], len(other.members)
    texts = [member.text for member in head]
    own, parts = name_parts(name), name_parts(other.name)
    is_far_away = name.rpartition(".")[0] != other.name.rpartition(".")[0]
    if own == parts or (is_far_away and count <= _NO_COINCIDENCE):
        return False
    if any(map(names_data, parts)) and not _OTHER_LISTS.intersection(parts):
        return True
    if any(isinstance(member, Node) and member.kind != STRING for member in head):
        return all(map(is_number, texts)) or count > _NO_COINCIDENCE
    if not is_varied(texts) or mostly(len(text.split()) > 2 for text in texts):
        return True
    are_letters = mostly(len(text) == 1 and text.isalpha() for text in texts)
    if _OTHER_LISTS.intersection(parts) or are_letters:
        return False
    return own in (["word"], ["words"]) or (count > _NO_COINCIDENCE and count % 5 > 0)
