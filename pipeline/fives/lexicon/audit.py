"""Judging someone else's word list."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from fives.lexicon.codes import REASONS, SHAPE_FAULTS
from fives.lexicon.cut import Cut
from fives.lexicon.release import Entry
from fives.lexicon.shape import Shape
from fives.spelling import Word, is_letters, repeated_letters

FAULTS = (*REASONS, "duplicate")
_RARELY = 0.02
_MOSTLY = 0.8  # of a list is of one length, for that length to be suggested
_REPEATS_ALLOWED = 0.2  # a third of five-letter words repeat a letter, so a list that may, shows it


@dataclass(frozen=True)
class Findings:
    cut: Cut
    counts: Mapping[Word, int]
    as_targets: bool
    faults: dict[str, list[Word]]  # worst first
    shape_aside: dict[str, list[Word]]  # what else is wrong with words of the wrong shape
    sound: list[Word]
    plurals: list[Word]

    @cached_property
    def missing(self) -> list[Word]:
        """Familiar words, of the lengths that the list has, most familiar first."""
        # A list of answers that shuns plurals is not missing them.
        shuns_plurals = self.as_targets and len(self.plurals) < _RARELY * len(self.counts)
        lengths = set(map(len, self.counts))
        lacking = [
            (-verdict.familiarity, record.word)
            for record, verdict in self.cut.accepted(lengths=lengths, targets_only=True)
            if record.word not in self.counts and not (shuns_plurals and "plural" in verdict.tags)
        ]
        return [word for _, word in sorted(lacking)]

    @cached_property
    def advice(self) -> str | None:
        """The options that would fit a list much of which fails on shape alone."""
        misshapen = self.faults.keys() & SHAPE_FAULTS
        return _suggest_shape(self.counts, self.cut.shape) if misshapen else None


def audit(counts: Mapping[Word, int], cut: Cut, *, as_targets: bool) -> Findings:
    """`counts` has each folded entry of the list, in order, with how often it is there."""

    def fault(entry: Entry) -> str | None:
        return entry.reason if as_targets or entry.status == "rejected" else None

    found, shape_aside, sound, plurals = defaultdict(list), defaultdict(list), [], []
    for word in counts:
        entry = cut.entry(word)
        if kind := fault(entry):
            found[kind].append(word)
        else:
            sound.append(word)
        if kind in SHAPE_FAULTS and (other := fault(cut.shape_aside(word))):
            shape_aside[other].append(word)
        if "plural" in entry.tags:
            plurals.append(word)
    found["duplicate"] = [word for word, count in counts.items() if count > 1]
    faults = {kind: found[kind] for kind in FAULTS if found[kind]}
    return Findings(cut, counts, as_targets, faults, dict(shape_aside), sound, plurals)


def _suggest_shape(words: Iterable[Word], shape: Shape) -> str | None:
    shapes = Counter((len(w), bool(repeated_letters(w))) for w in words if is_letters(w))
    lengths: Counter[int] = Counter()
    for (length, _), count in shapes.items():
        lengths[length] += count
    kept = [length for length in lengths if length in shape.lengths]
    options = []
    if 2 * sum(lengths[length] for length in kept) < lengths.total():
        length, count = lengths.most_common(1)[0]
        if count < _MOSTLY * lengths.total():
            return "--any-length"
        kept, options = [length], [f"--length {length}"]
    repeating = sum(shapes[length, True] for length in kept)
    if not shape.allow_repeats and repeating >= _REPEATS_ALLOWED * sum(lengths[n] for n in kept):
        options.append("--allow-repeats")
    return " ".join(options) or None
