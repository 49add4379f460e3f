"""A mend's time as a ratio to an audit's: `python benchmarks/mending.py [ANSWERS GUESSES]`.

The two files have a word a line. Without them, the game is made from the bundled lists.
"""

import random
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

from measure import FIVES, medians

import fives

if sys.argv[1:]:
    answers, guesses = (Path(name).read_text().split() for name in sys.argv[1:3])
else:
    lists = fives.build(rules="wordle")
    answers, guesses = [*lists.targets[:2000], *lists.guesses[::40]], lists.guesses
random.Random(1).shuffle(answers)
GAME = {"words.ts": answers, "allowed.ts": sorted(set(guesses) - set(answers))}
AUDIT = "audit words.ts --rules wordle"
LIVE = f"{AUDIT} --start 2024-01-01 --guesses allowed.ts"
JOBS = [
    LIVE,
    f"{LIVE} --diff",
    f"{LIVE} --fix",
    f"{LIVE} --add-missing --fix",
    AUDIT,
    f"{AUDIT} --swap --fix",
]


def write_the_game() -> None:
    for name, words in GAME.items():
        Path(name).write_text("export default [\n" + "".join(f"  '{w}',\n" for w in words) + "]\n")


with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
    costs = medians({job: [FIVES, *job.split()] for job in JOBS}, 9, write_the_game)
for job, cost in costs.items():
    baseline = costs[LIVE if job.startswith(LIVE) else AUDIT]
    print(f"{cost.seconds:5.2f} s {cost.seconds / baseline.seconds:5.2f}x  {job}")
