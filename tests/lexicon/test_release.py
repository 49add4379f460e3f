import json

import pytest
from frictionless import validate

from fives import FivesError, load
from fives.common.files import sha256
from fives.lexicon import locate
from fives.lexicon.diff import changes
from fives.lexicon.locate import version_order
from fives.lexicon.query import near_spellings
from fives.lexicon.verify import release_faults
from fives.lexicon.wordlist import WordList
from fives.upstream.meaning import installed_meaning
from support import write


def rewrite(folder, edit):
    path = folder / "datapackage.json"
    manifest = json.loads(path.read_text("utf-8"))
    edit(manifest)
    path.write_text(json.dumps(manifest))


def test_the_release_is_sound_and_a_valid_data_package(lists, copy):
    assert release_faults(locate.load()) == []
    assert validate("copy/datapackage.json").valid
    (copy / "words.csv").write_text("word\nspine\n")
    assert not validate("copy/datapackage.json").valid


def test_a_new_release_states_its_line_ends(six):
    resources = json.loads((six / "datapackage.json").read_text("utf-8"))["resources"]
    assert {one["dialect"]["lineTerminator"] for one in resources if "dialect" in one} == {"\n"}


def test_damage_is_named(copy):
    (copy / "words.csv").write_text("word\n")
    with pytest.raises(FivesError, match=r"words\.csv does not match its checksum"):
        load(copy).lookup("spine")
    (copy / "targets.txt").unlink()
    with pytest.raises(FivesError, match=r"targets\.txt cannot be read"):
        _ = load(copy).targets
    (copy / "datapackage.json").write_text("[")
    with pytest.raises(FivesError, match=r"datapackage\.json cannot be read"):
        load(copy)


def test_a_newer_format_asks_for_an_upgrade(copy):
    rewrite(copy, lambda manifest: manifest["fives"].update(format=99))
    with pytest.raises(FivesError, match=r"format 99.*Upgrade"):
        load(copy)


@pytest.mark.parametrize(
    ("name", "old", "new", "fault"),
    [
        ("targets.txt", "piano\n", "piano\npiano\n", "targets.txt is out of order or repeats"),
        ("guesses.txt", "crwth\n", "crwth\naahed\n", "guesses.txt is out of order"),
        ("common.txt", "garden\n", "garden\ngarden\n", "common.txt is out of order"),
        ("targets.txt", "piano\n", "", "targets.txt has another count"),
        ("guesses.txt", "crwth\n", "", "guesses.txt has another count"),
        ("common.txt", "garden\n", "", "common.txt has another count"),
        ("guesses.txt", "crwth\n", "crwtt\n", "has words of the wrong shape: crwtt"),
        ("targets.txt", "piano\n", "pianx\n", "has words that are not guesses: pianx"),
        ("words.csv", "\ncrwth,", "\ncrwtz,", "words.csv disagrees with guesses.txt: crwth"),
        ("targets.txt", "piano\n", "", "words.csv disagrees with targets.txt: piano"),
        ("words.csv", "\ncrwth,guess,0", "\ncrwth,guess,1", "impossible verdicts: crwth"),
        ("words.csv", "\ncrwth,guess,0", "\ncrwth,guess,x", "impossible verdicts: crwth"),
        ("words.csv", ",obscure,", ",hidden,", "impossible verdicts"),
        ("words.csv", ",unfamiliar,", ",slur,", "impossible verdicts"),
        ("words.csv", ",unfamiliar,", ",odd,", "impossible verdicts"),
        ("words.csv", "word,status", "word,state", "is not a table of"),
        ("rejected.csv", "\njames,", "\npiano,", "has accepted words: piano"),
        ("rejected.csv", "\njames,proper-name", "\njames,odd", "has unknown reasons: james"),
        ("common.txt", "garden\n", "lynch\n", "has offensive words: lynch"),
        ("anagrams.json", '"crwth"', '"piano"', "anagrams.json disagrees with guesses.txt"),
        ("anagrams.json", "{", "[", "anagrams.json disagrees with guesses.txt"),
    ],
)
def test_verify_sees_past_matching_checksums(copy, name, old, new, fault):
    content = (copy / name).read_text().replace(old, new, 1).encode()
    (copy / name).write_bytes(content)

    def mend_checksum(manifest):
        (resource,) = (r for r in manifest["resources"] if r["path"] == name)
        resource["hash"] = f"sha256:{sha256(content)}"

    rewrite(copy, mend_checksum)
    assert fault in "\n".join(release_faults(locate.load(copy)))


def test_verify_wants_every_file(copy):
    rewrite(copy, lambda manifest: manifest["resources"].pop())
    (copy / "uncommon.txt").write_text("changed")
    found = "\n".join(release_faults(locate.load(copy)))
    assert "does not describe a file NOTICE" in found
    assert "uncommon.txt does not match" in found


def test_lists_can_come_from_the_environment(edited, monkeypatch):
    monkeypatch.setenv("FIVES_LISTS", str(edited))
    assert load().lookup("piano").reason == "blocked"
    assert load("1.0.0").lookup("piano").status == "target"


def test_versions_order_by_number():
    versions = ["1.2.0", "1.10.0-rc1", "1.10.0", "2.0.0"]
    assert sorted([versions[n] for n in (2, 3, 1, 0)], key=version_order) == versions


def test_changes_are_grouped_by_reason(lists, edited):
    assert changes(locate.load(), locate.load(edited)) == [
        ("removed", "target", "rejected", "blocked", ["piano"]),
        ("moved", "guess", "target", "unfamiliar", ["crwth"]),
    ]


def test_suggestions_are_near_and_never_offensive(lists):
    assert near_spellings(WordList(locate.load()), "spien")[0] == "spine"
    assert "whore" not in near_spellings(WordList(locate.load()), "whorx")
    assert "darky" not in near_spellings(WordList(locate.load()), "darkx")


def test_meaning_is_read_from_wordnet_when_it_is_there(tmp_path, monkeypatch):
    monkeypatch.setenv("WNSEARCHDIR", str(tmp_path))
    assert installed_meaning("smith") is None
    for part in ("verb", "adj", "adv"):
        write(f"index.{part}", "\n")
    name = "00000000 18 n 01 Smith 0 000 | a surname\n"
    write("data.noun", name + '00000041 18 n 01 smith 0 000 | a metalworker; "an example"\n')
    write("index.noun", f"\nsmith n 2 0 2 0 00000000 {len(name):08}\n")
    assert installed_meaning("smith") == "a metalworker"
