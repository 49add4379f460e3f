"""Spanish, Dutch and French, as a maker meets them."""

import pytest
from playwright.sync_api import expect

import fives as api
from support import answer, fives, write

WORDS = {
    "es": "árbol señor queso mundo cañón libro perro jabón",
    "nl": "fiets ijzer tafel ruïne vogel zomer kleur schip",
    "fr": "école cœur fleur chien avion pomme hiver jeudi",
}
NAMES = {"es": "Spanish", "nl": "Dutch", "fr": "French"}


def lines(text):
    return "".join(f"{word}\n" for word in text.split())


@pytest.mark.parametrize("code", WORDS)
def test_its_release_is_sound_and_its_strategies_replay(code):
    assert "4 strategies replayed" in fives("verify", "--language", code).stdout
    lists = api.load(language=code)
    assert (lists.language, lists.version) == (code, "1.0.0")
    assert lists.lookup(WORDS[code].split()[2]).status == "target"


@pytest.mark.parametrize("code", WORDS)
def test_an_audit_without_the_flag_suggests_it(code):
    path = write("words.txt", lines(WORDS[code]))
    told = fives("audit", path, "--rules", "wordle").stderr
    assert f"It looks like {NAMES[code]}: give --language {code}" in told
    judged = fives("audit", path, "--rules", "wordle", "--language", code)
    assert "8 sound" in judged.stdout
    assert "look like" not in judged.stderr


def swapped_in(name, text, code):
    """Enough faults are swapped that some of the new words have an accent."""
    path = write(name, text)
    fives("audit", path, "--rules", "wordle", "--language", code, "--swap", "--fix")
    return [word for word in path.read_text("utf-8").split() if word not in text.split()]


def test_a_mend_keeps_the_files_own_way_with_accents():
    faults = " ".join(api.load(language="fr").guesses[:60])
    accented = swapped_in("a.txt", lines(f"{WORDS['fr']} {faults}"), "fr")
    plain = swapped_in("b.txt", lines(f"ecole coeur fleur {faults}").upper(), "fr")
    assert not "".join(accented).isascii()
    assert len(plain) > 30
    assert "".join(plain).isascii()
    assert "".join(plain).isupper()


def test_n_with_a_tilde_is_a_letter_of_its_own():
    path = write("words.txt", lines("caña cana papá papa"))
    fives("audit", path, "--language", "es", "--length", 4, "--allow-repeats", "--fix")
    assert path.read_text("utf-8").split()[:2] == ["caña", "cana"]


@pytest.mark.parametrize(
    ("code", "typed", "spelled"), [("es", "JABON", "jabón"), ("fr", "cœur", "cœur")]
)
def test_a_game_takes_either_spelling_and_ends_with_the_true_one(code, typed, spelled):
    command = fives("challenge", spelled, "--language", code, "--rules", "wordle").stdout.split()
    assert f"Spelled: {spelled}" in fives(*command[1:], typed=f"{typed}\n").stdout
    assert answer("stats", "--language", code)["outcomes"]["won"] == 1


def test_it_is_solved_listed_and_scheduled():
    solved = answer("solve", "señor=ggg..", "--rules", "wordle", "--language", "es")
    assert "señal" in solved["candidates"]
    for_children = fives(
        "list", "targets", "--language", "nl", "--age", 6, "--concrete", "--pos", "noun"
    ).stdout.split()
    assert "fiets" in for_children
    assert "psalm" not in for_children
    fives("schedule", "--language", "fr", "--days", 7, "--out", "week.json")
    week = fives("audit", "week.json", "--language", "fr")
    assert "7 sound" in week.stdout


def test_its_report_finds_a_word_by_its_true_spelling(visit):
    fives("report", "--language", "fr", "--out", "report.html")
    page = visit("report.html")
    page.fill("#search", "Cœur")
    expect(page.locator("#answer")).to_contain_text("COEUR is a target")


def test_a_language_that_fives_lacks_is_named():
    assert "Choose from en, es, fr, nl" in fives("word", "haus", "--language", "de", code=2).stderr


def test_clues_are_refused_where_there_are_no_meanings():
    told = fives("list", "targets", "--language", "es", "--clues", code=2).stderr
    assert "no meanings in Spanish" in told
