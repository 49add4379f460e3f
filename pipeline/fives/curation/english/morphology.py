"""Which word each word is a form of, or is built from.

Every way of taking an ending off is tried and checked against the dictionaries. A lookup that
stops at its first analysis misses HANDS, which is a headword as well as a plural.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
import numpy.typing as npt
import pandas as pd

from fives.curation.english.schema import Size, in_a_game_list, of_spellings
from fives.curation.schema import Flags, Rows, Words, marking, rows_of

_INFLECTIONS = {"plural": "s", "past": "ed", "participle": "ing", "comparative": "er est"}
_SUFFIXES = "ed ing er or y ly ish ness ful less able ment ist ism ize al ic en ery age ous ive ion"
_FAITHFUL_SUFFIXES = (
    "ing ly ish ness ist ism ize ise ic al ous er y ery dom hood like ation ion ity"
)
_PREFIX = re.compile("un|re|de|pre|non|mis|over|out|up|dis|sub|in")

# Grammar words and invariant nouns that look like a shorter word with an ending.
_UNINFLECTED = frozenset(
    "am are is his its hers ours yours theirs towards yes news corps series species during "
    "after outer inner upper might semen amen omen ramen hymen carmen".split()
)
# WordNet leaves out some of these, and most of their compounds.
_COMPOUND_PLURALS = {"children": "child", "teeth": "tooth", "feet": "foot", "geese": "goose"}
_COMPOUND_PLURALS |= {
    "people": "person",
    "mice": "mouse",
    "brethren": "brother",
    "bacteria": "bacterium",
}
_COMPOUND_PLURALS |= {"gae": "ga", "vae": "va", "lae": "la", "nae": "na"}
_PASTS = {"shorn": "shear"}  # which WordNet has only as an adjective
_IRREGULAR_ENDINGS = tuple(_COMPOUND_PLURALS)
_VOWEL = re.compile("[aeiouy]")
_TAKES_ES = ("s", "x", "z", "ch", "sh", "o")
_DOUBLES_ITS_END = re.compile(r"[^aeiouy]*[aeiou][^aeiouwxy]")
_LATIN_OR_GREEK = ("us", "is", "os", "as")
_SHORTEST_STEM = 2  # letters left by an ending: GO, of GOING
_SHORTEST_PART = 3  # letters of a root or half a compound; shorter ones match by chance
_SIZE_SLACK = 15  # SCOWL sizes by which a lemma may be listed later than its form
# The most Zipf points by which a noun's plural falls short of it. Any verb makes a noun in -ing.
_USUAL_FOR_A_PLURAL = {"past": 1.25, "irregular-plural": 1.25, "participle": 0.8}
_A_SUBJECTS_LEAD = 0.3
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
    plain = _in_their_own_right(words, kinds)
    return words.assign(
        length=np.fromiter(map(len, words.index.tolist()), np.int32),
        lemma=pd.Categorical.from_codes(np.where(plain, own, lemmas), words.index),
        inflection=pd.Series(np.where(plain, "", kinds), words.index, object),
    )


def _in_their_own_right(words: Words, kinds: npt.NDArray[np.object_]) -> Flags:
    """WOUND and OPERA take an -s of their own about as often as any noun does. SLAIN does not."""
    labels = words["labels"].to_numpy()
    said = {row: labels[row].split() for row in np.flatnonzero(labels.astype(bool)).tolist()}
    plain = marking(words, _UNINFLECTED).to_numpy().copy()
    headword = (words["noun"] + words["verb"] > 0).to_numpy()
    zipf, spellings = words["zipf"].to_numpy(), words.index.tolist()
    for kind, lag in _USUAL_FOR_A_PLURAL.items():
        rows = np.flatnonzero(headword & (kinds == kind))
        with_s = of_spellings(words, "zipf", (f"{word}s" for word in words.index[rows]))
        plain[rows] |= (with_s > 0) & (with_s >= zipf[rows] - lag)
    # PHYSICS is far commoner than PHYSIC, and is one thing.
    subjects = [r for r in np.flatnonzero(headword).tolist() if spellings[r].endswith("ics")]
    singular = of_spellings(words, "zipf", (word[:-1] for word in words.index[subjects]))
    plain[subjects] |= zipf[subjects] > singular + _A_SUBJECTS_LEAD
    plain[[row for row in said if "uninflected" in said[row]]] = True
    plain[[row for row in said if "inflected" in said[row]]] = False
    return plain


def _plausible(kind: str, words: Words, links: Links) -> Flags:
    wanted = ("size", "senses", "noun", "verb", "adjective", "labels", "zipf")
    in_a_list = in_a_game_list(words).to_numpy()[links.base]
    spellings = words.index[links.word].tolist()
    form = {column: words[column].to_numpy()[links.word] for column in wanted}
    base = {column: words[column].to_numpy()[links.base] for column in wanted}
    real = (base["size"] <= Size.HUGE) | in_a_list | base["labels"].astype(bool)
    # Dictionaries list an inflection with its lemma, so GENUS does not come from the rarer GENU.
    as_common = base["size"] <= np.maximum(form["size"], Size.SMALL) + _SIZE_SLACK
    headword = form["senses"] > 0
    # WordNet lacks grammar words (THE, THING), and many rare and modern ones (VAPE, VAPED).
    grammar = (base["senses"] == 0) & (base["size"] <= Size.CORE)
    beyond_wordnet = ~headword & ~grammar & as_common
    fits: Flags
    if kind == "plural":
        foreign = np.array([word.endswith(_LATIN_OR_GREEK) for word in spellings], bool)
        fits = (base["noun"] + base["verb"] > 0) & (as_common | ~foreign) | beyond_wordnet
        likely = np.where(headword, as_common, base["zipf"] >= _EVERYDAY_ZIPF)
        fits |= ~foreign & (form["size"] > Size.COMMON) & likely
    elif kind == "comparative":
        fits = (base["adjective"] > 0) & (form["noun"] + form["verb"] == 0) & as_common
        fits &= headword | (base["verb"] == 0) | (form["size"] <= base["size"] + _SIZE_SLACK)
    else:
        fits = (base["verb"] > 0) & as_common | beyond_wordnet
        by_chance = np.array([word.endswith("eed") for word in spellings], bool)
        fits &= (form["verb"] == 0) & ~((form["noun"] > 0) & by_chance)  # SWING, GREED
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
    for row, word in enumerate(spellings):
        if not analyses[row] and word.endswith(_IRREGULAR_ENDINGS):
            ending = next(end for end in _IRREGULAR_ENDINGS if word.endswith(end))
            analyses[row] = f"n:{word.removesuffix(ending)}{_COMPOUND_PLURALS[ending]}"
    for row, lemma in zip(rows_of(words, _PASTS).tolist(), _PASTS.values(), strict=True):
        if row >= 0:
            analyses[row] = analyses[row] or f"v:{lemma}"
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
        elif pos == "n":
            return lemma, "irregular-plural"
        elif not headword:
            return lemma, "comparative"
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


def suffixed(words: Words, among: Flags) -> Links:
    """Where one of the words `among` is any spelling with a suffix that keeps its meaning."""
    return _links(words, _FAITHFUL_SUFFIXES.split(), among)


def compound_strength(words: list[str], parts: dict[str, float]) -> list[float]:
    """For a word that is two others joined, the strength of the weaker part."""
    strengths = []
    for word in words:
        best = 0.0
        for wordlist in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1):
            if word[:wordlist] in parts and word[wordlist:] in parts:
                best = max(best, min(parts[word[:wordlist]], parts[word[wordlist:]]))
        strengths.append(best)
    return strengths
