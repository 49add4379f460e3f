import subprocess
import sys
from pathlib import Path

import pytest

import fives
from support import ROOT

RELEASES = ROOT / "build/releases"


def test_imports_point_one_way():
    linter = Path(sys.executable).with_name("lint-imports")
    done = subprocess.run([linter, "--no-cache"], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


@pytest.mark.parametrize(
    "command",
    [
        "word spine rollicking",
        "list targets --length 3",
        "build --length 3",
        "anagrams",
        "solve banjo=3",
        "plate rpp",
        "play",
        f"audit {RELEASES / '1.1.0/targets.txt'}",
        f"audit {RELEASES / '1.1.0/anagrams.json'} --key aelst",
    ],
)
def test_quick_commands_leave_heavy_libraries_alone(command):
    run = [sys.executable, "-X", "importtime", "-m", "fives", *command.split()]
    log = subprocess.run(run, input="", capture_output=True, text=True, check=True).stderr
    loaded = {line.split("|")[-1].strip() for line in log.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"pandas", "nltk", "wordfreq", "pydantic", "tree_sitter", "chardet"}


def test_the_public_api():
    names = (
        "Advice Audit Entry FivesError Release __version__ audit build judge load mend reply solve"
    )
    assert fives.__all__ == names.split()
    lists = fives.load("1.0.0")
    public = {name for name in dir(lists) if not name.startswith("_")}
    assert public == {
        "anagrams",
        "common",
        "guesses",
        "language",
        "lookup",
        "path",
        "targets",
        "version",
    }
    hands = lists.lookup(" Hands ")
    assert (hands.status, hands.reason, hands.tags, hands.lemma) == (
        "target",
        None,
        ("plural",),
        "hand",
    )
    assert {"pines", "snipe", "spine"} < set(lists.anagrams("EINPS"))
    with pytest.raises(fives.FivesError, match="neither a folder nor a known version"):
        fives.load("0.0.1")
