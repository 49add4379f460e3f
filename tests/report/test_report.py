"""Reading the page."""

import json
import re
import shutil
from itertools import chain, combinations, product
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support import fives, write


def report(*arguments):
    fives("report", "--out", "report.html", *arguments)
    return "report.html"


def words(page):
    return page.locator("#rows th").all_inner_texts()


def test_the_page_on_a_phone_and_by_keyboard(visit, standard_page, lists):
    page = visit(standard_page)
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    expect(page.locator(".lead")).to_contain_text(f"{len(lists.targets):,}")
    histogram = page.locator(".chart svg").nth(2).text_content()
    assert all(label in histogram for label in ("Familiarity", "Words", "cut short: "))
    for key in ("Tab", "Enter", "Tab"):
        page.keyboard.press(key)
    page.keyboard.type("HENRY")
    expect(page.locator("#rows tr")).to_contain_text("A guess only: it is a real word, but known")


def test_any_word_gets_the_verdict_of_the_command(visit, standard_page):
    page = visit(standard_page)
    page.check("#reveal")
    asked = "xqzvk apple qualm henry garden ox Naïve rollicking xfuuuckx niggerzz constructor a-b"
    for word in [*asked.split(), "counterrevolutionary", "mississippi"]:
        said = fives("word", word).stdout.split("\n  ")[0]
        said = re.sub(r" \([a-z-]+\)\.", ".", " ".join(said.split()))
        page.fill("#search", word)
        expect(page.locator("#answer")).to_contain_text(said.replace("Fives", "these lists"))


@pytest.mark.parametrize("version", ["1.0.0", "1.1.0"])
def test_offensive_words_are_hidden_whatever_their_reason(visit, version):
    page = visit(report("--lists", version))
    for word in ("fucka", "nigar", "darky"):
        page.fill("#search", word)
        expect(page.locator("#count")).to_have_text("No row matches. 1 hidden as offensive.")
        expect(page.locator("#answer")).to_contain_text("That word is")
        assert word not in page.inner_text("body").lower()
    page.check("#reveal")
    assert words(page) == ["darky"]


def test_sorting_and_filters(visit, standard_page, lists):
    page = visit(standard_page)
    page.select_option("#status", "target")
    page.get_by_role("button", name="Familiarity").click()
    least = sorted(lists.targets, key=lambda word: lists.lookup(word).familiarity)
    assert words(page) == least[:15]
    page.select_option("#override", "override")
    assert sorted(words(page)) == ["flyer"]
    page.select_option("#override", "rules")
    page.select_option("#status", "")
    for control, value in (("reason", "name-like"), ("tag", "plural"), ("tier", "uncommon")):
        page.select_option(f"#{control}", value)
    entries = list(map(lists.lookup, words(page)))
    assert {(e.reason, e.tier, "plural" in e.tags) for e in entries} == {
        ("name-like", "uncommon", True)
    }


def test_coming_back_finds_the_controls_and_the_table_agreed(visit, standard_page):
    page = visit(standard_page)
    page.fill("#search", "qual")
    page.select_option("#status", "target")
    before = words(page)
    visit(write("other.html", "<p>Elsewhere")).go_back()
    expect(page.locator("#search")).to_have_value("qual")
    assert words(page) == before == ["equal", "qualm"]


def test_lists_drawn_by_rank(visit):
    fives("build", "--dialect", "gb", "--targets", 1000, "--out", "gb")
    page = visit(report("--lists", "gb"))
    text = page.inner_text("main")
    assert "British spellings" in text
    assert "the 1,000 most familiar" in text
    line = float(re.search(r"line at ([\d.]+)", page.text_content("main"))[1])
    page.select_option("#sort", "near")
    page.select_option("#override", "rules")
    page.click("#more")
    rows = page.locator("#rows tr").all_inner_texts()
    for row in rows:
        familiarity = float(re.search(r"0\.\d{4}", row)[0])
        if "A target" in row:
            assert familiarity >= line
        else:
            assert "outside the top 1,000" in row
            assert familiarity < line or "ties with" in row
    assert {"A target" in row for row in rows} == {True, False}
    titles = page.locator("#changes summary").all_inner_texts()
    assert titles[0].startswith("New targets")
    assert titles[-1].startswith("Still guesses only")
    total = int(re.search(r"([\d,]+) verdicts changed", text)[1].replace(",", ""))
    assert len(" ".join(page.locator("#changes .words").all_text_contents()).split()) == total


def test_six_letter_lists_page_by_keyboard_and_are_compared_with_nothing(visit, six):
    page = visit(report("--lists", six))
    expect(page.locator("#changes")).to_contain_text("nothing to compare")
    page.focus("#more")
    for _ in range(5):
        page.keyboard.press("Enter")
    expect(page.locator("#more")).to_be_focused()
    assert len(words(page)) == 515
    page.fill("#search", "zy")
    page.select_option("#status", "guess")
    page.press("#more", "Enter")
    expect(page.locator("#rows tr").nth(15)).to_be_focused()  # the button has gone


def test_text_stays_text(visit, edited):
    mine = shutil.copytree(edited, Path("mine")) / "datapackage.json"
    manifest = json.loads(mine.read_text("utf-8"))
    manifest["version"] = manifest["sources"][0]["title"] = "2.0.0<script>throw 1</script>"
    mine.write_text(json.dumps(manifest))
    page = visit(report("--lists", "mine"))
    expect(page.locator("h1")).to_contain_text("<script>")
    page.get_by_text("New targets that were guesses only: 1").click()
    expect(page.locator("#changes .words", has_text="crwth")).to_be_visible()


def test_anyones_list_has_its_faults_first(visit):
    hostile = "</script><img src=x onerror=alert(1)>"
    listed = [
        "piano",
        "crwth",
        "gourd",
        "gourd",
        "apple",
        hostile,
        "james",
        "darky",
        "kikes",
        "f.u.c.k fuck",
    ]
    fives("audit", write("<b>.json", json.dumps(listed, indent=0)), "--report", "audit.html")
    page = visit("audit.html")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    expect(page.locator("h1")).to_have_text("Fives audit <b>.json")
    assert words(page) == ["james", hostile, "apple", "crwth", "gourd", "piano"]
    expect(page.locator("#count")).to_contain_text("3 hidden as offensive")
    expect(page.locator("section li", has_text="2: a slur")).to_be_visible()
    page.check("#reveal")
    assert words(page)[:3] == ["darky", "kikes", "f.u.c.k fuck"]  # whatever their shape
    page.select_option("#reason", "slur")
    assert words(page) == ["darky", "kikes"]
    page.select_option("#reason", "duplicate")
    expect(page.locator("#rows tr")).to_contain_text("Line 4, and in the list 2 times")


def test_a_report_is_for_one_list_and_never_takes_its_place():
    one, other = write("a.txt", "piano\n"), write("b.txt", "gourd\n")
    assert "one list" in fives("audit", one, other, "--report", "a.html", code=2).stderr
    fives("audit", one, "--report", one, code=2)
    assert one.read_text() == "piano\n"


def test_the_same_release_gives_the_same_page(standard_page):
    assert Path(report()).read_bytes() == standard_page.read_bytes()


def test_on_a_phone_the_answer_and_the_headings_are_in_view(visit, standard_page):
    page = visit(standard_page)
    page.click("#search")
    page.keyboard.type("qual")
    expect(page.locator("#answer")).to_be_in_viewport(ratio=1)
    page.fill("#search", "")
    page.locator("#rows tr").last.scroll_into_view_if_needed()
    expect(page.get_by_role("button", name="Verdict", exact=True)).to_be_in_viewport()
    assert page.evaluate(
        "[...document.querySelectorAll('.flag')].every(f => f.getClientRects().length < 2)"
    )


def test_no_label_of_a_chart_meets_another_or_a_bar(visit):
    fives("build", "--threshold", 0.2, "--out", "low")
    for chart in visit(report("--lists", "low")).locator(".chart svg").all():
        labels, bars = (
            [box for part in chart.locator(parts).all() if (box := part.bounding_box())]
            for parts in ("text", ".series rect")
        )
        assert labels
        for a, b in chain(combinations(labels, 2), product(labels, bars)):
            assert any(
                a[start] + a[size] <= b[start] + 1 or b[start] + b[size] <= a[start] + 1
                for start, size in (("x", "width"), ("y", "height"))
            )


def test_sorting_and_filtering_by_the_grades(visit, standard_page, lists):
    page, entries = visit(standard_page), list(map(lists.lookup, lists.targets))
    page.select_option("#status", "target")
    page.select_option("#sort", "-age")
    assert words(page) == [e.word for e in sorted(entries, key=lambda e: -e.age)][:15]
    page.select_option("#sort", "pleasantness")
    assert words(page) == [e.word for e in sorted(entries, key=lambda e: e.pleasantness)][:15]
    page.select_option("#sort", "word")
    wanted = {"age": "by 8", "concreteness": "concrete", "pleasantness": "neutral or better"}
    for control, label in (wanted | {"pos": "verb"}).items():
        page.select_option(f"#{control}", label=label)
    fit = [
        e.word
        for e in entries
        if e.age <= 8 and e.concreteness >= 4.3 and e.pleasantness >= 5 and "verb" in e.pos
    ]
    expect(page.locator("#count")).to_have_text(f"Showing 15 of {len(fit)}.")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    page.fill("#search", "kitten")
    expect(page.locator("#answer")).to_contain_text("Age 3, concreteness 5.0")
