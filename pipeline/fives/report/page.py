"""Putting the page together, for a release or for anyone's list."""

import json
from html import escape
from string import Template
from typing import Any

from fives.auditing.findings import FAULTS, Findings
from fives.files import sha256
from fives.lexicon.codes import REASONS, SHAPE_FAULTS, STATUSES, TAGS, TIERS
from fives.lexicon.cut import Cut
from fives.lexicon.release import Release, manifest_of, package_of, rejected_in
from fives.lexicon.wordfile import WordFile
from fives.report import overview
from fives.report.comparison import comparison
from fives.report.ledger import SCALE, Ledger
from fives.report.markup import asset, bullets, definitions, options, section
from fives.report.prose import build_command, shape_in_words
from fives.wording import counted

_SCRIPTS = ("verdicts", "review", "wording", "editor", "table", "pass", "desk", "main")
_NOT_FOR_AN_OVERRIDE = (*SHAPE_FAULTS, "not-letters")


def release_page(lists: Release, previous: Release | None) -> str:
    cut, counts = Cut(lists), manifest_of(lists).fives.counts
    ledger = Ledger(cut, [*lists.guesses, *rejected_in(lists)])
    lead = (
        f"<b>{counts.targets:,}</b> fair targets among <b>{counts.guesses:,}</b> legal guesses of "
        f"{escape(shape_in_words(cut.shape))}. "
        f"Rules give all but {counts.overridden:,} of the verdicts."
    )
    above = [
        overview.funnel(ledger),
        overview.spread(ledger),
        overview.settings(ledger),
        overview.nearest(ledger),
    ]
    below = [
        overview.demotions(ledger),
        overview.anagram_groups(ledger),
        section("Changes", comparison(cut, previous, ledger.hidden), name="changes"),
    ]
    return _page(ledger, ("Fives word lists", lists.version), lead, (above, below), {})


def audit_page(file: WordFile, findings: Findings, removed: int) -> str:
    ledger = Ledger(findings.cut, file.counts)
    role = "targets" if findings.as_targets else "guesses"
    lead = (
        f"<b>{len(findings.sound):,}</b> of its {counted(len(file.counts), 'word')} are sound as "
        f"{role}, by version {escape(findings.cut.release.version)} of the lists."
    )
    if removed:
        lead += f" This is the list before <code>--fix</code> took {removed:,} out of the file."
    lines = file.lines_of(file.counts)
    listed = {
        "lines": [lines[row.word][0] for row in ledger.rows],
        "times": [[word, file.counts[word]] for word in findings.faults.get("duplicate", [])],
        "faults": findings.by_kind(),
    }
    above = [overview.faults(ledger, file, findings), overview.settings(ledger)]
    below = [
        overview.spread(ledger),
        overview.missing(ledger, findings),
    ]
    return _page(ledger, ("Fives audit", file.path.name), lead, (above, below), listed)


def _page(
    ledger: Ledger,
    title: tuple[str, str],
    lead: str,
    sections: tuple[list[str], list[str]],
    listed: dict[str, Any],
) -> str:
    cut, lists, tiers = ledger.cut, ledger.cut.release, ledger.cut.recipe.tiers
    command, lengths = build_command(cut), cut.shape.lengths
    meanings = {reason: cut.meaning(reason) for reason in REASONS}
    data = ledger.data() | {
        "identity": sha256(ascii((title, lists.version, command)).encode())[:16],
        "shape": {
            "shortest": lengths[0],
            "longest": min(lengths[-1], 2**31),
            "repeats": cut.shape.allow_repeats,
            "inWords": cut.shape.in_words,
        },
        "line": round(ledger.line * SCALE),
        "places": ledger.places,
        "byRank": bool(cut.recipe.targets.count),
        "reasons": {
            status: {
                code: reason.meaning
                for code, reason in REASONS.items()
                if reason.status == status and code not in _NOT_FOR_AN_OVERRIDE
            }
            for status in STATUSES
        },
        "worstFirst": list(REASONS),
        "listed": listed or None,
    }
    present = {row.reason for row in ledger.rows}.union(listed.get("faults", ()))
    reasons = {code: f"{code}: {cut.meaning(code)}" for code in FAULTS if code in present}
    credits = (
        "{} {}, by {} ({})".format(*map(source.get, ("title", "version", "maker", "licence")))
        for source in manifest_of(lists).sources
    )
    page = Template(asset("page.html")).substitute(
        heading=escape(title[0]),
        subject=escape(title[1]),
        lead=lead,
        above="\n".join(sections[0]),
        below="\n".join(sections[1]),
        reason_options=options(reasons),
        tag_options=options({tag: f"{tag}: {text}" for tag, text in TAGS.items()}),
        tier_options=options({tier: tier for tier in TIERS}),
        listed_options=options(
            {"faults": "faults first", "line": "as in the file"} if listed else {}
        ),
        command=escape(command),
        shape=escape(shape_in_words(cut.shape)),
        line=f"{ledger.line:.{ledger.places}f}",
        tiers=f"everyday from {tiers.everyday:g}, familiar from {tiers.familiar:g}, "
        f"uncommon from {tiers.uncommon:g}, and obscure below that",
        reasons=definitions(meanings),
        tags=definitions(TAGS),
        credits=bullets(credits),
        notice=escape(package_of(lists).text("NOTICE")),
        style=asset("page.css"),
        script="\n".join(['"use strict";', *(asset(f"{name}.js") for name in _SCRIPTS)]),
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
    )
    return page.encode(errors="replace").decode()  # a file's name may not be text
