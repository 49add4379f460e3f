"""The time to a game's first prompt in a terminal, as a ratio to a one-word wordfreq lookup."""

import os
import sys
import tempfile
import time
from statistics import median

import pexpect
from measure import FIVES, LOOKUP, run

RUNS = 11
LIMIT = 1.5
GAMES = ("play", "play --daily", "play --rules wordle", "play --length 6 --no-plurals")


def first_prompt(game: str) -> float:
    start = time.perf_counter()
    with pexpect.spawn(FIVES, game.split(), env=os.environ | {"TERM": "xterm"}) as child:
        child.expect_exact("1>")
        return time.perf_counter() - start


with tempfile.TemporaryDirectory() as os.environ["FIVES_HOME"]:
    rounds = [
        [run([sys.executable, "-c", LOOKUP]).seconds, *map(first_prompt, GAMES)]
        for _ in range(RUNS)
    ]
baseline, *times = map(median, zip(*rounds, strict=True))
print(f"{'baseline':30} {baseline:5.2f} s")
for game, seconds in zip(GAMES, times, strict=True):
    missed = "  MISSED" if seconds / baseline > LIMIT else ""
    print(f"{game:30} {seconds:5.2f} s {seconds / baseline:5.2f}x  limit {LIMIT}{missed}")
