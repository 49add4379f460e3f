"""A Hunspell dictionary: a count, then `word/FLAGS` a line."""

import re

from fives.formats.items import Group, Item, Report
from fives.formats.text import Text, is_comment

_COUNT = re.compile(r"\s*+([0-9]{1,12})[ \t]*+(?:#.*)?\r?\n")
_FLAGGED = re.compile(r"^[^\W\d][^\s/,;]*+/\S", re.MULTILINE)
_AFTER_THE_WORD = re.compile(r"(?<!\\)/|\t| \w\w:| #|$")
_ANOTHER_WORD = re.compile(r"/|(?<![:a-z])[a-z]{4}")  # two lines have run together


def is_hunspell(text: Text, suffix: str) -> bool:
    counted = bool(_COUNT.match(text.view))
    flagged = len(_FLAGGED.findall(text.view, 0, 2**16))
    if suffix == ".dic":
        return counted or flagged > 0
    return (counted and flagged > 0) or 2 * flagged > text.view.count("\n", 0, 2**16) > 0


def entries(text: Text, report: Report) -> list[Item]:
    report.notes.append(
        f"{text.name} is a Hunspell dictionary. Its affixes are not expanded, so the forms that "
        "they make are not read."
    )
    count, items = _COUNT.match(text.view), []
    group = Group(sizes=[count.span(1)] if count else [], has_data=True)
    for start, line in text.lines(count.end() if count else 0):
        if not (stripped := line.strip()):
            report.skip("blank line")
        elif is_comment(line):
            report.comment(start, start + len(line))
        elif line.startswith("\t"):
            report.skip("comment")
        else:
            word, rest = _AFTER_THE_WORD.split(stripped, 1)
            if _ANOTHER_WORD.search(rest.partition("#")[0]):
                report.skip("odd set of flags", re.sub("[A-Z]", " ", rest), start)
            word, at = word or stripped, start + line.index(stripped)
            # Homonyms have a line each, with their own flags.
            items.append(
                Item(word, at, at + len(word), at, at + len(stripped), group, sense=stripped)
            )
    return items
