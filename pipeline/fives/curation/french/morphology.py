"""What the remarks of the French dictionary mean, and what Lexique's columns do."""

import re
from collections.abc import Iterable, Iterator

import pandas as pd

from fives.curation.hunspell.readings import Kind, Reading, hunspell_readings, reading

_VERB = re.compile(r"po:v\d")
_NAME = re.compile("po:(?:prn|npr|patr)")


def from_hunspell(snapshot: pd.DataFrame) -> Iterator[Reading]:
    return hunspell_readings(snapshot, _kind_of)


def from_lexique(lexique: pd.DataFrame, spelled: Iterable[str]) -> Iterator[Reading]:
    """Lexique writes Œ as OE. `spelled` are the dictionary's spellings, which restore it."""
    true = {word.replace("œ", "oe").replace("æ", "ae"): word for word in spelled if "œ" in word}
    columns = (lexique[name].tolist() for name in ("word", "lemma", "pos", "form"))
    for word, lemma, pos, form in zip(*columns, strict=True):
        if not lemma:
            kind = Kind.HEADWORD
        elif pos in ("VER", "AUX"):
            kind = Kind.CONJUGATED
        else:
            kind = Kind.PLURAL if form.endswith("p") else Kind.INFLECTED
        yield reading(true.get(word, word), lemma, kind)


def _kind_of(entry: str, suffix: str) -> Kind:
    if _NAME.search(entry):
        return Kind.NAME
    if "po:pfx" in entry or "po:sfx" in entry:
        return Kind.ABBREVIATION
    if _VERB.search(entry):
        return Kind.HEADWORD if "po:infi" in f"{entry} {suffix}" else Kind.CONJUGATED
    if "is:pl" in suffix:
        return Kind.PLURAL
    return Kind.INFLECTED if "is:fem" in suffix else Kind.HEADWORD
