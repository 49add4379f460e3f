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
from fives.common.spelling import fold
from fives.lexicon import locate
from fives.lexicon.release import Entry, Release
from fives.lexicon.settings import ListOptions, changes_for
from fives.lexicon.wordlist import WordList

if TYPE_CHECKING:
    from fives.auditing.plan import Plan

Location = str | os.PathLike[str]
Files = Location | Sequence[Location] | None


class AuditOptions(ListOptions, total=False):
    role: str
    lists: Release | Location | None


class MendOptions(AuditOptions, total=False):
    key: str | None
    column: str | int | None
    encoding: str | None
    drop: str | Sequence[str] | None
    swap: bool | None
    start: datetime.date | str | None
    seed: int | None
    respell: bool | None
    add_missing: bool | None
    guesses: Location | None
    guesses_key: str | None
    overrides: Files
    params: Location | None
    notes: Callable[[str], None]


class BuildOptions(ListOptions, total=False):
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


def load(lists: Location | None = None) -> Release:
    """The release in a folder or of a version; else `FIVES_LISTS`; else the newest bundled."""
    with _as_fives_errors():
        return locate.load(None if lists is None else _location(lists))


def judge(word: str, dialect: str = "us") -> Entry:
    """The standard verdict on any text, whatever its length and repeats."""
    return _standard(checked_text(dialect, "dialect")).shape_aside(fold(checked_text(word, "word")))


def audit(words: Iterable[str], **options: Unpack[AuditOptions]) -> Audit:
    """Judge a list, as `fives audit` does. `role` is "targets" or "guesses"."""
    from fives.auditing.decisions import Decisions
    from fives.auditing.findings import audit as examine
    from fives.lexicon.wordfile import as_written, repeats

    given: dict[str, Any] = dict(options)
    role = given.pop("role", "targets")
    if role not in ("targets", "guesses"):
        raise InputError(f'The role is {role!r}. It must be "targets" or "guesses".')
    wordlist = WordList(_release(given.pop("lists", None)), changes_for(given))
    written = [checked_text(word, "word") for word in _several(words, "words")]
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
    notes, release = given.pop("notes", None) or _ignore, _release(given.pop("lists", None))
    params = given.pop("params", None)
    with _as_fives_errors():
        job = make_job(
            Path(_location(path)), given, release, params and Path(_location(params)), notes
        )
        audited = open_audited(job)
        for note in audited.notes():
            notes(note)
        return make_plan(audited)


def build(out: Location | None = None, **options: Unpack[BuildOptions]) -> Release:
    """Build lists, as `fives build` does: in memory, unless `out` names a folder for them.

    `notes` is called with each thing that the command would remark on.
    """
    from fives.stages import order, runner

    given: dict[str, Any] = dict(options)
    notes = given.pop("notes", None) or _ignore
    for name in ("add", "block", "overrides", "ratings"):
        files = given.get(name) or ()
        single = isinstance(files, str | os.PathLike)
        given[name] = [Path(_location(f)) for f in ([files] if single else _several(files, name))]
    if given.get("params") is not None:
        given["params"] = Path(_location(given["params"]))
    with _as_fives_errors():
        folder = None if out is None else Path(_location(out))
        return runner.build(order.of(folder, keep=out is not None, **given), notes, _ignore).release


def solve(
    turns: Iterable[tuple[str, str | int]],
    rules: str = "count",
    lists: Release | Location | None = None,
    *,
    hard: bool = False,
    familiar: bool = False,
) -> Advice:
    """The words left and the best guess, after turns such as `[("banjo", "3")]`."""
    from fives.rulesets import named
    from fives.rulesets.protocol import Turn
    from fives.solver.advisor import Advisor
    from fives.solver.position import assess, read_turn
    from fives.solver.vocabulary import Vocabulary

    chosen = named(rules, hard)
    standard = lists is None and not os.environ.get("FIVES_LISTS")
    wordlist = _standard_for(chosen.key) if standard else WordList(_release(lists))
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


def reply(guess: str, target: str, rules: str = "count") -> str:
    """The reply to a guess, as it is written. Neither word has to be in any list."""
    from fives.rulesets import named

    return named(rules).written_reply(
        fold(checked_text(guess, "guess")), fold(checked_text(target, "target"))
    )


@cache
def _standard(dialect: str) -> WordList:
    return WordList(locate.newest(), changes_for({"dialect": dialect}))


@cache
def _standard_for(key: str) -> WordList:
    from fives.rulesets import RULES
    from fives.rulesets.lists import standard_lists

    return standard_lists(RULES[key])


def _release(lists: Release | Location | None) -> Release:
    if lists is None and not os.environ.get("FIVES_LISTS"):
        return locate.newest()  # read once, however many calls a server makes
    return lists if isinstance(lists, Release) else load(lists)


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
