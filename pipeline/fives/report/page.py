"""Putting the page together, for a release or for anyone's list."""

import json
from html import escape
from string import Template
from typing import Any

from fives.auditing.audited import Audited
from fives.auditing.findings import FAULTS, OTHER_KINDS
from fives.common.files import sha256
from fives.common.wording import counted
from fives.language import ENGLISH, load_language
from fives.lexicon.audience import CONCRETE_FROM, PARTS_OF_SPEECH, PLEASANT_FROM
from fives.lexicon.codes import REASONS, SHAPE_FAULTS, STATUSES, TAGS, TIERS
from fives.lexicon.locate import newest
from fives.lexicon.release import Release
from fives.lexicon.wordlist import WordList
from fives.report import overview, queue
from fives.report.comparison import comparison
from fives.report.ledger import SCALE, Ledger
from fives.report.markup import asset, bullets, command_line, definitions, options, section
from fives.report.overview import Rated
from fives.report.prose import build_command

_SCRIPTS = ("verdicts", "review", "wording", "editor", "table", "pass", "queue", "desk", "main")
_LAST_OF_FORMAT_1 = "1.1.0"
_NOT_FOR_AN_OVERRIDE = (*SHAPE_FAULTS, "not-letters")


def release_page(lists: Release, previous: Release | None, rated: Rated | None) -> str:
    wordlist, counts = WordList(lists), lists.counts
    ledger = Ledger(wordlist, [*lists.guesses, *lists.rejected])
    most = f"all but {counts.overridden:,}" if counts.overridden else "all"
    lead = (
        f"<b>{counts.targets:,}</b> fair targets among <b>{counts.guesses:,}</b> legal guesses of "
        f"{escape(wordlist.shape.described)}. "
        f"Rules give {most} of the verdicts."
    )
    above = [
        overview.funnel(ledger),
        overview.spread(ledger),
        overview.settings(ledger),
        overview.nearest(ledger),
        overview.difficulty(ledger, rated),
    ]
    command = build_command(wordlist)
    below = [
        asset("pass.html"),
        _desk(
            "Then build lists that follow them, with the same settings:",
            command,
            "To build over the last lists that you reviewed, give --replace.",
        ),
        overview.demotions(ledger),
        overview.anagram_groups(ledger),
        section("Changes", comparison(wordlist, previous, ledger.hidden), name="changes"),
    ]
    title = "Fives word lists", lists.version
    own = {"identity": _identity(title, wordlist, lists.version), "listed": None}
    return _page(ledger, title, lead, (above, below), own | _difficulty(ledger, rated))


def audit_page(
    audited: Audited, audit_command: list[str], edits_made: int, rated: Rated | None
) -> str:
    file, findings, wordlist = audited.file, audited.findings, audited.job.wordlist
    phrases = {
        w for w in findings.sound if not w.isalpha() and w not in audited.job.decisions.words
    }
    ledger = Ledger(wordlist, file.counts, phrases)
    lead = (
        f"<b>{len(findings.sound):,}</b> of its {counted(len(file.counts), 'word')} are sound as "
        f"{audited.job.game.role}, by version {escape(wordlist.release.version)} of the lists."
    )
    if edits_made:
        lead += f" This is the list before <code>--fix</code> made {counted(edits_made, 'edit')}."
    lines, title = file.lines_of(file.counts), ("Fives audit", file.path.name)
    faults, release = audited.faults(["any"]).items(), wordlist.release
    # Changes stored in format 1 are under the version that was then the standard.
    former = _LAST_OF_FORMAT_1 if release is newest(load_language(ENGLISH)) else release.version
    own = {
        "identity": queue.identity(audited),
        "formerIdentity": _identity(title, wordlist, former),
        "earlier": queue.earlier_decisions(audited),
        "listed": queue.queue_data(audited)
        | {
            "lines": [lines[row.word][0] for row in ledger.rows],
            "times": [[word, file.counts[word]] for word in findings.faults.get("duplicate", [])],
            "faults": {kind: list({file.each[n]: None for n in some}) for kind, some in faults},
        },
    }
    how = "swaps out" if audited.job.game.swaps else "removes"
    desk = _desk(
        "Save it in the folder where you ran the audit, and run this there:",
        queue.mend_command(audit_command),
        f"It {how} the words that you dropped, and no others. --diff shows the edits first.",
    )
    above = [asset("queue.html"), desk, overview.faults(audited)]
    below = [overview.settings(ledger), overview.spread(ledger), overview.missing(ledger, findings)]
    below.insert(2, overview.difficulty(ledger, rated))
    return _page(ledger, title, lead, (above, below), own | _difficulty(ledger, rated))


def _difficulty(ledger: Ledger, rated: Rated | None) -> dict[str, Any]:
    """For each row: hundredths of a guess, or 0, and why it is hard."""
    found = [rated.words.get(row.word) if rated else None for row in ledger.rows]
    return {
        "difficulty": [round(one.guesses * 100) if one else 0 for one in found],
        "hardBecause": {place: one.why for place, one in enumerate(found) if one and one.why},
    }


def _identity(title: tuple[str, str], wordlist: WordList, version: str) -> str:
    return sha256(ascii((title, version, build_command(wordlist))).encode())[:16]


def _desk(next_step: str, command: str, afterword: str) -> str:
    texts = {"next_step": escape(next_step), "afterword": command_line(afterword)}
    return Template(asset("desk.html")).substitute(texts, command=command_line(command))


def _either_side(least: float, above: str, below: str) -> str:
    return options({f"{least} 9": above, f"1 {least - 0.05:.2f}": below})


def _page(
    ledger: Ledger,
    title: tuple[str, str],
    lead: str,
    sections: tuple[list[str], list[str]],
    own: dict[str, Any],
) -> str:
    """`own` is the data that differs between the two kinds of page."""
    wordlist, lists, tiers = (
        ledger.wordlist,
        ledger.wordlist.release,
        ledger.wordlist.settings.tiers,
    )
    listed, lengths = own["listed"] or {}, wordlist.shape.lengths
    language = wordlist.language
    meanings = {reason: wordlist.meaning(reason) for reason in REASONS}
    data = (
        ledger.data()
        | own
        | {
            "shape": {
                "shortest": lengths[0],
                "longest": min(lengths[-1], 2**31),
                "repeats": wordlist.shape.allow_repeats,
                "inWords": wordlist.shape.in_words,
            },
            "language": {
                "alphabet": language.alphabet,
                "ligatures": language.ligatures,
                "letters": language.letters_named,
            },
            "line": round(ledger.line * SCALE),
            "places": ledger.places,
            "byRank": bool(wordlist.settings.targets.count),
            "reasons": {
                status: {
                    code: reason.meaning
                    for code, reason in REASONS.items()
                    if reason.status == status and code not in _NOT_FOR_AN_OVERRIDE
                }
                for status in STATUSES
            },
            "worstFirst": list(REASONS),
        }
    )
    present = {row.reason for row in ledger.rows}.union(listed.get("faults", ()))
    reasons = {
        code: f"{code}: {(meanings | OTHER_KINDS)[code]}" for code in FAULTS if code in present
    }
    credits = (
        "{} {}, by {} ({})".format(*map(source.get, ("title", "version", "maker", "licence")))
        for source in lists.manifest.sources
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
        age_options=options(
            {f"1 {age}": f"by {age}" for age in range(4, 15)}
            | {f"{age + 1} 99": f"after {age}" for age in range(6, 15, 2)}
        ),
        concreteness_options=_either_side(CONCRETE_FROM, "concrete", "abstract"),
        pleasantness_options=_either_side(PLEASANT_FROM, "neutral or better", "unpleasant"),
        pos_options=options({part: part for part in PARTS_OF_SPEECH}),
        listed_options=options(
            {"faults": "faults first", "line": "as in the file"} if listed else {}
        ),
        review_link='<a href="#queue">Decide the faults</a>'
        if listed
        else '<a href="#pass">Review the nearest</a>',
        shape=escape(wordlist.shape.described),
        line=f"{ledger.line:.{ledger.places}f}",
        tiers=f"everyday from {tiers.everyday:g}, familiar from {tiers.familiar:g}, "
        f"uncommon from {tiers.uncommon:g}, and obscure below that",
        reasons=definitions(meanings),
        tags=definitions(TAGS),
        credits=bullets(credits),
        notice=escape(wordlist.notice),
        norms=escape(language.curation.norms if wordlist.settings.targets.norms else ""),
        style=asset("page.css"),
        script="\n".join(['"use strict";', *(asset(f"{name}.js") for name in _SCRIPTS)]),
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
    )
    return page.encode(errors="replace").decode()  # a file's name may not be text
