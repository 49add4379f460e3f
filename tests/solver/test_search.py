import json
import os
import signal
import subprocess
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from fives import FivesError
from fives.lexicon.wordlist import WordList
from fives.rulesets.blanks import BLANKS
from fives.rulesets.count import COUNT
from fives.rulesets.protocol import Turn
from fives.solver.advisor import Advisor
from fives.solver.beam import Beam
from fives.solver.bounds import lower_bound
from fives.solver.published import check_strategies, published
from fives.solver.scoring import Scorer
from fives.solver.search import greedy, search
from fives.solver.table import Table
from fives.solver.tree import replay
from fives.solver.vocabulary import Vocabulary
from oracles import least_worst
from support import COMMAND, answer, fives, write


@pytest.mark.parametrize("rules", [COUNT, BLANKS], ids=["count", "blanks"])
def test_the_prover_agrees_with_brute_force_on_a_deep_family(rules):
    targets = [f"{first}{rest}" for rest in ("ab", "ba") for first in "cdefghij"]
    guesses = [*targets, "cde", "fgk"]
    least, table = least_worst(rules, targets, guesses), Table(rules, targets, guesses)
    assert least >= 5
    assert lower_bound(table, least + 1, 600, lambda _: None).guesses == least


@pytest.mark.parametrize("rules", [COUNT, BLANKS], ids=["count", "blanks"])
@pytest.mark.parametrize(("length", "size"), [(5, 4), (5, 20), (5, 300), (7, 5), (7, 60), (9, 40)])
def test_every_way_of_scoring_gives_the_plain_sum(lists, rules, length, size):
    pool = [word for word in lists.common if len(word) == len(set(word)) == length]
    targets = sorted(pool, key=sorted)[:size]  # anagrams and all
    table = Table(rules, targets, pool[::40])
    expected = []
    for column in range(len(table.words)):
        guess = table.word(table.everything, column)
        sizes = Counter(rules.reply(guess, word) for word in targets if word != guess)
        expected.append(sum(n**1.5 for n in sizes.values()))
    scores = Scorer(table, (n**1.5 for n in range(size + 1))).scores(table.everything)
    assert scores.tolist() == pytest.approx(expected, rel=1e-4)


@pytest.mark.parametrize("objective", ["mean", "worst"])
def test_a_fixed_width_is_deterministic_and_beats_greedy(lists, objective):
    targets = tuple(word for word in lists.targets if "ar" in word or "ea" in word)
    words = Vocabulary(targets, targets)
    first, second = (search(COUNT, words, objective, width=3) for _ in range(2))
    assert first == second
    assert getattr(first, objective) < getattr(greedy(COUNT, words), objective)


def test_replay_catches_a_wrong_tree():
    tree = {"guess": "spine", "next": {"0": {"guess": "gourd", "next": {}}}}
    assert replay(tree, COUNT, ["spine", "gourd"], ["spine", "gourd"]) == {1: 1, 2: 1}
    with pytest.raises(FivesError, match="never finds pines"):
        replay(tree, COUNT, ["pines"], ["spine"])
    with pytest.raises(FivesError, match="not a legal guess"):
        replay(tree, COUNT, ["gourd"], ["gourd"])


@pytest.mark.parametrize(("rules", "gain", "worst"), [(COUNT, 0.985, 8), (BLANKS, 0.999, 5)])
def test_the_published_strategies(release, rules, gain, worst):
    words = Vocabulary.of(WordList(release), COUNT)
    assert check_strategies(release) == (4, [])
    assert published(release, words, rules, "mean").mean <= gain * greedy(rules, words).mean
    deepest = published(release, words, rules, "worst")
    assert max(replay(deepest.tree, rules, words.targets, words.moves)) == worst


def test_five_guesses_is_optimal_under_blanks_rules():
    proof = answer("guarantee", "--rules", "blanks", "--seconds", "250")
    assert (proof["lower"], proof["upper"], proof["optimal"]) == (5, 5, True)


def test_verify_replays_strategies(release, copy):
    moved = Path("releases", release.version)
    moved.parent.mkdir()
    copy.rename(moved)
    stored = json.loads(
        published(release, Vocabulary.of(WordList(release), COUNT), COUNT, "mean").to_bytes()
    )
    Path("strategies", release.version).mkdir(parents=True)
    write(f"strategies/{release.version}/count-mean.json", json.dumps(stored | {"worst": 3}))
    assert "are really" in fives("verify", moved, code=1).stderr


def test_running_out_of_time_keeps_the_best_so_far(lists):
    stored = answer("strategy", "--seconds", "0.1", "--out", "tree.json")
    assert stored == json.loads(Path("tree.json").read_text())
    assert max(replay(stored["tree"], COUNT, lists.targets, lists.guesses)) == stored["worst"]


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
def test_ctrl_c_keeps_the_best_so_far(ctrl_c):
    command = [*COMMAND, "strategy", "--seconds", "200", "--out", "tree.json"]
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, text=True, start_new_session=True
    ) as run:
        assert "Best so far" in run.stderr.readline()
        os.killpg(run.pid, signal.SIGINT)
        # Well short of --seconds, so that running out of time cannot pass for Ctrl-C.
        assert "Traceback" not in run.communicate(timeout=100)[1]
    assert run.returncode == 0
    assert json.loads(Path("tree.json").read_text())["width"] is None


def test_lists_that_cannot_be_solved():
    targets, guesses = write("t", "spine\ngourd\n"), write("g", "spine\n")
    assert "gourd" in fives("strategy", "--targets", targets, "--guesses", guesses, code=2).stderr
    assert "is empty" in fives("strategy", "--targets", write("e", ""), code=2).stderr
    assert answer("strategy", "--targets", guesses)["tree"] == {"guess": "spine", "next": {}}


def test_the_advisor_looks_ahead(release):
    """Its choice is better, played out in full, than the one that merely looks best."""
    words, gains = Vocabulary.of(WordList(release), COUNT), []
    for opening in release.targets[::150]:
        turns = [Turn(opening, 4)]
        left = COUNT.fitting(words.targets, turns)
        if not 10 <= len(left) <= 30:
            continue
        table = Table(COUNT, left, words.moves)
        beam = Beam(table, 8)

        def cost(guess, left=left, beam=beam):
            parts = COUNT.split(guess, left).values()
            return sum(beam.best(tuple(map(left.index, part)), beam.start)[0] for part in parts)

        obvious = table.word(table.everything, beam.shortlist(table.everything, 1)[0][0])
        gains.append(cost(obvious) - cost(Advisor(COUNT, words).best(turns)))
    assert min(gains) >= 0 < max(gains)


def test_a_search_runs_off_the_main_thread(lists):
    words = Vocabulary(lists.targets[:30], lists.targets[:30])
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(search, COUNT, words, "mean", width=2).result().width == 2
