"""What differs between languages once their lexicons are built, as read from `languages/`."""

import os
import re
import unicodedata
from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from fives.common import paths
from fives.common.errors import InputError
from fives.common.spelling import Word

ENGLISH = "en"  # of every release, lexicon, saved game and challenge code that names no language

Respellings = tuple[tuple[str, str], ...]


class Curation(Struct, frozen=True):
    """How the lexicon is built."""

    module: str  # it has a `Judging` class, as `curation/protocol.py` describes
    snapshots: tuple[str, ...] = ()
    files: tuple[str, ...] = ()  # the project's own sources
    packages: tuple[dict[str, str], ...] = ()  # sources that are installed, and have no snapshot
    notice: str = ""
    norms: str = ""  # the notice of the ratings that familiarity was fitted to


class Offence(Struct, frozen=True):
    slurs: tuple[str, ...] = ()
    vulgar: tuple[str, ...] = ()
    misspelt: tuple[str, ...] = ()


class Language(Struct, frozen=True, eq=False, dict=True, forbid_unknown_fields=True):
    format: Literal[1]
    code: str
    name: str
    # In the order of the keyboard on the board. A set of letters must fit in 32 bits.
    alphabet: Annotated[str, Meta(min_length=6, max_length=31)]
    vowels: str
    dialects: Annotated[dict[str, str], Meta(min_length=1)]  # each with its name; the usual first
    curation: Curation
    settings: dict[str, Any] = {}  # keyed as `targets.threshold`
    ligatures: dict[str, str] = {}
    offence: Offence = Offence()
    respellings: dict[Literal["regular", "irregular"], Respellings] = {}

    def __reduce__(self) -> tuple[object, ...]:
        return load_language, (self.code,)

    def fold(self, text: str) -> Word:
        """Lowercase, unpadded, and without the accents that make no letter of their own."""
        if text.isascii():
            return text.strip().lower()
        letters = unicodedata.normalize("NFKC", text).casefold()
        return "".join(map(self._fold_letter, letters)).strip()

    def fold_all(self, words: Sequence[str]) -> list[Word]:
        """Far quicker than `fold` for each, where many have accents. None may hold a line break."""
        text = "\n".join(words)
        letters = {ord(letter): self.fold(letter) for letter in set(text) - {"\n"}}
        return text.translate(letters).split("\n")[: len(words)]

    def is_letters(self, text: str) -> bool:
        return text.isalpha() and not text.strip(self.alphabet)

    @cached_property
    def letter(self) -> str:
        """A pattern for one letter."""
        return f"[{self.alphabet}]"

    def words_in(self, text: str, shortest: int = 1) -> list[Word]:
        """The runs of letters in folded text."""
        return re.findall(f"{self.letter}{{{shortest},}}", text)

    @property
    def letters_named(self) -> str:
        """For messages: "A to Z", and any further letters."""
        further = [letter.upper() for letter in self.alphabet if not letter.isascii()]
        return " and ".join(["A to Z", *further])

    def folder_in(self, parent: Path) -> Path:
        """Its part of `sources/` or `build/`. English lies at the top."""
        return parent if self.code == ENGLISH else parent / self.code

    @property
    def bundled(self) -> Path:
        """The folder of its lexicon, releases and strategies that come with Fives."""
        return self.folder_in(paths.BUILD)

    @property
    def flags(self) -> list[str]:
        """What a command needs in order to use its standard lists."""
        return ["--language", self.code] if self.code != ENGLISH and self.bundled.is_dir() else []

    def _fold_letter(self, letter: str) -> str:
        if letter in self.alphabet:
            return letter
        parts = (self.ligatures.get(part, part) for part in unicodedata.normalize("NFKD", letter))
        return "".join(p for p in parts if unicodedata.category(p[0]) not in ("Mn", "Cf"))


def language_files() -> dict[str, Path]:
    """By code: the bundled languages, and those in the folder that `FIVES_LANGUAGES` names."""
    folders = [paths.LANGUAGES, *map(Path, filter(None, [os.environ.get("FIVES_LANGUAGES")]))]
    return {path.stem: path for folder in folders[::-1] for path in sorted(folder.glob("*.toml"))}


@cache
def load_language(code: str) -> Language:
    files = language_files()
    if code not in files:
        known = ", ".join(sorted(files))
        raise InputError(
            f"There is no language {code[:40]}. Choose from {known}, or upgrade Fives."
        )
    try:
        data = msgspec.toml.decode(files[code].read_bytes())
        return msgspec.convert(data | {"code": code}, Language)
    except ValueError as error:
        raise InputError(f"{files[code]} does not describe a language: {error}.") from None
