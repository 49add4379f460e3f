"""The jobs of a strategy search, and the processes that run them."""

import gc
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import Any, TypeVar

from fives.rulesets.replies import RULES
from fives.solver.beam import Beam
from fives.solver.bounds import learn_hard_families
from fives.solver.depth import DepthSearch, OutOfTime
from fives.solver.table import Group, Table
from fives.solver.tree import Plan
from fives.spelling import Word

Job = TypeVar("Job")
Result = TypeVar("Result")

WORKERS = 2  # each holds its own table and memo, and the whole must fit in 2 GB
_POLISH_WIDTH = 6

_problem: list[Any] = []  # in a worker: the name of the rules, the targets and the guesses


class Workers:
    def __init__(
        self, rules: str, targets: Sequence[Word], guesses: Sequence[Word], deadline: float
    ) -> None:
        self._deadline = deadline
        count = min(WORKERS, os.cpu_count() or 1)
        with _ctrl_c_ignored():
            context = multiprocessing.get_context("spawn")
            self._pool = context.Pool(count, _start, (rules, targets, guesses))

    def run(
        self, work: Callable[[Job], Result], jobs: Sequence[Job], *, ordered: bool = True
    ) -> Iterator[Result]:
        results = (self._pool.imap if ordered else self._pool.imap_unordered)(work, jobs)
        for _ in jobs:
            while True:
                if time.monotonic() > self._deadline:
                    raise OutOfTime
                try:
                    yield results.next(0.1)  # in short waits, which Windows can interrupt
                    break
                except multiprocessing.TimeoutError:
                    continue

    def close(self) -> None:
        self._pool.terminate()
        self._pool.join()


@contextmanager
def _ctrl_c_ignored() -> Iterator[None]:
    """Workers inherit this, so Ctrl-C cannot catch one while it is still starting."""
    if threading.current_thread() is not threading.main_thread():  # which alone may set a handler
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _start(*problem: object) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.disable()  # the memo is millions of tuples, and none is in a cycle
    _problem[:] = problem
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@cache
def _table() -> Table:
    rules, targets, guesses = _problem
    return Table(RULES[rules], targets, guesses)


@lru_cache(maxsize=1)
def _beam(width: int) -> Beam:
    return Beam(_table(), width)


def plan_for_mean(job: tuple[int, Group, int]) -> Plan:
    width, group, column = job
    return _beam(width).plan(group, column)


def plan_within(job: tuple[int | None, int]) -> tuple[int | None, Plan | None]:
    """A whole tree of the given depth, if a search of the given width finds one."""
    width, depth = job
    table = _table()
    search = DepthSearch(table, width)
    if width is None:
        learn_hard_families(search, depth - 1)
    move = search.move(table.everything, depth)
    return width, move and search.plan(table.everything, depth, _beam(_POLISH_WIDTH), move)
