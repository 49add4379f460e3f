from pathlib import Path

from support import answer, fives, write

LIST = "spine\nSPINE\ncrwth\njames\ndarky\nwhore\nhands\n"


def test_faults_come_worst_first():
    out = fives("audit", write("list", LIST)).stdout
    places = [
        out.index(f"\n{kind} ")
        for kind in "slur sensitive proper-name unfamiliar duplicate missing".split()
    ]
    assert places == sorted(places)


def test_an_audit_agrees_with_the_build(lists):
    report = answer("audit", lists.path / "targets.txt", "--fail-on", "any")
    assert (report["summary"]["faults"], report["summary"]["missing"]) == ({}, [])
    ruled = answer("audit", lists.path / "guesses.txt", "--length", "5")["words"]
    assert [word["reason"] for word in ruled] == [
        lists.lookup(word).reason for word in lists.guesses
    ]


def test_cleaning_and_failing():
    path = write("list", LIST)
    fives("audit", path, "--clean", "out", "--no-plurals", "--fail-on", "slang")
    assert Path("out").read_text() == "spine\n"
    done = fives(
        "audit", path, "--as", "guesses", "--clean", "out", "--fail-on", "slur,sensitive", code=1
    )
    assert "the list has slur." in done.stderr
    assert Path("out").read_text().split() == ["spine", "crwth", "whore", "hands"]
    assert "being audited" in fives("audit", path, "--clean", path, code=2).stderr
    assert "Choose from" in fives("audit", path, "--fail-on", "names", code=2).stderr


def test_words_of_other_shapes_get_a_real_verdict_and_advice():
    path = write("list", "banana\nletter\nlondon\nplanet\nxqzvkj\n")
    report = answer("audit", path)
    assert report["summary"]["suggested_options"] == "--length 6 --allow-repeats"
    assert [word["shape_aside"]["reason"] for word in report["words"]][1:3] == [None, "proper-name"]
    mixed = answer("audit", write("list", "ox\nextraordinary\nmotherfucker\nmph\n"), "--any-length")
    assert [word["reason"] for word in mixed["words"]] == [None, None, "sensitive", "abbreviation"]


def test_text_from_a_file_stays_text():
    path = write("list", "spine\ngourd\n[bold]x[/]\n\x1b[2Jx\n=1+1\nblack\n")
    out = fives("audit", path, "--csv", "out.csv").stdout
    assert "[bold]x[/] \\x1b[2jx =1+1" in out
    assert "\n'=1+1,rejected,not-letters" in Path("out.csv").read_text()
