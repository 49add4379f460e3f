import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from fives import FivesError, paths
from fives.files import sha256
from fives.stages.publish import install
from support import ROOT, answer, contents, fives, write


def test_a_rebuild_gives_the_committed_release_and_changes_nothing(standard, lists, copy):
    assert standard.release_files() == contents(lists.path)
    stamps = [path.stat().st_mtime_ns for path in copy.iterdir()]
    assert install(standard.release_files(), copy) is False
    assert stamps == [path.stat().st_mtime_ns for path in copy.iterdir()]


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
        "import os, pathlib; from fives.files import write_folder\n"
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
    for out in (paths.RELEASES / "9.9.9", "build/releases/1.0.0"):
        assert "standard lists" in fives("build", "--length", "6", "--out", out, code=2).stderr


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_build_refuses_a_pipe_rather_than_read_it_twice():
    os.mkfifo("banned")
    for pipe in ("banned", "-"):
        assert "is a pipe" in fives("build", "--block", pipe, code=2).stderr


def test_dvc_gives_the_same_bytes_and_reruns_only_what_follows_a_change(lists, tmp_path):
    for name in ("pipeline", "sources", "build/strategies"):
        shutil.copytree(ROOT / name, name)
    Path(".dvc").mkdir()
    for name in ("dvc.yaml", "dvc.lock", "params.yaml", ".dvcignore", ".gitignore", ".dvc/config"):
        shutil.copy(ROOT / name, name)
    subprocess.run(["git", "init", "-q"], check=True)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = os.environ | {"PATH": path, "DVC_SITE_CACHE_DIR": str(tmp_path / "site")}

    def repro(*arguments):
        command = [sys.executable, "-m", "dvc", "repro", *arguments]
        done = subprocess.run(command, env=env, capture_output=True, text=True)
        ran = [line.split("'")[1] for line in done.stdout.splitlines() if "Running stage" in line]
        return ran, done

    ran, done = repro()
    assert done.returncode == 0, done.stderr
    assert ran[:5] == ["pull", "filter", "tag", "group", "publish"]
    release = Path("build/releases", lists.version)
    assert contents(release) == contents(lists.path)
    assert Path("build/metrics.json").read_bytes() == (ROOT / "build/metrics.json").read_bytes()

    params = yaml.safe_load(Path("params.yaml").read_text())
    params["targets"]["threshold"] = 0.9
    write("params.yaml", yaml.safe_dump(params))
    ran, done = repro("publish")
    assert ran == ["tag", "group", "publish"]
    assert "raise `version`" in done.stderr
    assert contents(release) == contents(lists.path)

    write("params.yaml", yaml.safe_dump(params | {"version": "9.0.0"}))
    assert repro("publish")[0] == ["publish"]
    assert answer("diff", release, "build/releases/9.0.0")["moved"][0]["reason"] == "unfamiliar"
