import re
from pathlib import Path

import pytest

import fives
from fives.common.paths import SOURCES

WORDNET = Path("/usr/share/wordnet")
ROWS = dict(
    line.split("\t") for line in (SOURCES / "meanings.tsv").read_text().splitlines() if "\t" in line
)


def test_no_meaning_is_of_an_offensive_word_or_holds_a_slur():
    assert [word for word in ROWS if "offensive" in fives.judge(word).tags] == []
    used = set(re.findall("[a-z]+", " ".join(ROWS.values()).lower()))
    assert [word for word in used if fives.judge(word).reason == "slur"] == []


@pytest.mark.skipif(not WORDNET.is_dir(), reason="install WordNet to compare the meanings with it")
def test_each_meaning_is_wordnets_for_that_word():
    def letters(text):
        return re.sub(r"\([^()]*\)|[^a-z]", "", text.lower())

    own = {}
    for path in WORDNET.glob("data.*"):
        for head, _, gloss in (line.partition("|") for line in path.read_text().splitlines()):
            for word in re.findall(r" ([a-z]+)(?=[ (])", head):
                own.setdefault(word, []).append(re.sub('"[^"]*"', "", gloss))
    strangers = [
        word
        for word, meaning in ROWS.items()
        if not any(letters(meaning)[:30] in letters(gloss) for gloss in own[word])
    ]
    assert strangers == []
