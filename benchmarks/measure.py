"""Timing whole processes. Runs are interleaved, so that a ratio survives a noisy machine."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

FIVES = str(Path(sys.executable).with_name("fives"))
LOOKUP = "import wordfreq; wordfreq.zipf_frequency('spine', 'en')"


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def run(command: Sequence[str | Path]) -> Cost:
    start = time.perf_counter()
    quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    with subprocess.Popen(command, **quiet) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"Failed: {' '.join(map(str, command))}")
    per_megabyte = 2**20 if sys.platform == "darwin" else 2**10
    return Cost(time.perf_counter() - start, usage.ru_maxrss / per_megabyte)


def medians(
    commands: Mapping[str, Sequence[str | Path]],
    runs: int,
    reset: Callable[[], None] = lambda: None,
) -> dict[str, Cost]:
    costs: dict[str, list[Cost]] = {name: [] for name in commands}
    for _ in range(runs):
        for name, command in commands.items():
            reset()
            costs[name].append(run(command))
    return {name: Cost(*map(statistics.median, zip(*c, strict=True))) for name, c in costs.items()}
