"""Whom a word suits: its grades of age, concreteness and pleasantness, and its parts of speech."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec import Struct

if TYPE_CHECKING:
    from fives.lexicon.settings import Targets

PARTS_OF_SPEECH = ("noun", "verb", "adjective", "adverb")
# Each is set by the wording of its scale, and fitted to no ratings.
CONCRETE_FROM = 4.3  # of 5: most things and people that can be seen, and the plainest actions
PLEASANT_FROM = 5.0  # of 9: neutral


class Audience(Struct, frozen=True, gc=False):
    """The grades are all there, or all None."""

    age: int | None = None
    concreteness: float | None = None
    pleasantness: float | None = None
    pos: tuple[str, ...] = ()  # the commonest first

    @classmethod
    def of(cls, cells: Sequence[str]) -> "Audience":
        age, concreteness, pleasantness, pos = cells
        if not age:
            return UNGRADED
        return cls(int(age), float(concreteness), float(pleasantness), tuple(pos.split()))

    @property
    def cells(self) -> str:
        if self.age is None:
            return ",,,"
        return f"{self.age},{self.concreteness},{self.pleasantness},{' '.join(self.pos)}"

    def faults(self, wanted: "Targets") -> list[str]:
        """The reason codes that hold. A word with no grades suits no option that asks for one."""
        holds = {
            "unpleasant": wanted.pleasant and (self.pleasantness or 0) < PLEASANT_FROM,
            "advanced": wanted.age and (self.age is None or self.age > wanted.age),
            "abstract": wanted.concrete and (self.concreteness or 0) < CONCRETE_FROM,
            "part-of-speech": wanted.pos and set(wanted.pos).isdisjoint(self.pos),
        }
        return [reason for reason in holds if holds[reason]]

    def in_words(self, reason: str) -> str:
        """One of those reasons, with this word's own grade. It is to follow "is"."""
        if self.age is None:
            return "not graded, so not known to suit these players"
        parts = " or ".join(f"{'an' if part[0] == 'a' else 'a'} {part}" for part in self.pos)
        return {
            "unpleasant": f"disagreeable, with a pleasantness of {self.pleasantness} of 9",
            "advanced": f"usually learnt at about {self.age}",
            "abstract": f"hard to draw, with a concreteness of {self.concreteness} of 5",
            "part-of-speech": f"only {parts}" if parts else "no noun, verb, adjective or adverb",
        }[reason]


UNGRADED = Audience()
COLUMNS = Audience.__struct_fields__
