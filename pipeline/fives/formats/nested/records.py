"""The entries of one list among a file's values."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain

from fives.formats.columns import choose_column, has_data
from fives.formats.headers import HEAD_ROWS, WORD_HEADINGS, heading, is_varied
from fives.formats.items import Group, Item, Located, Report, is_number, is_word, mostly
from fives.formats.nested import split_strings
from fives.formats.nested.nodes import ATOM, CALL, CODE, LIST, MAP, STRING, TUPLE, Node
from fives.formats.text import Text

SEQUENCES = (LIST, TUPLE)
_END_MARKS = ("NULL", "nullptr", "nil", "0")
_WIDEST_RECORD = 6  # rows of words that are longer than this are lists of their own


class Reader:
    def __init__(self, text: Text, column: str | None, report: Report, *, is_data: bool) -> None:
        self._text, self._column, self._report, self._is_data = text, column, report, is_data
        # The entries of another list in the file, which `...NAME` takes in.
        self.spread: Callable[[str], list[Item] | None] = lambda _: None

    def names_its_word(self, record: Node) -> bool:
        wanted = (heading(self._column or "word"), *WORD_HEADINGS)
        return any(
            field.kind in (STRING, ATOM) and heading(field.label) in wanted
            for field in record.members[:HEAD_ROWS]
        )

    def holds_entries(self, members: Sequence[Node]) -> bool:
        """If not, what it holds may still hold some."""
        head = members[:HEAD_ROWS]
        if not self._are_records(head):
            return any(map(self._holds_words, members))
        fields = [field for record in head for field in record.members]
        return any(map(self.names_its_word, head)) or (
            any(field.kind == STRING for field in fields)
            and not any(is_word_list(field) or field.kind == MAP for field in fields)
        )

    def members(self, node: Node, group: Group) -> list[Item]:
        """Of a list, or the values of a map."""
        if self._are_records(node.members[:HEAD_ROWS]):
            return list(self._records(node.members, group))
        return list(self._words(node, group))

    def keys(self, node: Node, group: Group) -> list[Item]:
        head = node.members[:HEAD_ROWS]
        # {"piano": true} only says that a word is there.
        marks = {
            value.text if value.kind != STRING and not value.members else None for value in head
        }
        group.has_data = None in marks or len(marks) > 1
        might_be_words = all(value.kind == STRING and is_word(value.text) for value in head)
        items = []
        for value in node.members:
            if value.key is None:
                items += self._computed(value)
                continue
            if might_be_words:
                self._report.skip("value", value.text, value.start)
            items.append(_item(value.key, value, group))
        return items

    def _holds_words(self, node: Node) -> bool:
        if node.kind in SEQUENCES:
            return any(map(self._holds_words, node.members))
        return node.kind == STRING or (
            self._is_data and node.kind == ATOM and not is_number(node.text)
        )

    def _are_records(self, head: Sequence[Node]) -> bool:
        """Such as ["piano", 1], as against several groups of words."""
        if mostly(node.kind in (MAP, CALL) for node in head):
            return True
        if not head or any(node.kind not in SEQUENCES or not node.members for node in head):
            return False
        rows = [[cell.text if cell.kind == STRING else "" for cell in row.members] for row in head]
        if self._column not in (None, "*") or all("" in row for row in rows):
            return True
        if len({*map(len, rows)}) > 1:
            return mostly(
                is_word(row[0]) and not any(map(is_word, row[1:2] or row)) for row in rows
            )
        columns = list(map(list, zip(*rows, strict=True)))
        are_words = all(mostly(map(is_word, cells)) and is_varied(cells) for cells in columns)
        return len(columns) <= _WIDEST_RECORD and not are_words

    def _words(self, node: Node, group: Group) -> Iterator[Item]:
        members = node.members
        if why := _why_they_belong_together(members[:HEAD_ROWS]):
            group.fixed, group.has_data = why, True
        for member in members:
            kind = member.kind
            if (
                kind == STRING
                and member.last > member.end + 3
                and (call := split_strings.split_call(self._text.view, member))
            ):
                separator = split_strings.separator_for(member, call) or "$^"
                yield from split_strings.entries(
                    self._text.view, member, separator, Group(group.name, "packed", [], group.fixed)
                )
            elif kind == STRING and not (
                member.members and _lacks_a_comma(self._text.view, member)
            ):
                yield _item(member, member, group)
            elif (
                kind == ATOM
                and not self._is_data
                and member is members[-1]
                and member.text in _END_MARKS
            ):
                continue
            elif kind == ATOM and (self._is_data or is_number(member.text)):
                yield _item(member, member, group)
            elif kind in SEQUENCES:
                yield from self._words(
                    member, group_for(self._text.view, member, group.name, group.fixed)
                )
            else:
                yield from self._computed(member)

    def _records(self, records: Sequence[Node], group: Group) -> Iterator[Item]:
        table = [self._fields(record) for record in records[:HEAD_ROWS]]
        header = list(dict.fromkeys(chain.from_iterable(table)))
        data = [[_shown(fields.get(key)) for key in header] for fields in table]
        column = choose_column(self._text.name, header, data, self._column)
        if column is None:
            group.fixed = "a field cannot go without its record (choose one with --column)"
        else:
            filled = [["x" if key in fields else "" for key in header] for fields in table]
            group.has_data = has_data(header, filled, column)
        for record in records:
            fields = self._fields(record)
            if column is None:
                yield from (_item(f, f, group) for f in fields.values() if f.kind == STRING)
            elif record.kind in (CODE, STRING, ATOM):
                yield from self._computed(record)
            elif (word := fields.get(header[column])) is None:
                self._report.skip(
                    "wordless record", self._text.view[record.start : record.end], record.start
                )
            elif word.kind == STRING or (word.kind == ATOM and self._is_data):
                yield _item(word, record, group)
            else:
                yield from self._computed(word)

    def _fields(self, record: Node) -> dict[str, Node]:
        fields = {
            field.key.text if field.key else str(n): field
            for n, field in enumerate(record.members, 1)
        }
        if len(fields) < len(record.members) and self._is_data:
            twice = next(f for f in record.members if f.key and fields[f.key.text] is not f)
            raise self._text.fault(twice.first, f"{twice.label} is given twice. Remove one.")
        return fields

    def _computed(self, node: Node) -> list[Item]:
        source = " ".join(self._text.view[node.first : node.last][:60].split())
        if (
            source.startswith(("..", "*"))
            and (taken := self.spread(source.lstrip(".* "))) is not None
        ):
            return taken
        why = (
            "lacks a comma"
            if node.kind == STRING and node.members
            else "is not a word that is written out"
        )
        if self._is_data and node.kind == STRING and node.members:
            raise self._text.fault(node.first, f"`{source}` {why}. Add one.")
        self._report.doubts.append(Located(node.first, f"`{source}` {why}"))
        return []


def is_word_list(node: Node) -> bool:
    return node.kind in SEQUENCES and mostly(
        is_word(member.text) for member in node.members[:HEAD_ROWS]
    )


def group_for(view: str, node: Node, name: str, fixed: str) -> Group:
    """Only square brackets are sure to be valid when they are empty."""
    layout = "tuple" if node.kind == TUPLE else "records"
    return Group(name, layout, [], fixed, may_be_empty=view.startswith("[", node.start))


def _item(word: Node, record: Node, group: Group) -> Item:
    return Item(
        word.text,
        word.start,
        word.end,
        record.first,
        record.last,
        group,
        record.before,
        record.after,
    )


def _shown(field: Node | None) -> str:
    return field.text if field and (field.kind == STRING or is_number(field.text)) else ""


def _lacks_a_comma(view: str, joined: Node) -> bool:
    """Python and C join two strings that have nothing between them."""
    return not any(mark in view[joined.members[0].last : joined.members[1].first] for mark in "+.")


def _why_they_belong_together(head: Sequence[Node]) -> str:
    widths = {len(node.members) if node.kind in SEQUENCES else 0 for node in head}
    if len(widths) == 1 < len(head) and 0 < min(widths) <= _WIDEST_RECORD:
        return "each inner list may be one record (give --column to remove whole ones)"
    if 0 in widths and len(widths) > 1 and any(node.kind == STRING for node in head):
        return "it has both words and lists, which may belong together"
    even, odd = ([is_word(node.text) for node in head[n::2]] for n in (0, 1))
    if (
        (len(odd) > 2 or (len(odd) > 1 and head[1].kind == ATOM))
        and not max(widths)
        and {*even} != {*odd}
        and len({*even}) == len({*odd}) == 1
    ):
        return "its words alternate with other values, which belong to them"
    return ""
