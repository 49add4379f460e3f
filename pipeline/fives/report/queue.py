"""What an audit's page needs in order to take decisions on its faults."""

import shlex
from typing import Any

from fives.auditing.audited import Audited, worst_kinds
from fives.common.files import real, sha256

DOWNLOAD = "overrides.csv"


def queue_data(audited: Audited) -> dict[str, Any]:
    """Past days cannot change, and an unguessable answer may be sound: both are left out."""
    file, game = audited.file, audited.job.game
    faults = audited.coming_faults({"any", *game.fail_on, *game.drop})
    duplicates = set(file.duplicates)
    decided_copies = {
        n
        for n in faults.get("decided", ())
        if n in duplicates and file.each[n] not in audited.job.decisions.words
    }
    own = {kind: some for kind, some in faults.items() if kind not in ("unguessable", "duplicate")}
    asked = [(n, kind) for n, kind in worst_kinds(own).items() if n not in decided_copies]
    asked += [(n, "duplicate") for n in sorted({*faults.get("duplicate", ()), *decided_copies})]
    queue: dict[tuple[str, str], list[Any]] = {}
    for (_, kind), place in zip(asked, audited.places([n for n, _ in asked]), strict=True):
        date = place.date and str(place.date)
        queue.setdefault((place.word, kind), [place.word, kind, [], date])[2].append(place.line)
    return {
        "queue": list(queue.values()),
        "meanings": {kind: audited.findings.meaning(kind) for _, kind in queue},
        "asTargets": game.as_targets,
    }


def earlier_decisions(audited: Audited) -> list[tuple[str, ...]]:
    return [edit[:4] for some in audited.job.decisions for edit in some.values()]


def identity(audited: Audited) -> str:
    """Stored decisions belong to one list of one file, as it is now."""
    game, document = audited.job.game, audited.file.document
    which = ascii((real(document.path), game.key, game.column, game.role)).encode()
    return sha256(which + document.content)[:16]


def mend_command(audit: list[str]) -> str:
    return shlex.join([*audit, "--overrides", DOWNLOAD, "--drop", "decided", "--fix"])
