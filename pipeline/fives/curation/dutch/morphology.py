"""What the flags of the Dutch dictionary mean, and what its word list's compounds are."""

from collections.abc import Iterable, Iterator, Sequence

import pandas as pd

from fives.curation.hunspell.readings import Kind, Reading, hunspell_readings, reading

_OF_A_FINITE_FORM = {"V3", "Vp", "Vq", "Va", "Vb"}  # a verb's stem, or its third person
_OF_A_PARTICIPLE = "Ve"  # which may be an adjective too
_OF_PLACES = {"PN", "PI", "PJ", "PK"}
_PLAIN_ADJECTIVE = {"Aa", "Ai", "Al", "Am", "An", "Ar"}  # the other A flags compare
_SHORTEST_PART = 3
_SHORTEST_PLURAL = 5
_GRADED = 8  # letters; a word up to this long was read by itself


def from_hunspell(snapshot: pd.DataFrame) -> Iterator[Reading]:
    for spelling, lemma, kind in hunspell_readings(snapshot, _kind_of):
        is_diminutives = kind == Kind.INFLECTED and spelling.endswith("jes")
        # The dictionary writes IJ as one letter, and nobody else does.
        yield Reading(
            spelling.replace("ĳ", "ij"),
            lemma.replace("ĳ", "ij"),
            Kind.PLURAL if is_diminutives else kind,
        )


def with_irregular_plurals(readings: list[Reading], said: Iterable[Reading]) -> list[Reading]:
    """The dictionary takes KINDEREN for a headword. A label corrects its compounds too."""
    singulars = {one.spelling: one.lemma for one in said if one.kind == Kind.PLURAL}
    headwords = {one.spelling for one in readings if one.kind == Kind.HEADWORD}

    def corrected(word: str) -> Reading:
        for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PLURAL + 1):
            if (last := singulars.get(word[cut:])) and word[:cut] + last in headwords:
                return Reading(word, word[:cut] + last, Kind.PLURAL)
        return Reading(word, "", Kind.HEADWORD)

    return [
        corrected(one.spelling)
        if one.kind == Kind.HEADWORD and len(one.spelling) > _GRADED
        else one
        for one in readings
    ]


def from_the_list(
    words: Sequence[str], spelled: Iterable[Reading], said: Iterable[Reading]
) -> Iterator[Reading]:
    """The list does not say what a word is. A compound is what its last part is: SCHOOLKINDEREN."""
    likeliest_last = [*sorted(spelled, key=lambda one: one.kind, reverse=True), *said]
    known = {one.spelling: one for one in likeliest_last}
    for word in words:
        cuts = [0, *range(2, len(word) - _SHORTEST_PART + 1)]
        heads = ((cut, known.get(word[cut:])) for cut in cuts)
        cut, head = next(
            ((cut, head) for cut, head in heads if head and head.kind <= Kind.UNEXPLAINED),
            (0, Reading(word, "", Kind.UNEXPLAINED)),
        )
        yield reading(word, head.lemma and word[:cut] + head.lemma, head.kind)


def _kind_of(entry: str, suffix: str) -> Kind | None:
    flags = set(entry.split())
    if not suffix:
        if any(flag[0] in "ZYAX" for flag in flags) or "Vi" in flags:
            return Kind.HEADWORD
        if flags & _OF_A_FINITE_FORM:
            return Kind.CONJUGATED
        # Only verbs take prefixes. What has no flag at all is mostly a noun with no plural.
        is_verb = _OF_A_PARTICIPLE in flags or any(flag[0] == "P" for flag in flags - _OF_PLACES)
        return Kind.UNEXPLAINED if is_verb else Kind.HEADWORD
    if suffix[0] in "CG":  # a half of a compound, or a street
        return None
    if suffix in _OF_PLACES:
        return Kind.NAME
    if suffix in ("Zm", "Xe"):  # -heid, and a woman's form of a noun
        return Kind.HEADWORD
    if suffix[0] == "A":
        return Kind.INFLECTED if suffix in _PLAIN_ADJECTIVE else Kind.COMPARATIVE
    return {"Z": Kind.PLURAL, "Y": Kind.INFLECTED, "V": Kind.CONJUGATED}[suffix[0]]
