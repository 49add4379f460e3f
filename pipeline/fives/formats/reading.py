"""The one way in for users' word lists: it finds the format, and counts what was skipped."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from fives.errors import InputError, sample
from fives.formats import delimited, hunspell, lines, markdown, source, spreadsheet
from fives.formats.items import Choice, Entries, Item, Report, clean
from fives.formats.text import Text, decode, name_of, read_bytes
from fives.spelling import Word
from fives.wording import counted

_WORD_OR_PHRASE = re.compile(r"[^\W\d_][\w .'’&!?-]{0,200}")  # noqa: RUF001


@dataclass
class WordFile:
    """Entries are folded, in the file's order, once each. They need not be legal words."""

    path: Path
    content: bytes
    text: Text | None  # a workbook has none
    choice: Choice
    entries: Entries
    report: Report = field(default_factory=Report)
    counts: Counter[Word] = field(default_factory=Counter)

    @property
    def words(self) -> list[Word]:
        return list(self.counts)

    @property
    def suffix(self) -> str:
        return Path(self.path.name.lower().removesuffix(".gz")).suffix

    def items(self) -> Iterator[tuple[Word, Item]]:
        return ((word, item) for item in self.entries(Report()) if (word := clean(item.text)))

    def lines_of(self, words: Collection[Word]) -> dict[Word, list[int]]:
        """Every line on which each of `words` stands."""
        found = [(word, item) for word, item in self.items() if word in words] if words else []
        lines: dict[Word, list[int]] = {}
        for (word, _), line in zip(found, self.lines([item for _, item in found]), strict=True):
            lines.setdefault(word, []).append(line)
        return lines

    def lines(self, items: list[Item]) -> list[int]:
        if self.text is None:
            return [item.at for item in items]
        line, last, found = 1, 0, {}
        for place in sorted({item.at for item in items}):
            line, last = line + self.text.view.count("\n", last, place), place
            found[place] = line
        return [found[item.at] for item in items]

    def notes(self, *, duplicates: bool = True) -> list[str]:
        """All that a user should hear about what was not read as a word."""
        twice = self.counts.total() - len(self.counts) if duplicates else 0
        counts = self.report.skipped + Counter(duplicate=twice)
        notes = list(self.report.notes)
        if parts := [_counted(n, kind) for kind, n in counts.items()]:
            notes.append(f"{self.path}: skipped {', '.join(parts)}.")
        if unread := self.report.unread:
            first = unread[:4]
            shown = [
                f"line {line} ({' '.join(item.text[:40].split())})"
                for line, item in zip(self.lines(first), first, strict=True)
            ]
            rest = f" and {len(unread) - len(first):,} more" if unread[4:] else ""
            notes.append(
                f"{self.path}: text that was not taken for words: {', '.join(shown)}{rest}."
            )
        return notes


def read_words(path: Path, column: str | None = None, key: str | None = None) -> WordFile:
    return read_content(path, read_bytes(path), Choice(column, key))


def read_content(path: Path, content: bytes, choice: Choice) -> WordFile:
    name = name_of(path)
    file = WordFile(
        path, content, None, choice, partial(spreadsheet.entries, name, content, choice)
    )
    if not spreadsheet.is_workbook(content):
        file.text = decode(name, content)
        file.entries = _reader(file.text, file.suffix, choice)
    file.counts.update(clean(item.text) for item in file.entries(file.report))
    file.report.skipped["empty entry"] += file.counts.pop("", 0)
    if not file.counts:
        raise InputError(f"{name} holds no words. Give a file with a word on each line.")
    odd = [
        word for word in file.counts if not word.isalpha() and not _WORD_OR_PHRASE.fullmatch(word)
    ]
    if 2 * len(odd) > len(file.counts):
        raise InputError(
            f"{name} is in no format that Fives knows: most of it does not read as words "
            f"({sample((word[:40] for word in odd), 3)}). Save it as a word a line, CSV or JSON."
        )
    return file


def _reader(text: Text, suffix: str, choice: Choice) -> Entries:
    if markdown.has_table(text) and not source.language_of(text, suffix):
        return partial(markdown.entries, text, choice)
    if language := source.language_of(text, suffix):
        return source.reader(text, language, choice)
    if choice.key:
        raise InputError(f"{text.name} is one list with no name. Leave out --key.")
    if hunspell.is_hunspell(text, suffix):
        return partial(hunspell.entries, text)
    if delimiter := delimited.find_delimiter(text):
        return partial(delimited.entries, text, delimiter, choice)
    return partial(lines.entries, text, choice)


def _counted(count: int, kind: str) -> str:
    """The noun comes before any "that", "of" or "outside"."""
    noun, *rest = re.split(r"(?= that | of | outside )", kind, maxsplit=1)
    plural = f"{noun[:-1]}ies" if noun.endswith("y") else f"{noun}s"
    return counted(count, noun, plural) + "".join(rest)
