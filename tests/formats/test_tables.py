"""Which column holds the words, and what goes when one of them is removed."""

import pytest

from fives.common.errors import InputError
from fives.formats.items import Choice
from fives.lexicon.ratings import read_ratings
from support import ENGLISH, read, read_words, without, write


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.txt", "1. piano, noun\n2. crane, noun\n3. lynch, noun\n"),
        ("a.csv", "ice cream,food\nhot dog,food\nfire truck,vehicle\n"),
        ("a.txt", "word, game, play\nfish, lynch, tree\nlamp, door, milk\n"),
        ("a.md", "- crane, piano\n- table, house\n"),
    ],
)
def test_columns_that_could_each_be_meant_are_named(name, source):
    with pytest.raises(InputError, match=r"1 \(.*2 \(.*--column"):
        read(name, source)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("phrase,category\nice cream,food\nhot dog,food\n", ["ice cream", "hot dog"]),
        ("thing,category\nice cream,food\nhot dog,food\n", ["ice cream", "hot dog"]),
        ("word,taboo1\npiano,keys\ncrane,bird\n", ["piano", "crane"]),
        ("piano,It has keys\ncrane,A tall bird\n", ["piano", "crane"]),
        ("word,rhyme\ncat,hat\ndog,log\n", ["cat", "dog"]),
        ("PIANO a thing, with keys [n -S]\nCRANE to stretch, as a neck [v]\n", ["piano", "crane"]),
        ("id,word\n#1,piano\n#2,crane\n", ["piano", "crane"]),
        ("piano: keys, pedals\ncrane: a bird\n", ["piano", "crane"]),
    ],
)
def test_a_column_is_chosen_on_evidence(source, words):
    assert read("a.csv", source).words == words


def test_no_column_shifts():
    table = "animals,foods,tools\nhorse,bread,spade\ntiger,lynch,knife\nsheep,lemon,drill\n"
    assert without(read("a.csv", table), {"lynch"}).decode() == table.replace("lynch", "")
    with pytest.raises(InputError, match="another column has words too"):
        without(read("a.csv", table, column="foods"), {"lynch"})


def test_a_bullet_goes_whole_and_prose_stays():
    page = "# Ours\n\nWe never lynch.\n\n- piano\n- lynch\n  since May\n- crane\n\n# Help\n\n"
    page += "- Send us your own words, and lynch nobody.\n"
    assert without(read("a.md", page), {"lynch"}).decode() == page.replace(
        "- lynch\n  since May\n", ""
    )


def test_sayings_are_not_split_into_words():
    sayings = "a stitch in time saves nine\nthe early bird gets the worm\n"
    assert read("a.txt", sayings).words == sayings.splitlines()


@pytest.mark.parametrize(
    ("name", "source", "positions"),
    [
        ("a.txt", "año\nano\nAÑO\nan\u0303o\n", [2, 3]),
        ("a.txt", "piano\ncrane\nhouse\n❤\n❤️\n", []),
        ("a.dic", "3\nhouse/M po:noun\nhouse/DG po:verb\nhouse/M po:noun\n", [2]),
        ("a.json", '{"answers": ["piano"], "allowed": ["piano", "crwth", "crwth"]}', [3]),
    ],
)
def test_only_what_is_written_alike_in_one_list_is_a_duplicate(name, source, positions):
    assert read(name, source, key="*").duplicates == positions


def test_an_encoding_can_be_named():
    path = write("a.txt", "naïve\nlynch\n".encode("mac_roman"))
    file = read_words(path, Choice(encoding="mac_roman"))
    assert (file.words[0], without(file, {"lynch"})) == ("naive", "naïve\n".encode("mac_roman"))
    for encoding, fault in (
        ("utf-8", "is not all utf-8"),
        ("nope", "no encoding"),
        ("hex", "no encoding"),
    ):
        with pytest.raises(InputError, match=fault):
            read_words(path, Choice(encoding=encoding))


@pytest.mark.parametrize(
    "table",
    [
        'note,Word,Pknown\n"two\nlines",piano,0.5\n"#2\nmore",crane,0.4\n',
        'Word,Pknown,note\npiano,0.5,"well known,\nsays one, two, three"\ncrane,0.4,\n',
        'Word,"Pknown\n(share)"\npiano,0.5\ncrane,0.4\n',
        'Word;Pknown;note\r\npiano;0,5;"two\r\nlines"\r\n"crane\r\n";0,4;\r\n',
    ],
)
def test_a_cell_of_two_lines_is_one_cell(table):
    assert read_ratings(write("a.csv", table), ENGLISH) == {"piano": 0.5, "crane": 0.4}
