"""The rules of Wordle, whose name belongs to The New York Times.

A reply has a digit in base three for each place, the first place lowest.
"""

import math
from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, cast

from fives.common.errors import InputError
from fives.common.spelling import Word
from fives.language import ENGLISH, load_language
from fives.rulesets.protocol import Costs, Limit, Mark, Proof, Reply, Rules, Turn

if TYPE_CHECKING:
    import numpy as np
    import numpy.typing as npt

    from fives.rulesets.letters import Letters

GREY, YELLOW, GREEN = map(int, Mark)  # plain numbers, since replies are worked out in bulk

_MARKS = ".yg"
_READ_AS = str.maketrans(
    # Squares as the game shares them, also in its colours for high contrast.
    dict.fromkeys("_-bx⬛⬜", ".")
    | dict.fromkeys("🟨🟦", "y")
    | dict.fromkeys("🟩🟧", "g")
    | {"…": "...", "\ufe0f": "", "\ufe0e": ""}
)


def marks_of(reply: Reply, length: int) -> list[int]:
    return [reply // 3**place % 3 for place in range(length)]


def _usual_total(size: int) -> float:
    """Two guesses each, less the lucky one, and a little more as the group grows."""
    return 2 * size - 1 + max(0.25, 0.003 * size * math.pow(math.log2(size), 2.7))


class Wordle(Rules):
    name = "wordle"
    costs = Costs(_usual_total, sift=True, proof_seconds=360)
    repeats = True
    full_wins = True
    turns = 6
    lengths = range(2, 21)
    standard_lists: ClassVar[Mapping[str, Any]] = {"allow_repeats": True, "plurals": False}
    explanation = "The reply says of each letter whether it is in place, elsewhere or absent."
    how_to_reply = (
        "For each letter of the guess, type g for right, y for elsewhere and . for neither"
    )

    @property
    def title(self) -> str:
        return "hard Wordle" if self.hard else "Wordle"

    def reply(self, guess: Word, target: Word) -> Reply:
        """Greens first; then yellows from the left, each using up one unmatched copy."""
        unmatched = [
            hidden for letter, hidden in zip(guess, target, strict=True) if letter != hidden
        ]
        reply, weight = 0, 1
        for letter, hidden in zip(guess, target, strict=True):
            if letter == hidden:
                reply += GREEN * weight
            elif letter in unmatched:
                unmatched.remove(letter)
                reply += YELLOW * weight
            weight *= 3
        return reply

    def write(self, reply: Reply, length: int) -> str:
        return "".join(_MARKS[mark] for mark in marks_of(reply, length))

    def read(self, text: str, length: int) -> Reply:
        marks = text.lower().translate(_READ_AS)
        # x marks a hit under blanks rules, so it is a grey only beside a colour.
        if len(marks) != length or set(marks) - set(_MARKS) or set(text.lower()) == set("x."):
            raise InputError(
                f"'{text}' is not a reply under Wordle rules. Give {length} marks: g for the right "
                f"place, y for elsewhere and . for neither, as in {self.example(length)}"
            )
        return sum(_MARKS.index(mark) * 3**place for place, mark in enumerate(marks))

    def example(self, length: int) -> str:
        return ".yg".ljust(length, ".")[-length:]

    def describe(self, guess: Word, reply: Reply) -> str:
        marked = list(zip(guess.upper(), marks_of(reply, len(guess)), strict=True))
        said = [
            f"{', '.join(letters)} {where}"
            for mark, where in ((GREEN, "in place"), (YELLOW, "elsewhere"))
            if (letters := [letter for letter, its in marked if its == mark])
        ]
        return (
            f"has {' and '.join(said) or 'no letter of the word'} ({self.write(reply, len(guess))})"
        )

    def marks(self, reply: Reply, length: int) -> list[Mark]:
        return list(map(Mark, marks_of(reply, length)))

    def squares(self, reply: Reply, length: int) -> str:
        return "".join("⬜🟨🟩"[mark] for mark in marks_of(reply, length))

    def distance(self, one: Reply, other: Reply) -> int:
        length = self.lengths[-1]
        return sum(map(int.__ne__, marks_of(one, length), marks_of(other, length)))

    def full(self, length: int) -> Reply:
        return int(3**length) - 1

    def matrix(self, targets: Sequence[Word], guesses: Sequence[Word]) -> "npt.NDArray[Any]":
        from fives.rulesets.letters import colours

        return colours(targets, guesses, self.alphabet)

    def paired(self, hidden: "Letters", played: "Letters") -> "npt.NDArray[Any]":
        from fives.rulesets.letters import paired_colours

        return paired_colours(hidden, played)

    def equivalence(self, guess: Word) -> Hashable:
        return guess

    def deduce(self, turns: Sequence[Turn], length: int, holding: str = "") -> Proof:
        places = [set(self.alphabet) for _ in range(length)]
        least, most = Counter(set(holding)), dict.fromkeys(self.alphabet, length)
        for turn in turns:
            revealed = _revealed(turn)
            least |= revealed
            marks = marks_of(turn.reply, length)
            for place, letter, mark in zip(places, turn.guess, marks, strict=True):
                place.intersection_update(
                    letter if mark == GREEN else set(self.alphabet) - {letter}
                )
                if mark == GREY:
                    most[letter] = min(most[letter], revealed[letter])
        for _ in range(length):  # each pass can settle one more place
            for letter in self.alphabet:
                could = [place for place in places if letter in place]
                settled = [place for place in could if len(place) == 1]
                room = min(most[letter], length - least.total() + least[letter])
                if len(could) < least[letter] or room < max(least[letter], len(settled)):
                    return Proof()
                for place in could:
                    if len(could) == least[letter]:
                        place.intersection_update(letter)
                    elif len(settled) == room and len(place) > 1:
                        place.discard(letter)
        if not all(places):
            return Proof()
        spelled = tuple("".join(sorted(place)) for place in places)
        absent = "".join(letter for letter in self.alphabet if letter not in "".join(spelled))
        return Proof("".join(sorted(+least)), absent, spelled)


class _Revealed(NamedTuple):
    greens: frozenset[tuple[int, str]]
    letters: str  # sorted, each as often as it must be there


class HardWordle(Wordle):
    """A guess keeps every green in place, and has each revealed letter as often as was revealed."""

    hard = True
    explanation = f"{Wordle.explanation} Every guess must use what has been revealed."

    def limit_after(self, limit: Limit, turn: Turn) -> Limit:
        greens, letters = cast(_Revealed, limit or (frozenset(), ""))
        marks = marks_of(turn.reply, len(turn.guess))
        greens |= {pair for pair in enumerate(turn.guess) if marks[pair[0]] == GREEN}
        shown = [letter for letter, mark in zip(turn.guess, marks, strict=True) if mark]
        for letter in set(letters):
            shown += letter * (letters.count(letter) - shown.count(letter))
        letters = "".join(sorted(shown))
        return _Revealed(greens, letters) if letters else None

    def objection(self, guess: Word, limit: Limit) -> str | None:
        greens, letters = cast(_Revealed, limit or (frozenset(), ""))
        for place, letter in sorted(greens):
            if guess[place] != letter:
                return f"must keep {letter.upper()} as letter {place + 1} in hard mode"
        for letter, needed in Counter(letters).items():
            if guess.count(letter) < needed:
                which = f"{needed} of {letter.upper()}" if needed > 1 else letter.upper()
                return f"must use {which} in hard mode"
        return None

    def allowed(self, letters: "npt.NDArray[np.uint8]", limit: Limit) -> "npt.NDArray[np.bool_]":
        greens, needed = cast(_Revealed, limit)
        tests = [letters[place] == self.alphabet.index(letter) for place, letter in greens]
        for letter, count in Counter(needed).items():
            tests.append((letters == self.alphabet.index(letter)).sum(axis=0, dtype="u1") >= count)
        allowed: npt.NDArray[np.bool_] = tests.pop()
        for test in tests:
            allowed &= test
        return allowed


def _revealed(turn: Turn) -> Counter[str]:
    marks = marks_of(turn.reply, len(turn.guess))
    return Counter(letter for letter, mark in zip(turn.guess, marks, strict=True) if mark != GREY)


WORDLE, HARD_WORDLE = Wordle(load_language(ENGLISH)), HardWordle(load_language(ENGLISH))
