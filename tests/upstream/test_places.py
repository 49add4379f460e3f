import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from archives import zipped
from fives import FivesError
from fives.upstream import places
from fives.upstream.catalog import SOURCES
from fives.upstream.fetch import Patience, obtain
from fives.upstream.meaning import installed_meaning
from support import write

NO_HOME = """
import os, pwd
os.environ.pop("HOME", None)
pwd.getpwuid = {}.__getitem__
"""


@pytest.fixture(autouse=True)
def _no_wordnet_but_the_tests(monkeypatch, tmp_path):
    for name in ("WNSEARCHDIR", "NLTK_DATA"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(tmp_path / "user"))
    monkeypatch.setattr(sys, "prefix", str(tmp_path / "prefix"))
    monkeypatch.setattr(places, "DEBIAN_WORDNET", tmp_path / "debian")
    whole = places.nltk_path
    monkeypatch.setattr(places, "nltk_path", lambda: [f for f in whole() if str(tmp_path) in f])


def install(place, gloss="a metalworker"):
    files = {
        name: b""
        for part in ("noun", "verb", "adj", "adv")
        for name in (f"index.{part}", f"data.{part}", f"{part}.exc")
    }
    files["cntlist.rev"] = b"smith%1:18:00:: 1 2\n"
    files["data.noun"] = f"00000000 18 n 01 smith 0 000 | {gloss}\n".encode()
    files["index.noun"] = b"  1 licence\nsmith n 1 0 1 0 00000000\n"
    if place.endswith(".zip"):
        Path(place).parent.mkdir(parents=True, exist_ok=True)
        write(place, zipped({f"wordnet/{name}": content for name, content in files.items()}))
        return
    Path(place).mkdir(parents=True)
    for name, content in files.items():
        write(Path(place, name), content)


def pulled():
    folder = obtain(SOURCES["wordnet"], "installed", Path("scratch"), None, Patience())
    return next(folder.rglob("data.noun")).read_text()


def python(code, **environment):
    run = [sys.executable, "-c", code]
    done = subprocess.run(run, env=os.environ | environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize(
    ("before", "environment"),
    [
        ("", {}),
        ("", {"NLTK_DATA": os.pathsep.join(["one", "", "~/two"]), "APPENGINE_RUNTIME": "1"}),
        (NO_HOME, {"NLTK_DATA": os.pathsep.join([".", "~/two"])}),
    ],
    ids=["plain", "set", "no home"],
)
def test_the_search_path_is_nltks(before, environment):
    code = """
import json, sys
import fives.upstream.meaning
from fives.upstream.places import nltk_path
assert "nltk" not in sys.modules
import nltk
print(json.dumps([nltk_path(), nltk.data.path]))
"""
    ours, theirs = python(before + code, **environment)
    assert ours == theirs


def test_the_search_path_on_windows_is_nltks():
    code = """
import json, sys, nltk
from fives.upstream.places import nltk_path
sys.platform = "win32"
print(json.dumps([nltk_path()[1:], nltk.data._windows_data_paths()]))
"""
    ours, theirs = python(code, APPDATA="roaming")
    assert ours == theirs


@pytest.mark.parametrize("name", ["wordnet", "wordnet.zip"])
@pytest.mark.parametrize("folder", ["named", "user/nltk_data", "prefix/share/nltk_data"])
def test_pull_and_meanings_find_nltks_copy(folder, name, monkeypatch, tmp_path):
    monkeypatch.setenv("NLTK_DATA", str(tmp_path / "named"))
    Path("debian").mkdir()  # left behind by a removed package
    assert installed_meaning("smith") is None
    install(f"{folder}/corpora/{name}")
    assert installed_meaning("smith") == "a metalworker"
    assert "a metalworker" in pulled()


def test_wnsearchdir_is_the_only_place_looked_in(monkeypatch):
    install("debian")
    monkeypatch.setenv("WNSEARCHDIR", "mine")
    assert installed_meaning("smith") is None
    with pytest.raises(FivesError, match=r"WNSEARCHDIR.*mine.*unset"):
        pulled()
    install("mine", "a forger")
    assert installed_meaning("smith") == "a forger"
    assert "a forger" in pulled()


def test_wordnet_is_read_with_no_home_folder():
    install("mine")
    code = """
import json
from pathlib import Path
from fives.upstream.catalog import SOURCES
from fives.upstream.meaning import installed_meaning
from fives.upstream.snapshot import refresh
installed_meaning("smith")
os.environ["WNSEARCHDIR"] = "mine"
outcome = refresh(SOURCES["wordnet"], Path("snapshots"), "installed")
print(json.dumps([installed_meaning("smith"), outcome, os.getenv("NLTK_DATA")]))
"""
    assert python(NO_HOME + code) == ["a metalworker", "written, 1 rows", None]
