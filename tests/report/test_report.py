import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from support import fives

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture
def visit():
    """Opens a report on a phone. No error may be logged, and nothing else requested."""
    if not CHROMIUM:
        pytest.skip("install Chromium to test the report in a browser")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=CHROMIUM, args=[*QUIET, "--disable-quic"]
        )
        page, trouble = browser.new_page(viewport={"width": 360, "height": 700}), []
        page.on("pageerror", trouble.append)
        page.on("console", lambda message: trouble.append(message.text))
        page.on("request", lambda r: r.url.endswith("report.html") or trouble.append(r.url))

        def open_report(*arguments):
            fives("report", "--out", "report.html", *arguments)
            page.goto(Path("report.html").absolute().as_uri())
            return page

        yield open_report
        browser.close()
    assert trouble == []


def test_the_page_on_a_phone_and_by_keyboard(visit, lists):
    page = visit()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    expect(page.locator(".chart svg")).to_have_count(4)
    expect(page.locator(".lead")).to_contain_text(f"{len(lists.targets):,}")
    for key in ("Tab", "Enter", "Tab"):
        page.keyboard.press(key)
    page.keyboard.type("CRWTH")
    expect(page.locator("#rows tr")).to_have_text(
        [f"crwthguessunfamiliar{lists.lookup('crwth').familiarity:.4f}"[:24]]
    )


def test_offensive_words_are_hidden_until_asked_for(visit):
    page = visit()
    page.fill("#search", "darky")
    expect(page.locator("#count")).to_have_text("Showing 0 of 0. 1 hidden as offensive.")
    page.check("#reveal")
    expect(page.locator("#rows tr")).to_have_text(["darkyrejectedsluroffensive"])


def test_changes_and_text_that_stays_text(visit, edited):
    mine = shutil.copytree(edited, Path("mine")) / "datapackage.json"
    manifest = json.loads(mine.read_text("utf-8"))
    manifest["version"] = manifest["sources"][0]["title"] = "2.0.0<script>throw 1</script>"
    mine.write_text(json.dumps(manifest))
    page = visit("--lists", "mine")
    expect(page.locator("h1")).to_contain_text("<script>")
    page.get_by_text("Moved: guess -> target (was unfamiliar), 1").click()
    expect(page.locator("details .word", has_text="crwth")).to_be_visible()


def test_the_same_release_gives_the_same_page():
    for name in "ab":
        fives("report", "--out", name)
    assert Path("a").read_bytes() == Path("b").read_bytes()
