"""Judging someone else's word list."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from fives.formats.wordfile import WordFile
from fives.lexicon.codes import REASONS, SHAPE_FAULTS
from fives.lexicon.judge import Judge
from fives.lexicon.release import Entry
from fives.lexicon.shape import LENGTHS, Shape
from fives.spelling import Word, is_letters, repeated_letters

FAULTS = (*REASONS, "duplicate")
_RARELY = 0.02


@dataclass(frozen=True)
class Audit:
    file: WordFile
    faults: dict[str, list[Word]]  # worst first
    shape_aside: dict[str, list[Word]]  # what else is wrong with words of the wrong shape
    sound: list[Word]
    plurals: list[Word]
    missing: list[Word]
    advice: str | None  # options that would suit the list better


def audit(file: WordFile, judge: Judge, *, as_targets: bool) -> Audit:
    def fault(entry: Entry) -> str | None:
        return entry.reason if as_targets or entry.status == "rejected" else None

    found, sound, plurals = defaultdict(list), [], []
    for word in file.counts:
        entry = judge.verdict(word)
        if kind := fault(entry):
            found[kind].append(word)
        else:
            sound.append(word)
        if "plural" in entry.tags:
            plurals.append(word)
    found["duplicate"] = file.duplicates
    # A list of answers that shuns plurals is not missing them.
    shuns_plurals = as_targets and len(plurals) < _RARELY * len(file.counts)
    lacking = [
        entry
        for entry in judge.targets()
        if entry.word not in file.counts and not (shuns_plurals and "plural" in entry.tags)
    ]
    missing = [e.word for e in sorted(lacking, key=lambda e: (-(e.familiarity or 0), e.word))]
    faults = {kind: found[kind] for kind in dict.fromkeys([*FAULTS, *found]) if found[kind]}
    misshapen = [word for kind in SHAPE_FAULTS for word in faults.get(kind, ())]
    shape_aside = defaultdict(list)
    for word in misshapen:
        if kind := fault(judge.shape_aside(word)):
            shape_aside[kind].append(word)
    advice = _suggest_shape(file.counts, judge.shape) if misshapen else None
    return Audit(file, faults, shape_aside, sound, plurals, missing, advice)


def _suggest_shape(words: Iterable[Word], shape: Shape | None) -> str | None:
    """The options that would fit a list much of which fails on shape alone."""
    if shape is None:
        return None
    shapes = Counter((len(w), bool(repeated_letters(w))) for w in words if is_letters(w))
    lengths: Counter[int] = Counter()
    for (length, _), count in shapes.items():
        lengths[length] += count
    if not lengths:
        return None
    length, count = lengths.most_common(1)[0]
    if 2 * lengths[shape.length] >= lengths.total():
        length, count = shape.length, lengths[shape.length]
    elif 5 * count < 4 * lengths.total() or length not in LENGTHS:
        return "--any-length"
    # A third of five-letter words repeat a letter, so a list that allows it shows it.
    repeats = not shape.allow_repeats and 5 * shapes[length, True] >= count
    options = [f"--length {length}"] * (length != shape.length) + ["--allow-repeats"] * repeats
    return " ".join(options) or None
