"""Difficulty, for the commands that show it."""

from collections.abc import Iterable, Mapping

from fives.common.spelling import Word
from fives.difficulty.rating import Difficulty, Rater
from fives.lexicon.wordlist import WordList
from fives.rulesets.protocol import Rules
from fives.terminal import Line, aligned, progress


def rate(wordlist: WordList, rules: Rules, words: Iterable[Word]) -> dict[Word, Difficulty]:
    with progress("Rating difficulty") as report:
        return Rater(wordlist, rules, report=report).rate(words)


def columns(
    words: Iterable[Word], rated: Mapping[Word, Difficulty]
) -> dict[str, dict[Word, object]]:
    """For JSON and CSV."""
    found = {word: rated.get(word) for word in words}
    return {
        "difficulty": {word: one and one.guesses for word, one in found.items()},
        "hard_because": {word: (one and one.why) or None for word, one in found.items()},
    }


def hardest_lines(rated: Mapping[Word, Difficulty], rules: str, most: int | None) -> list[Line]:
    if not rated:
        return ["", f"No word has a difficulty: {rules} rules can play none of them."]
    mean = sum(one.guesses for one in rated.values()) / len(rated)
    hardest = sorted(rated, key=lambda word: (-rated[word].guesses, word))[:most]
    rows = [[f"{rated[word].guesses:.2f}", word, rated[word].why] for word in hardest]
    lines: list[Line] = [
        "",
        [
            ("hardest", "bold"),
            f": a person takes {mean:.2f} guesses on average, under {rules} rules",
        ],
        *aligned(rows, right=[0], indent=2),
    ]
    more = len(rated) - len(hardest)
    return [*lines, f"  ... and {more:,} more; --all shows them"] if more else lines
