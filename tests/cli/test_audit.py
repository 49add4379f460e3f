import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from support import COMMAND, ROOT, answer, fives, write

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
        "audit", path, "--as", "guesses", "--clean", "out", "--fail-on", "slur,slang", code=1
    )
    assert "the list has slur." in done.stderr
    assert Path("out").read_text().split() == ["spine", "crwth", "whore", "hands"]
    assert "is an input" in fives("audit", path, "--clean", path, code=2).stderr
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
    assert "list:3  [bold]x[/]\n  list:4  \\x1b[2jx\n" in out
    assert "\n'=1+1,rejected,not-letters" in Path("out.csv").read_text()


@pytest.mark.parametrize(
    ("entry", "options"),
    [
        ("lynch", "--as guesses --fail-on sensitive"),
        ("crwth", "--as guesses --fail-on unfamiliar"),
        ("darky", "--fail-on sensitive"),
        ("darkey", "--fail-on slur"),
        ("old darky song", "--any-length --fail-on slur"),
        ("dar-key", "--as guesses --fail-on slur"),
        ("new london", "--fail-on proper-name"),
        ("fuckzz", "--fail-on sensitive"),
        ("faecal", "--fail-on regional"),
        ("banana", "--fail-on repeated-letter"),
    ],
)
def test_a_kind_fails_the_gate_wherever_it_holds(entry, options):
    done = fives("audit", write("list", f"piano\ngourd\n{entry}\n"), *options.split(), code=1)
    assert f"list:3  {entry}" in done.stdout
    fives("audit", write("list", "piano\ngourd\nwaltz\n"), *options.split())


def test_the_gate_searches_what_it_did_not_take_for_words():
    module = write("a.js", "export const A = ['piano', 'gourd']\nA.push('darky')\n")
    assert "a.js:2 has slur" in fives("audit", module, "--fail-on", "slur", code=1).stderr


def test_the_gate_fails_even_if_nobody_reads_on():
    command = [*COMMAND, "audit", write("list", LIST), "--fail-on", "sensitive"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as run:
        run.stdout.close()
    assert run.returncode == 1


def test_a_party_game_loses_its_slurs_and_keeps_its_names():
    party = write("party.json", '["Africa", "ice cream", "darky", "darky song", "Africa"]')
    fives("audit", party, "--drop", "slur", "--clean", "out.py")
    assert Path("out.py").read_text() == 'WORDS = [\n    "africa",\n    "ice cream",\n]\n'
    done = fives("audit", party, "--drop", "slur", "--fix", "--fail-on", "slur")
    assert party.read_text() == '["Africa", "ice cream", "Africa"]'
    assert "party.json:1  darky song" in done.stdout
    assert "by position" in done.stderr
    assert "Give one of those" in fives("audit", party, "--drop", "slur", code=2).stderr


def test_fixing_takes_out_every_fault_but_will_not_gut_a_list(lists):
    removed = answer("audit", write("list", LIST), "--fix")["summary"]["removed"]
    assert [entry["line"] for entry in removed] == [2, 3, 4, 5, 6]
    assert Path("list").read_text() == "spine\nhands\n"
    wordle = "\n".join(word for word in lists.common[:2000] if len(word) == 5)
    assert "--allow-repeats" in fives("audit", write("list", wordle), "--fix", code=2).stderr
    assert "would be left" in fives("audit", write("one", "darky"), "--fix", code=2).stderr


def test_a_list_in_another_language_is_said_to_be():
    spanish = write(
        "es", "\n".join("cañón canon sueño árbol mujer perro cielo fuego noche".split())
    )
    done = fives("audit", spanish, "--any-length")
    assert "does not look like English" in done.stderr
    assert "duplicate" not in done.stdout + done.stderr
    for option in ("--fix", "--fail-on=slur"):
        assert "not look like English" in fives("audit", spanish, option, code=2).stderr


def test_all_shows_every_fault_and_missing_keeps_to_the_lists_lengths(lists):
    obscure = [word for word in lists.guesses if lists.lookup(word).reason == "unfamiliar"][:50]
    out = fives("audit", write("list", "\n".join(obscure)), "--any-length", "--all").stdout
    assert f"list:50  {obscure[-1]}" in out
    assert len(out.splitlines()) < 70
    assert set(map(len, answer("audit", "list", "--any-length")["summary"]["missing"])) == {5}


def test_the_hook_under_real_pre_commit(tmp_path):
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    hook |= {"language": "system", "entry": shlex.join([*COMMAND, "audit"])}  # installs nothing
    write(
        ".pre-commit-config.yaml", yaml.safe_dump({"repos": [{"repo": "local", "hooks": [hook]}]})
    )
    lists = "word_list.txt words/en.txt words/validGuesses.ts Words.py five-letter-words.json"
    others = "passwords.py checkWords.ts passwords.txt keywords.json words/index.ts swords.csv"
    Path("words").mkdir()
    for name in f"{lists} {others}".split():
        write(name, "A = ['piano', 'darkey']" if name[-2:] in ("py", "ts") else "piano\ndarkey\n")
    subprocess.run("git init -q && git add .", shell=True, check=True)
    command = [sys.executable, "-m", "pre_commit", "run", "--all-files"]
    env = os.environ | {"PRE_COMMIT_HOME": str(tmp_path / "home")}
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    assert done.returncode == 1
    assert set(re.findall(r"has slur, sensitive\. \((.*)\)", done.stdout)) == set(lists.split())


def test_a_phrase_goes_only_for_offence():
    phrases = "ice cream\nyo-yo\nAC/DC\nnew york\npiano\n"
    path = write("a.txt", f"{phrases}lynch mob\nl33t\n")
    fives("audit", path, "--any-length", "--fix", "--fail-on", "any")
    assert path.read_text() == phrases


@pytest.mark.parametrize("format", ["array", "js", "ts", "py"])
def test_an_exported_list_is_a_module_with_its_credit(lists, format):
    module = fives("list", "targets", "--format", format).stdout
    assert ("CC BY-SA 4.0" in module) == (format != "array")
    words = answer("audit", write(f"a.{format}", module))["words"]
    assert tuple(word["word"] for word in words) == lists.targets


def test_a_module_or_a_dictionary_blocks_its_words():
    module = write("a.js", 'export const WORDS = ["piano", "ice cream"];')
    done = fives(
        "build", "--block", module, "--block", write("a.dic", "1\ngourd/S\n"), "--out", "m"
    )
    assert "change nothing: ice cream" in done.stderr
    assert {word["reason"] for word in answer("word", "piano", "gourd", "--lists", "m")} == {
        "blocked"
    }
