import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from support import ROOT, answer, contents, write

TRACE = """
import atexit, json, sys
from fives.cli.app import main
loaded = lambda: [m.__file__ for name, m in sys.modules.items() if name.split(".")[0] == "fives"]
atexit.register(lambda: print(json.dumps(loaded())))
main()
"""


@pytest.fixture
def checkout():
    for name in (
        "pipeline",
        "sources",
        "build/strategies",
        "build/certificates",
        "build/difficulty",
        "build/inputs",
    ):
        shutil.copytree(ROOT / name, name)
    Path(".dvc").mkdir()
    for name in ("dvc.yaml", "dvc.lock", "params.yaml", ".dvcignore", ".gitignore", ".dvc/config"):
        shutil.copy(ROOT / name, name)
    subprocess.run(["git", "init", "-q"], check=True)


def test_every_module_that_a_stage_loads_is_among_its_deps(checkout):
    stages = yaml.safe_load(Path("dvc.yaml").read_text())["stages"]
    for name in (name for name in stages if "foreach" not in stages[name]):
        command = [sys.executable, "-c", TRACE, "stage", name]
        done = subprocess.run(command, capture_output=True, text=True, check=True)
        loaded = [Path(file).relative_to(ROOT) for file in json.loads(done.stdout)]
        deps = set(map(Path, stages[name]["deps"]))
        assert len(loaded) > 10
        assert (name, [file for file in loaded if not deps & {file, *file.parents}]) == (name, [])


def test_dvc_gives_the_same_bytes_and_reruns_only_what_follows_a_change(checkout, lists, tmp_path):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = os.environ | {"PATH": path, "DVC_SITE_CACHE_DIR": str(tmp_path / "site")}
    params = yaml.safe_load(Path("params.yaml").read_text())

    def repro(*arguments):
        write("params.yaml", yaml.safe_dump(params))
        command = [sys.executable, "-m", "dvc", "repro", *arguments]
        done = subprocess.run(command, env=env, capture_output=True, text=True)
        ran = [line.split("'")[1] for line in done.stdout.splitlines() if "Running stage" in line]
        return ran, done

    ran, done = repro("strategies")
    assert done.returncode == 0, done.stderr
    assert ran[:6] == ["pull", "judge", "filter", "tag", "group", "publish"]
    release = Path("build/releases", lists.version)
    assert contents(release) == contents(lists.path)
    assert contents("build/lexicon") == contents(ROOT / "build/lexicon")
    assert Path("build/metrics.json").read_bytes() == (ROOT / "build/metrics.json").read_bytes()

    params["targets"]["threshold"] = 0.9
    ran, done = repro("publish")
    assert ran == ["tag", "group", "publish"]
    assert "raise `version`" in done.stderr
    assert contents(release) == contents(lists.path)

    params["version"] = "9.0.0"
    assert repro("publish")[0] == ["publish"]
    assert answer("diff", release, "build/releases/9.0.0")["moved"][0]["reason"] == "unfamiliar"

    params["shape"]["length"], params["edits"]["block"] = 4, [str(write("banned.txt", "frog\n"))]
    assert set(repro("tag")[0]) == {"track-block@banned.txt", "filter", "tag"}
    write("banned.txt", "toad\n")
    assert repro("tag")[0] == ["track-block@banned.txt", "tag"]
