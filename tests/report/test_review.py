"""Changing verdicts on the page, and taking them home."""

import csv
import shlex
from pathlib import Path

import pytest
from playwright.sync_api import expect

import fives as api
from support import fives, write

NOTE = '=HYPERLINK("x"), <i>café</i>'


def change(page, word, verdict, reason=None, note=None):
    page.fill("#search", word)
    page.locator("#answer").get_by_role("button", name=f"Change {word}").click()
    page.check(f"[name=verdict][value='{verdict}']")
    if reason:
        page.select_option("[name=reason]", reason)
    if note:
        page.fill("[name=note]", note)
    page.get_by_role("button", name="Save").click()


def download(page):
    with page.expect_download() as started:
        page.click("#download")
    assert started.value.suggested_filename == "overrides.csv"
    started.value.save_as("overrides.csv")
    lines = Path("overrides.csv").read_text("utf-8").splitlines()
    assert lines[0] == "# format: 1"
    return {row.pop("word"): tuple(row.values()) for row in csv.DictReader(lines[1:])}


def build(page):
    fives(*shlex.split(page.inner_text("#command"))[1:])
    return api.load("reviewed")


def test_change_download_build_and_see_the_verdict(visit):
    write(
        "mine.csv",
        'word,verdict,reason,note\nvozhd,target,,"ours, all ours"\nspine,guess,archaic,\n',
    )
    edits = "--overrides", "mine.csv", "--block", write("block.txt", "gourd")
    edits += "--add", write("add.txt", "waqfs\nbitch")
    fives("build", "--dialect", "gb", "--no-tag", "past", *edits, "--out", "mine")
    fives("report", "--lists", "mine", "--out", "report.html")
    page = visit("report.html")
    change(page, "crwth", "target", note=NOTE)
    change(page, "piano", "guess", "name-like")
    change(page, "waltz", "rejected", "proper-name")
    change(page, "xqzvk", "guess")
    change(page, "spine", "")
    page.reload()
    expect(page.locator("#made")).to_contain_text(NOTE)
    rows = download(page)
    assert rows["crwth"] == ("target", "", f"'{NOTE}")
    assert rows["vozhd"] == ("target", "", "ours, all ours")

    before, after = api.load("mine"), build(page)
    moved = {
        word: after.lookup(word).reason
        for word in {*before.guesses, *after.guesses}
        if after.lookup(word).reason != before.lookup(word).reason
    }
    wanted = {"piano": "name-like", "waltz": "proper-name", "xqzvk": "unfamiliar"}
    assert moved == wanted | {"crwth": None, "spine": None}

    fives("report", "--lists", "reviewed", "--out", "again.html")
    page = visit("again.html")
    page.select_option("#override", "override")
    page.fill("#search", "waltz")
    expect(page.locator("#rows tr")).to_contain_text("Rejected: it is a proper name.")
    assert download(page) == rows
    assert build(page).targets == after.targets


def test_the_quick_pass_by_keyboard(visit, standard_page, lists):
    page = visit(standard_page)
    page.get_by_role("link", name="Review the nearest").click()
    seen = []
    for key in ("g", "ArrowRight", "r", "r", "u"):
        seen.append(page.inner_text("#card h3"))
        page.keyboard.press(key)
    assert page.inner_text("#card h3") == seen[3]
    assert all(abs(lists.lookup(word).familiarity - 0.6) < 0.01 for word in seen)
    page.keyboard.press("n")
    page.keyboard.type("true grunt")  # whose letters are keys of the pass
    page.keyboard.press("Enter")
    assert page.inner_text("#card h3") == seen[4]
    rows = download(page)
    assert rows.keys() == {seen[0], seen[2], seen[3]}
    assert (rows[seen[0]][0], rows[seen[2]][0], rows[seen[3]][2]) == (
        "guess",
        "rejected",
        "true grunt",
    )


def test_undoing_survives_a_reload(visit, standard_page):
    page = visit(standard_page)
    change(page, "crwth", "target")
    change(page, "crwth", "rejected")
    page.get_by_role("button", name="Take back").click()
    assert download(page) == {}
    page.reload()
    for verdict in ("rejected", "target"):
        page.click("#undo")
        assert download(page)["crwth"][0] == verdict
    expect(page.locator("#rows tr")).to_contain_text("Your change: a target")


def test_a_slur_cannot_be_admitted(visit, standard_page):
    page = visit(standard_page)
    page.check("#reveal")
    for word in ("darky", "niggerzz"):
        page.fill("#search", word)
        expect(page.locator("#answer")).to_contain_text(f"{word.upper()} is")
        expect(page.locator("#answer")).to_contain_text("A slur cannot be admitted")
        expect(page.get_by_role("button", name=f"Change {word}")).to_have_count(0)


@pytest.mark.parametrize(
    "storage",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied') } })",
        """Storage.prototype.getItem = () => '{"format": 2}';
        Storage.prototype.setItem = () => console.log('written over')""",
    ],
    ids=["denied", "newer"],
)
def test_without_storage_the_page_says_so_and_still_works(visit, standard_page, storage):
    page = visit(standard_page, before=storage)
    change(page, "crwth", "target")
    expect(page.locator("#unsaved")).to_be_visible()
    assert download(page) == {"crwth": ("target", "", "")}


def test_the_pass_keeps_its_place_whatever_is_changed_elsewhere(visit, standard_page):
    page = visit(standard_page)
    page.focus("#pass")
    page.keyboard.press("ArrowRight")
    second = page.inner_text("#card h3")
    change(page, "crwth", "target")
    page.reload()
    assert page.inner_text("#card h3") == second


def test_a_change_that_the_shape_forbids_is_not_taken(visit, standard_page):
    page = visit(standard_page)
    page.fill("#search", "apple")
    expect(page.locator("#answer")).to_contain_text("No override changes a word's shape")
    expect(page.get_by_role("button", name="Change apple")).to_have_count(0)
    write("mine.csv", "word,verdict\napple,target\n")
    assert (
        "for their shape: apple" in fives("build", "--overrides", "mine.csv", "--out", "m").stderr
    )


def test_a_word_that_the_maker_rejected_is_not_hidden(visit, edited):
    fives("report", "--lists", edited, "--out", "report.html")
    page = visit("report.html")
    page.fill("#search", "piano")
    expect(page.locator("#answer")).to_contain_text("PIANO is rejected")
    expect(page.locator("#rows th")).to_have_text("piano")
