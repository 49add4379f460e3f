"""Expanding a Hunspell dictionary, which spylls reads, into every form that it allows."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from fives.upstream.extract import Table, find, table


def expand(name: str, notes: Collection[str], folder: Path) -> Table:
    """A row for each entry of the dictionary, and for each word that a prefix or suffix makes.

    `entry` has its affix flags, and its remarks such as `po:nom`. `forms` has a group for each
    suffix flag, such as `G/1/a-as` for ROJO: the flag and those of its remarks that are in `notes`,
    how many letters go, and the endings that come. The word itself is the group with no flag.
    """
    from spylls.hunspell import Dictionary

    path = find(folder, f"{name}.dic").with_suffix("")
    dictionary = Dictionary.from_files(str(path))
    aff, remarks = dictionary.aff, _remarks(path.with_suffix(".aff"), notes)
    unusable = {aff.FORBIDDENWORD, aff.ONLYINCOMPOUND}
    affixes = {*aff.SFX, *(flag for flag, some in aff.PFX.items() if some[0].add.isalpha())}
    forms: dict[tuple[str, str, str], set[str]] = defaultdict(set)

    @cache
    def suffixes(flag: str, end: str) -> list[Any]:
        fitting = (s for s in aff.SFX.get(flag, ()) if end.endswith(s.strip))
        return [s for s in fitting if s.cond_regexp.search(end) and unusable.isdisjoint(s.flags)]

    def inflect(word: str, flags: Collection[str], entry: str, depth: int) -> None:
        for suffix in (s for flag in flags for s in suffixes(flag, word[-12:])):
            if (form := word.removesuffix(suffix.strip) + suffix.add).isalpha():
                said = remarks.get((suffix.flag, suffix.strip, suffix.add, suffix.condition), {""})
                for remark in said:
                    forms[word, entry, f"{suffix.flag} {remark}".strip()].add(form)
                if depth:
                    inflect(form, suffix.flags, "", depth - 1)

    for word in dictionary.dic.words:
        if word.stem.isalpha() and unusable.isdisjoint(word.flags):
            flags = sorted(word.flags & affixes)
            said = (f"{key}:{value}" for key, values in word.data.items() for value in values)
            entry = " ".join([*flags, *(remark for remark in said if remark[:3] in ("po:", "is:"))])
            for stem in _with_prefixes(word, aff):
                if aff.NEEDAFFIX not in word.flags:
                    forms[stem, entry, ""].add(stem)
                inflect(stem, flags, entry, 1)
    groups = defaultdict(list)
    for (stem, entry, suffix), some in sorted(forms.items()):
        groups[stem, entry].append(_group(stem, suffix, some))
    return table("word entry forms", ((*key, "|".join(some)) for key, some in groups.items()))


def _with_prefixes(word: Any, aff: Any) -> Iterator[str]:
    yield word.stem
    for prefix in (prefix for flag in word.flags for prefix in aff.PFX.get(flag, ())):
        if prefix.add.isalpha() and prefix.cond_regexp.search(word.stem):
            yield prefix.add + word.stem.removeprefix(prefix.strip)


def _remarks(path: Path, notes: Collection[str]) -> dict[tuple[str, str, str, str], set[str]]:
    """spylls does not keep what follows a suffix's condition."""
    remarks = defaultdict(set)
    for fields in map(str.split, path.read_text("utf-8").splitlines()):
        if fields[:1] == ["SFX"] and len(fields) > 4:
            strip, add = (field.partition("/")[0].removeprefix("0") for field in fields[2:4])
            said = " ".join(note for note in fields[5:] if note in notes)
            remarks[fields[1], strip, add, fields[4]].add(said)
    return remarks


def _group(word: str, suffix: str, forms: set[str]) -> str:
    stem = word
    while not all(form.startswith(stem) for form in forms):
        stem = stem[:-1]
    endings = "-".join(sorted(form[len(stem) :] for form in forms))
    return f"{suffix}/{len(word) - len(stem)}/{endings}"
