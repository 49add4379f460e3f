"""Every part of a file is read as a word, understood as structure, or reported."""

import gzip
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fives.common.errors import InputError
from fives.formats import text
from fives.formats.editing import Changes, edited
from fives.formats.records import read_records
from fives.formats.writing import as_named
from forms import FORMS
from support import read, without, write

WORDS = "piano lynch gourd crane waltz nymph fjord".split()
EVERY_FORM = pytest.mark.parametrize("name", FORMS)
WITH_DATA = (
    "counts.txt spaced-counts.txt scored.dict clues.csv table.tsv totals.csv table.md en.dic "
    "records.json pairs.json meanings.json senses.json dated.json lines.jsonl objects.mjs records.go "
    "calls.kt tables.toml records.yml cards.xml clues.txt clues.json"
).split()
SAVED = {
    "utf-8": str.encode,
    "windows": lambda source: ("\ufeff" + source.replace("\n", "\r\n")).encode(),
    "utf-16": lambda source: source.replace("\n", "\r\n").encode("utf-16"),
    "zipped": lambda source: gzip.compress(source.encode(), mtime=0),
}


@EVERY_FORM
@pytest.mark.parametrize("how", SAVED)
def test_a_form_is_read_whole_and_in_order(name, how):
    source = FORMS[name](WORDS)
    file = read(name, SAVED[how](source))
    assert file.words == WORDS
    (line,) = file.lines_of({"gourd"})["gourd"]
    assert "gourd" in source.splitlines()[line - 1]


@EVERY_FORM
def test_a_form_is_known_without_its_name(name):
    assert read("-", FORMS[name](WORDS)).words == WORDS


@EVERY_FORM
@settings(max_examples=25)
@given(st.sets(st.sampled_from(WORDS), min_size=1, max_size=4), st.sampled_from(list(SAVED)))
def test_a_mended_file_is_the_file_as_it_would_have_been_written(name, gone, how):
    save, kept = SAVED[how], [word for word in WORDS if word not in gone]
    mended = without(read(name, save(FORMS[name](WORDS))), gone)
    assert mended == save(FORMS[name](kept))


@EVERY_FORM
@pytest.mark.parametrize("how", ["utf-8", "windows"])
def test_a_swap_changes_only_the_word(name, how):
    file = read(name, SAVED[how](FORMS[name](WORDS)))
    (swapped,) = edited([(file.document, Changes({0: "plant", 3: "house"}, {}))])
    expected = FORMS[name](WORDS).replace("piano", "plant").replace("crane", "house")
    assert swapped.content == SAVED[how](expected)


@EVERY_FORM
@settings(max_examples=25)
@given(st.sets(st.integers(0, 7), min_size=1), st.sets(st.integers(0, 6), max_size=3))
def test_a_word_is_added_as_it_would_have_been_written_or_not_at_all(name, places, gone):
    added = {place: [f"plan{'tekbcdfg'[place]}"] for place in places}
    file = read(name, FORMS[name](WORDS))
    changes = [(file.document, Changes(dict.fromkeys(gone), added))]
    if name in WITH_DATA:
        with pytest.raises(InputError, match="other data"):
            edited(changes)
        return
    old = [[] if place in gone else [word] for place, word in enumerate(WORDS)] + [[]]
    words = [word for place, kept in enumerate(old) for word in added.get(place, []) + kept]
    assert edited(changes)[0].content.decode() == FORMS[name](words)


@settings(max_examples=1500)
@given(
    st.sampled_from(
        ["a.txt", "a.js", "a.py", "a.dic", "a.md", "a.yaml", "a.xml", "a.rs", "a.dart"]
    ),
    st.lists(
        st.sampled_from([*"\"'`,:;[]{}()|\\\n\r\t =/*#-.1é", "word", "piano", ".split", "..."])
    ),
    st.sampled_from([{}, {"column": "1"}, {"key": "*"}]),
)
def test_any_text_is_read_and_mended_or_refused(name, pieces, choice):
    try:
        file = read(name, "".join(pieces), **choice)
        mended = without(file, {file.words[0]})
    except InputError:
        return
    assert read(name, mended, **choice).words == file.words[1:]


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("a.py", 'A = ("piano", "lynch")', 'A = ("piano",)'),
        ("a.py", 'A = [\n  "PIANO", "LYNCH",  # ours\n]', 'A = [\n  "PIANO",  # ours\n]'),
        ("a.py", 'A = ("piano lynch "\n "gourd").split()', 'A = ("piano "\n "gourd").split()'),
        ("a.js", "a = [\n 'piano',\n 'lynch', // why\n]", "a = [\n 'piano',\n // why\n]"),
        ("a.js", "a = ['piano', 'lynch' /* x */, 'gourd']", "a = ['piano', /* x */ 'gourd']"),
        ("a.js", "a = ['piano'\n , 'lynch'\n , 'gourd']", "a = ['piano'\n , 'gourd']"),
        (
            "a.md",
            "- piano, **lynch**, crane\n- gourd, waltz, nymph\n",
            "- piano, crane\n- gourd, waltz, nymph\n",
        ),
        ("a.txt", "piano\nPiano\nlynch # why\ngourd", "piano\n# why\ngourd"),
        ("a.txt", b"caf\xe9\rlynch\rna\xc3\xafve\r", b"caf\xe9\rna\xc3\xafve\r"),
        ("a.txt", "piano, lynch, crane,\ngourd, waltz\n", "piano, crane,\ngourd, waltz\n"),
        ("a.csv", 'word,clue\nlynch,"two\nlines"\npiano,keys\n', "word,clue\npiano,keys\n"),
    ],
)
def test_mending_keeps_all_else(name, before, after):
    mended = without(read(name, before), {"lynch"})
    assert mended == (after.encode() if isinstance(after, str) else after)


@pytest.mark.parametrize("mark", ",\t")
def test_a_column_is_mended_without_harming_the_list_beside_it(mark):
    table = "answer,guess\nlynch,crwth\npiano,lynch\ngourd,vozhd\n".replace(",", mark)
    for column, row, left in (("answer", "lynch,c", ",c"), ("guess", "o,lynch", "o,")):
        mended = without(read("a.csv", table, column=column), {"lynch"})
        assert mended.decode() == table.replace(*(s.replace(",", mark) for s in (row, left)))


def test_several_lists_are_named_and_chosen():
    module = "export const ANSWERS = ['piano', 'lynch']\nexport const ALL = [...ANSWERS, 'crwth']"
    with pytest.raises(InputError, match=r"ANSWERS, ALL.*--key"):
        read("a.js", module)
    assert read("a.js", module, key="answers").words == ["piano", "lynch"]
    for key in ("ALL", "*", "all,answers"):
        assert read("a.js", module, key=key).counts == {"piano": 1, "lynch": 1, "crwth": 1}
    with pytest.raises(InputError, match="no list called nope"):
        read("a.js", module, key="nope")
    levels = json.dumps({"easy": {"words": ["piano"]}, "hard": {"words": ["crwth"]}})
    assert read("a.json", levels, key="hard.words").words == ["crwth"]
    assert read("a.json", '{"a": ["piano"], "b": ["crwth"]}', column="b").words == ["crwth"]
    tables = "# Easy\n| Word |\n|---|\n| piano |\n\n# Hard\n| Word |\n|---|\n| crwth |\n"
    assert read("a.md", tables, key="hard").words == ["crwth"]


@pytest.mark.parametrize(
    ("name", "source", "fault"),
    [
        ("a.csv", 'word,clue\npiano,keys\ncrane,"a bird\nlynch,bad\n', "line 3: a quote is never"),
        (
            "a.csv",
            'word,clue\ncrane,"a bird\nlynch,bad\nworld,"earth"\n',
            "line 2: a quote is never",
        ),
        ("a.js", "const A = ['piano', 'lynch'", r"\[ is never closed"),
        ("a.js", "const A = load('words.txt')", "holds no list"),
        ("a.js", "const A = ['piano', 'lynch, 'gourd']", "quote is never closed"),
        ("a.json", '["piano" "lynch"]', "lacks a comma"),
        ("a.json", '["piano",\n"lynch": 1]', "line 2: this starts as JSON, but is not"),
        ("a.yaml", "words:\n  - piano\n - lynch", "line 3: this is not valid YAML"),
        ("a.txt", "[animals]\nhorse\n", "starts as JSON"),
        ("a.toml", 'words = ["piano" "lynch"]', "not valid TOML"),
        ("a.xml", "<a><item>piano</a>", "not valid XML"),
        ("a.xml", '<!DOCTYPE a [<!ENTITY x "lynch">]><a><item>&x;</item></a>', "an entity"),
        ("a.json", '{"p": {"i": {"e": {"": 1}}}, "a": {"x": {"e": {"": 1}}}}', "in a trie"),
        ("a.txt", "piano\ncrane\n".encode("utf-16") + b"lemon\n", "line 3: the encoding changes"),
        ("a.go", "package main\n\nfunc main() {\n\tplay(piano, crane)\n}\n", "holds no list"),
        ("a.py", 'print("welcome to the game")\nMOTTO = "you win the game"', "holds no list"),
        ("a.json", '[{"word": "piano", "word": "lynch"}]', "given twice"),
        ("a.json", "[" * 5000, "too deeply"),
    ],
)
def test_refusals(name, source, fault):
    with pytest.raises(InputError, match=fault):
        read(name, source)


@pytest.mark.parametrize(
    "page",
    [
        "# Words\n\nOur daily answers\n\n```\npiano\n%scrane\n```\n\n- Keep it sorted\n- Be kind\n",
        "# Words\n\n- piano\n%s- crane\n\n## Contributing\n\n- Open a pull request\n- Run the tests\n",
        "# Words\n\nUpdated every week.\n\npiano\n%scrane\n",
        "# Words\n\nThese are our words.\n\npiano, %scrane, gourd\n",
        "# Words\n\n- piano\n  - It has keys\n%s- crane\n",
    ],
)
def test_the_prose_of_a_markdown_page_is_no_entry(page):
    entry = "lynch, " if "," in page else "- lynch\n" if "- piano" in page else "lynch\n"
    entry += "  - What a mob does\n" * ("keys" in page)
    file = read("a.md", page % entry)
    assert [word for word in file.words if word != "gourd"] == ["piano", "lynch", "crane"]
    assert without(file, {"lynch"}).decode() == page % ""


def test_the_names_of_levels_are_not_words():
    levels = (
        '{"easy": {"words": ["piano"]}, "fair": {"words": ["crane"]}, "hard": {"words": ["gourd"]}}'
    )
    assert read("a.json", levels, key="*").words == ["piano", "crane", "gourd"]


def test_a_string_outside_the_list_is_reported():
    file = read("a.js", "const A = ['piano', 'gourd']\nA.push('lynch')")
    assert "line 2 (lynch)" in file.notes()[-1]


def test_phrases_and_totals_are_not_mistaken():
    assert read("a", "ice cream\nhot dog\nsouth africa\n").words[0] == "ice cream"
    assert read("a.csv", "word,n\npiano,1\ngourd,5\ntotal,9\n").words[-1] == "total"
    assert read("a.csv", "word,n\npiano,1\ngourd,5\ntotal,6\n").words[-1] == "gourd"
    assert "not expanded" in read("a.dic", FORMS["en.dic"](WORDS)).notes()[0]


def test_a_zipped_file_is_held_to_the_limit(monkeypatch):
    monkeypatch.setattr(text, "MAX_BYTES", 1000)
    with pytest.raises(InputError, match="unzipped, is over the limit"):
        read("a.gz", gzip.compress(b"piano\n" * 1000))


def test_a_long_run_of_digits_is_read():
    """A quadratic pattern would take hours over this."""
    assert read("a.csv", f"piano,2\ngourd,{'1' * 10**6}x\n").words == ["piano", "gourd"]
    assert read("a.csv", f"gourd,{'1' * 10**6}x\npiano,2\n").words[-1] == "piano"


@pytest.mark.parametrize(
    ("table", "fault"),
    [
        ('word,note\ncrwth,"ours\nplant,brand\n', "line 2: a quote is never closed"),
        ('word,note\ncrwth,"ours\nplant,brand\nhouse,5"\n', "line 2: a quote runs on"),
        ("crwth,ours\nword,note\nplant,brand\n", "line 1: this row stands above the header"),
    ],
)
def test_no_row_of_a_table_is_lost(table, fault):
    with pytest.raises(InputError, match=fault):
        list(read_records(write("a.csv", table), {"word": ["word"], "note": ["note"]}))


@pytest.mark.parametrize("suffix", "txt csv json jsonl js cjs ts py dic json.gz".split())
def test_what_fives_writes_it_reads(suffix):
    name = Path(f"out.{suffix}")
    assert read(name, as_named(WORDS, name)).words == WORDS
