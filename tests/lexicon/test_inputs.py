import pytest

from fives.common.errors import InputError
from fives.lexicon.overrides import read_overrides
from fives.lexicon.params import load_project
from support import ENGLISH, write

HEADER = "word,verdict,reason,note\n"


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        ("shape: [", "line 1 is not valid YAML"),
        ("- a", "holds no settings"),
        ("shape:\n  lenght: 6", "Did you mean shape.length"),
        ("threshold: 0.5", "Did you mean targets.threshold"),
        ("shape:\n  length: true", "from 1 to 99"),
        ("shape:\n  length: 9-4", "a range such as"),
        ("targets:\n  no_tag: [pasts]", "list of tags"),
        ("targets:\n  threshold: .nan", "from 0 to 1"),
        ("targets:\n  threshold: 60", "from 0 to 1"),
        ("version: 1.0", "three numbers"),
        ("version: ../../x", "three numbers"),
        ("tiers:\n  uncommon: 0.9", "tiers must fall"),
        ("format: 2", "newer Fives"),
    ],
)
def test_bad_settings_name_the_file_and_the_fault(content, fault):
    with pytest.raises(InputError, match=rf"mine\.yaml.*{fault}"):
        load_project(write("mine.yaml", content))


def test_settings_left_out_are_the_standard_ones():
    mine = load_project(
        write("mine.yaml", "shape:\n  length: 6\ntiers:\nedits:\n  add: a.txt")
    ).settings
    assert (mine.shape.length, mine.edits.add, mine.tiers) == (
        6,
        ("a.txt",),
        load_project().settings.tiers,
    )


@pytest.mark.parametrize(
    ("rows", "fault"),
    [
        ("crwth,target,,\nCRWTH,guess,unfamiliar,", "lines 2 and 3 contradict"),
        ("crwth,maybe,,", "must be target, guess or rejected"),
        ("crwth,guess,slur,", "does not fit guess"),
        ("crwth,rejected,,", "does not fit rejected"),
        ("crwth,target,archaic,", "no reason code"),
        ("cr th,target,,", "letters alone"),
        ("# format: 2", "newer Fives"),
    ],
)
def test_bad_overrides(rows, fault):
    with pytest.raises(InputError, match=fault):
        read_overrides(write("mine.csv", HEADER + rows), "user", ENGLISH)


def test_overrides_survive_a_spreadsheet():
    saved = "\ufeff# format: 1;;;\r\n;;;\r\nWord;Verdict;Reason code;Note\r\n"
    saved += 'FALSE;Guess;archaic;"a; b"\r\n'
    assert read_overrides(write("mine.csv", saved), "user", ENGLISH) == [
        ("false", "guess", "archaic", "a; b", "user")
    ]
