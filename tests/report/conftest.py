import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from support import fives

PROGRAMS = {"chromium": ("chromium", "chromium-browser"), "firefox": ("firefox-esr", "firefox")}
QUIET = [
    *("--disable-background-networking", "--disable-component-update"),
    *("--disable-sync", "--disable-quic"),
]
# Whatever Firefox would fetch of its own accord goes to a closed port on loopback.
OFFLINE = {"network.proxy.type": 1, "network.proxy.failover_direct": False} | {
    f"network.proxy.{key}": value
    for scheme in ("http", "ssl")
    for key, value in ((scheme, "127.0.0.1"), (f"{scheme}_port", 9))
}
# A stock Firefox cannot be told to emulate these.
AS_IT_IS = dict.fromkeys(("color_scheme", "reduced_motion", "forced_colors", "contrast"), "null")


@pytest.fixture(scope="session")
def standard_page(tmp_path_factory):
    page = tmp_path_factory.mktemp("report") / "report.html"
    fives("report", "--out", page)
    return page


@pytest.fixture
def visit(request):
    """Opens a page on a small phone. No error may be logged, and nothing else requested."""
    name = getattr(request, "param", "chromium")
    if not (program := next(filter(None, map(shutil.which, PROGRAMS[name])), None)):
        pytest.skip(f"install {name} to test the report in it")
    with sync_playwright() as playwright:
        if name == "chromium":
            browser = playwright.chromium.launch(executable_path=program, args=QUIET)
        else:
            browser = playwright.firefox.launch(
                channel="moz-firefox", executable_path=program, firefox_user_prefs=OFFLINE
            )
        page, trouble = browser.new_page(viewport={"width": 320, "height": 700}, **AS_IT_IS), []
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
