"""The gate does not depend on having guessed a file's structure."""

import re

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fives.auditing.audited import Audited
from fives.auditing.decisions import Decisions
from fives.auditing.gate import gate
from fives.auditing.job import Game, Job
from fives.common.errors import InputError
from fives.lexicon.locate import load
from fives.lexicon.settings import changes_for
from fives.lexicon.wordlist import WordList
from forms import FORMS
from support import answer, fives, read, write

WORDS = "piano gourd crane waltz nymph fjord".split()
WORDLIST = WordList(load(), changes_for({"any_length": True}))
# Whatever starts a comment in any of the formats, to the end of its line.
COMMENTS = re.compile(r"/\*.*?\*/|(?:#|//|--).*")


def verdict(name, source, **choice):
    file = read(name, source, **choice)
    return gate(
        Audited(Job(file.path, Game(fail_on=("sensitive",)), WORDLIST, Decisions(), []), file)
    )


def passes(name, source):
    try:
        found = verdict(name, source)
    except InputError:
        return False
    return not found.fails and not found.doubt


@pytest.mark.parametrize("name", FORMS)
def test_a_sound_file_passes(name):
    assert passes(name, FORMS[name](WORDS))


@pytest.mark.parametrize("name", FORMS)
@settings(max_examples=120)
@given(st.data())
def test_a_word_planted_anywhere_never_passes(name, data):
    source = FORMS[name](WORDS)
    place = data.draw(st.integers(0, len(source)))
    before, after = (data.draw(st.sampled_from([*" \n,;:\"'[]{}()|=\t", '", "'])) for _ in "ab")
    word = data.draw(st.sampled_from(["lynch", "LYNCH", "lýnch", r"\154ynch", "l%79nch"]))
    head = source[:place] + before
    in_a_comment = COMMENTS.search(head.rpartition("\n")[2]) or head.count("/*") > head.count("*/")
    if not in_a_comment:
        assert not passes(name, head + word + after + source[place:])


@pytest.mark.parametrize(
    ("name", "source", "line"),
    [
        ("a.csv", "word,taboo1\npiano,keys\nlemon,lynch\n", 3),
        ("a.csv", "word,n\npiano,1\n# lynch,2\n", 3),
        ("a.csv", "Lynch mob\n\nword,n\npiano,1\n", 1),
        ("a.csv", "word,lynch\npiano,1\ncrane,2\n", 1),
        ("a.json", '[{"word": "piano",\n"tags": ["l\\u0079nch"]}]', 2),
        ("a.json", '{"lynch": {"words": ["piano"]}}', 1),
        ("a.md", "# Lynch\n- piano\n", 1),
        ("a.lua", 'words = {"piano", "crane"}\nx = "\\108ynch"', 2),
        ("a.js", "const A = ['piano', 'crane']\nA.push('ly' + 'nch')", 2),
        ("a.js", "const A = ['piano', 'crane']\nconst b = ['l', 'y', 'n', 'c', 'h']", 2),
        ("a.js", "const A = ['piano', 'crane']\nfunction lynchWord() {}", 2),
        ("a.html", "<script>A = ['piano']</script>\n<p>&#108;ynch</p>", 2),
        ("a.xml", '<a><item>piano</item>\n<item x="lynch">crane</item></a>', 2),
    ],
)
def test_it_says_where_a_word_lies_outside_the_list(name, source, line):
    found = verdict(name, source, **({"column": "item"} if name == "a.xml" else {}))
    assert (found.kinds, found.outside) == ([], [(line, "lynch", "sensitive")])


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.txt", "# not lynch\npiano # nor lynch\n"),
        ("a.md", "<!-- lynch -->\n- piano\n"),
        ("a.py", "# lynch\nA = [  # lynch\n'piano']"),
        ("a.yaml", "# lynch\nwords:\n- piano # lynch\n"),
        ("a.xml", "<a><!-- lynch --><item>piano</item></a>"),
        ("a.dart", "/* lynch */ const a = ['piano']; // lynch"),
        ("a.html", "<!-- lynch --><script>/* lynch */ a = ['piano']</script>"),
    ],
)
def test_comments_are_left_out(name, source):
    assert passes(name, source)


def test_only_a_list_that_key_passed_over_is_left_out():
    module = "const ANSWERS = ['piano']\nconst ALLOWED = ['lynch', 'crwth']\n"
    assert not verdict("a.js", module, key="answers").fails
    assert verdict("a.js", f"{module}alert('lynch')", key="answers").outside[0].line == 3
    taboo = '{"piano": ["keys", "lynch"], "crane": ["bird", "lift"]}'
    assert verdict("a.json", taboo, key="keys").fails


def test_every_cell_of_a_workbook_is_searched():
    book = openpyxl.Workbook()
    for row in [("Word", "Clue"), ("piano", "keys"), (None,), ("crane", "they\nlynch")]:
        book.active.append(row)
    book.save("a.xlsx")
    summary = answer("audit", "a.xlsx", "--fail-on", "sensitive", code=1)["summary"]
    assert summary["outside"] == [{"line": 4, "word": "lynch", "kind": "sensitive"}]


@pytest.mark.parametrize(
    ("name", "source", "why"),
    [
        ("a.js", "const A = ['piano', ...imported]", "line 1: `...imported` is not a word"),
        ("a.js", f"const A = ['piano']\nconst B = '{'cranelynch' * 9}'", "line 2:.*run together"),
        ("a.json", '[["l", "y", "n", "c", "h"], ["a", "x"]]', "letter by letter"),
        ("a.json", '["pianolynchcrane"]', "does not look like English"),
    ],
)
def test_what_cannot_be_read_as_words_is_refused(name, source, why):
    done = fives("audit", write(name, source), "--any-length", "--fail-on", "sensitive", code=2)
    assert re.search(why, done.stderr)


def test_it_finds_a_word_even_if_it_must_ask_for_the_list():
    path = write("a.txt", "1. piano, noun\n2. lynch, verb\n")
    told = fives("audit", path, "--fail-on", "sensitive", code=1).stderr
    assert "a.txt:2 has sensitive, LYNCH, outside the list" in told
    assert "--column" in told
    fives("audit", path, "--fail-on", "slur", code=2)
