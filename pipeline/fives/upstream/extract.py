"""Reading the facts out of each unpacked source. The first row of a table is its header."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from fives.common.errors import FivesError

Row = tuple[str | int, ...]
Table = list[Row]

_LONGEST_UNVETTED = 10
_SCOWL_LIST = re.compile(r"([a-z_0-9]+)-([a-z-]+)\.(\d\d)")


@dataclass(frozen=True)
class Patch:
    """How the copy that made a snapshot differs from its maker's."""

    removed: frozenset[Row]
    added: frozenset[Row]

    def apply(self, rows: Table) -> Table:
        """All or nothing: a copy that fits only in part has changed, and must show as changed."""
        header, body = rows[0], set(rows[1:])
        if self.removed <= body and not self.added & body:
            return [header, *sorted((body - self.removed) | self.added)]
        return rows


def table(header: str, rows: Iterable[Row]) -> Table:
    return [tuple(header.split()), *sorted(set(rows))]


def find(folder: Path, name: str) -> Path:
    """The shallowest file called `name`, or `folder` itself if the user named one file."""
    if folder.is_file():
        return folder
    found = sorted(
        filter(Path.is_file, folder.rglob(name)), key=lambda path: (len(path.parts), path)
    )
    if not found:
        raise FivesError(f"It holds no {name}. Give --from the source's own archive or folder.")
    return found[0]


def scowl(folder: Path) -> Table:
    rows: list[Row] = []
    for path in find(folder, "english-words.10").parent.iterdir():
        if match := _SCOWL_LIST.fullmatch(path.name):
            spelling, category, size = match.groups()
            words = _decode(path.read_bytes()).split()
            # Possessives say nothing that their nouns do not.
            words = [word for word in words if not word.endswith("'s")]
            if size == "95":  # never enough to accept a word, so kept only to explain a refusal
                words = [word for word in words if len(word) <= _LONGEST_UNVETTED]
            rows += [(word, category, spelling, int(size)) for word in words]
    return table("word category spelling size", rows)


def subtlex(folder: Path) -> Table:
    """Each word is spelled with a capital if that is how the subtitles mostly have it."""
    entries = json.loads(find(folder, "index.json").read_bytes())
    return table("word count", ((str(entry["word"]), int(entry["count"])) for entry in entries))


def letterpress(folder: Path) -> Table:
    words = _decode(find(folder, "words.txt").read_bytes()).split()
    return table("word", ((word,) for word in words))


def wordnik(folder: Path) -> Table:
    words = _decode(find(folder, "wordlist-*.txt").read_bytes()).split()
    return table("word", ((word.strip('"'),) for word in words))


def cuss(folder: Path) -> Table:
    """Sureness runs from 0 (seldom meant as profanity) to 2 (nearly always)."""
    text = _decode(find(folder, "index.js").read_bytes())
    entries = re.findall(r"^ +'?([a-z]+)'?: ([012]),?\r?$", text, flags=re.MULTILINE)
    return table("word sureness", ((word, int(sureness)) for word, sureness in entries))


def better_profanity(folder: Path) -> Table:
    lines = _decode(find(folder, "profanity_wordlist.txt").read_bytes()).lower().splitlines()
    return table("word", ((line,) for line in map(str.strip, lines) if line.isalpha()))


def word_list(name: str, folder: Path) -> Table:
    """One of Debian's, with a word a line."""
    lines = _decode(find(folder, name).read_bytes()).splitlines()
    return table("word", ((line,) for line in lines if line.isalpha()))


def lexique(folder: Path) -> Table:
    """Counts are per hundred million words. `deflem`, which is people's ratings, is never read."""
    wanted = "ortho lemme cgram genre nombre freqfilms2 freqlivres".split()
    header, *lines = _decode(find(folder, "Lexique383.txt").read_bytes()).splitlines()
    places = list(map([name.partition("_")[2] for name in header.split("\t")].index, wanted))
    rows: list[Row] = []
    for cells in (line.split("\t") for line in lines):
        word, lemma, pos, gender, number, *counts = (cells[place] for place in places)
        if word.isalpha():
            films, books = (round(100 * float(count.replace(",", "."))) for count in counts)
            rows.append((word, lemma * (lemma != word), pos, gender + number, films, books))
    return table("word lemma pos form films books", rows)


def _decode(content: bytes) -> str:
    # SCOWL's maker ships ISO-8859-1; Debian converts it to UTF-8.
    try:
        return content.decode("utf-8")
    except UnicodeDecodeError:
        return content.decode("iso-8859-1")
