"""Tables and bullet lists in Markdown. Each is called by the heading above it."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from fives.formats import lines
from fives.formats.columns import Row, table_entries
from fives.formats.delimited import split_row
from fives.formats.items import Choice, Group, Item, Report, chosen, is_word, mostly
from fives.formats.text import Span, Text, blanked

_RULE = re.compile(r"^(?=[^\n|]*+\|)(?=[^\n-]*+-)[-:| \t\r]++$", re.MULTILINE)
_BAR = re.compile(r"(?<!\\)\|")
_FRONT_MATTER = re.compile(r"---\r?\n.*?\n---(?=\s)", re.DOTALL)
_COMMENT = re.compile(r"<!--.*?(?:-->|(\Z))", re.DOTALL)
_LAYOUT = re.compile(r"\s*(?:```\w*|[-=*_ ]{3,})\s*$")


@dataclass
class _Section:
    """A table, or the lines under one heading."""

    title: str
    table: Span | None = None
    bullets: list[Item] = field(default_factory=list)
    others: list[Item] = field(default_factory=list)
    fenced: list[Item] = field(default_factory=list)


def is_markdown(text: Text, suffix: str) -> bool:
    """Unless it is all one fenced block, which may hold any format."""
    if suffix in (".md", ".markdown"):
        return not text.exact.lstrip().startswith("```")
    return suffix not in (".yaml", ".yml") and bool(_FRONT_MATTER.match(text.view))


def has_table(text: Text) -> bool:
    return bool(_RULE.search(text.view, 0, 2**20))


def entries(text: Text, choice: Choice, report: Report) -> list[Item]:
    hidden = [found.span() for found in _COMMENT.finditer(text.view) if found[1] is None]
    for span in hidden:
        report.comment(*span)
    if front := _FRONT_MATTER.match(text.view):
        hidden.append(front.span())
    text = Text(text.name, text.exact, blanked(text.view, hidden))
    sections = list(_sections(text, report))
    lists = [(s.title or f"table{n}", [s]) for n, s in enumerate(filter(_is_a_table, sections), 1)]
    bulleted = _those_with_words(sections, has_tables=bool(lists))
    # The bullets under all headings are one list, unless --key asks for one heading's.
    lists += [("bullets", bulleted)] if bulleted else []
    spare = [(section.title, [section]) for section in bulleted if section.title]
    taken = {id(s): s for some in chosen(text.name, lists, choice.key, report, spare) for s in some}
    items = []
    for section in sections:
        unread = section.others + ([] if any(section is s for s in bulleted) else section.bullets)
        for line in unread:
            report.skip("line outside the list", line.text, line.start)
        if id(section) not in taken:
            listed = [] if unread[len(section.others) :] else section.bullets
            report.unscanned += (
                [section.table] if section.table else [(b.first, b.last) for b in listed]
            )
        elif section.table:
            rows = _rows(text, section.table, report)
            items += table_entries(
                text, rows, choice.column, report, name=section.title, headed=True
            )
    bullets = (line for section in taken.values() for line in section.bullets)
    return items + lines.line_entries(
        text, bullets, choice._replace(column=None) if items else choice, report
    )


def _is_a_table(section: _Section) -> bool:
    return section.table is not None


def _those_with_words(sections: list[_Section], *, has_tables: bool) -> list[_Section]:
    """Leaves the lines that hold entries in `bullets`, and the rest in `others`."""
    for section in sections:
        if not has_tables and mostly(all(map(is_word, x.text.split())) for x in section.fenced):
            section.bullets, section.fenced = section.fenced, section.bullets
        section.others += section.fenced
    are_single = any(mostly(_opening_words(x) == 1 for x in s.bullets) for s in sections)
    longest = 2 if are_single else 4  # of phrases; "Open a pull request" is no entry among words
    bulleted = [s for s in sections if mostly(_opening_words(x) <= longest for x in s.bullets)]
    if bulleted or has_tables:
        return bulleted
    # Words on lines of their own, or with commas between them.
    are_single = mostly(_opening_words(line) == 1 for s in sections for line in s.others)
    are_runs = any(_is_a_run(line) for section in sections for line in section.others)
    for section in sections:
        written, section.others, section.bullets = section.others, section.bullets, []
        for line in written:
            is_prose = (are_single or are_runs) and _opening_words(line) > 2 and not _is_a_run(line)
            (section.others if is_prose else section.bullets).append(line)
    return sections


def _opening_words(line: Item) -> float:
    """How many stand before any clue. A sentence counts as endless."""
    opening = re.split(r" [-–—=] |[:,(]", line.text, maxsplit=1)[0]  # noqa: RUF001
    return math.inf if lines.is_prose(opening) else len(opening.split())


def _is_a_run(line: Item) -> bool:
    words = line.text.replace(",", " ").split()
    return (
        len(words) > 2
        and all(map(is_word, words))
        and (line.text.islower() or line.text.isupper() or line.text.count(",") >= len(words) - 1)
    )


def _sections(text: Text, report: Report) -> Iterator[_Section]:
    section, group, opened, open_bullet = _Section(""), Group(), None, None
    parent = Group(fixed="other bullets stand under one that would go", has_data=True)
    is_fenced, indent = False, 0
    for start, line in (*text.lines(), (len(text.view), "")):
        stripped = line.strip()
        first, last = start + line.index(stripped), start + len(line.rstrip())
        if opened is not None:
            if "|" in line:
                continue
            yield _Section(section.title, (opened, start))
            opened = None
        if _RULE.match(line) and section.others and "|" in section.others[-1].text:
            opened = section.others.pop().first
        elif _LAYOUT.match(line):
            open_bullet, is_fenced = None, is_fenced != stripped.startswith("```")
        elif stripped.startswith("#"):
            report.skip("heading")
            yield section
            section, open_bullet = _Section(stripped.strip("# ")), None
        elif bullet := lines.BULLET.match(stripped):
            at = bullet.end()
            if open_bullet and first - start > indent:
                if len(stripped[at:].split()) > 2:  # a clue, which goes with its word
                    open_bullet.last, group.has_data = last, True
                    continue
                open_bullet.group = parent
            open_bullet = Item(stripped[at:], first + at, last, first, last, group)
            section.bullets.append(open_bullet)
            indent = first - start
        elif stripped and open_bullet and line[0].isspace():
            open_bullet.last, group.has_data = last, True  # it runs on, and goes as a whole
        elif stripped:
            held = section.fenced if is_fenced and "|" not in line else section.others
            held.append(Item(stripped, first, last, first, last, group))
            open_bullet = None
    yield section


def _rows(text: Text, table: Span, report: Report) -> Iterator[Row]:
    for start, line in text.lines(*table):
        if _RULE.match(line):
            continue
        inner = line.strip().removeprefix("|").removesuffix("|")
        row = split_row(_BAR.split(inner), start + line.index(inner), start, start + len(line))
        for place, cell in enumerate(row.cells):
            row.cells[place], row.starts[place] = lines.without_emphasis(cell, row.starts[place])
        if any(row.cells) or start == table[0]:
            yield row
        else:
            report.skip("empty row")
