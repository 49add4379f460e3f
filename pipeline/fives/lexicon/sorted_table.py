"""Finding words in a table that is sorted by its first column, without parsing it."""

import re
from bisect import bisect_left
from functools import cached_property

from fives.common.spelling import Word, anagram_key

_SCANS = 8  # a few look-ups are quicker by scanning the text than by splitting it into rows


class SortedTable:
    """CSV with a header, whose cells need no quotes."""

    def __init__(self, text: str) -> None:
        self._text, self._scans = text, _SCANS
        self.columns = text[: text.find("\n")].split(",")

    @cached_property
    def rows(self) -> list[str]:
        return self._text.split("\n")[1:-1]

    def row(self, word: Word) -> str | None:
        start = f"{word},"  # a comma sorts before any letter
        if self._scans > 0:
            self._scans -= 1
            at = self._text.find(f"\n{start}") + 1
            return self._text[at : self._text.find("\n", at)] if at else None
        rows = self.rows
        place = bisect_left(rows, start)
        return rows[place] if place < len(rows) and rows[place].startswith(start) else None

    def anagrams(self, letters: str) -> list[Word]:
        key = anagram_key(letters)
        words = re.findall(rf"\n([{''.join(set(key))}]{{{len(key)}}}),", self._text)
        return [word for word in words if anagram_key(word) == key]
