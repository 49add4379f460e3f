"""The jobs of a strategy search, and the processes that run them."""

import gc
import multiprocessing
import os
import queue
import signal
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache, lru_cache, partial
from itertools import islice
from typing import Any, TypeVar

from fives.common.spelling import Word
from fives.rulesets.protocol import Rules
from fives.solver.beam import Beam
from fives.solver.bounds import learn_hard_families
from fives.solver.depth import DepthSearch, OutOfTime
from fives.solver.sifting import beam_for
from fives.solver.table import Group, Table
from fives.solver.tree import Plan

Job = TypeVar("Job")
Result = TypeVar("Result")

WORKERS = 2  # each holds its own table and memo, and the whole must fit in 2 GB
_BATCHES = 400  # at least; thousands of tiny jobs would spend their time in the post
_POLISH_WIDTH = 6
_SECOND_GUESSES = 4  # times as many are tried as of later ones

_problem: list[Any] = []  # in a worker: the rules, the targets and the guesses


class Workers:
    def __init__(
        self, rules: Rules, targets: Sequence[Word], guesses: Sequence[Word], deadline: float
    ) -> None:
        self._deadline = deadline
        self._count = min(WORKERS, os.cpu_count() or 1)
        with _ctrl_c_ignored():
            context = multiprocessing.get_context("spawn")
            self._pool = context.Pool(self._count, _start, (rules, targets, guesses))

    def run(
        self, work: Callable[[Job], Result], jobs: Sequence[Job], *, ordered: bool = True
    ) -> Iterator[Result]:
        size = max(len(jobs) // _BATCHES, 1)
        batches = [jobs[start : start + size] for start in range(0, len(jobs), size)]
        start = self._pool.imap if ordered else self._pool.imap_unordered
        results = start(partial(_each, work), batches)
        for _ in batches:
            while True:
                if time.monotonic() > self._deadline:
                    raise OutOfTime
                try:
                    yield from results.next(0.1)  # in short waits, which Windows can interrupt
                    break
                except multiprocessing.TimeoutError:
                    continue

    def stream(self, work: Callable[[Job], Result], jobs: Iterator[Job]) -> Iterator[Result]:
        """Each job is taken only when a worker is free, so it can depend on the results so far."""
        done: queue.SimpleQueue[Result | BaseException] = queue.SimpleQueue()
        running = 0
        while True:
            for job in islice(jobs, self._count - running):
                self._pool.apply_async(work, (job,), callback=done.put, error_callback=done.put)
                running += 1
            if not running:
                return
            if time.monotonic() > self._deadline:
                raise OutOfTime
            try:
                result = done.get(timeout=0.1)
            except queue.Empty:
                continue
            running -= 1
            if isinstance(result, BaseException):
                raise result
            yield result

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


def _each(work: Callable[[Job], Result], jobs: Sequence[Job]) -> list[Result]:
    return list(map(work, jobs))


def _start(*problem: object) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.disable()  # the memo is millions of tuples, and none is in a cycle
    _problem[:] = problem
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    with suppress(MemoryError):  # which the first job will report; here it would restart the worker
        worker_table()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@cache
def worker_table() -> Table:
    rules, targets, guesses = _problem
    return Table(rules, targets, guesses)


@lru_cache(maxsize=1)
def _beam(width: int) -> Beam:
    return beam_for(worker_table(), width)


def plan_for_mean(job: tuple[int, int, Group, int | None]) -> Plan:
    """The tree for one group that an opening leaves, with its second guess if that is given."""
    width, opening, group, column = job
    beam = _beam(width)
    stage = beam.after(beam.start, opening, group)
    if column is None:
        column = beam.best_of(group, stage, _SECOND_GUESSES * width)
    return beam.plan(group, stage, column)


def plan_within(job: tuple[int | None, int]) -> tuple[int | None, Plan | None]:
    """A whole tree of the given depth, if a search of the given width finds one."""
    width, depth = job
    table, beam = worker_table(), _beam(_POLISH_WIDTH)
    search = DepthSearch(table, width)
    if width is None:
        learn_hard_families(search, depth - 1)
    move = search.move(table.everything, depth)
    return width, move and search.plan(table.everything, depth, beam, beam.start, move)
