"""A user's list as words: its entries, folded to the spelling that the lexicon uses."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable
from functools import cached_property
from pathlib import Path

from fives.common.errors import sample
from fives.common.spelling import Word
from fives.common.wording import counted
from fives.formats.items import Choice, bare
from fives.formats.reading import Document, read_document
from fives.language import ENGLISH, Language

_MOJIBAKE = re.compile(r"[ÂÃÅâï][^\0-\x7f]")  # UTF-8 that was read as Windows-1252


class WordFile:
    """Its words need not be legal ones."""

    def __init__(self, document: Document, language: Language) -> None:
        self.document, self.path, self.language = document, document.path, language
        self.each = [word_of(item.text, language) for item in document.items]  # one for each entry
        self.counts = Counter(self.each)

    @property
    def words(self) -> list[Word]:
        """In the file's order, once each."""
        return list(self.counts)

    @property
    def copied(self) -> list[str]:
        """Each entry, for a copy of the list. Only English words lose their accents."""
        if self.language.code == ENGLISH:
            return self.each
        return [as_written(item.text) for item in self.document.items]

    @cached_property
    def duplicates(self) -> list[int]:
        """The positions of the entries that repeat an earlier one of the same list."""
        twice = [n for n, word in enumerate(self.each) if self.counts[word] > 1]
        items = (self.document.items[n] for n in twice)
        written = ((item.group.name, item.sense, as_written(item.text)) for item in items)
        return [twice[n] for n in repeats(written)]

    def lines(self, positions: Iterable[int]) -> list[int]:
        return self.document.lines([self.document.items[n] for n in positions])

    def lines_of(self, words: Collection[Word]) -> dict[Word, list[int]]:
        """Every line on which each of `words` stands."""
        positions = [n for n, word in enumerate(self.each) if word in words] if words else []
        lines: dict[Word, list[int]] = {}
        for position, line in zip(positions, self.lines(positions), strict=True):
            lines.setdefault(self.each[position], []).append(line)
        return lines

    def notes(self, read_too: Collection[str] = ()) -> list[str]:
        """All that a user should hear about what was not read as a word.

        `read_too` names the lists of this file that were read for another purpose.
        """
        report, line_numbers = self.document.report, self.document.text.line_numbers
        notes = list(report.notes)
        if others := dict.fromkeys(name for name in report.passed_over if name not in read_too):
            notes.append(f"{self.path}: not read, as --key does not name them: {sample(others)}.")
        counts = report.skipped + Counter(duplicate=len(self.duplicates))
        if parts := [_counted(n, kind) for kind, n in counts.items()]:
            notes.append(f"{self.path}: skipped {', '.join(parts)}.")
        for title, found in (
            ("text that was not taken for words", report.unread),
            ("could not be read", report.doubts),
        ):
            lines = line_numbers(offset for offset, _ in found[:4])
            shown = [
                f"line {line} ({' '.join(text[: 40 if found is report.unread else 120].split())})"
                for line, (_, text) in zip(lines, found, strict=False)
            ]
            rest = f" and {len(found) - 4:,} more" if found[4:] else ""
            notes += [f"{self.path}: {title}: {', '.join(shown)}{rest}."] if found else []
        return notes


def read_words(path: Path, choice: Choice, language: Language) -> WordFile:
    return WordFile(read_document(path, choice), language)


def word_of(text: str, language: Language) -> Word:
    if text.isalpha() and text.isascii():
        return text if text.islower() else text.lower()
    written = as_written(text)
    return (
        language.fold(written) if any(map(str.isalpha, written)) else written
    )  # folding merges emoji


def as_written(text: str) -> str:
    """The same for two entries only if a player would see no difference but letter case."""
    if _MOJIBAKE.search(text):
        from ftfy import fix_encoding

        text = fix_encoding(text)
    return " ".join(unicodedata.normalize("NFC", bare(text)).lower().split()) or text


def repeats(values: Iterable[object]) -> list[int]:
    """The positions of the values that have come before."""
    firsts: dict[object, int] = {}
    return [n for n, value in enumerate(values) if firsts.setdefault(value, n) != n]


def _counted(count: int, kind: str) -> str:
    """The noun comes before any "that", "of" or "outside"."""
    noun, *rest = re.split(r"(?= that | of | outside )", kind, maxsplit=1)
    plural = f"{noun[:-1]}ies" if noun.endswith("y") else f"{noun}s"
    return counted(count, noun, plural) + "".join(rest)
