"""What the replies prove about the letters, whatever words there are."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from fives.rulesets.replies import BLANKS, Rules, Turn
from fives.spelling import ALPHABET


@dataclass(frozen=True)
class Proof:
    """Contradictory replies prove nothing."""

    present: str = ""
    absent: str = ""
    places: tuple[str, ...] = ()  # under blanks rules, the letters that each blank could hold


def deduce(rules: Rules, turns: Sequence[Turn], length: int) -> Proof:
    return _from_blanks(turns, length) if rules is BLANKS else _from_counts(turns, length)


def _from_counts(turns: Sequence[Turn], length: int) -> Proof:
    """Letters in the same guesses are interchangeable: only how many of each class matters."""
    classes: dict[tuple[bool, ...], str] = {}
    for letter in ALPHABET:
        membership = (True, *(letter in turn.guess for turn in turns))
        classes[membership] = classes.get(membership, "") + letter
    ordered = list(classes.items())
    taken: list[set[int]] = [set() for _ in ordered]

    @cache
    def completes(place: int, owed: tuple[int, ...]) -> bool:
        if max(owed) > owed[0] or place == len(ordered):
            return not any(owed)
        membership, letters = ordered[place]
        most = min(len(letters), *(n for n, member in zip(owed, membership, strict=True) if member))
        counts = [
            count
            for count in range(most + 1)
            if completes(
                place + 1, tuple(n - count * m for n, m in zip(owed, membership, strict=True))
            )
        ]
        taken[place].update(counts)
        return bool(counts)

    if not completes(0, (length, *(turn.reply for turn in turns))):
        return Proof()
    outcomes = list(zip(classes.values(), taken, strict=True))
    return Proof(
        "".join(sorted("".join(letters for letters, n in outcomes if n == {len(letters)}))),
        "".join(sorted("".join(letters for letters, n in outcomes if n == {0}))),
    )


def _from_blanks(turns: Sequence[Turn], length: int) -> Proof:
    options = [
        {c for c in ALPHABET if all((c in guess) == bool(reply >> i & 1) for guess, reply in turns)}
        for i in range(length)
    ]
    if not _can_fill(options):
        return Proof()
    places = tuple(
        "".join(
            letter
            for letter in sorted(options[place])
            if _can_fill([o - {letter} for i, o in enumerate(options) if i != place])
        )
        for place in range(length)
    )
    return Proof(
        "".join(c for c in ALPHABET if not _can_fill([o - {c} for o in options])),
        "".join(c for c in ALPHABET if c not in "".join(places)),
        places,
    )


def _can_fill(options: list[set[str]]) -> bool:
    """Whether every blank can have a different letter: a bipartite matching."""
    holder: dict[str, int] = {}

    def seat(blank: int, tried: set[str]) -> bool:
        for letter in options[blank] - tried:
            tried.add(letter)
            if letter not in holder or seat(holder[letter], tried):
                holder[letter] = blank
                return True
        return False

    return all(seat(blank, set()) for blank in range(len(options)))
