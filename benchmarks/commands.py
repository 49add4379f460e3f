"""Each command's time as a ratio to a baseline: `python benchmarks/commands.py [GRAIL_WORDS]`."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

from measure import FIVES, LOOKUP, Cost, medians

RUNS = 7
LOAD = "import pandas, wordfreq; wordfreq.get_frequency_dict('en')"
JUDGE = """
import random, time, fives
words = random.Random(1).sample(fives.build(any_length=True).guesses, 50_000)
start = time.perf_counter()
for word in words:
    fives.judge(word)
print(f"fives.judge, warm: {len(words) / (time.perf_counter() - start):,.0f} words a second")
"""
QUICK = {
    "word spine": 0.5,
    "word rollicking": 0.5,
    "word cantábamos --language es": 0.5,  # from the largest table of each language
    "word fietspaden --language nl": 0.5,
    "word chanterons --language fr": 0.5,
    "word spine --explain": 3,  # the median leaves out its first use, which saves the evidence
    "audit few.txt --any-length": 3,
    "list guesses --length 4-15 --allow-repeats --only aclptiy --has a": 3,
    "build --length 6 --allow-repeats --out release": 6,
    "build --any-length --out release": None,
    "play": 1,
    "solve --json": 2,
    "solve banjo=1": 2,
    "solve banjo=3": 2,
    "solve banjo=2 shirt=2": 2,
    "solve --rules blanks jumpy=.....": 2,
    "solve --rules blanks shire=.x.xx": 2,
    "solve --rules wordle crane=.yg..": None,
    "grail": 2,
    **{f"grail --words {Path(path).resolve()}": 2 for path in sys.argv[1:]},
}


def show(costs: dict[str, Cost], limits: dict[str, float | None]) -> None:
    for name, (seconds, megabytes) in costs.items():
        ratio = seconds / costs["baseline"].seconds
        verdict = f"limit {limit}" if (limit := limits.get(name)) else ""
        if limit and ratio > limit:
            verdict += "  MISSED"
        print(f"{name[:36]:36} {seconds:6.2f} s {megabytes:5.0f} MB {ratio:6.2f}x  {verdict}")


def clear() -> None:
    shutil.rmtree("release", ignore_errors=True)


with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
    os.environ["FIVES_HOME"] = scratch
    Path("few.txt").write_text("ox\napple\ngarden\nrollicking\nxqzvkk\n")
    quick = {name: [FIVES, *name.split()] for name in QUICK}
    show(medians({"baseline": [sys.executable, "-c", LOOKUP], **quick}, RUNS, clear), QUICK)
    build = {
        "baseline": [sys.executable, "-c", LOAD],
        "build": [FIVES, "build", "--out", "release"],
    }
    show(medians(build, 3, clear), {"build": 12})
    subprocess.run([sys.executable, "-c", JUDGE], check=True)
