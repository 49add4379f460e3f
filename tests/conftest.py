import os
import shutil
import signal
from pathlib import Path

import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright

import fives
from fives.curation.english.judging import Judging
from fives.lexicon import locate
from fives.lexicon.params import load_project

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = [
    *("--disable-background-networking", "--disable-component-update"),
    *("--disable-sync", "--disable-quic"),
]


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
    return fives.load()


@pytest.fixture
def copy(lists, tmp_path):
    """A release that a test may damage."""
    return shutil.copytree(lists.path, tmp_path / "copy")


@pytest.fixture(scope="session")
def judging():
    """The real evidence, and the rules run on it afresh."""
    return Judging(load_project())


@pytest.fixture(scope="session")
def six(tmp_path_factory):
    return fives.build(tmp_path_factory.mktemp("built") / "six", length=6).path


@pytest.fixture(scope="session")
def edited(tmp_path_factory):
    """Five-letter lists with PIANO blocked and CRWTH added."""
    folder = tmp_path_factory.mktemp("built")
    (folder / "block.txt").write_text("piano\n")
    (folder / "add.txt").write_text("crwth\n")
    return fives.build(folder / "edited", block=folder / "block.txt", add=folder / "add.txt").path


@pytest.fixture
def ctrl_c():
    """Let children hear Ctrl-C: those of a shell's background job would inherit ignoring it."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.fixture(scope="session")
def release():
    """The standard lists, as the rest of Fives sees them."""
    return locate.load()


@pytest.fixture
def visit():
    """Opens a page on a small phone. No error may be logged, and nothing else requested."""
    if not CHROMIUM:
        pytest.skip("install Chromium to test the report in a browser")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        page, trouble = browser.new_page(viewport={"width": 320, "height": 700}), []
        page.on("pageerror", trouble.append)
        page.on("console", lambda message: trouble.append(message.text))
        local = ("file:", "blob:", "data:", "about:")
        page.on("request", lambda r: r.url.startswith(local) or trouble.append(r.url))

        def open_page(path, before=None):
            if before:
                page.add_init_script(before)
            page.goto(Path(path).absolute().as_uri())
            return page

        yield open_page
        browser.close()
    assert trouble == []
