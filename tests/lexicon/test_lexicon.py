"""A verdict depends on the word and the settings, and on nothing else."""

import json
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fives
from fives import FivesError
from fives.common import paths
from fives.lexicon import locate, store
from fives.lexicon.store import Lexicon
from fives.lexicon.verify import lexicon_faults
from support import ENGLISH, answer, write

SPELLINGS = [record.word for record in store.bundled(ENGLISH).records("us")][::37]
TEXT = st.sampled_from(SPELLINGS) | st.text("abcefiku '", max_size=6)


@pytest.fixture(scope="module")
def everything():
    return fives.build(any_length=True)


def as_json(entry):
    return json.loads(json.dumps(vars(entry)))


@given(TEXT, st.lists(TEXT, max_size=8))
def test_an_entry_is_the_same_alone_in_any_batch_and_in_any_build(everything, lists, word, batch):
    alone = fives.judge(word)
    assert fives.audit([word, *batch], any_length=True).words[0] == alone
    assert everything.lookup(word) == alone
    if len(alone.word) == len(set(alone.word)) == 5:
        assert lists.lookup(word) == alone


@settings(max_examples=3)
@given(st.sets(st.sampled_from(SPELLINGS), max_size=300), st.sampled_from(["add", "block"]))
def test_an_edit_changes_no_other_word(lists, tmp_path_factory, words, kind):
    words |= {"rollick", "hand", "crane", "crwth"}
    file = tmp_path_factory.mktemp("edit") / "words.txt"
    edited = fives.build(**{kind: write(file, "\n".join(sorted(words)))})
    assert set() < set(edited.common) ^ set(lists.common) <= words
    others = {*lists.guesses, *edited.guesses} - words
    assert [word for word in others if edited.lookup(word) != lists.lookup(word)] == []


@pytest.mark.parametrize(
    ("flags", "options"),
    [
        ("", {}),
        (
            "--family --no-plurals --threshold 0.3",
            {"family": True, "plurals": False, "threshold": 0.3},
        ),
        ("--dialect gb --length 4-5", {"dialect": "gb", "length": (4, 5)}),
        ("--length 3-6 --allow-repeats", {"length": "3-6", "allow_repeats": True}),
    ],
)
def test_word_audit_list_a_build_and_the_api_agree(flags, options):
    built, words = fives.build(**options), SPELLINGS[::7]
    expected = [built.lookup(word) for word in words]
    assert fives.audit(words, **options).words == expected
    audited = answer("audit", write("list", "\n".join(words)), *flags.split())["words"]
    assert [{key: word[key] for key in vars(expected[0])} for word in audited] == list(
        map(as_json, expected)
    )
    listed = answer("list", "guesses", *flags.split())
    assert listed == [as_json(built.lookup(word)) for word in built.guesses]
    assert [word["word"] for word in answer("list", "targets", *flags.split())] == [*built.targets]
    dialect = options.get("dialect", "us")
    for asked in answer("word", *words[::20], "--any-length", "--dialect", dialect):
        assert as_json(fives.judge(asked["word"], dialect)).items() <= asked.items()


def test_other_shapes_keep_the_lists_own_edits():
    fives.build("mine", block=write("b.txt", "garden\npiano\n"), add=write("a.txt", "zqxjkk\n"))
    found = answer("word", "garden", "zqxjkk", "--lists", "mine")
    assert [word["shape_aside"]["reason"] for word in found] == ["blocked", None]
    longer = fives.audit(["garden", "zqxjkk", "piano"], lists="mine", any_length=True)
    assert longer.faults == {"blocked": ["garden", "piano"]}


def test_a_count_of_targets_holds_when_a_kind_is_dropped():
    built = fives.build("few", targets=300)
    listed = {word["word"] for word in answer("list", "targets", "--no-plurals", "--lists", "few")}
    assert listed == {word for word in built.targets if "plural" not in built.lookup(word).tags}


@pytest.fixture
def damaged(tmp_path, monkeypatch):
    """A copy of the lexicon, in the place of the bundled one."""
    folder = shutil.copytree(paths.BUILD / "lexicon", tmp_path / "lexicon")
    monkeypatch.setattr(paths, "BUILD", tmp_path)
    monkeypatch.setattr(store, "bundled", lambda _: Lexicon(folder))
    return folder


@pytest.mark.parametrize(
    ("name", "harm"),
    [
        ("06.csv", lambda text: text.replace("garden,", "gardez,")),
        ("06.csv", lambda text: text[: len(text) // 2]),
        ("lexicon.json", lambda text: text[:-9]),
    ],
)
def test_a_damaged_lexicon_is_named_as_such(damaged, copy, name, harm):
    write(damaged / name, harm((damaged / name).read_text()))
    with pytest.raises(FivesError, match=rf"{name}.*lexicon is damaged"):
        fives.audit(["garden"], any_length=True, lists=copy)
    assert name in lexicon_faults(locate.load(copy))[0]


def test_verify_knows_which_lexicon_is_the_right_one(damaged, copy):
    lists = locate.load(copy)
    assert lexicon_faults(lists) == []
    write(damaged / "lexicon.json", (damaged / "lexicon.json").read_text().replace("Kevin", "K"))
    assert "is not the one" in lexicon_faults(lists)[0]


def test_a_newer_lexicon_asks_for_an_upgrade():
    with pytest.raises(FivesError, match="Upgrade"):
        Lexicon({"lexicon.json": b'{"format": 99}'})
