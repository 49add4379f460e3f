"""The jobs of a strategy search, and the processes that run them."""

import gc
import multiprocessing
import os
import pickle
import signal
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import cache, lru_cache, partial
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

from fives.common.errors import FivesError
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
        self.deadline, self._count = deadline, min(WORKERS, os.cpu_count() or 1)
        self._others = set(multiprocessing.active_children())
        context = multiprocessing.get_context("spawn")
        # Through a file: a large message to a worker that dies as it starts would wait for ever.
        self._scratch = tempfile.TemporaryDirectory()
        (problem := Path(self._scratch.name, "problem")).write_bytes(
            pickle.dumps((rules, targets, guesses))
        )
        self._pool = ProcessPoolExecutor(self._count, context, _start, (problem,))

    def run(self, work: Callable[[Job], Result], jobs: Sequence[Job]) -> Iterator[Result]:
        """In the order of the jobs."""
        size = max(len(jobs) // _BATCHES, 1)
        batches = (jobs[start : start + size] for start in range(0, len(jobs), size))
        for future in [self._submit(partial(_each, work), batch) for batch in batches]:
            yield from self._first_result({future})

    def stream(self, work: Callable[[Job], Result], jobs: Iterator[Job]) -> Iterator[Result]:
        """Each job is taken only when a worker is free, so it can depend on the results so far."""
        running: set[Future[Result]] = set()
        while True:
            running.update(
                self._submit(work, job) for job in islice(jobs, self._count - len(running))
            )
            if not running:
                return
            yield self._first_result(running)

    def close(self) -> None:
        with _ctrl_c_put_off():
            for process in set(multiprocessing.active_children()) - self._others:
                process.kill()
            self._pool.shutdown()
            self._scratch.cleanup()

    def _submit(self, work: Callable[[Job], Result], job: Job) -> Future[Result]:
        with _ctrl_c_put_off(), _death_reported():  # a job may start a worker
            return self._pool.submit(work, job)

    def _first_result(self, running: set[Future[Result]]) -> Result:
        """Its job is taken out of `running`."""
        while time.monotonic() <= self.deadline:
            # In short waits, which Windows can interrupt.
            for future in wait(running, 0.1, FIRST_COMPLETED).done:
                running.remove(future)
                with _death_reported():
                    return future.result()
        raise OutOfTime


@contextmanager
def _death_reported() -> Iterator[None]:
    try:
        yield
    except BrokenProcessPool:
        raise FivesError(
            "A process of the search died, so there is no result. That is most often for lack of "
            "memory: free some, or use shorter lists."
        ) from None


@contextmanager
def _ctrl_c_put_off() -> Iterator[None]:
    """Workers inherit this, so Ctrl-C cannot catch one while it starts. It arrives here after."""
    if not hasattr(signal, "pthread_sigmask"):  # Windows
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _each(work: Callable[[Job], Result], jobs: Sequence[Job]) -> list[Result]:
    return list(map(work, jobs))


def _start(problem: Path) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.disable()  # the memo is millions of tuples, and none is in a cycle
    _problem[:] = pickle.loads(problem.read_bytes())
    threading.Thread(target=_leave_with_parent, daemon=True).start()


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
