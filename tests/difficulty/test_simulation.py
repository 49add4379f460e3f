import random

import numpy as np
import pytest

from fives.difficulty.causes import Causes
from fives.difficulty.simulation import Habits, mean_guesses
from fives.difficulty.vocabulary import Thinkable
from fives.rulesets import RULES
from fives.rulesets.letters import letter_numbers
from fives.rulesets.wordle import WORDLE

NO_WASTE = Habits(waste=0)


def known(words, familiarity=0.95):
    return [Thinkable(word, familiarity, False) for word in words.split()]


@pytest.mark.parametrize("rules", RULES.values(), ids=list(RULES))
@pytest.mark.parametrize("length", [3, 6])
def test_paired_replies_are_the_rules_own(rules, length):
    chance = random.Random(length)

    def word():
        return "".join((chance.choices if rules.repeats else chance.sample)("abcdefg", k=length))

    targets, guesses = ([word() for _ in range(300)] for _ in range(2))
    replies = rules.paired(*(letter_numbers(some, rules.alphabet) for some in (targets, guesses)))
    assert replies.tolist() == list(map(rules.reply, guesses, targets))


def test_look_alikes_are_played_in_turn_and_a_loss_counts_as_seven():
    four = mean_guesses(WORDLE, known("bay day hay may"), habits=NO_WASTE)
    assert np.mean(four) == pytest.approx((1 + 2 + 3 + 4) / 4)
    ten = mean_guesses(WORDLE, known(" ".join(f"{c}ay" for c in "bdghjlmnps")), habits=NO_WASTE)
    assert np.mean(ten) == pytest.approx((1 + 2 + 3 + 4 + 5 + 6 + 4 * 7) / 10)


def test_familiar_words_come_to_mind_first_and_unknown_ones_last():
    words = [*known("bay day hay"), *known("fay", 0.1)]
    *usual, rare, unknown = mean_guesses(WORDLE, words, ["kay"], NO_WASTE)
    assert max(usual) < rare < unknown == 5
    assert mean_guesses(WORDLE, words, habits=NO_WASTE) == [*usual, rare]
    assert mean_guesses(WORDLE, words, habits=Habits(waste=0, seed=1)) != [*usual, rare]


def test_causes():
    causes = Causes(WORDLE, known("eight fight light might night right sight tight llama"))
    assert causes.of("night") == ["one of eight _IGHT words"]
    assert causes.of("llama")[0] == "two repeated letters"
    assert causes.of("mummy") == ["three of one letter", "rare letters", "less well known"]
