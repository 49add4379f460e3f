"""Applying edits to a user's files, and changing no other byte.

The new text is parsed again, and is given back only if it holds exactly the planned entries.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from fives.common.errors import InputError
from fives.formats import adding, spreadsheet
from fives.formats.items import NOWHERE, Group, Item
from fives.formats.reading import Document, parse
from fives.formats.removing import cuts
from fives.formats.text import Splice, spliced

_WAY_OUT = "Edit it yourself, or write the sound words to another file with --clean."


class Changes(NamedTuple):
    """To one list, by the positions of its entries."""

    replaced: dict[int, str | None]  # None removes the entry
    added: dict[int, list[str]]  # before the entry, or after the last


def edited(lists: Sequence[tuple[Document, Changes]]) -> list[Document]:
    """Each list after its changes. Two of them may be in one file."""
    plans = [_Plan(document, changes) for document, changes in lists]
    contents = {}
    for path in {plan.document.path for plan in plans if any(plan.changes)}:
        together = [plan for plan in plans if plan.document.path == path]
        document = together[0].document
        if isinstance(text := document.text, spreadsheet.Workbook):
            cells = [cell for plan in together for cell in plan.cells()]
            contents[path] = spreadsheet.edited(text, document.content, cells)
        else:
            splices = chain.from_iterable(plan.splices() for plan in together)
            contents[path] = text.encode(spliced(text.exact, splices))
    shares_a_file = len({plan.document.path for plan in plans}) < len(plans)
    return [
        plan.checked(contents[plan.document.path], alone=not shares_a_file)
        if plan.document.path in contents
        else plan.document
        for plan in plans
    ]


class _Plan:
    def __init__(self, document: Document, changes: Changes) -> None:
        self.document, self.changes = document, changes
        self._text, self._items = document.text, document.items
        removed = {position for position, new in changes.replaced.items() if new is None}
        self._gone = [self._items[position] for position in sorted(removed)]
        self._kept = [position for position in range(len(self._items)) if position not in removed]
        if not self._kept:
            raise InputError(
                f"No word of {document.path} would be left. Check the options, or use --drop."
            )
        self._left = Counter(self._items[position].group for position in self._kept)

    def cells(self) -> Iterator[tuple[Item, str | None]]:
        self._refuse("words cannot be added to a workbook" if self.changes.added else "")
        self._check_removals()
        for position, new in self.changes.replaced.items():
            item = self._items[position]
            yield item, new and adding.in_the_case_of(new, item.text)

    def splices(self) -> Iterator[Splice]:
        text, items, (replaced, added) = self._text, self._items, self.changes
        growth = Counter[Group]()
        growth.subtract(item.group for item in self._gone)
        for model, words, splice in adding.insertions(text, items, self._kept, added):
            self._refuse(adding.why_not(text, model))
            growth[model.group] += len(words)
            self._left[model.group] += len(words)
            yield splice
        self._check_removals()
        yield from ((start, end, "") for start, end in cuts(text, self._gone))
        for position, new in replaced.items():
            if new and (item := items[position]):
                yield item.start, item.end, adding.written_like(text, item, new)
        for group, more in growth.items():
            yield from (
                (a, b, str(max(int(text.view[a:b]) + more, 1))) for a, b in group.sizes if more
            )
        yield from self._tuple_commas()

    def checked(self, content: bytes, *, alone: bool) -> Document:
        old, (replaced, added) = self.document, self.changes
        planned: list[str] = []
        for position, item in enumerate(old.items):
            planned += added.get(position, ())
            planned += filter(None, [replaced.get(position, item.text.lower())])
        planned += added.get(len(old.items), ())
        try:
            new = parse(old.path, content, old.choice)
        except InputError:
            pass
        else:
            names = {item.group.name for item in old.items}
            items = [item for item in new.items if alone or item.group.name in names]
            texts = [item.text.lower() for item in items]
            # A total that no longer adds up reads as one more word.
            same = texts == planned or (old.report.skipped["total"] and texts[:-1] == planned)
            if same and len(new.report.doubts) == len(old.report.doubts):
                return replace(new, items=items[: len(planned)])
        raise InputError(
            f"{old.path} would not read as planned after the edits, so it is unchanged. {_WAY_OUT}"
        )

    def _check_removals(self) -> None:
        for group in {item.group for item in self._gone}:
            self._refuse(group.fixed)
            if not self._left[group] and not group.may_be_empty:
                self._refuse(f"no word of {group.name} would be left")

    def _refuse(self, why: str) -> None:
        if why:
            raise InputError(f"{self.document.path} cannot be mended safely: {why}. {_WAY_OUT}")

    def _tuple_commas(self) -> Iterator[Splice]:
        """Without its comma, `("piano",)` would be a string."""
        single = {
            i.group for i in self._gone if i.group.layout == "tuple" and self._left[i.group] == 1
        }
        bare = (
            single & {item.group for item in self._items if item.after == NOWHERE} if single else ()
        )
        for position in self._kept if bare else ():
            if (item := self._items[position]).group in bare:
                yield item.last, item.last, ","
