import os
from pathlib import Path

import pandas as pd

from fives.curation.saved_table import SavedTable
from fives.lexicon.params import load_project


def test_it_is_worked_out_again_only_if_it_is_stale_or_damaged():
    runs = []

    def work_out():
        runs.append(1)
        return pd.DataFrame({"run": len(runs)}, pd.Index(["piano"], name="word"))

    def look_up(word="piano", **changes):
        return SavedTable(load_project(changes=changes), work_out).row(word)

    assert look_up() == look_up() == {"word": "piano", "run": 1}
    assert look_up("gourd") is None
    (saved,) = Path(os.environ["FIVES_HOME"], "cache").iterdir()
    saved.write_bytes(saved.read_bytes()[:-50])
    assert look_up()["run"] == 2
    assert look_up(**{"dictionary.max_size": 60})["run"] == 3
