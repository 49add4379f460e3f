from pathlib import Path

import pytest

from fives.common.errors import InputError
from fives.formats import text as textfile
from fives.formats.items import Choice
from support import read_words, write

WORDS = ["spine", "crwth", "false", "naive", "texas"]
LINES = "spine\ncrwth\nfalse\nnaïve\ntexas\n"
TABLE = "".join(f"{n},{word},{n}.5\n" for n, word in enumerate(WORDS))
SAVED = {
    "bom and crlf": ("\ufeff" + LINES.replace("\n", "\r\n")),
    "cr": LINES.replace("\n", "\r"),
    "utf-16": LINES.encode("utf-16"),
    "utf-16 without a mark": LINES.encode("utf-16-be"),
    "windows-1252": LINES.encode("cp1252"),
    "two files joined": b"spine\ncrwth\nfalse\nna\xc3\xafve\nt\xe9xas\n",
    "typed": "# ok, Friday\n\n  SPINE \nCrwth\t\nFALSE # sic\nnai\u0308ve\ntexas\xa0\nspine\n",
    "quoted": "".join(f'"{word}"\n' for word in WORDS),
    "source code": "".join(f"  '{word}',\n" for word in WORDS),
    "numbered": "".join(f"{n}. {word}\n" for n, word in enumerate(WORDS)),
    "commas": ", ".join(WORDS),
    "spaces": " ".join(WORDS),
    "wrapped": "spine crwth false\nnaive texas\n",
    "json": '["spine", "crwth", false, "naïve", "texas"]',
    "json objects": str([{"id": 1, "word": word} for word in WORDS]).replace("'", '"'),
    "json named": '{"words": ["spine", "crwth", "false", "naive", "texas"]}',
    "scored": "".join(f"{word.upper()};50\n" for word in WORDS),
    "counted": "".join(f"{word} 50\n" for word in WORDS),
    "headless table": TABLE,
    "header": "#,Word,Score\n" + TABLE,
    "unknown header": "nr,mot,points\n" + TABLE,
    "title and gaps": "Our list;;\n;;\nNo.;Word;Score\n" + TABLE.replace(",", ";") + ";;\n",
    "one-word title": "Friday\n\nid,word,score\n" + TABLE,
    "tsv": ("id,word,score\n" + TABLE).replace(",", "\t"),
    "declared separator": "sep=;\nid;word;score\n" + TABLE.replace(",", ";"),
    "two header rows": "About,,Figures\nid,word,score\n" + TABLE,
    "two unknown header rows": "Details,Figures\nword,plays\n" + "".join(f"{w},1\n" for w in WORDS),
    "subtotals": "".join(f"{w},1\n" for w in WORDS) + "Subtotal,5\nTotal,5\n",
    "fenced json": '```json\n// ours\n["spine", "crwth", "false", "naive", "texas"]\n```\n',
    "lone header": "word\n" + LINES,
    "lone header of the same length": "Words\n" + LINES,
}


@pytest.mark.parametrize("how", SAVED)
def test_a_list_reads_the_same_however_it_was_saved(how):
    assert read_words(write("list", SAVED[how])).words == WORDS


@pytest.mark.parametrize(
    "words", ["words spine crwth", "guess entry score", "word null nan1 true", "null nan false"]
)
@pytest.mark.parametrize("line", ["{}\n", "{};50\n"])
def test_a_first_word_is_not_taken_for_a_header(words, line):
    assert (
        read_words(write("list", "".join(map(line.format, words.split())))).words == words.split()
    )


def test_what_is_skipped_is_counted():
    note = read_words(write("list", SAVED["typed"])).notes()
    assert note == ["list: skipped 1 comment, 1 blank line, 1 duplicate."]
    note = read_words(write("list", SAVED["title and gaps"])).notes()
    assert note == ["list: skipped 2 empty rows, 1 title line, 1 header."]


def test_an_ambiguous_column_is_named_and_can_be_settled():
    path = write("list", "answer,guess\nspine,pines\ngourd,black\n")
    with pytest.raises(InputError, match=r"answer, guess.*--column"):
        read_words(path)
    assert (
        read_words(path, Choice("Guess")).words
        == read_words(path, Choice("2")).words
        == ["pines", "black"]
    )
    with pytest.raises(InputError, match="no column clue"):
        read_words(path, Choice("clue"))


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \n", "is empty"),
        (b"id,word,score\n", "holds no words"),
        (b"# nothing\n", "holds no words"),
        (b"PK\x03\x04abc", "not a text file"),
        (bytes(range(256)), "not a text file"),
        (b'["spine", ["x"', "starts as JSON"),
        (b"<w>a</w>\n<w>b</w>", "not valid XML"),
        (b"$1\n%2\n", "no format that Fives knows"),
        (b"\x1f\x8b\x08abc", "damaged .gz"),
        (b"\xff\xfea\x00b", "cut off"),
        (b"1,2\n3,4\n", "no column of words"),
    ],
)
def test_refusals(content, fault):
    with pytest.raises(InputError, match=fault):
        read_words(write("list", content))


def test_folders_absent_files_and_huge_files_are_refused(monkeypatch):
    monkeypatch.setattr(textfile, "MAX_BYTES", 10)
    for path, fault in (
        (Path(), "folder"),
        (Path("no"), "Cannot read"),
        (write("big", LINES), "limit"),
    ):
        with pytest.raises(InputError, match=fault):
            read_words(path)
