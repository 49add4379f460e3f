"""Which word each word is a form of, or is built from.

Every way of taking an ending off is tried and checked against the dictionaries. A lookup that
stops at its first analysis misses HANDS, which is a headword as well as a plural.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd

from fives.english.schema import Flags, Rows, Size, Words, marking, of_spellings, rows_of

_INFLECTIONS = {"plural": "s", "past": "ed", "participle": "ing", "comparative": "er est"}
_SUFFIXES = "ed ing er or y ly ish ness ful less able ment ist ism ize al ic en ery age ous ive ion"
_PREFIX = re.compile("un|re|de|pre|non|mis|over|out|up|dis|sub|in")

# Grammar words and invariant nouns that look like a shorter word with an ending.
_UNINFLECTED = frozenset(
    "am are is his its hers ours yours theirs yes news corps series species during "
    "after outer inner upper might semen amen omen ramen hymen carmen".split()
)
_VOWEL = re.compile("[aeiouy]")
_TAKES_ES = ("s", "x", "z", "ch", "sh", "o")
_DOUBLES_ITS_END = re.compile(r"[^aeiouy]*[aeiou][^aeiouwxy]")
_LATIN_OR_GREEK = ("us", "is", "os", "as")
_SHORTEST_STEM = 2  # letters left by an ending: GO, of GOING
_SHORTEST_PART = 3  # letters of a root or half a compound; shorter ones match by chance
_SIZE_SLACK = 15  # SCOWL sizes by which a lemma may be listed later than its form
_OUTGROWN_BY = 0.15  # Zipf points by which a form that has become a word outdoes its lemma
_EVERYDAY_ZIPF = 3.0  # a word this common takes an -s even if it is no noun or verb: IFS, BUTS


class Links(NamedTuple):
    """Rows of words, and of the spelling that each may be made from."""

    word: Rows
    base: Rows

    def where(self, chosen: Flags | Rows) -> "Links":
        return Links(self.word[chosen], self.base[chosen])


def _bases(word: str, suffix: str) -> Iterator[str]:
    """Each word that English spelling could turn into `word` by adding `suffix`."""
    base = word[: -len(suffix)]
    if suffix == "s":
        if not base.endswith("s"):
            yield base
        if base.endswith("ie"):
            yield base[:-2] + "y"
        elif base.endswith("e") and base[:-1].endswith(_TAKES_ES):
            yield base[:-1]
        return
    if suffix == "ing" and not _VOWEL.search(base):
        return  # BRING, THING
    if suffix[0] in "aeiouy":
        if suffix != "ing" or base[-1] not in "eo":
            yield base + "e"
        if not _DOUBLES_ITS_END.fullmatch(base):
            yield base
        if base[-1] == base[-2]:
            yield base[:-1]
    else:
        yield base
    if base.endswith("i"):
        yield base[:-1] + "y"


def _links(words: Words, suffixes: Iterable[str], among: Flags) -> Links:
    """Each way that one of the words `among` could be another spelling with a suffix."""
    candidates = np.flatnonzero(among)
    spellings = words.index.to_numpy()
    spelled = spellings[candidates].astype("S")
    room = np.strings.str_len(spelled) - _SHORTEST_STEM
    rows, bases = [], []
    for suffix in suffixes:
        ending = candidates[np.strings.endswith(spelled, suffix.encode()) & (room >= len(suffix))]
        for row, word in zip(ending.tolist(), spellings[ending].tolist(), strict=True):
            for base in _bases(word, suffix):
                rows.append(row)
                bases.append(base)
    return _found(words, rows, bases)


def _found(words: Words, rows: list[int], bases: list[str]) -> Links:
    places = rows_of(words, bases)
    return Links(np.array(rows, np.intp), places).where(places >= 0)


def with_inflections(words: Words) -> Words:
    """Add each word's `length`, its `lemma` (itself, if it is no form) and its `inflection`."""
    own = np.arange(len(words))
    lemmas, kinds = own.copy(), np.full(len(words), "", object)
    size, zipf = words["size"].to_numpy(), words["zipf"].to_numpy()
    for kind, suffixes in _INFLECTIONS.items():
        links = _links(words, suffixes.split(), np.ones(len(words), bool))
        links = links.where(_plausible(kind, words, links))
        # Of several, the commonest. A tie in spelling rules (SINGED) goes to the first tried.
        rarity = size[links.base] - (zipf[links.base] if kind == "plural" else 0)
        links = links.where(rarity.argsort(kind="stable"))
        links = links.where(np.unique(links.word, return_index=True)[1])
        lemmas[links.word], kinds[links.word] = links.base, kind
    for row, lemma, kind in _irregular_forms(words):
        if not kinds[row] or size[lemma] < size[lemmas[row]]:
            lemmas[row], kinds[row] = lemma, kind
    # STOVE is a noun of its own, however it once conjugated STAVE.
    outgrown = (kinds == "past") & (words["noun"] > 0) & (zipf > zipf[lemmas] + _OUTGROWN_BY)
    plain = (outgrown | marking(words, _UNINFLECTED)).to_numpy()
    return words.assign(
        length=np.fromiter(map(len, words.index.tolist()), np.int32),
        lemma=pd.Categorical.from_codes(np.where(plain, own, lemmas), words.index),
        inflection=pd.Series(np.where(plain, "", kinds), words.index, object),
    )


def _plausible(kind: str, words: Words, links: Links) -> Flags:
    wanted = ("size", "senses", "noun", "verb", "adjective", "letterpress", "labels", "zipf")
    form = {column: words[column].to_numpy()[links.word] for column in wanted}
    base = {column: words[column].to_numpy()[links.base] for column in wanted}
    real = (base["size"] <= Size.HUGE) | base["letterpress"] | base["labels"].astype(bool)
    # Dictionaries list an inflection with its lemma, so GENUS does not come from the rarer GENU.
    as_common = base["size"] <= np.maximum(form["size"], Size.SMALL) + _SIZE_SLACK
    headword = form["senses"] > 0
    # WordNet lacks grammar words (THE, THING), and many rare and modern ones (VAPE, VAPED).
    grammar = (base["senses"] == 0) & (base["size"] <= Size.COMMON)
    beyond_wordnet = ~headword & ~grammar & as_common
    fits: Flags
    if kind == "plural":
        spellings = words.index[links.word].tolist()
        foreign = np.array([word.endswith(_LATIN_OR_GREEK) for word in spellings], bool)
        fits = (base["noun"] + base["verb"] > 0) & (as_common | ~foreign) | beyond_wordnet
        likely = np.where(headword, as_common, base["zipf"] >= _EVERYDAY_ZIPF)
        fits |= ~foreign & (form["size"] > Size.COMMON) & likely
    elif kind == "comparative":
        fits = (base["adjective"] > 0) & (form["noun"] + form["verb"] == 0) & as_common
        fits &= headword | (base["verb"] == 0) | (form["size"] <= base["size"] + _SIZE_SLACK)
    else:
        fits = (base["verb"] > 0) & as_common | beyond_wordnet
        fits &= (form["verb"] == 0) & ((form["noun"] == 0) | (kind != "past"))  # SEED, SWING
    result: Flags = real & fits
    return result


def _irregular_forms(words: Words) -> Iterator[tuple[int, int, str]]:
    """The row of each irregular form, its lemma's row and its kind."""
    spellings, analyses = words.index.tolist(), words["irregular"].tolist()
    size, senses = words["size"].to_numpy(), words["senses"].to_numpy()
    men = [row for row, word in enumerate(spellings) if word.endswith("men")]
    singulars = [f"{spellings[row][:-2]}an" for row in men]  # WordNet leaves these to a rule
    for row, singular, singular_size in zip(
        men, singulars, of_spellings(words, "size", singulars), strict=True
    ):
        if singular_size <= size[row] < Size.UNLISTED:
            analyses[row] = analyses[row] or f"n:{singular}"
    forms = {
        row: found
        for row, analysis in enumerate(analyses)
        if analysis and (found := _irregular(spellings[row], analysis, senses[row] > 0))
    }
    lemmas = rows_of(words, (lemma for lemma, _ in forms.values()))
    for (row, (_, kind)), lemma_row in zip(forms.items(), lemmas.tolist(), strict=True):
        if lemma_row >= 0:
            yield row, lemma_row, kind


def _irregular(word: str, analyses: str, headword: bool) -> tuple[str, str] | None:
    for analysis in sorted(analyses.split(), reverse=True):  # verbs first
        pos, lemma = analysis.split(":")
        if lemma == word:
            continue
        if pos in "nv" and word.endswith("s") and word != "was":
            if not word.endswith(_LATIN_OR_GREEK) or not headword:
                return lemma, "plural"
        elif pos == "v":
            return lemma, "participle" if word.endswith("ing") else "past"
        elif not headword:  # OPERA is a word of its own, whatever it is to OPUS
            return lemma, "irregular-plural" if pos == "n" else "comparative"
    return None


def roots(words: Words, among: Flags) -> Links:
    """Where one of the words `among` is a dictionary word with a prefix or a suffix."""
    rows, bases = [], []
    for row, word in zip(np.flatnonzero(among).tolist(), words.index[among].tolist(), strict=True):
        if prefix := _PREFIX.match(word):
            rows.append(row)
            bases.append(word[prefix.end() :])
    both = zip(_links(words, _SUFFIXES.split(), among), _found(words, rows, bases), strict=True)
    links = Links(*map(np.concatenate, both))
    sound = (words["size"] < Size.UNLISTED) & (words["length"] >= _SHORTEST_PART)
    return links.where(sound.to_numpy()[links.base])


def compound_strength(words: list[str], parts: dict[str, float]) -> list[float]:
    """For a word that is two others joined, the strength of the weaker part."""
    strengths = []
    for word in words:
        best = 0.0
        for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1):
            if word[:cut] in parts and word[cut:] in parts:
                best = max(best, min(parts[word[:cut]], parts[word[cut:]]))
        strengths.append(best)
    return strengths
