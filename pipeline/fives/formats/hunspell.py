"""A Hunspell dictionary: a count, then `word/FLAGS` a line."""

import re
from collections.abc import Iterator

from fives.formats.items import Item, Report
from fives.formats.text import Text, is_comment

_COUNT = re.compile(r"\s*+([0-9]{1,12})[ \t]*+(?:#.*)?\n")
_FLAGGED = re.compile(r"^[^\W\d][^\s/,;]*+/\S", re.MULTILINE)
_AFTER_THE_WORD = re.compile(r"(?<!\\)/|\t| \w\w:| #")


def is_hunspell(text: Text, suffix: str) -> bool:
    counted = bool(_COUNT.match(text.view))
    flagged = len(_FLAGGED.findall(text.view, 0, 2**16))
    mostly_flagged = 2 * flagged > text.view.count("\n", 0, 2**16)
    return (
        (counted or flagged > 0)
        if suffix == ".dic"
        else (counted and flagged > 0) or mostly_flagged
    )


def entries(text: Text, report: Report) -> Iterator[Item]:
    report.notes.append(
        f"{text.name} is a Hunspell dictionary. Its affixes are not expanded, so the forms that "
        "they make are not read."
    )
    count = _COUNT.match(text.view)
    for start, line in text.lines(count.end() if count else 0):
        if not line.strip():
            report.skip("blank line")
        elif is_comment(line) or line.startswith("\t"):
            report.skip("comment")
        else:
            word, *rest = _AFTER_THE_WORD.split(line.strip(), 1)
            after = rest[0] if rest else ""
            if re.search(
                r"/|(?<![:a-z])[a-z]{4}", after.partition("#")[0]
            ):  # two lines run together
                report.skip("odd set of flags", re.sub("[A-Z]", " ", after), start)
            yield Item(word or line, start, start, start + len(line.rstrip()))


def recounted(text: Text, exact: str, removed: int) -> str:
    """`exact` is the file's text once `removed` entries, all below the count, have gone."""
    if not (count := _COUNT.match(text.view)):
        return exact
    return f"{exact[: count.start(1)]}{max(int(count[1]) - removed, 1)}{exact[count.end(1) :]}"
