"""The sections that picture a release or an audited list."""

import heapq
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from fives.auditing.audited import Audited
from fives.auditing.findings import Findings
from fives.common.spelling import Word
from fives.common.wording import counted
from fives.difficulty.rating import Difficulty
from fives.report import charts
from fives.report.ledger import Ledger
from fives.report.markup import bullets, folded, paragraph, section, word_run
from fives.report.prose import BY_EDIT, settings_in_words

_NEAR = 24
_GROUPS = 8
_HARDEST = 5
_MISSING = 200


class Rated(NamedTuple):
    rules: str
    words: Mapping[Word, Difficulty]


def settings(ledger: Ledger) -> str:
    return section("Settings", bullets(settings_in_words(ledger.wordlist)))


def funnel(ledger: Ledger) -> str:
    counts = ledger.wordlist.release.counts
    steps = {"candidates": counts.candidates, "guesses": counts.guesses, "targets": counts.targets}
    return section(
        "From sources to targets",
        paragraph(
            f"The sources hold {counts.spellings:,} spellings. The candidates are those of the "
            f"right shape: {ledger.wordlist.shape.described}."
        ),
        charts.bars("funnel", steps),
        "<h3>Rejected, by reason</h3>",
        _by_reason(ledger, "rejected"),
    )


def demotions(ledger: Ledger) -> str:
    return section("Guesses only, by reason", _by_reason(ledger, "guess"))


def spread(ledger: Ledger) -> str:
    targets, guesses = (
        [row.verdict.familiarity for row in ledger.rows if row.status == status]
        for status in ("target", "guess")
    )
    return section(
        "Familiarity",
        paragraph("The chance that nine in ten people know a word."),
        charts.spread(targets, guesses, ledger.line, ledger.places),
    )


def nearest(ledger: Ledger) -> str:
    def run(reason: str, sign: int) -> str:
        rows = (row for row in ledger.rows if row.reason == reason)
        near = heapq.nsmallest(_NEAR, rows, key=lambda row: sign * row.verdict.familiarity)
        edited = {row.word for row in near if row.verdict.rule in BY_EDIT}
        return word_run((row.word for row in near), ledger.hidden, edited)

    return section(
        "Nearest the line",
        paragraph("An override or an edit decides any that are in bold."),
        *("<h3>Just above: targets</h3>", run("", 1)),
        *("<h3>Just below: guesses only</h3>", run("unfamiliar", -1)),
    )


def difficulty(ledger: Ledger, rated: Rated | None) -> str:
    if not rated or not (words := rated.words):
        return ""
    hardest = heapq.nlargest(_HARDEST, words.keys() - ledger.hidden, key=lambda w: (words[w], w))
    return section(
        "Difficulty",
        paragraph(
            f"The mean number of guesses that a person would take, under {rated.rules} rules."
        ),
        charts.histogram("difficulty", [one.guesses for one in words.values()], "Guesses"),
        "<h3>The hardest</h3>",
        bullets(
            f"{w}, {words[w].guesses:.2f}{words[w].why and ': '}{words[w].why}" for w in hardest
        ),
    )


def anagram_groups(ledger: Ledger) -> str:
    lists = ledger.wordlist.release
    groups = heapq.nsmallest(_GROUPS, lists.groups.values(), key=lambda g: (-len(g), g))
    targets = set(lists.targets)
    runs = (word_run(lists.by_familiarity(group), ledger.hidden, targets) for group in groups)
    listed = "".join(f"<li>{run}</li>" for run in runs)
    return section(
        "Largest anagram groups", paragraph("Targets are in bold."), f"<ol>{listed}</ol>"
    )


def faults(audited: Audited) -> str:
    file, findings, found = audited.file, audited.findings, []
    for kind, positions in audited.faults(["any"]).items():
        past = sum(position < audited.days_played for position in positions)
        count = len({file.each[position] for position in positions})
        found.append(
            f"{count:,}: {findings.meaning(kind)}{f' ({past:,} on past days)' * bool(past)}"
        )
    notes = [*filter(None, [findings.warning(file)]), *audited.notes()]
    listed = bullets(found) if found else paragraph("None.")
    return section("Faults, worst first", listed, *map(paragraph, notes))


def missing(ledger: Ledger, findings: Findings) -> str:
    if not (words := findings.missing):
        return ""
    first, rest = (word_run(some, ledger.hidden) for some in (words[:_MISSING], words[_MISSING:]))
    return section(
        "Familiar words that it lacks",
        paragraph(f"{counted(len(words), 'word')} of its lengths, most familiar first."),
        first,
        folded("The rest", rest) if words[_MISSING:] else "",
    )


def _by_reason(ledger: Ledger, status: str) -> str:
    reasons = Counter(row.reason for row in ledger.rows if row.status == status).most_common()
    counts = {_label(ledger, reason): count for reason, count in reasons}
    return charts.bars(status, counts) if counts else paragraph("None.")


def _label(ledger: Ledger, reason: str) -> str:
    by_rank = reason == "unfamiliar" and ledger.wordlist.settings.targets.count
    return ledger.wordlist.meaning(reason) if by_rank else reason
