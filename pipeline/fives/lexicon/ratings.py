"""Tables of how many people know each word: published norms, or a game's own data."""

import math
from collections.abc import Callable
from pathlib import Path

from fives.common.errors import InputError, sample
from fives.common.spelling import Word
from fives.formats.records import read_records
from fives.language import Language
from fives.lexicon.store import KNOWN_FROM

KNOWN = 0.9  # the share of people who must know a word for it to count as known
RATING_ERROR = 0.02  # a rating so near that share could have fallen on either side of it

_COLUMNS = {
    "Word": ["word", "lemma"],
    "Pknown": ["pknown", "known", "prevalence", "share", "shareknown", "rating"],
}


def read_ratings(
    path: Path,
    language: Language,
    note: Callable[[str], None] = lambda _: None,
    encoding: str | None = None,
) -> dict[Word, float]:
    ratings: dict[Word, float] = {}
    written: dict[str, float] = {}
    unread = []
    for line, row in read_records(path, _COLUMNS, encoding=encoding):
        word, text = language.fold(row["Word"]), row["Pknown"]
        if not language.is_letters(word):
            unread.append(f"line {line}")
            continue
        try:
            share = float(text.replace(",", ".").rstrip("% ")) / (100 if "%" in text else 1)
        except ValueError:
            share = -1
        if not 0 <= share <= 1:
            raise InputError(
                f"{path}, line {line}: Pknown is {text[:40]!r}. Give 0 to 1, or end it in %."
            )
        if written.setdefault(row["Word"], share) != share:
            raise InputError(f"{path}, line {line}: {word} has another rating above. Remove one.")
        if word not in ratings or row["Word"].islower():  # POLISH is rated twice
            ratings[word] = round(share, 6)
    if not ratings:
        raise InputError(f"{path} rates no words. Give rows of Word and Pknown.")
    if unread:
        note(
            f"{path}: left out what is not a word of {language.letters_named}: {sample(unread, 4)}."
        )
    return ratings


def as_familiarity(share: float) -> float:
    """A word that just counts as known just reaches the standard threshold."""
    log_odds = (share - KNOWN) / RATING_ERROR + math.log(KNOWN_FROM / (1 - KNOWN_FROM))
    familiarity = round(1 / (1 + math.exp(-log_odds)), 4)
    return familiarity if share >= KNOWN else min(familiarity, KNOWN_FROM - 0.0001)
