"""Reading a table of overrides, and the files of words to add or block."""

from collections.abc import Callable
from pathlib import Path

from fives.errors import InputError
from fives.formats.text import check_format, read_records
from fives.formats.reading import read_words
from fives.lexicon.codes import REASONS, STATUSES, status_for
from fives.lexicon.edits import ADDED, BLOCKED, USER, Edit
from fives.lexicon.settings import Project
from fives.spelling import Word, fold, is_letters

FORMAT = 1


def read_edits(project: Project, column: str | None, note: Callable[[str], None]) -> list[Edit]:
    """In the order of application: a later edit of a word beats an earlier one."""
    files, folder = project.settings.edits, project.folder
    edits = [edit for name in files.overrides for edit in read_overrides(folder / name, USER)]
    for names, origin, reason in ((files.add, ADDED, ""), (files.block, BLOCKED, "blocked")):
        for name in names:
            file = read_words(folder / name, column)
            if skipped := file.skipped_note():
                note(skipped)
            edits += [Edit(word, status_for(reason), reason, "", origin) for word in file.words]
    return edits


def read_overrides(path: Path, origin: str) -> list[Edit]:
    check_format(path, FORMAT)
    columns = {
        "word": ["word"],
        "verdict": ["verdict", "status"],
        "reason": ["reason", "reasoncode"],
        "note": ["note", "notes"],
    }
    found: dict[Word, tuple[int, Edit]] = {}
    for line, row in read_records(path, columns, optional=["reason", "note"]):
        word, verdict, reason = (fold(row[name]) for name in ("word", "verdict", "reason"))
        override = Edit(word, verdict, reason, " ".join(row["note"].split()), origin)
        if fault := _fault(override):
            raise InputError(f"{path}, line {line}: {fault}")
        first_line, first = found.setdefault(word, (line, override))
        if (first.verdict, first.reason) != (verdict, reason):
            raise InputError(
                f"{path}: lines {first_line} and {line} contradict each other about "
                f"{word.upper()}. Remove one."
            )
    return [override for _, override in found.values()]


def _fault(override: Edit) -> str | None:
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
