"""What editors and users decide: usage labels, overrides, and words to add or block."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from fives.english.usage import LABELS
from fives.errors import InputError
from fives.formats.text import read_records, read_text
from fives.formats.wordfile import read_words
from fives.lexicon.codes import REASONS, STATUSES, status_for
from fives.lexicon.settings import Settings
from fives.spelling import Word, fold, is_letters

FORMAT = 1
STANDARD = "standard"


class Override(NamedTuple):
    word: Word
    verdict: str
    reason: str
    note: str
    origin: str  # standard, user, added or blocked


@dataclass
class Editorial:
    """In the order of application: a later ruling on a word beats an earlier one."""

    overrides: list[Override]
    notes: list[str] = field(default_factory=list)

    @property
    def words(self) -> list[Word]:
        return [override.word for override in self.overrides]


def read_editorial(settings: Settings, column: str | None = None) -> Editorial:
    editorial = Editorial(read_overrides(settings.sources / "overrides.csv", STANDARD))
    for name in settings.edits.overrides:
        editorial.overrides += read_overrides(settings.folder / name, "user")
    for names, origin, reason in (
        (settings.edits.add, "added", ""),
        (settings.edits.block, "blocked", "blocked"),
    ):
        for name in names:
            file = read_words(settings.folder / name, column)
            editorial.notes += filter(None, [file.skipped_note()])
            verdict = status_for(reason)
            editorial.overrides += [Override(w, verdict, reason, "", origin) for w in file.words]
    return editorial


def read_overrides(path: Path, origin: str) -> list[Override]:
    _check_format(path)
    columns = {
        "word": ["word"],
        "verdict": ["verdict", "status"],
        "reason": ["reason", "reasoncode"],
        "note": ["note", "notes"],
    }
    found: dict[Word, tuple[int, Override]] = {}
    for line, row in read_records(path, columns, optional=["reason", "note"]):
        word, verdict, reason = (fold(row[name]) for name in ("word", "verdict", "reason"))
        override = Override(word, verdict, reason, " ".join(row["note"].split()), origin)
        if fault := _fault(override):
            raise InputError(f"{path}, line {line}: {fault}")
        first_line, first = found.setdefault(word, (line, override))
        if (first.verdict, first.reason) != (verdict, reason):
            raise InputError(
                f"{path}: lines {first_line} and {line} contradict each other about "
                f"{word.upper()}. Remove one."
            )
    return [override for _, override in found.values()]


def _fault(override: Override) -> str | None:
    word, verdict, reason = override[:3]
    if not is_letters(word):
        return f"{word!r} is not a word of letters alone. Correct or remove the row."
    if verdict not in STATUSES:
        return f"the verdict is {verdict!r}. It must be target, guess or rejected."
    if verdict == "target":
        return "a target has no reason code. Move the reason to the note." if reason else None
    fitting = [code for code, described in REASONS.items() if described.status == verdict]
    if reason not in fitting:
        return f"the reason {reason!r} does not fit {verdict}. Use one of: {', '.join(fitting)}."
    return None


def read_labels(path: Path) -> pd.DataFrame:
    _check_format(path)
    labels = []
    for line, row in read_records(path, {"word": ["word"], "label": ["label"]}):
        if row["label"] not in LABELS:
            raise InputError(f"{path}, line {line}: the label must be one of {', '.join(LABELS)}.")
        labels.append((fold(row["word"]), row["label"]))
    return pd.DataFrame(labels, columns=["word", "label"], dtype=object)


def _check_format(path: Path) -> None:
    """A file without a `# format: N` line is in format 1."""
    declared = re.search(r'^"?# *format: *(\d+)', read_text(path), re.MULTILINE)
    if declared and int(declared[1]) > FORMAT:
        raise InputError(f"{path} is in format {declared[1]}, which needs a newer Fives. Upgrade.")
