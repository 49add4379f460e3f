"""Reading the solver's JSON files, each of which carries a format."""

from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from fives.common.errors import FivesError


class Versioned(Struct):
    format: int


Stored = TypeVar("Stored", bound=Versioned)


def read_stored(path: Path, kind: type[Stored], newest: int) -> Stored:
    """The format is checked first: a newer file need not have this one's fields."""
    content = path.read_bytes()
    if msgspec.json.decode(content, type=Versioned).format > newest:
        raise FivesError(f"{path} is in a newer format than this Fives reads. Upgrade.")
    return msgspec.json.decode(content, type=kind)
