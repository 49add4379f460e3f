"""The public functions. They print nothing, raise only `FivesError`, and may run in any thread.

Each checks its arguments and calls the one function that its command calls too. Heavy modules
are imported where they are needed, so that `import fives` stays quick.
"""

import datetime
import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack

from fives.common.errors import FivesError, InputError, checked_text
from fives.common.spelling import anagram_key
from fives.language import ENGLISH, Language, load_language
from fives.lexicon import locate
from fives.lexicon.entry import Entry
from fives.lexicon.release import Release as StoredRelease
from fives.lexicon.settings import ListOptions, changes_for
from fives.lexicon.wordlist import WordList

if TYPE_CHECKING:
    from fives.auditing.plan import Plan

Location = str | os.PathLike[str]
Files = Location | Sequence[Location] | None


class Release:
    """One version of the lists. Files are read, and checked, when first needed."""

    def __init__(self, path: Location) -> None:
        self._words = WordList(StoredRelease(Path(path)))

    def __repr__(self) -> str:
        return f"Release({str(self.path)!r})" if self.path else f"<Release {self.version}>"

    @property
    def path(self) -> Path | None:
        """None for lists that were built in memory."""
        return self._words.release.path

    @property
    def version(self) -> str:
        return self._words.release.version

    @property
    def language(self) -> str:
        """Its code, such as "en"."""
        return self._words.language.code

    @property
    def targets(self) -> tuple[str, ...]:
        """The fair answers, sorted."""
        return self._words.release.targets

    @property
    def guesses(self) -> tuple[str, ...]:
        """Every accepted word, targets included, sorted."""
        return self._words.release.guesses

    @property
    def common(self) -> tuple[str, ...]:
        """The familiar words of every length, sorted."""
        return self._words.release.common

    def lookup(self, word: str) -> Entry:
        """The verdict on any text, in any letter case."""
        return self._words.entry(_folded(word, self._words.language))

    def anagrams(self, letters: str) -> tuple[str, ...]:
        """Every accepted word made of exactly these letters, sorted."""
        key = anagram_key(_folded(letters, self._words.language))
        return tuple(self._words.release.groups.get(key, ()))


class AuditOptions(ListOptions, total=False):
    role: str
    language: str | None
    lists: Release | Location | None


class MendOptions(AuditOptions, total=False):
    key: str | None
    column: str | int | None
    encoding: str | None
    drop: str | Sequence[str] | None
    swap: bool | None
    start: datetime.date | str | None
    seed: int | None
    difficulty: bool | None
    respell: bool | None
    add_missing: bool | None
    guesses: Location | None
    guesses_key: str | None
    overrides: Files
    params: Location | None
    notes: Callable[[str], None]


class BuildOptions(ListOptions, total=False):
    language: str | None
    targets: int | None
    add: Files
    block: Files
    overrides: Files
    ratings: Files
    column: str | None
    key: str | None
    encoding: str | None
    params: Location | None
    replace: bool
    notes: Callable[[str], None]


@dataclass(frozen=True)
class Audit:
    words: list[Entry]  # each word once, in the list's order
    faults: dict[str, list[str]]  # by reason, worst first; `duplicate` is one too


@dataclass(frozen=True)
class Advice:
    candidates: list[str]  # most familiar first; none if the replies contradict each other
    best: str | None


def load(lists: Location | None = None, *, language: str | None = None) -> Release:
    """The release in a folder or of a version; else `FIVES_LISTS`; else the newest bundled."""
    return _public(_release(None if lists is None else _location(lists), language))


def judge(word: str, dialect: str | None = None, *, language: str = ENGLISH) -> Entry:
    """The standard verdict on any text, whatever its length and repeats."""
    wordlist = _standard(
        _language(language), dialect if dialect is None else checked_text(dialect, "dialect")
    )
    return wordlist.shape_aside(_folded(word, wordlist.language))


def audit(words: Iterable[str], **options: Unpack[AuditOptions]) -> Audit:
    """Judge a list, as `fives audit` does. `role` is "targets" or "guesses"."""
    from fives.auditing.decisions import Decisions
    from fives.auditing.findings import audit as examine
    from fives.lexicon.wordfile import as_written, repeats

    given: dict[str, Any] = dict(options)
    role = given.pop("role", "targets")
    if role not in ("targets", "guesses"):
        raise InputError(f'The role is {role!r}. It must be "targets" or "guesses".')
    wordlist = WordList(
        _release(given.pop("lists", None), given.pop("language", None)), changes_for(given)
    )
    written = [checked_text(word, "word") for word in _several(words, "words")]
    fold = wordlist.language.fold
    counts = Counter(map(fold, written))
    duplicates = (fold(written[n]) for n in repeats(map(as_written, written)))
    findings = examine(counts, duplicates, wordlist, Decisions(), as_targets=role == "targets")
    return Audit(list(map(wordlist.entry, counts)), findings.faults)


def mend(path: Location, **options: Unpack[MendOptions]) -> "Plan":
    """Plan the edits that `fives audit --fix` would make. Only `Plan.apply` writes anything."""
    from fives.auditing.audited import open_audited
    from fives.auditing.job import make_job
    from fives.auditing.plan import make_plan

    given: dict[str, Any] = dict(options)
    notes, params = given.pop("notes", None) or _ignore, given.pop("params", None)
    params = params and Path(_location(params))
    with _as_fives_errors():
        release = _release(given.pop("lists", None), given.pop("language", None), params)
        job = make_job(Path(_location(path)), given, release, params, notes)
        audited = open_audited(job)
        for note in audited.notes():
            notes(note)
        return make_plan(audited)


def build(out: Location | None = None, **options: Unpack[BuildOptions]) -> Release:
    """Build lists, as `fives build` does: in memory, unless `out` names a folder for them.

    `notes` is called with each thing that the command would remark on.
    """
    from fives.formats.items import Choice
    from fives.lexicon.params import project_for
    from fives.stages.runner import Runner

    given: dict[str, Any] = dict(options)
    notes = given.pop("notes", None) or _ignore
    for name in ("add", "block", "overrides", "ratings"):
        files = given.get(name) or ()
        single = isinstance(files, str | os.PathLike)
        given[name] = [Path(_location(f)) for f in ([files] if single else _several(files, name))]
    if given.get("language") is not None:
        _language(given["language"])
    params, replace = given.pop("params", None), given.pop("replace", False)
    choice = Choice(
        *(None if (one := given.pop(name, None)) is None else str(one) for name in Choice._fields)
    )
    with _as_fives_errors():
        project = project_for(None if params is None else Path(_location(params)), **given)
        folder = None if out is None else Path(_location(out))
        built = Runner(project, notes, choice=choice).build(
            folder, keep=out is not None, replace=replace
        )
        return _public(built.release)


def solve(
    turns: Iterable[tuple[str, str | int]],
    rules: str = "count",
    lists: Release | Location | None = None,
    *,
    hard: bool = False,
    familiar: bool = False,
    language: str | None = None,
) -> Advice:
    """The words left and the best guess, after turns such as `[("banjo", "3")]`."""
    from fives.rulesets import named
    from fives.rulesets.protocol import Turn
    from fives.solver.advisor import Advisor
    from fives.solver.position import assess, read_turn
    from fives.solver.vocabulary import Vocabulary

    chosen = named(rules, hard)
    release = _release(lists, language)
    is_standard = lists is None and not locate.STANDARD.named
    wordlist = _standard_for(release.language, chosen.key) if is_standard else WordList(release)
    chosen = chosen.in_language(release.language)
    words = replace(Vocabulary.of(wordlist, chosen), familiar_only=bool(familiar))
    advisor = Advisor.of(wordlist.release, chosen, words)
    played: list[Turn] = []
    for turn in _several(turns, "turns"):
        if not isinstance(turn, tuple | list) or len(turn) != 2:
            raise InputError(f'{turn!r} is not a turn. Give a guess and its reply: ("banjo", "3").')
        played.append(
            read_turn(checked_text(turn[0], "guess"), str(turn[1]), played, advisor, wordlist)
        )
    position = assess(advisor, played)
    return Advice(position.candidates, position.best)


def reply(guess: str, target: str, rules: str = "count", *, language: str = ENGLISH) -> str:
    """The reply to a guess, as it is written. Neither word has to be in any list."""
    from fives.rulesets import named

    chosen = named(rules).in_language(_language(language))
    guess, target = (
        _folded(guess, chosen.language, "guess"),
        _folded(target, chosen.language, "target"),
    )
    return chosen.written_reply(guess, target)


@cache
def _standard(language: Language, dialect: str | None) -> WordList:
    return WordList(locate.newest(language), changes_for({"dialect": dialect}))


@cache
def _standard_for(language: Language, key: str) -> WordList:
    from fives.rulesets import RULES

    return WordList(locate.newest(language), changes_for(RULES[key].standard_lists))


def _language(code: object) -> Language:
    return load_language(checked_text(code, "language"))


def _release(
    lists: Release | Location | None, language: str | None, params: Path | None = None
) -> StoredRelease:
    code = None if language is None else _language(language).code
    if isinstance(lists, Release):
        if code not in (None, lists.language):
            raise InputError(f"Those lists have the language {lists.language}, and not {code}.")
        return lists._words.release
    with _as_fives_errors():
        name = None if lists is None else _location(lists)
        return locate.load(locate.Lists(name, code).or_as_in(params))


def _public(release: StoredRelease) -> Release:
    public = Release.__new__(Release)
    public._words = WordList(release)
    return public


def _folded(text: object, language: Language, what: str = "word") -> str:
    return language.fold(checked_text(text, what))


def _location(value: object) -> str:
    path = os.fspath(value) if isinstance(value, os.PathLike) else value
    if not isinstance(path, str) or "\0" in path:
        raise InputError(f"{value!r} is not a path. Give a string or a Path.")
    return path


def _several(values: Any, what: str) -> Iterable[Any]:
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise InputError(f"`{what}` is one {type(values).__name__}. Give a list of them.")
    return values


def _ignore(_: str) -> None:
    pass


@contextmanager
def _as_fives_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise FivesError(f"{error.filename or 'The system'}: {error.strerror}.") from error
