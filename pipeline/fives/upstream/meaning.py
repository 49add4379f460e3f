"""A word's meaning, if WordNet is on this machine."""

import re
import zipfile
from contextlib import suppress
from pathlib import Path

from fives.common.spelling import Word
from fives.upstream.places import wordnet_places


def installed_meaning(word: Word) -> str | None:
    for path in wordnet_places():
        with suppress(OSError, ValueError, KeyError, IndexError, RuntimeError, zipfile.BadZipFile):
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
