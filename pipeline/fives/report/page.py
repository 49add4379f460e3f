"""Filling in the page. Every piece of text from a release is escaped on its way in."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from html import escape
from importlib.resources import files
from string import Template

from msgspec.structs import asdict

from fives.lexicon.codes import OFFENSIVE, REASONS
from fives.lexicon.diff import changes
from fives.lexicon.release import (
    Entry,
    Release,
    by_familiarity,
    groups_in,
    manifest_of,
    offensive_in,
    package_of,
    record_in,
    rejected_in,
    shape_of,
)
from fives.report import charts
from fives.spelling import Word

_NEAR = 24
_GROUPS = 8
_CHANGED = 200


def render(lists: Release, previous: Release | None) -> str:
    own = manifest_of(lists).fives
    entries, counts = list(map(lists.lookup, lists.guesses)), asdict(own.counts)
    verdicts = sorted(
        [*entries, *map(lists.lookup, rejected_in(lists))], key=lambda entry: entry.word
    )
    hidden = _offensive(lists) | (_offensive(previous) if previous else set())
    targets = sorted((e for e in entries if e.status == "target"), key=_familiarity)
    unfamiliar = sorted((e for e in entries if e.reason == "unfamiliar"), key=_familiarity)
    settings = own.settings.targets
    line = _familiarity(targets[0]) if settings.count else settings.threshold
    groups = sorted(groups_in(lists).values(), key=lambda group: (-len(group), group))[:_GROUPS]

    def words(some: Iterable[Word]) -> str:
        return _words(lists, some, hidden)

    def nearest(some: Sequence[Entry]) -> str:
        """Overrides put many words right at the line, which says nothing about the model."""
        return words(
            [e.word for e in some if record_in(lists, e.word).judgement.rule != "override"][:_NEAR]
        )

    def by_reason(status: str) -> str:
        reasons = Counter(e.reason or "" for e in verdicts if e.status == status)
        return charts.bars(status, dict(reasons.most_common())) if reasons else "<p>None.</p>"

    funnel = {name: counts[name] for name in ("candidates", "guesses", "targets")}
    rows = [
        [e.word, e.status, e.reason or "", e.familiarity, " ".join(e.tags), e.word in hidden]
        for e in verdicts
    ]
    return Template(_asset("page.html")).substitute(
        version=escape(lists.version),
        style=_asset("page.css"),
        script=_asset("table.js"),
        length=shape_of(lists).in_words,
        **{name: f"{counts[name]:,}" for name in ("spellings", "targets", "guesses", "overridden")},
        funnel=charts.bars("funnel", funnel),
        spread=charts.spread(
            map(_familiarity, targets), (_familiarity(e) for e in entries if e.reason), line
        ),
        rejections=by_reason("rejected"),
        demotions=by_reason("guess"),
        above=nearest(targets),
        below=nearest(unfamiliar[::-1]),
        groups="".join(f"<li>{words(by_familiarity(lists, group))}</li>" for group in groups),
        changes=_changes(lists, previous, hidden),
        reasons="".join(
            f"<dt>{code}</dt><dd>{escape(reason.meaning)}</dd>" for code, reason in REASONS.items()
        ),
        credits="".join(
            "<li>{} {}, by {} ({})</li>".format(
                *(escape(str(source.get(key))) for key in ("title", "version", "maker", "licence"))
            )
            for source in manifest_of(lists).sources
        ),
        notice=escape(package_of(lists).text("NOTICE")),
        rows=json.dumps(rows, separators=(",", ":")).replace("<", "\\u003c"),
    )


def _familiarity(entry: Entry) -> float:
    return entry.familiarity or 0


def _offensive(lists: Release) -> set[Word]:
    # Whatever a list's maker blocked is presumed to be unwelcome too.
    unwelcome = (*OFFENSIVE, "blocked")
    rejected = map(lists.lookup, rejected_in(lists))
    return {*offensive_in(lists), *(e.word for e in rejected if e.reason in unwelcome or e.tags)}


def _words(lists: Release, words: Iterable[Word], hidden: set[Word]) -> str:
    def item(word: Word) -> str:
        tag = "b" if lists.lookup(word).status == "target" else "span"
        return f'<{tag} class="word{" offensive" * (word in hidden)}">{escape(word)}</{tag}> '

    return "".join(map(item, words))


def _changes(lists: Release, previous: Release | None, hidden: set[Word]) -> str:
    if previous is None:
        return "<p>There is no earlier release to compare with.</p>"
    found = changes(previous, lists)
    total = sum(len(change.words) for change in found)
    parts = [f"<p>{total:,} verdicts differ from version {escape(previous.version)}.</p>"]
    for change in found:
        rest = f"and {len(change.words) - _CHANGED:,} more" * (len(change.words) > _CHANGED)
        parts.append(
            f"<details><summary>{change.kind.capitalize()}: {escape(change.title)}, "
            f"{len(change.words):,}</summary><p>{_words(lists, change.words[:_CHANGED], hidden)}"
            f"{rest}</p></details>"
        )
    return "".join(parts)


def _asset(name: str) -> str:
    return files("fives.report").joinpath("assets", name).read_text("utf-8")
