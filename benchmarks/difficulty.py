"""Difficulty against players, and its time: `python benchmarks/difficulty.py SCORES ANSWERS`.

SCORES is a table of `word,guesses` under Wordle rules, and ANSWERS a list to rate.
"""

import csv
import os
import shutil
import sys
import tempfile
from pathlib import Path

import numpy as np
from measure import FIVES, LOOKUP, medians

from fives.difficulty.simulation import Habits, mean_guesses
from fives.difficulty.vocabulary import thinkable
from fives.lexicon.locate import load
from fives.lexicon.wordlist import WordList
from fives.rulesets.wordle import WORDLE

FOLDS = 5
SETTINGS = ("familiar", "repeat", "common_letters", "inflected", "opening", "waste")

with Path(sys.argv[1]).open() as file:
    scores = {row["word"]: float(row["guesses"]) for row in csv.DictReader(file)}
known = thinkable(WordList(load(), {"shape.allow_repeats": True}), 5, None)
others = sorted(scores.keys() - {one.word for one in known})
places = list(map([*(one.word for one in known), *others].index, scores))
people = np.array(list(scores.values()))


def r(figures, among=slice(None)):
    return np.corrcoef(figures[among], people[among])[0, 1]


# Each setting is also halved and doubled. A fold is judged by the one that suits the others best.
usual = Habits()
tried = [
    usual,
    *(usual._replace(**{n: getattr(usual, n) * by}) for n in SETTINGS for by in (0.5, 2)),
]
figures = [np.array(mean_guesses(WORDLE, known, others, habits))[places] for habits in tried]
fold, held_out = np.arange(len(people)) % FOLDS, np.zeros(len(people))
for number in range(FOLDS):
    best = max(figures, key=lambda one: r(one, fold != number))
    held_out[fold == number] = (best - best[fold != number].mean())[fold == number]
print(f"{len(people)} words: r = {r(figures[0]):.3f}; cross-validated, {r(held_out):.3f}")
print(f"With any one setting halved or doubled, {min(map(r, figures)):.3f} or more")
print(f"Mean {figures[0].mean():.2f}, and {people.mean():.2f} for people")
print(f"Mean error {abs(figures[0] - people).mean():.2f} guesses")

with tempfile.TemporaryDirectory() as home:
    os.environ["FIVES_HOME"] = home
    audit = [FIVES, "audit", sys.argv[2], "--rules", "wordle", "--difficulty"]
    commands = {"baseline": [sys.executable, "-c", LOOKUP], "audit --difficulty": audit}
    costs = medians(commands, 5, lambda: shutil.rmtree(Path(home, "cache"), ignore_errors=True))
for name, cost in costs.items():
    print(f"{name:20} {cost.seconds:5.2f} s {cost.seconds / costs['baseline'].seconds:5.1f}x")
