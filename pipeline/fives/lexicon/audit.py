"""Judging someone else's word list."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from fives.lexicon.codes import REASONS
from fives.lexicon.release import Entry
from fives.lexicon.shape import LENGTHS, Shape, Word, is_letters, repeated_letters
from fives.lexicon.wordfile import WordFile

FAULTS = (*REASONS, "duplicate")
SHAPE_FAULTS = ("wrong-length", "repeated-letter")
_RARELY = 0.02


@dataclass(frozen=True)
class Audit:
    file: WordFile
    verdict: Callable[[Word], Entry]
    faults: dict[str, list[Word]]  # worst first
    sound: list[Word]
    plurals: list[Word]
    missing: list[Word]


def audit(
    file: WordFile, verdict: Callable[[Word], Entry], targets: Iterable[Entry], *, as_targets: bool
) -> Audit:
    """`targets` are the fair words that the list could have had."""
    found, sound, plurals = defaultdict(list), [], []
    for word in file.counts:
        entry = verdict(word)
        if entry.reason and (as_targets or entry.status == "rejected"):
            found[entry.reason].append(word)
        else:
            sound.append(word)
        if "plural" in entry.tags:
            plurals.append(word)
    found["duplicate"] = file.duplicates
    # A list of answers that shuns plurals is not missing them.
    shuns_plurals = as_targets and len(plurals) < _RARELY * len(file.counts)
    lacking = [
        entry
        for entry in targets
        if entry.word not in file.counts and not (shuns_plurals and "plural" in entry.tags)
    ]
    missing = [e.word for e in sorted(lacking, key=lambda e: (-(e.familiarity or 0), e.word))]
    faults = {kind: found[kind] for kind in dict.fromkeys([*FAULTS, *found]) if found[kind]}
    return Audit(file, verdict, faults, sound, plurals, missing)


def suggest_shape(words: Iterable[Word], shape: Shape | None) -> str | None:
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
