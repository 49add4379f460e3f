import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from fives import FivesError
from fives.common import paths
from fives.common.files import sha256
from fives.lexicon.install import install
from support import answer, contents, fives, write


def test_a_rebuild_gives_the_committed_lexicon_and_release_and_then_changes_nothing(lists):
    built = answer("build")
    assert (built["version"], built["written"]) == (lists.version, True)
    assert contents("build/lexicon") == contents(paths.BUILD / "lexicon")
    release = Path(built["path"])
    assert contents(release) == contents(lists.path)
    stamps = [path.stat().st_mtime_ns for path in release.iterdir()]
    assert install(contents(lists.path), release) is False
    assert stamps == [path.stat().st_mtime_ns for path in release.iterdir()]


def test_settings_from_an_earlier_version_never_take_its_name():
    assert answer("build", "--params", write("old.yaml", "version: 1.0.0"))["version"] != "1.0.0"


@pytest.mark.parametrize("replace", [False, True])
def test_a_published_version_never_changes(lists, copy, edited, replace):
    with pytest.raises(FivesError, match=r"(?s)never changes.*\(blocked\): 1 \(piano\).*--out"):
        install(contents(edited), copy, replace=replace)
    assert contents(copy) == contents(lists.path)


def test_lists_built_to_order_can_be_replaced_but_nothing_else_is_lost(edited, six):
    mine = shutil.copytree(edited, Path("mine"))
    write(mine / "notes.txt", "keep")
    with pytest.raises(FivesError, match=r"notes\.txt"):
        install(contents(six), mine, replace=True)
    (mine / "notes.txt").unlink()
    install(contents(six), mine, replace=True)
    assert contents(mine) == contents(six)


def test_a_killed_build_leaves_no_half_release():
    script = (
        "import os, pathlib; from fives.common.files import write_folder\n"
        "calls = iter([None]); os.fsync = lambda _: next(calls, 0) is None or os._exit(9)\n"
        "write_folder(pathlib.Path('out'), {'a': b'1', 'b': b'2', 'c': b'3'})"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 9
    assert not Path("out").exists()


def test_building_to_order_from_init(lists):
    fives("init")
    assert "exists already" in fives("init", code=2).stderr
    with Path("overrides.csv").open("a") as file:
        file.write("crwths,target,,=cmd()\n")
    built = answer("build", "--length", "6", "--allow-repeats", "--block", write("b.txt", "banana"))
    folder = Path(built["path"])
    assert folder.parent == Path("build/custom")
    manifest = json.loads((folder / "datapackage.json").read_text("utf-8"))["fives"]
    assert manifest["settings"]["edits"]["block"] == [
        {"name": "b.txt", "sha256": sha256(b"banana")}
    ]
    assert ",'=cmd()," in (folder / "overrides.csv").read_text()
    words = answer("word", "crwths", "banana", "letter", "--lists", folder)
    assert [word["status"] for word in words] == ["target", "rejected", "target"]
    for command in ("play", "solve", "strategy"):
        assert "allows repeated letters" in fives(command, "--lists", folder, code=2).stderr


def test_a_build_keeps_out_of_places_that_are_not_its_own():
    write("precious.txt", "x")
    assert "in use" in fives("build", "--out", ".", code=2).stderr
    for out in (paths.BUILD / "releases" / "9.9.9", "build/releases/1.0.0"):
        assert "standard lists" in fives("build", "--length", "6", "--out", out, code=2).stderr


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_build_refuses_a_pipe_rather_than_read_it_twice():
    os.mkfifo("banned")
    for pipe in ("banned", "-"):
        assert "is a pipe" in fives("build", "--block", pipe, code=2).stderr
