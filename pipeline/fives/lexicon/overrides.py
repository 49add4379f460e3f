"""Reading a table of overrides, and the files of words to add or block."""

import re
from collections.abc import Callable, Container
from pathlib import Path

from fives.common.errors import InputError, sample
from fives.common.spelling import Word
from fives.formats.items import Choice
from fives.formats.records import read_records
from fives.language import Language
from fives.lexicon.codes import REASONS, STATUSES, status_for
from fives.lexicon.edits import ADDED, BLOCKED, USER, Override
from fives.lexicon.ratings import as_familiarity, read_ratings
from fives.lexicon.settings import Project
from fives.lexicon.wordfile import read_words, word_of

FORMAT = 1
DUPLICATE = "duplicate"  # as a reason: the verdict is on the later copies of a word in a list


def read_edits(
    project: Project, choice: Choice, note: Callable[[str], None], *, any_entry: bool = False
) -> list[Override]:
    """In the order of application: a later edit of a word beats an earlier one."""
    files, folder = project.settings.edits, project.folder
    edits = [
        edit
        for name in files.overrides
        for edit in read_overrides(
            folder / name, USER, project.language, choice.encoding, any_entry=any_entry
        )
    ]
    for names, origin, reason in ((files.add, ADDED, ""), (files.block, BLOCKED, "blocked")):
        for name in names:
            words = _read_list(folder / name, choice, project.language, note)
            edits += [Override(word, status_for(reason), reason, "", origin) for word in words]
    return edits


def read_own_ratings(
    project: Project,
    spellings: Container[Word],
    note: Callable[[str], None],
    encoding: str | None = None,
) -> dict[Word, float]:
    """As familiarity. A later file beats an earlier one."""
    ratings: dict[Word, float] = {}
    for name in project.settings.edits.ratings:
        ratings |= read_ratings(project.folder / name, project.language, note, encoding)
    if unknown := [word for word in ratings if word not in spellings]:
        note(f"A rating does not make a word of what no source has; --add does: {sample(unknown)}")
    return {word: as_familiarity(share) for word, share in ratings.items() if word in spellings}


def _read_list(
    path: Path, choice: Choice, language: Language, note: Callable[[str], None]
) -> list[Word]:
    file = read_words(path, choice, language)
    for remark in file.notes():
        note(remark)
    if odd := [word[:40] for word in file.counts if not language.is_letters(word)]:
        if len(odd) == len(file.counts):
            raise InputError(
                f"{path} holds no single words, only {sample(odd, 3)}. Give a word a line."
            )
        note(f"{path}: these are not single words, and change nothing: {sample(odd)}")
    return file.words


def read_overrides(
    path: Path,
    origin: str,
    language: Language,
    encoding: str | None = None,
    *,
    any_entry: bool = False,
) -> list[Override]:
    """With `any_entry`, for an audit, a row may also be about a phrase, or about duplicates."""
    columns = {
        "word": ["word"],
        "verdict": ["verdict", "status"],
        "reason": ["reason", "reasoncode"],
        "note": ["note", "notes"],
    }
    found: dict[tuple[Word, bool], tuple[int, Override]] = {}
    for line, row in read_records(path, columns, ["reason", "note"], FORMAT, encoding):
        # An apostrophe keeps an entry from being taken for a formula or a comment.
        word = word_of(re.sub(r"^'(?=[-=+@#/'])", "", row["word"]), language)
        verdict, reason = map(language.fold, (row["verdict"], row["reason"]))
        override = Override(word, verdict, reason, " ".join(row["note"].split()), origin)
        if fault := _fault(override, language, any_entry=any_entry):
            raise InputError(f"{path}, line {line}: {fault}")
        first_line, first = found.setdefault((word, reason == DUPLICATE), (line, override))
        if (first.verdict, first.reason) != (verdict, reason):
            raise InputError(
                f"{path}: lines {first_line} and {line} contradict each other about "
                f"{word.upper()}. Remove one."
            )
    return [override for _, override in found.values() if any_entry or override.reason != DUPLICATE]


def _fault(override: Override, language: Language, *, any_entry: bool) -> str | None:
    word, verdict, reason = override[:3]
    if not word or not (any_entry or language.is_letters(word)):
        return f"{word!r} is not a word of letters alone. Correct or remove the row."
    if verdict not in STATUSES:
        return f"the verdict is {verdict!r}. It must be target, guess or rejected."
    if reason == DUPLICATE:
        return None
    if verdict == "target":
        return "a target has no reason code. Move the reason to the note." if reason else None
    fitting = [code for code, described in REASONS.items() if described.status == verdict]
    if reason not in fitting:
        return f"the reason {reason!r} does not fit {verdict}. Use one of: {', '.join(fitting)}."
    return None
