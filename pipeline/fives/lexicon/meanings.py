"""What words mean: one short definition for each target's lemma, from `meanings.tsv`."""

import re
from collections.abc import Iterable
from functools import cache

from fives.common import paths
from fives.common.errors import FivesError, InputError
from fives.common.spelling import Word
from fives.language import Language
from fives.lexicon.entry import Entry

FORMAT = "# format: 1"
_BLANK = "___"
_TELLS = re.compile(r"[^\W_]{4}.*\W[^\W_]{4}")  # two words that are more than THE and OF
_STEM = 4  # letters that two words share at their start, for one to give the other away
_ENDING = 3  # letters, by which a word may differ from its relative's stem: BAKERY, BAKING


def meaning(entry: Entry, language: Language) -> tuple[Word, str] | None:
    """The word, or else its lemma, with its definition."""
    text = _text(language)
    for word in (entry.word, entry.lemma) if entry.lemma else ():
        if (start := text.find(f"\n{word}\t")) >= 0:
            return word, text[start + len(word) + 2 : text.index("\n", start + 1)]
    return None


def clues_for(entries: Iterable[Entry], language: Language) -> dict[Word, str]:
    """Each word's meaning, with a blank wherever that would give the word away.

    A word whose meaning is then little but blanks, such as RAINDROP, has no clue.
    """
    rows = (line.split("\t") for line in _text(language).splitlines() if "\t" in line)
    if not (meanings := dict(rows)):
        raise InputError(f"Fives has no meanings in {language.name}. Leave out --clues.")
    clues = {}
    for entry in entries:
        lemma = entry.word if entry.word in meanings else entry.lemma
        if lemma and lemma in meanings:
            clues[entry.word] = _blanked(meanings[lemma], {entry.word, lemma})
    return {word: clue for word, clue in clues.items() if _BLANK not in clue or _TELLS.search(clue)}


def _blanked(definition: str, secrets: set[Word]) -> str:
    def gives_away(word: str, secret: Word) -> bool:
        shorter = min(len(word), len(secret))
        shared = next((n for n in range(shorter) if word[n] != secret[n]), shorter)
        inside = shorter >= _STEM and (word in secret or secret in word)
        inflected = shared == len(secret) > 2 and len(word) <= shared + _ENDING + 1
        return word == secret or inside or inflected or shared >= max(_STEM, shorter - _ENDING)

    def shown(found: re.Match[str]) -> str:
        return _BLANK if any(gives_away(found[0].lower(), s) for s in secrets) else found[0]

    return re.sub(r"[^\W\d_]+", shown, definition)


@cache
def _text(language: Language) -> str:
    path = language.folder_in(paths.SOURCES) / "meanings.tsv"
    text = path.read_text("utf-8", "replace") if path.exists() else FORMAT + "\n"
    if not text.startswith(FORMAT + "\n") or not text.endswith("\n"):
        raise FivesError(f"{path} is damaged. Install Fives again.")
    return text
