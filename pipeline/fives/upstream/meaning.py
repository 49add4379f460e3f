"""A word's meaning, if WordNet is on this machine. Fives ships no definitions."""

import os
import re
import zipfile
from contextlib import suppress
from pathlib import Path

from fives.spelling import Word

WORDNET_PLACES = (
    "/usr/share/wordnet",
    "~/nltk_data/corpora/wordnet",
    "~/nltk_data/corpora/wordnet.zip",
)


def meaning(word: Word) -> str | None:
    named = os.environ.get("WNSEARCHDIR")  # WordNet's own setting
    for place in [named] if named else WORDNET_PLACES:
        with suppress(OSError, ValueError, KeyError, IndexError, RuntimeError, zipfile.BadZipFile):
            path = Path(place).expanduser()
            folder = zipfile.Path(path, "wordnet/") if path.suffix == ".zip" else path
            return _look_up(word, folder)
    return None


def _look_up(word: Word, folder: Path | zipfile.Path) -> str | None:
    """The first lowercase sense, of the part of speech that is most used."""
    entries: list[tuple[int, int, str, list[bytes]]] = []
    for part in ("noun", "verb", "adj", "adv"):
        index = (folder / f"index.{part}").read_bytes()
        if line := re.search(rb"\n%b ([^\n]*)" % word.encode(), index):
            fields = line[1].split()
            senses = int(fields[1])
            entries.append((-int(fields[-senses - 1]), len(entries), part, fields[-senses:]))
    for _, _, part, offsets in sorted(entries):
        data = (folder / f"data.{part}").read_bytes()
        for offset in map(int, offsets):
            head, _, gloss = data[offset : data.index(b"\n", offset)].decode().partition("|")
            if re.search(rf" {word}[ (]", head):
                return gloss.split('; "')[0].strip()
    return None
