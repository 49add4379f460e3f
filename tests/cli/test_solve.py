import pytest

from fives.lexicon.wordlist import WordList
from fives.rulesets.count import COUNT
from fives.rulesets.protocol import Turn
from fives.solver.advisor import Advisor
from fives.solver.published import published
from fives.solver.vocabulary import Vocabulary
from support import answer, fives


def test_a_position(release):
    found = answer("solve", "BANJO=3", "blues=0")
    assert "piano" in found["candidates"]
    assert found["candidates"] == release.by_familiarity(found["candidates"])
    assert (found["absent"], found["widened"]) == ("belsu", False)
    assert found["best"] == found["options"][0]["word"]


def test_blanks_rules_prove_positions():
    game = "shire=.x.xx wakes=...xx smith=.x..x black=..... chafe=x..x.".split()
    found = answer("solve", "--rules", "blanks", *game)
    assert sorted(found["candidates"]) == ["fines", "fives", "fixes"]
    assert (found["present"], found["positions"][3]) == ("efis", "e")
    assert found["best"] == "fines"  # nothing does better, it can win, and it is the most familiar


def test_play_follows_the_published_tree(release):
    tree = published(release, Vocabulary.of(WordList(release), COUNT), COUNT, "worst").tree
    assert answer("solve", "--objective", "worst")["best"] == tree["guess"]
    assert (
        answer("solve", "--objective", "worst", f"{tree['guess']}=2")["best"]
        == tree["next"]["2"]["guess"]
    )


def test_an_anagram_is_not_a_win(release):
    assert answer("solve", "spine=5")["candidates"] == ["pines", "snipe"]
    assert answer("solve", "piano=5")["won_with"] == "piano"
    last = [Turn(word, 5) for word in ("spine", "pines", "snipe")]
    options = Advisor(COUNT, Vocabulary.of(WordList(release), COUNT)).options(last, 5)
    assert [option.word for option in options] == ["peins"]  # and not the sensitive one


def test_widening_and_miscounts():
    game = ["spine=0", "black=1", "gourd=1", "witch=4", "throw=4"]
    assert answer("solve", *game)["candidates"] == ["crwth"]
    assert "widened" in fives("solve", *game).stdout
    found = answer("solve", "banjo=3", "blues=0", "paint=4", "piano=1", "point=4")
    assert (found["candidates"], found["best"]) == ([], None)
    assert found["suspects"][0]["guess"] == "piano"


def test_turn_by_turn_with_undo():
    done = fives("solve", typed="banjo 3\nroses 1\nblues=5\nundo\nblues 0\nquit\n")
    assert "repeats S" in done.stderr
    assert "Took back BLUES" in done.stdout
    assert done.stdout.rstrip().endswith("Proved out  B E L S U\nTurn 3> quit")


@pytest.mark.parametrize(
    ("turn", "fault"),
    [
        ("banjo", "Write it as"),
        ("banjo=9", "0 to 5"),
        ("james=1", "proper name"),
        ("banjo=.x.xx", "--rules blanks"),
    ],
)
def test_bad_turns(turn, fault):
    assert fault in fives("solve", turn, code=2).stderr


def test_other_lists(six):
    assert (
        "planet"
        in answer("solve", "--lists", six, "--rules", "blanks", "plants=xxxx.x")["candidates"]
    )


@pytest.mark.parametrize("reply", [".yg..", "⬛🟨🟩⬛⬛"])
def test_wordle_rules(reply):
    found = answer("solve", "--rules", "wordle", f"crane={reply}")
    assert {"hoard", "quart", "starr"} & set(found["candidates"]) == {"hoard", "quart"}
    assert (found["present"], found["absent"], found["positions"][2]) == ("ar", "cen", "a")


def test_hard_mode_advises_and_takes_only_what_it_allows():
    hard = "solve", "--rules", "wordle", "--hard", "crane=.yg.."
    assert all(o["word"][2] == "a" and "r" in o["word"] for o in answer(*hard)["options"])
    assert "must keep A as letter 3" in fives(*hard, "moist=.....", code=2).stderr
    assert "no hard mode" in fives("solve", "--hard", code=2).stderr


def test_the_best_familiar_guess_stands_beside_the_best(lists):
    game = "solve", "banjo=3", "blues=0"
    found = answer(*game)
    means = [option["mean_guesses"] for option in found["options"]]
    assert means == sorted(means)
    assert found["best_familiar"] in lists.targets
    assert found["familiar_cost"] == pytest.approx(
        found["familiar_option"]["mean_guesses"] - means[0], abs=0.002
    )
    assert f"Best familiar guess: {found['best_familiar'].upper()}" in fives(*game).stdout
    assert {o["word"] for o in answer(*game, "--familiar")["options"]} <= set(lists.targets)
