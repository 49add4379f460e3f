import datetime
import random
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fives.common.errors import InputError
from fives.games.challenges import challenge_code, read_challenge
from fives.games.choosing import choose_target
from fives.games.daily import daily_word
from fives.games.plates import generate_plate
from fives.games.players import STRENGTHS, Adversary, Computer, HonestKeeper, play
from fives.games.review import review
from fives.games.state import Board, Game, Move, Seat
from fives.lexicon.wordlist import WordList
from fives.rulesets import RULES
from fives.rulesets.blanks import BLANKS
from fives.rulesets.count import COUNT
from fives.rulesets.plates import plate_letters
from fives.solver.advisor import Advisor
from fives.solver.plates import shortest
from fives.solver.vocabulary import Vocabulary
from support import ALPHABET, ENGLISH

BOTH = pytest.mark.parametrize("rules", [COUNT, BLANKS], ids=["count", "blanks"])


def scripted(words):
    guesses = iter(words.split())
    return lambda _: next(guesses, None)


@pytest.mark.parametrize(
    ("first", "second", "order", "winners"),
    [
        ("piano", "gourd", [0, 1], [0, 1]),
        ("piano", "black gourd", [0, 1], [0]),
        ("black piano", "gourd", [0, 1], [1]),
        ("black", "black gourd", [0, 1, 0], [1]),
        ("piano", "", [0, 1], [0]),
    ],
)
def test_head_to_head_gives_equal_turns(first, second, order, winners):
    game = Game("pair", "count", 5, [Seat("a", 0), Seat("b", 1)], [Board("piano"), Board("gourd")])
    keepers = [HonestKeeper(COUNT, board.target) for board in game.boards]
    assert list(play(game, [scripted(first), scripted(second)], keepers)) == order
    assert game.winners == winners


@BOTH
def test_the_computer_gets_better_with_strength(release, rules):
    advisor = Advisor.of(release, rules, Vocabulary.of(WordList(release), COUNT))

    def turns(strength, target):
        game = Game("solo", rules.name, 5, [Seat("c")], [Board(target)])
        taken = len(
            list(play(game, [Computer(advisor, strength, 1)], [HonestKeeper(rules, target)]))
        )
        assert game.winners == [0]
        return taken

    easy, medium, hard = (mean(turns(s, t) for t in release.targets[::20]) for s in STRENGTHS)
    assert easy > medium > hard


@BOTH
def test_the_adversary_never_lies_and_loses_only_when_cornered(release, rules):
    board, advisor = (
        Board("piano"),
        Advisor.of(release, rules, Vocabulary.of(WordList(release), COUNT)),
    )
    game = Game("adversary", rules.name, 5, [Seat("c")], [board])
    list(play(game, [Computer(advisor, "medium", 1)], [Adversary(rules, board, release.targets)]))
    assert rules.fitting(release.targets, board.turns) == [board.target] == [board.moves[-1].guess]


def calendar(targets, days):
    start = datetime.date(2027, 11, 1)
    return [daily_word(targets, start + datetime.timedelta(day)) for day in range(days)]


def test_no_daily_word_returns_within_a_year_and_an_edit_moves_few_days(lists):
    days = calendar(lists.targets, 500)
    assert all(word not in days[day + 1 : day + 367] for day, word in enumerate(days))
    edited = [*(word for word in lists.targets if word != days[40]), "crwth"]
    moved = sum(a != b for a, b in zip(days, calendar(edited, 366), strict=False))
    assert 1 <= moved <= 4


def test_daily_words_from_a_short_list_do_not_repeat_either(lists):
    assert len(set(calendar(lists.targets[:40], 40))) == 40


def test_released_dates_and_codes_keep_their_words():
    assert daily_word(["piano", "gourd", "spine"], datetime.date(2027, 1, 1)) == "piano"
    assert read_challenge("1mka 46d6b", ENGLISH) == ("piano", COUNT)


def test_format_2_codes_keep_their_words():
    assert read_challenge("2A5J-620P25", ENGLISH) == ("vivid", RULES["wordle-hard"])


def test_no_word_comes_again_until_all_have(release):
    wordlist, played = WordList(release, {"shape.length": 3, "targets.threshold": 0.985}), []
    for seed in range(2 * len(wordlist.targets)):
        played.append(choose_target(wordlist, COUNT, "medium", random.Random(seed), played))
    half = len(played) // 2
    assert half > 20
    assert sorted(played[:half]) == sorted(played[half:]) == list(wordlist.targets)


@pytest.mark.parametrize("strength", STRENGTHS)
def test_the_computer_keeps_to_hard_mode(strength):
    rules = RULES["wordle-hard"]
    words = tuple(a + b + c for a in "bcfh" for b in "aio" for c in "ntp")
    computer = Computer(Advisor(rules, Vocabulary(words, words)), strength, 1)
    for target in words:
        game = Game("solo", rules.key, 3, [Seat("c")], [Board(target)])
        list(play(game, [computer], [HonestKeeper(rules, target)]))
        board = game.boards[0]
        for place, move in enumerate(board.moves):
            assert not rules.objection(move.guess, rules.limit(board.turns[:place]))


@given(st.sampled_from(list(RULES.values())), st.data())
def test_challenge_codes_round_trip_and_catch_slips(rules, data):
    word = data.draw(st.text(ALPHABET, min_size=rules.lengths[0], max_size=rules.lengths[-1]))
    code = challenge_code(word, rules)
    assert read_challenge(code, ENGLISH) == (word, rules)
    with pytest.raises(InputError):
        read_challenge(code[:-1] + ("2" if code[-1] != "2" else "3"), ENGLISH)


def test_the_review_separates_skill_from_luck(release):
    advisor = Advisor.of(release, COUNT, Vocabulary.of(WordList(release), COUNT))
    (fluke,) = review(Board("jumpy", [Move(0, "jumpy", 5, True)]), advisor)
    (dull,) = review(Board("cared", [Move(0, fluke.choice, 2)]), advisor)
    assert (fluke.before, fluke.left) == (len(release.targets), [])
    assert fluke.choice in release.targets
    assert fluke.skill < 0.8
    assert dull.skill == 1
    assert fluke.luck > 5 > 0 > dull.luck


def test_generated_plates_have_an_answer(lists):
    for seed in range(30):
        assert shortest(
            lists.common,
            plate_letters(generate_plate(lists.common, "aeiouy", random.Random(seed)), ENGLISH),
        )
