import json
import random
from pathlib import Path

import pytest

from fives.lexicon.wordlist import WordList
from fives.rulesets.count import COUNT
from fives.rulesets.wordle import HARD_WORDLE, WORDLE
from fives.solver.depth import DepthSearch
from fives.solver.published import published_certificate
from fives.solver.table import Table
from fives.solver.traps import traps_of
from fives.solver.tree import words_in
from fives.solver.vocabulary import Vocabulary
from oracles import least_worst
from support import answer, fives, write

IGHT = [f"{first}ight" for first in "eflmnrst"]


@pytest.fixture
def family():
    """Eight look-alikes, and two guesses that try their first letters."""
    return (
        *("--rules", "wordle"),
        *("--targets", write("targets.txt", "\n".join(IGHT))),
        *("--guesses", write("guesses.txt", "\n".join([*IGHT, "flint", "mires"]))),
    )


def test_a_family_that_hard_mode_cannot_win_in_time(family):
    assert "Yes: every target" in fives("guarantee", *family, "--turns", 3).stdout
    said = fives("guarantee", *family, "--hard", "--turns", 3, code=1).stdout
    assert "No: it is proved" in said
    assert "-IGHT" in said.partition("To blame:")[2]
    found = answer("guarantee", *family, "--hard")
    assert found["lower"] == found["upper"] == 5


def test_too_little_time_is_undecided_and_no_failure():
    found = answer("guarantee", "--rules", "wordle", "--turns", 4, "--seconds", 0.1)
    assert (found["winnable"], found["optimal"]) == (None, False)


def test_a_familiar_strategy_plays_only_targets(family):
    assert words_in(answer("strategy", *family, "--width", 3)["tree"]) > set(IGHT)
    assert words_in(answer("strategy", *family, "--width", 3, "--familiar")["tree"]) == set(IGHT)


@pytest.mark.parametrize("seed", range(6))
def test_a_deep_proof_on_gathered_words_agrees_with_brute_force(seed):
    chance = random.Random(seed)
    words = chance.sample([a + b for a in "abcdefghijk" for b in "lm"], 14)
    least, table = least_worst(WORDLE, words, words), Table(WORDLE, words, words)
    assert least > 4
    assert DepthSearch(table).move(table.everything, least)
    assert not DepthSearch(table).move(table.everything, least - 1)


def test_a_certificate_is_found_resumed_and_doubted():
    words = [f"{first}{rest}" for rest in ("ab", "ba") for first in "cdefghij"]
    asked = "guarantee", "--targets", write("words.txt", "\n".join(words)), "--turns", 5
    asked += "--certificate", "proof.json"
    assert answer(*asked, code=1)["certificate"]["openings_left"] == 0
    stored = json.loads(Path("proof.json").read_text())
    write("proof.json", json.dumps(stored | {"families": stored["families"][:1]}))
    cover = answer(*asked, "--reprove", code=1)["certificate"]
    assert (cover["openings_left"], cover["reproved"]) == (0, True)
    write("proof.json", json.dumps(stored | {"families": [["cab"], ["dab"]]}))
    assert "certificate is wrong" in fives(*asked, "--reprove", code=1).stderr
    write("proof.json", json.dumps(stored | {"lists_checksum": "other"}))
    assert "other lists" in fives(*asked, code=2).stderr


def test_count_rules_need_eight_guesses_and_no_more():
    found = answer("guarantee")
    assert (found["lower"], found["upper"], found["optimal"]) == (8, 8, True)
    assert found["certificate"]["openings_left"] == 0
    assert answer("guarantee", "--turns", 7, code=1)["winnable"] is False


def test_a_sample_of_the_published_certificate(release):
    words = Vocabulary.of(WordList(release), COUNT)
    table = Table(COUNT, words.targets, words.guesses)
    certificate = published_certificate(words, COUNT)
    prover = DepthSearch(table)
    for group in random.Random(0).sample(certificate.groups(table), 3):
        assert not prover.move(group, certificate.turns - 1)
        assert DepthSearch(table, 4).move(group, certificate.turns + 1)


def crowded(seed):
    """Short words in a few overlapping families, and a few more to guess with."""
    chance = random.Random(seed)
    families = [("", "ab", 7), ("", "ac", 6), ("d", "b", 3)]
    words = {a + c + b for a, b, size in families for c in chance.sample("cdefghijk", size)}
    probes = {"".join(chance.choices("abcdefghijk", k=3)) for _ in range(8)}
    return sorted(words), sorted(words | probes)


@pytest.mark.parametrize("seed", range(12))
def test_hard_mode_with_traps_and_cores_agrees_with_brute_force(seed):
    targets, guesses = crowded(seed)
    least, table = least_worst(HARD_WORDLE, targets, guesses), Table(HARD_WORDLE, targets, guesses)
    search = DepthSearch(table)
    assert traps_of(table).within(table.everything, least)
    assert not search.move(table.everything, least - 1)
    assert search.move(table.everything, least)


@pytest.mark.parametrize("seed", range(3))
def test_a_no_names_a_witness_and_the_answers_whose_removal_makes_it_yes(seed):
    targets, guesses = crowded(seed)
    least = least_worst(HARD_WORDLE, targets, guesses)
    asked = "guarantee", "--rules", "wordle", "--hard", "--targets", "targets.txt"
    asked += "--guesses", write("guesses.txt", "\n".join(guesses))
    write("targets.txt", "\n".join(targets))
    assert answer(*asked, "--turns", least)["winnable"]
    found = answer(*asked, "--turns", least - 1, code=1)
    assert least_worst(HARD_WORDLE, found["witness"], guesses) == least
    assert 0 < len(found["remove"]) <= 4
    write("targets.txt", "\n".join(sorted(set(targets) - set(found["remove"]))))
    assert answer(*asked, "--turns", least - 1)["winnable"]
