"""Deciding an audit's faults on its page, and carrying the decisions into the game's file."""

import datetime
import json
import shlex
from pathlib import Path

from playwright.sync_api import expect

from support import answer, fives, write

WORDS = ["piano", "crwth", "darky", "james", "apple", "=1+1", "piano", "vozhd", "lynch", "qophs"]


def audit_page(visit, path, *options):
    fives("audit", path, *options, "--report", "audit.html")
    page = visit("audit.html")
    page.focus("#queue")
    return page


def press(page, keys):
    for key in keys.split():
        page.keyboard.press(key)


def mend(page):
    with page.expect_download() as started:
        page.click("#download")
    started.value.save_as(started.value.suggested_filename)
    fives(*shlex.split(page.inner_text("#command"))[1:])


def test_the_file_ends_up_holding_exactly_the_decisions(visit):
    path = write("my words.json", json.dumps(WORDS))
    page = audit_page(visit, path)
    expect(page.locator("#card h3")).to_have_text("a hidden word")
    press(page, "k")
    expect(page.locator("#card")).to_contain_text("A slur cannot be kept")
    press(page, "d s")
    expect(page.locator("#card h3")).to_have_text("lynch")
    press(page, "k ArrowRight d k k Shift+D")  # JAMES is passed over
    expect(page.locator("#card")).to_contain_text("listed more than once")
    press(page, "d")
    page.reload()
    mend(page)
    assert json.loads(path.read_text()) == ["piano", "crwth", "james", "apple", "lynch"]
    left = answer("audit", path, "--overrides", "overrides.csv")["summary"]["faults"]
    assert left == {"proper-name": 1}


def test_a_whole_kind_is_one_step_and_earlier_decisions_are_carried(visit):
    path = write("words.txt", "\n".join(WORDS))
    write("old.csv", "word,verdict,reason\ncrwth,target,\n")
    page = audit_page(visit, path, "--overrides", "old.csv")
    page.get_by_role("button", name="Drop all unfamiliar").click()
    expect(page.locator("#tally")).to_contain_text("2 changes")
    press(page, "u")
    expect(page.locator("#tally")).to_contain_text("None yet")
    page.get_by_role("button", name="Keep all duplicate").click()
    mend(page)
    assert "crwth,target" in Path("overrides.csv").read_text()
    assert path.read_text().split() == WORDS
    fives("audit", path, "--overrides", "overrides.csv", "--fail-on", "duplicate")


def test_a_live_game_keeps_its_days(visit):
    path = write("words.txt", "crwth\npiano\nvozhd\ngourd\n")
    page = audit_page(visit, path, "--start", datetime.date.today())
    expect(page.locator("#card")).to_contain_text("1 of 1")
    press(page, "d")
    mend(page)
    words = path.read_text().split()
    assert (words[:2], words[3:], words[2] == "vozhd") == (["crwth", "piano"], ["gourd"], False)


def test_decisions_belong_to_one_file(visit):
    for folder in ("one", "two"):
        Path(folder).mkdir()
        page = audit_page(visit, write(f"{folder}/words.txt", "piano\ncrwth\n"))
        expect(page.locator("#tally")).to_contain_text("None yet")
        press(page, "d")
    expect(audit_page(visit, "one/words.txt").locator("#tally")).to_contain_text("1 change")
    write("one/words.txt", "piano\ncrwth\ngourd\n")
    expect(audit_page(visit, "one/words.txt").locator("#tally")).to_contain_text("None yet")


def test_changes_stored_in_format_1_are_taken_over(visit):
    steps = [
        {
            "word": "crwth",
            "hidden": False,
            "change": {"verdict": "target", "reason": "", "note": "ours"},
        }
    ]
    page = audit_page(visit, write("words.txt", "piano\ncrwth\n"))
    stored = json.dumps({"format": 1, "steps": steps})
    page.evaluate("stored => localStorage.setItem('fives-review-7d5b8685ca7c4de3', stored)", stored)
    page.reload()
    expect(page.locator("#made")).to_contain_text("crwth: kept; a target. Note: ours")
