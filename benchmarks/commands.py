"""Each command's time as a ratio to a baseline: `python benchmarks/commands.py [GRAIL_WORDS]`."""

import os
import shutil
import sys
import tempfile
from pathlib import Path

from measure import FIVES, Cost, medians

LOOKUP = "import wordfreq; wordfreq.zipf_frequency('spine', 'en')"
LOAD = "import pandas, wordfreq; wordfreq.get_frequency_dict('en')"
QUICK = {
    "word spine": 0.7,
    "play": 1,
    "solve --json": 2,
    "solve banjo=1": 2,
    "solve banjo=3": 2,
    "solve banjo=2 shirt=2": 2,
    "solve --rules blanks jumpy=.....": 2,
    "solve --rules blanks shire=.x.xx": 2,
    "grail": 2,
    **{f"grail --words {path}": 2 for path in sys.argv[1:]},
}


def show(costs: dict[str, Cost], limits: dict[str, float]) -> None:
    for name, (seconds, megabytes) in costs.items():
        ratio = seconds / costs["baseline"].seconds
        verdict = (
            f"limit {limits[name]}{'  MISSED' * (ratio > limits[name])}" if name in limits else ""
        )
        print(f"{name[:36]:36} {seconds:6.2f} s {megabytes:5.0f} MB {ratio:6.2f}x  {verdict}")


with tempfile.TemporaryDirectory() as scratch:
    os.environ["FIVES_HOME"] = scratch
    quick = {name: [FIVES, *name.split()] for name in QUICK}
    show(medians({"baseline": [sys.executable, "-c", LOOKUP], **quick}, runs=15), QUICK)
    out = Path(scratch, "release")
    build = {"baseline": [sys.executable, "-c", LOAD], "build": [FIVES, "build", "--out", out]}
    show(medians(build, 7, lambda: shutil.rmtree(out, ignore_errors=True)), {"build": 8})
