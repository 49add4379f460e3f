"""The one way in for users' word lists: it chooses the parser."""

from dataclasses import dataclass
from pathlib import Path

from fives.common.errors import InputError, sample
from fives.formats import delimited, hunspell, lines, markdown, spreadsheet
from fives.formats.items import Ambiguous, Choice, Item, Report, is_phrase
from fives.formats.nested import lists
from fives.formats.nested.parsers import read_tree
from fives.formats.text import Text, decode, name_of, read_bytes


@dataclass(frozen=True)
class Document:
    path: Path
    content: bytes
    text: Text
    choice: Choice
    items: list[Item]
    report: Report

    def lines(self, items: list[Item]) -> list[int]:
        return self.text.line_numbers(item.start for item in items)


class Unchosen(Ambiguous):
    """The user must say which list is meant. The file can be scanned all the same."""

    def __init__(self, question: Ambiguous, document: Document) -> None:
        super().__init__(str(question), question.names)
        self.document = document


def read_document(path: Path, choice: Choice) -> Document:
    return parse(path, read_bytes(path), choice)


def parse(path: Path, content: bytes, choice: Choice) -> Document:
    name, report = name_of(path), Report()
    if spreadsheet.is_workbook(content):
        text: Text = spreadsheet.decode(name, content)
    else:
        text = decode(name, content, choice.encoding)
    try:
        items = _entries(text, path.name.lower().removesuffix(".gz"), choice, report)
    except Ambiguous as question:
        raise Unchosen(question, Document(path, content, text, choice, [], report)) from None
    except RecursionError:
        raise InputError(f"{name} nests too deeply to be read. Give a flat list.") from None
    found = [item for item in items if item.text and not item.text.isspace()]
    report.skipped["empty entry"] += len(items) - len(found)
    if not found:
        for offset, doubt in report.doubts:
            raise text.fault(offset, f"{doubt}. Code is never run, so write the words out.")
        raise InputError(f"{name} holds no words. Give a file with a word on each line.")
    odd = [item.text for item in found if not item.text.isalpha() and not is_phrase(item.text)]
    if 2 * len(odd) > len(found):
        raise InputError(
            f"{name} is in no format that Fives knows: most of it does not read as words "
            f"({sample((word[:40] for word in odd), 3)}). Save it as a word a line, CSV or JSON."
        )
    return Document(path, content, text, choice, found, report)


def _entries(text: Text, name: str, choice: Choice, report: Report) -> list[Item]:
    if isinstance(text, spreadsheet.Workbook):
        return spreadsheet.entries(text, choice, report)
    suffix = Path(name).suffix
    if markdown.is_markdown(text, suffix):
        return markdown.entries(text, choice, report)
    if tree := read_tree(text, name, report):
        return lists.entries(text, tree, choice, report)
    if markdown.has_table(text):
        return markdown.entries(text, choice, report)
    if choice.key not in (None, "*"):
        raise InputError(f"{text.name} is one list with no name. Leave out --key.")
    if hunspell.is_hunspell(text, suffix):
        return hunspell.entries(text, report)
    if not lines.has_bullets_or_clues(text) and (delimiter := delimited.find_delimiter(text)):
        return delimited.entries(text, delimiter, choice, report)
    return lines.entries(text, choice, report)
