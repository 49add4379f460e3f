"""The review loop in a stock Firefox, which Playwright cannot drive."""

import shlex
import shutil
import socket
from pathlib import Path

import pytest
from marionette_driver import By, Wait
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

import fives as api
from support import fives, write

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")


@pytest.fixture
def firefox(tmp_path, monkeypatch):
    if not FIREFOX:
        pytest.skip("install Firefox to test the report in it")
    monkeypatch.setenv("HOME", str(tmp_path))
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    settings = {"browser.download.folderList": 2, "browser.download.dir": str(tmp_path)}
    # The driver has Firefox refuse every connection that is not to loopback.
    driver = Marionette(
        bin=FIREFOX, port=port, headless=True, prefs=settings, gecko_log=str(tmp_path / "gecko.log")
    )
    try:
        driver.start_session()
        driver.timeout.implicit = 30
        yield driver
    finally:
        profile = driver.instance.profile
        driver.cleanup()
        profile.cleanup()


def test_change_download_build_and_see_the_verdict(firefox, standard_page):
    def find(selector):
        return firefox.find_element(By.CSS_SELECTOR, selector)

    firefox.navigate(standard_page.as_uri())
    find("#search").send_keys("apple")
    Wait(firefox, 30).until(lambda _: "it repeats P. Shape aside" in find("#answer").text)
    find("#search").clear()
    find("#search").send_keys("crwth")
    find("#rows [aria-label='Change crwth']").click()
    find("[name=verdict][value=target]").click()
    find("[name=note]").send_keys("we play it", Keys.ENTER)
    nearest = find("#card h3").text
    find("[href='#pass']").click()
    firefox.get_active_element().send_keys("r")
    firefox.refresh()
    find("#download").click()
    saved = Path("overrides.csv")
    Wait(firefox, 30).until(lambda _: saved.exists() and "we play it" in saved.read_text())
    fives(*shlex.split(find("#command").text)[1:])
    reviewed = api.load("reviewed")
    assert [reviewed.lookup(word).status for word in ("crwth", nearest)] == ["target", "rejected"]


def test_decide_download_and_mend(firefox):
    words = write("words.js", "export default ['piano', 'crwth', 'vozhd', 'james', 'texas']\n")
    fives("audit", words, "--report", "audit.html")
    firefox.navigate(Path("audit.html").absolute().as_uri())
    firefox.find_element(By.CSS_SELECTOR, "[aria-label='Drop all proper-name']").click()
    firefox.get_active_element().send_keys("kd")
    firefox.refresh()
    firefox.find_element(By.ID, "download").click()
    saved = Path("overrides.csv")
    Wait(firefox, 30).until(lambda _: saved.exists() and "vozhd" in saved.read_text())
    fives(*shlex.split(firefox.find_element(By.ID, "command").text)[1:])
    assert words.read_text() == "export default ['piano', 'crwth']\n"
