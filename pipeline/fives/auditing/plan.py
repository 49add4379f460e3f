"""The plan of edits that mends a game's files: for the command, the API and the page alike."""

import datetime
import difflib
from bisect import insort
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from fives.auditing.accents import Accents
from fives.auditing.audited import Audited, to_take_out
from fives.auditing.guesses import Guesses
from fives.auditing.missing import missing_words
from fives.auditing.ordering import places_for
from fives.auditing.spellings import respellings
from fives.auditing.swaps import choose_swaps, coming_days
from fives.common.errors import InputError
from fives.common.files import update_files
from fives.common.guard import guard
from fives.common.spelling import Word
from fives.formats.editing import Changes, edited
from fives.formats.reading import Document
from fives.lexicon.codes import SHAPE_FAULTS
from fives.lexicon.wordfile import WordFile
from fives.lexicon.wordlist import WordList

Action = Literal["remove", "swap", "respell", "add", "leave"]

_MANY = 20  # words; to lose so many on shape alone is more likely a forgotten option
_HAS_DATA = "its record has a clue or other data, which would not fit a new word"
_RUN_OUT = "no sound word is left to take its place"


@dataclass(frozen=True, kw_only=True)
class Edit:
    """One change to one entry. `word` is the entry as it was, or the word that is added."""

    action: Action
    word: Word
    new: Word | None = None  # what takes its place
    reason: str
    path: Path
    role: Literal["targets", "guesses"]  # of the list that it is in
    line: int  # before the edits
    date: datetime.date | None = None
    note: str | None = None  # why a fault is left


class Plan:
    """Nothing is written until `apply` is called."""

    def __init__(self, before: Audited, after: Audited, edits: list[Edit]) -> None:
        self._before, self._after = before, after
        self.edits = [edit for edit in edits if edit.action != "leave"]
        self.left = [edit for edit in edits if edit.action == "leave"]

    @property
    def diff(self) -> str:
        """A unified diff of every file that would change."""
        return "".join(_diff(old, new) for old, new in self._changed().values())

    def apply(self, notes: Callable[[str], None] = lambda _: None) -> None:
        """Writes all the files or none, and none that has changed since it was read."""
        changed = self._changed()
        guard(changed)
        update_files({path: (a.content, b.content) for path, (a, b) in changed.items()}, notes)

    def _changed(self) -> dict[Path, tuple[Document, Document]]:
        pairs = zip(_documents(self._before), _documents(self._after), strict=True)
        return {old.path: (old, new) for old, new in pairs if old.content != new.content}


def mended(plan: Plan) -> Audited:
    """The lists as they were parsed again after the edits."""
    return plan._after


def make_plan(audited: Audited) -> Plan:
    _check_fixable(audited)
    file, guesses = audited.file, audited.guesses
    answers = _Editor(file, audited.job.game.role, audited.date_of)
    _mend_faults(audited, answers)
    editors = [answers]
    if guesses:
        editors.append(_Editor(guesses.file, "guesses", lambda _: None))
        _follow_the_answers(audited, guesses, answers, editors[1])
    if audited.job.game.add_missing:
        accepted = {word for editor in editors for word in (*editor.file.counts, *editor.words())}
        words = missing_words(audited, accepted, as_targets=editors[-1].role == "targets")
        words = list(filter(Accents(editors[-1].file, audited.job.wordlist).can_write, words))
        if not guesses and audited.job.game.swaps:
            answers.append(coming_days(audited, answers.words(), words), "missing")
        else:
            editors[-1].add(dict.fromkeys(words, "missing"))
    documents = edited([(e.file.document, e.as_written(audited.job.wordlist)) for e in editors])
    files = [
        e.file if new is e.file.document else WordFile(new, file.language)
        for e, new in zip(editors, documents, strict=True)
    ]
    after = Audited(audited.job, files[0], guesses and Guesses(files[1], guesses.holds_answers))
    return Plan(audited, after, [edit for editor in editors for edit in editor.edits()])


class _Editor:
    """The edits of one list, as they are gathered."""

    def __init__(
        self,
        file: WordFile,
        role: Literal["targets", "guesses"],
        date_of: Callable[[int], datetime.date | None],
    ) -> None:
        self.file, self.role, self._date_of = file, role, date_of
        self.changes = Changes({}, {})
        self._steps: list[tuple[int, Action, Word, Word | None, str, str | None]] = []

    def change(self, action: Action, position: int, reason: str, new: Word | None = None) -> None:
        self.changes.replaced[position] = new
        self._steps.append((position, action, self.file.each[position], new, reason, None))

    def leave(self, position: int, reason: str, note: str) -> None:
        self._steps.append((position, "leave", self.file.each[position], None, reason, note))

    def add(self, reasons: dict[Word, str]) -> None:
        for word, place in sorted(places_for(reasons, self.file.each).items()):
            insort(self.changes.added.setdefault(place, []), word)
            self._steps.append((place, "add", word, None, reasons[word], None))

    def append(self, words: list[Word], reason: str) -> None:
        end = len(self.file.each)
        for word in words:
            self.changes.added.setdefault(end, []).append(word)
            self._steps.append((end, "add", word, None, reason, None))

    def words(self) -> list[Word]:
        """That the list will hold."""
        kept = (self.changes.replaced.get(n, word) for n, word in enumerate(self.file.each))
        return [
            *filter(None, kept),
            *(word for some in self.changes.added.values() for word in some),
        ]

    def as_written(self, wordlist: WordList) -> Changes:
        written, (replaced, added) = Accents(self.file, wordlist).written, self.changes
        return Changes(
            {position: word and written(word) for position, word in replaced.items()},
            {position: list(map(written, words)) for position, words in added.items()},
        )

    def edits(self) -> Iterable[Edit]:
        steps = sorted(self._steps, key=lambda step: step[:2])
        lines = self.file.lines([min(step[0], len(self.file.each) - 1) for step in steps])
        for (position, action, word, new, reason, note), line in zip(steps, lines, strict=True):
            date = None if action == "add" else self._date_of(position)
            yield Edit(
                action=action,
                word=word,
                new=new,
                reason=reason,
                path=self.file.path,
                role=self.role,
                line=line,
                date=date,
                note=note,
            )


def _mend_faults(audited: Audited, answers: _Editor) -> None:
    game, items = audited.job.game, audited.file.document.items
    faults = to_take_out(audited.coming_faults(game.drop or ["any"]))
    words = list(audited.file.each)
    if game.respell:
        regional = audited.coming_faults(["regional"]).get("regional", [])
        undecided = (n for n in regional if faults.get(n) != "decided")
        for position, word in respellings(audited, undecided).items():
            answers.change("respell", position, "regional", word)
            words[position] = word
            faults.pop(position, None)
    if not game.swaps:
        for position, kind in faults.items():
            answers.change("remove", position, kind)
        return
    swaps = choose_swaps(audited, words, [n for n in faults if not items[n].group.has_data])
    for position, kind in faults.items():
        if position in swaps:
            answers.change("swap", position, kind, swaps[position])
        else:
            answers.leave(position, kind, _HAS_DATA if items[position].group.has_data else _RUN_OUT)


def _follow_the_answers(
    audited: Audited, guesses: Guesses, answers: _Editor, editor: _Editor
) -> None:
    job, now = audited.job, set(answers.words())

    def is_rejected(word: Word) -> bool:
        keeps = job.decisions.keeps(word, as_targets=False)
        return job.wordlist.entry(word).status == "rejected" if keeps is None else not keeps

    gone = [word for word in audited.file.counts if word not in now]
    rejected = set(filter(is_rejected, gone))
    new = [word for word in answers.changes.replaced.values() if word]
    add, remove = guesses.changes(new, (w for w in gone if w not in rejected), rejected)
    for position in audited.faults(job.game.drop or ["any"]).get("unguessable", ()):
        word = audited.file.each[position]
        if (
            word in now
            and job.wordlist.language.is_letters(word)
            and position >= audited.days_played - 1
        ):  # today's too
            add[word] = "unguessable"
    for position, word in enumerate(guesses.file.each):
        if word in remove:
            editor.change("remove", position, remove[word])
    editor.add(add)


def _check_fixable(audited: Audited) -> None:
    file, findings = audited.file, audited.findings
    if findings.foreign:
        raise InputError(f"{findings.warning(file)} It is unchanged; --clean writes what is sound.")
    misshapen = sum(len(findings.faults.get(kind, ())) for kind in SHAPE_FAULTS)
    if not audited.job.game.drop and misshapen >= _MANY and findings.advice:
        raise InputError(
            f"--fix would remove {misshapen:,} words of {file.path} for their shape. "
            f"Give {findings.advice} to keep them, or --drop any if you mean it."
        )


def _documents(audited: Audited) -> list[Document]:
    return [audited.file.document, *([audited.guesses.file.document] if audited.guesses else [])]


def _diff(old: Document, new: Document) -> str:
    """With the names that `git apply` and `patch -p1` expect."""
    before, after = (
        [f"{line}\n" for line in lines[:-1]]
        + [f"{rest}\n\\ No newline at end of file\n" for rest in lines[-1:] if rest]
        for lines in ((one.text.bom + one.text.exact).split("\n") for one in (old, new))
    )
    name = old.path.as_posix().lstrip("/")
    return "".join(difflib.unified_diff(before, after, f"a/{name}", f"b/{name}"))
