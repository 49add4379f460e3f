"""All that differs between games. Nothing outside a rule set's module asks which one it has.

A reply is a small number. No reply says that a guess has won; only being the word does.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self

from fives.common.errors import InputError
from fives.common.spelling import Word
from fives.language import Language
from fives.lexicon.shape import Shape

if TYPE_CHECKING:
    import numpy as np
    import numpy.typing as npt

    from fives.rulesets.letters import Letters

Reply = int
Limit = Hashable  # what earlier turns demand of the next guess; None is nothing


class Turn(NamedTuple):
    guess: Word
    reply: Reply


class Mark(IntEnum):
    """What a reply says of one letter of the guess."""

    ABSENT = 0
    ELSEWHERE = 1
    IN_PLACE = 2


@dataclass(frozen=True)
class Proof:
    """What replies prove, whatever words there are. Contradictory replies prove nothing."""

    present: str = ""
    absent: str = ""
    places: tuple[str, ...] = ()  # if the rules tell of places, the letters that each could hold


class Costs(NamedTuple):
    """What a search for the lowest mean may expect, and how much it may skip."""

    total: Callable[[int], float]  # the guesses that three or more targets usually take in all
    luckiest: float = 0.75  # a group is taken never to cost less than this share of that
    margin: float = 0.3  # guesses that look further behind the best than this are not tried
    margin_per_target: float = 0.03
    greedy_up_to: int = 6  # so few targets gain next to nothing from a second try
    # Replies are so many that most groups are tiny. Floors then take the place of those four.
    sift: bool = False
    proof_seconds: int = 60  # that a guarantee is given, unless the user says otherwise


class Rules(ABC):
    name: ClassVar[str]
    costs: ClassVar[Costs]
    hard: ClassVar[bool] = False
    repeats: ClassVar[bool] = False  # whether a word may repeat a letter
    turns: ClassVar[int | None] = None  # after which a game is lost
    full_wins: ClassVar[bool] = False  # whether only the word itself gets the full reply
    party: ClassVar[bool] = False  # whether several guessers may share a board
    needs_practice: ClassVar[bool] = False  # whether a first game comes with advice
    lengths: ClassVar[range] = range(3, 11)
    standard_lists: ClassVar[Mapping[str, Any]] = {}  # how they differ from Fives' own
    explanation: ClassVar[str]  # of the reply, for a player
    how_to_reply: ClassVar[str]

    def __init__(self, language: Language) -> None:
        self.language, self.alphabet = language, language.alphabet

    def in_language(self, language: Language) -> Self:
        return self if language is self.language else type(self)(language)

    @property
    def key(self) -> str:
        return f"{self.name}-hard" if self.hard else self.name

    @property
    def title(self) -> str:
        return self.name

    @abstractmethod
    def reply(self, guess: Word, target: Word) -> Reply: ...

    @abstractmethod
    def write(self, reply: Reply, length: int) -> str: ...

    @abstractmethod
    def read(self, text: str, length: int) -> Reply: ...

    @abstractmethod
    def describe(self, guess: Word, reply: Reply) -> str:
        """The reply in words, to follow the guess in a sentence."""

    @abstractmethod
    def distance(self, one: Reply, other: Reply) -> int:
        """How many slips would turn one reply into the other."""

    @abstractmethod
    def full(self, length: int) -> Reply:
        """The greatest reply, which a word gives to itself."""

    @abstractmethod
    def matrix(self, targets: Sequence[Word], guesses: Sequence[Word]) -> "npt.NDArray[Any]":
        """Every reply at once: a row per target and a column per guess."""

    @abstractmethod
    def paired(self, hidden: "Letters", played: "Letters") -> "npt.NDArray[Any]":
        """The reply of each target to the guess in the same column. A row is a place in a word."""

    @abstractmethod
    def equivalence(self, guess: Word) -> Hashable:
        """The same for guesses that get the same reply from every target."""

    @abstractmethod
    def deduce(self, turns: Sequence[Turn], length: int, holding: str = "") -> Proof:
        """`holding` is letters that the word is known to have, apart from any reply."""

    def marks(self, reply: Reply, length: int) -> list[Mark]:
        """For each letter of the guess, if the reply speaks of those."""
        return []

    def hits(self, reply: Reply, length: int) -> list[bool]:
        """For each blank of the hidden word, if the reply speaks of those."""
        return []

    @abstractmethod
    def squares(self, reply: Reply, length: int) -> str:
        """The reply as a picture to share."""

    def likenesses(self, word: Word) -> list[str]:
        """Targets that share one of these are hard for replies to tell apart."""
        return [f"{word[:place]}.{word[place + 1 :]}" for place in range(len(word))]

    def limit_after(self, limit: Limit, turn: Turn) -> Limit:
        return None

    def objection(self, guess: Word, limit: Limit) -> str | None:
        """Why the guess may not be played now, to follow it in a sentence."""
        return None

    def allowed(self, letters: "npt.NDArray[np.uint8]", limit: Limit) -> "npt.NDArray[np.bool_]":
        """The same for many guesses, given as a row of letter numbers for each place."""
        raise NotImplementedError

    def limit(self, turns: Iterable[Turn]) -> Limit:
        limit: Limit = None
        for turn in turns:
            limit = self.limit_after(limit, turn)
        return limit

    def complaint(self, word: Word, length: int) -> str | None:
        """Why folded text cannot be played in a game of that length, to follow it in a sentence."""
        return Shape(length, self.repeats).complaint(word, self.language)

    def prompt(self, length: int) -> str:
        """The form of a reply, in a few words."""
        return f"as in {self.example(length)}"

    def example(self, length: int) -> str:
        return self.write(min(2, self.full(length)), length)

    def written_reply(self, guess: Word, target: Word) -> str:
        for word in (target, guess):
            if complaint := self.complaint(word, len(target) or 1):
                raise InputError(
                    f"{word.upper()} {complaint}, so {self.title} rules cannot score it."
                )
        return self.write(self.reply(guess, target), len(target))

    def fitting(self, words: Iterable[Word], turns: Sequence[Turn]) -> list[Word]:
        """The words that could be the target after `turns`, none of which won."""
        left, reply = list(words), self.reply
        for guess, given in turns:
            left = [word for word in left if reply(guess, word) == given and word != guess]
        return left

    def split(self, guess: Word, words: Iterable[Word]) -> dict[Reply, list[Word]]:
        """`words` by the reply that each would give. The guess itself wins, so it is in no part."""
        parts: dict[Reply, list[Word]] = {}
        for word in words:
            if word != guess:
                parts.setdefault(self.reply(guess, word), []).append(word)
        return parts
