"""Which word each word is a form of, or is built from.

Every way of taking an ending off is tried and checked against the dictionaries. A lookup that
stops at its first analysis misses HANDS, which is a headword as well as a plural.
"""

import re
from collections.abc import Iterator

import numpy as np
import pandas as pd

from fives.english.evidence import UNLISTED, Flags

_INFLECTIONS = {"plural": "s", "past": "ed", "participle": "ing", "comparative": "er est"}
_SUFFIXES = "ed ing er or y ly ish ness ful less able ment ist ism ize al ic en ery age ous ive ion"
_PREFIXES = ("un", "re", "de", "pre", "non", "mis", "over", "out", "up", "dis", "sub", "in")

# Grammar words and invariant nouns that look like a shorter word with an ending.
_UNINFLECTED = frozenset(
    "am are is his its hers ours yours theirs yes news corps series species during "
    "after outer inner upper might semen amen omen ramen hymen carmen".split()
)
_VOWEL = re.compile("[aeiouy]")
_TAKES_ES = ("s", "x", "z", "ch", "sh", "o")
_DOUBLES_ITS_END = re.compile(r"[^aeiouy]*[aeiou][^aeiouwxy]")
_LATIN_OR_GREEK = ("us", "is", "os", "as")
_ESTABLISHED = 50  # the largest SCOWL size at which a word can lend familiarity to another
_SHORTEST_PART = 3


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


def _links(words: list[str], suffixes: str) -> pd.DataFrame:
    spelled = np.array(words, "S")
    long_enough = np.strings.str_len(spelled) - 2
    links = [
        (row, base)
        for suffix in suffixes.split()
        for row in np.flatnonzero(
            np.strings.endswith(spelled, suffix.encode()) & (long_enough >= len(suffix))
        ).tolist()
        for base in _bases(words[row], suffix)
    ]
    return _link_table(links)


def _link_table(links: list[tuple[int, str]]) -> pd.DataFrame:
    return pd.DataFrame(links, columns=["row", "base"], dtype=object).astype({"row": int})


def with_inflections(words: pd.DataFrame, dictionary: pd.DataFrame) -> pd.DataFrame:
    """Add `lemma` (the word, if no inflection), its size and row (or -1), and an `inflection`."""
    spellings = words.index.tolist()
    lemmas, kinds = np.array(spellings, object), np.full(len(words), "", object)
    for kind, suffixes in _INFLECTIONS.items():
        links = _links(spellings, suffixes)
        links = links.assign(place=dictionary.index.get_indexer(pd.Index(links["base"])))
        links = links[links["place"] >= 0]
        form, base = words.iloc[links["row"]], dictionary.iloc[links["place"]]
        # Of several, the commonest. A tie in spelling rules (SINGED) goes to the first tried.
        rarity = base["size"] - base["zipf"] * (kind == "plural")
        links = links.assign(rarity=rarity.to_numpy())[_plausible(kind, form, base)]
        best = links.sort_values("rarity", kind="stable").drop_duplicates("row")
        lemmas[best["row"]], kinds[best["row"]] = best["base"], kind
    sizes, irregular = dictionary["size"], words["irregular"].to_numpy().copy()
    for row in np.flatnonzero(words.index.str.endswith("men")):  # which WordNet leaves to a rule
        if (
            sizes.get(singular := spellings[row][:-2] + "an", UNLISTED)
            <= words["size"].iloc[row]
            < UNLISTED
        ):
            irregular[row] = irregular[row] or f"n:{singular}"
    senses = words["senses"].to_numpy()
    for row in np.flatnonzero(irregular != ""):
        found = _irregular(spellings[row], irregular[row], senses[row] > 0)
        if found and (not kinds[row] or sizes.get(found[0], UNLISTED) < sizes[lemmas[row]]):
            lemmas[row], kinds[row] = found
    # STOVE is a noun of its own, however it once conjugated STAVE.
    nouns = np.flatnonzero((kinds == "past") & (words["noun"] > 0).to_numpy())
    lemma_zipf = dictionary["zipf"].reindex(pd.Index(lemmas[nouns], dtype=object)).to_numpy()
    outgrown = nouns[words["zipf"].to_numpy()[nouns] > lemma_zipf + 0.15]
    lemmas[outgrown], kinds[outgrown] = words.index[outgrown], ""
    plain = words.index.isin(_UNINFLECTED)
    lemmas = np.where(plain, words.index, lemmas)
    return words.assign(
        lemma_size=sizes.reindex(pd.Index(lemmas, dtype=object), fill_value=UNLISTED).to_numpy(),
        lemma=pd.Series(lemmas, words.index, object),
        lemma_row=words.index.get_indexer(pd.Index(lemmas, dtype=object)),
        inflection=pd.Series(np.where(plain, "", kinds), words.index, object),
    )


def _plausible(kind: str, forms: pd.DataFrame, bases: pd.DataFrame) -> Flags:
    wanted = ("size", "senses", "noun", "verb", "adjective", "letterpress", "labels", "zipf")
    form = {column: forms[column].to_numpy() for column in wanted}
    base = {column: bases[column].to_numpy() for column in wanted}
    real = (base["size"] <= 80) | base["letterpress"] | (base["labels"] != "")
    # Dictionaries list an inflection with its lemma, so GENUS does not come from the rarer GENU.
    as_common = base["size"] <= np.maximum(form["size"], 35) + 15
    headword = form["senses"] > 0
    # WordNet lacks grammar words (THE, THING), and many rare and modern ones (VAPE, VAPED).
    grammar = (base["senses"] == 0) & (base["size"] <= 20)
    beyond_wordnet = ~headword & ~grammar & as_common
    fits: Flags
    if kind == "plural":
        foreign = np.array([word.endswith(_LATIN_OR_GREEK) for word in forms.index], bool)
        fits = (base["noun"] + base["verb"] > 0) & (as_common | ~foreign) | beyond_wordnet
        fits |= ~foreign & (form["size"] > 20) & np.where(headword, as_common, base["zipf"] >= 3)
    elif kind == "comparative":
        fits = (base["adjective"] > 0) & (form["noun"] + form["verb"] == 0) & as_common
        fits &= headword | (base["verb"] == 0) | (form["size"] <= base["size"] + 15)
    else:
        fits = (base["verb"] > 0) & as_common | beyond_wordnet
        fits &= (form["verb"] == 0) & ((form["noun"] == 0) | (kind != "past"))  # SEED, SWING
    result: Flags = real & fits
    return result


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


def roots(words: pd.DataFrame) -> pd.DataFrame:
    """`row` and `root` positions in `words`, where a word is another plus a prefix or suffix."""
    spellings = words.index.tolist()
    prefixed = [
        (row, word[len(prefix) :])
        for row, word in enumerate(spellings)
        if word.startswith(_PREFIXES)
        for prefix in _PREFIXES
        if word.startswith(prefix)
    ]
    links = pd.concat([_links(spellings, _SUFFIXES), _link_table(prefixed)])
    links = links[np.fromiter(map(len, links["base"].tolist()), int) >= _SHORTEST_PART]
    links = links.assign(root=words.index.get_indexer(pd.Index(links["base"])))
    links = links[links["root"] >= 0]
    return links.loc[words["size"].to_numpy()[links["root"]] < UNLISTED, ["row", "root"]]


def lends_familiarity(words: pd.DataFrame) -> Flags:
    return (words["size"] <= _ESTABLISHED).to_numpy()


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
