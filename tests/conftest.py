import os
import shutil
import signal

import pytest
from hypothesis import settings

from fives.lexicon.locate import open_lists
from fives.lexicon.settings import load_settings
from fives.stages.publish import install
from fives.stages.runner import Pipeline

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

for name in ("FIVES_LISTS", "FIVES_DEBUG", "NO_COLOR", "FORCE_COLOR"):
    os.environ.pop(name, None)
os.environ["no_proxy"] = "127.0.0.1"


@pytest.fixture(autouse=True)
def _isolated(tmp_path, monkeypatch):
    monkeypatch.setenv("FIVES_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def lists():
    return open_lists()


@pytest.fixture
def copy(lists, tmp_path):
    """A release that a test may damage."""
    return shutil.copytree(lists.path, tmp_path / "copy")


@pytest.fixture(scope="session")
def standard():
    return Pipeline(load_settings())


@pytest.fixture(scope="session")
def pipeline(standard):
    """Pipelines for other settings, sharing the slow first stage."""

    def make(changes):
        made = Pipeline(load_settings(changes=changes))
        made.tables["pull"] = standard.table("pull")
        return made

    return make


@pytest.fixture(scope="session")
def six(pipeline, tmp_path_factory):
    out = tmp_path_factory.mktemp("built") / "six"
    install(pipeline({"shape.length": 6}).release_files(), out)
    return out


@pytest.fixture(scope="session")
def edited(pipeline, tmp_path_factory):
    """Five-letter lists with PIANO blocked and CRWTH added."""
    folder = tmp_path_factory.mktemp("built")
    (folder / "block.txt").write_text("piano\n")
    (folder / "add.txt").write_text("crwth\n")
    changes = {"edits.block": [str(folder / "block.txt")], "edits.add": [str(folder / "add.txt")]}
    install(pipeline(changes).release_files(), folder / "edited")
    return folder / "edited"


@pytest.fixture
def ctrl_c():
    """Let children hear Ctrl-C: those of a shell's background job would inherit ignoring it."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)
