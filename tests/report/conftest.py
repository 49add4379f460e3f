import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from support import fives

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = [
    *("--disable-background-networking", "--disable-component-update"),
    *("--disable-sync", "--disable-quic"),
]


@pytest.fixture(scope="session")
def standard_page(tmp_path_factory):
    page = tmp_path_factory.mktemp("report") / "report.html"
    fives("report", "--out", page)
    return page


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
