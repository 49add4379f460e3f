import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import fives
from support import ROOT, answer


def test_judge_takes_any_text():
    texts = ["Garden ", "xqzvkk", "darkey", "ice cream", "", "a" * 500]
    reasons = [None, "not-in-dictionary", "slur", "not-letters", "not-letters", "not-in-dictionary"]
    assert [fives.judge(text).reason for text in texts] == reasons
    assert [fives.judge("colour", dialect).status for dialect in ("us", "gb")] == [
        "guess",
        "target",
    ]


def test_build_is_silent_and_writes_nothing_unless_asked(capfd, lists):
    built = fives.build(length=(4, 5), allow_repeats=True, plurals=False)
    assert (built.path, built.lookup("apple").status) == (None, "target")
    assert fives.build().targets == lists.targets
    assert (list(Path().iterdir()), capfd.readouterr()) == ([], ("", ""))
    assert fives.build("out", length=4).guesses == fives.load("out").guesses


def test_audit():
    result = fives.audit(["spine", "JAMES", "crwth", "Spine", "apple"])
    assert [entry.word for entry in result.words] == ["spine", "james", "crwth", "apple"]
    assert result.faults == {
        "proper-name": ["james"],
        "repeated-letter": ["apple"],
        "unfamiliar": ["crwth"],
        "duplicate": ["spine"],
    }
    assert fives.audit(iter(["crwth"]), role="guesses").faults == {}


def test_solve_and_reply_agree_with_the_command():
    turns = [(guess, fives.reply(guess, "piano")) for guess in ("banjo", "blues")]
    assert turns == [("banjo", "3"), ("blues", "0")]
    advice, shown = fives.solve(turns), answer("solve", "banjo=3", "blues=0")
    assert (advice.candidates, advice.best) == (shown["candidates"], shown["best"])
    assert fives.reply("SHIRE", "fives", "blanks") == ".x.xx"
    assert "frog" in fives.solve([("from", 3)], lists=fives.build(length=4)).candidates


@pytest.mark.parametrize(
    ("call", "fault"),
    [
        (lambda: fives.judge(5), "not text"),
        (lambda: fives.judge("a", "fr"), "us or gb"),
        (lambda: fives.build(lenght=6), "no option lenght"),
        (lambda: fives.build(length=(9, 4)), "a range such as"),
        (lambda: fives.build(length=True), "a range such as"),
        (lambda: fives.build(plurals="no"), "true or false"),
        (lambda: fives.build(targets=0), "a count"),
        (lambda: fives.build(block=["piano"]), "Cannot read"),
        (lambda: fives.build(7), "not a path"),
        (lambda: fives.audit("spine"), "Give a list"),
        (lambda: fives.audit(["spine"], role="answers"), "role"),
        (lambda: fives.solve(["banjo=3"]), "not a turn"),
        (lambda: fives.solve([("banjo", "9")]), "0 to 5"),
        (lambda: fives.solve([], rules="jotto"), "Choose from"),
        (lambda: fives.reply("apple", "piano"), "repeats P"),
        (lambda: fives.reply("cat", "piano"), "3 letters"),
    ],
)
def test_bad_arguments_raise_fives_error(call, fault):
    with pytest.raises(fives.FivesError, match=fault):
        call()


def test_every_function_is_safe_in_threads(lists):
    def work(number):
        return (
            [fives.judge(word, "gb") for word in lists.common[number % 2 :: 40]],
            fives.audit(lists.common[::500], length=(3, 9)),
            fives.solve([("banjo", "3")]),
            fives.build(length=3).targets if number < 2 else None,
        )

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, range(6))) == list(map(work, range(6)))


def test_the_game_server_in_the_manual_runs():
    *_, code = re.findall(r"(?s)```python\n(.*?)```", (ROOT / "docs/python.md").read_text("utf-8"))
    server = {}
    exec(code, server)
    assert server["take_turn"]("piano", "banjo") == {"reply": "3", "won": False}
    assert server["take_turn"]("piano", "james") == {"refused": "proper-name"}
    assert server["hint"]([("banjo", "3")]) in server["LISTS"].guesses


@pytest.mark.parametrize("method", ["lookup", "anagrams"])
def test_a_release_takes_only_text(lists, method):
    with pytest.raises(fives.FivesError, match="NoneType, not text"):
        getattr(lists, method)(None)
