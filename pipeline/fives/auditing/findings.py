"""Judging someone else's word list."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from fives.auditing.decisions import Decisions
from fives.auditing.foreign import likely_language
from fives.common.spelling import Word, repeated_letters
from fives.lexicon.codes import BY_AUDIENCE, OFFENSIVE, REASONS, SHAPE_FAULTS
from fives.lexicon.entry import Entry
from fives.lexicon.screen import words_within
from fives.lexicon.shape import ANY, Shape
from fives.lexicon.wordfile import WordFile
from fives.lexicon.wordlist import WordList

# The kinds of fault that are not reasons for a verdict.
OTHER_KINDS = {
    "decided": "dropped by your own decision",
    "unguessable": "an answer that the game refuses as a guess",
    "duplicate": "listed more than once",
}
FAULTS = tuple(dict.fromkeys([*OFFENSIVE, "decided", *REASONS, *OTHER_KINDS]))  # worst first
_PHRASE = re.compile(r"[^\W_]++(?:[ '’.&/!?,:()+–-]++[^\W_]*+)++")  # noqa: RUF001
_FEWEST_TO_TELL = 8  # words, to say that a list is in another language
_NATIVE_SHARE = 0.6  # French and Spanish lists share up to some 40% of their words with English
_RARELY = 0.02
_MOSTLY = 0.8  # of a list is of one length, for that length to be suggested
_REPEATS_ALLOWED = 0.2  # a third of five-letter words repeat a letter, so a list that may, shows it


@dataclass(frozen=True)
class Findings:
    wordlist: WordList
    counts: Mapping[Word, int]
    decisions: Decisions
    as_targets: bool
    faults: dict[str, list[Word]]  # worst first
    shape_aside: dict[str, list[Word]]  # what else is wrong with words of the wrong shape
    sound: list[Word]
    plurals: list[Word]
    tags: Counter[str]  # how many of its words have each
    native: int  # how many of its words are in the language of the lists
    foreign: bool  # it does not look like that language
    _suspect: list[Word]

    def warning(self, file: WordFile) -> str | None:
        """That the list is not what the options took it for."""
        if self.foreign:
            name = file.language.name
            said = f"{file.path} does not look like {name}, and these lists judge only {name}."
            other = likely_language(file)
            return (
                f"{said} It looks like {other.name}: give --language {other.code}."
                if other
                else said
            )
        return (
            self.advice and f"Much of this list fails on shape alone. Try again with {self.advice}."
        )

    @cached_property
    def offensive(self) -> dict[str, list[Word]]:
        """Slurs and sensitive words that another reason, or the rest of a phrase, would hide."""
        found: dict[str, list[Word]] = {}
        for word in self._suspect:
            kind = next((kind for kind in OFFENSIVE if kind in kinds_in(self.wordlist, word)), None)
            if kind and (self.as_targets or kind == "slur" or not word.isalpha()):
                found.setdefault(kind, []).append(word)
        return found

    def shuns(self, tag: str) -> bool:
        """Whether so few words have the tag that the list's maker seems to avoid it."""
        return self.tags[tag] < _RARELY * len(self.counts)

    def meaning(self, kind: str) -> str:
        return OTHER_KINDS.get(kind) or self.wordlist.meaning(kind)

    def detail(self, kind: str, word: Word) -> str:
        """What a kind means for this word, if that differs from word to word."""
        if kind not in BY_AUDIENCE or not word.isalpha():
            return ""
        return self.wordlist.verdict(word)[1].audience.in_words(kind)

    def kinds_of(self, text: str) -> set[str]:
        """Every kind that holds for folded text, unless the maker has decided to keep it."""
        kept = self.decisions.keeps(text, as_targets=self.as_targets)
        return set() if kept else kinds_in(self.wordlist, text)

    def having(self, kinds: Collection[str]) -> dict[str, list[Word]]:
        """The words for which each kind holds: in any role, behind any reason, in any phrase.

        The kind `any` stands for each word's own faults.
        """
        own = (self.faults, self.shape_aside, self.offensive) if "any" in kinds else ()
        found = {
            kind: [
                *(some[kind] for some in own if kind in some),
                *([self._holding(kind)] if kind in kinds else []),
            ]
            for kind in FAULTS
        }
        return {
            kind: lists[0] if len(lists) == 1 else list(dict.fromkeys(chain(*lists)))
            for kind, lists in found.items()
            if any(lists)
        }

    def _holding(self, kind: str) -> list[Word]:
        return (self.faults if kind in OTHER_KINDS else self._every_kind).get(kind, [])

    @cached_property
    def _every_kind(self) -> dict[str, list[Word]]:
        found = defaultdict(list)
        for word in self.counts:
            for kind in self.kinds_of(word):
                found[kind].append(word)
        return found

    @cached_property
    def missing(self) -> list[Word]:
        """Familiar words, of the lengths that the list has, most familiar first."""
        # A list of answers that shuns plurals is not missing them.
        shuns_plurals = self.as_targets and self.shuns("plural")
        lengths = set(map(len, self.counts))
        lacking = [
            (-verdict.familiarity, record.word)
            for record, verdict in self.wordlist.accepted(lengths=lengths, targets_only=True)
            if record.word not in self.counts and not (shuns_plurals and "plural" in verdict.tags)
        ]
        return [word for _, word in sorted(lacking)]

    @cached_property
    def advice(self) -> str | None:
        """The options that would fit a list much of which fails on shape alone."""
        if not self.faults.keys() & SHAPE_FAULTS:
            return None
        now, fitting = self.wordlist.shape, fitting_shape(self.counts, self.wordlist.shape)
        if fitting.length == ANY != now.length:
            return "--any-length"
        options = [f"--length {fitting.length}"] * (fitting.length != now.length)
        options += ["--allow-repeats"] * (fitting.allow_repeats != now.allow_repeats)
        return " ".join(options) or None


def audit(
    counts: Mapping[Word, int],
    duplicates: Iterable[Word],
    wordlist: WordList,
    decisions: Decisions,
    *,
    as_targets: bool,
) -> Findings:
    """`counts` has each folded entry of the list, in order, with how often it is there."""

    def fault(entry: Entry) -> str | None:
        if (keeps := decisions.keeps(entry.word, as_targets=as_targets)) is not None:
            return None if keeps else "decided"
        if (
            entry.reason == "not-letters"
            and wordlist.shape.length == ANY
            and _is_phrase(entry.word)
        ):
            kinds = kinds_in(wordlist, entry.word)
            offences = (*OFFENSIVE, "blocked", "mature") if as_targets else ("slur", "blocked")
            unwanted = (
                kind for kind in offences if kind != "mature" or wordlist.settings.targets.is_family
            )
            return next(filter(kinds.__contains__, unwanted), None)
        return entry.reason if as_targets or entry.status == "rejected" else None

    def is_native(entry: Entry) -> bool:
        if entry.reason == "proper-name":
            return (
                "also-name"
                in wordlist.release.lexicon.record(
                    entry.word, wordlist.settings.targets.dialect
                ).judgement.tags
            )
        return entry.reason not in ("not-in-dictionary", "not-letters")

    found, shape_aside = defaultdict(list), defaultdict(list)
    sound, plurals, suspect, languages = [], [], [], Counter[bool]()
    tags: list[str] = []
    for word in counts:
        entry = aside = wordlist.entry(word)
        if kind := fault(entry):
            found[kind].append(word)
        else:
            sound.append(word)
        if kind in SHAPE_FAULTS and (other := fault(aside := wordlist.shape_aside(word))):
            shape_aside[other].append(word)
        tags += entry.tags
        if "plural" in entry.tags:
            plurals.append(word)
        if kind in ("not-letters", "decided") or (
            kind and "offensive" in aside.tags and kind not in OFFENSIVE
        ):
            suspect.append(word)
        if word.isalpha():
            languages[is_native(aside)] += 1
        elif _is_phrase(word):
            languages[
                all(is_native(wordlist.shape_aside(p)) for p in wordlist.language.words_in(word, 3))
            ] += 1
    found["duplicate"] = [w for w in dict.fromkeys(duplicates) if decisions.keeps_copies(w) is None]
    faults = {kind: found[kind] for kind in FAULTS if found[kind]}
    native, total = languages[True], languages.total()
    foreign = total >= _FEWEST_TO_TELL and native < _NATIVE_SHARE * total
    return Findings(
        wordlist,
        counts,
        decisions,
        as_targets,
        faults,
        dict(shape_aside),
        sound,
        plurals,
        Counter(tags),
        native,
        foreign,
        suspect,
    )


def _is_phrase(entry: str) -> bool:
    """Such as ICE CREAM, YO-YO and AC/DC."""
    return bool(_PHRASE.fullmatch(entry)) and entry.islower()


def kinds_in(wordlist: WordList, text: str) -> set[str]:
    """Every kind of fault that holds for folded text, or for any word within it."""
    language = wordlist.language
    if language.is_letters(text):
        kinds = wordlist.kinds(text)
        if len(text) not in wordlist.shape.lengths:
            kinds.add("wrong-length")
        if not wordlist.shape.allow_repeats and len(set(text)) < len(text):
            kinds.add("repeated-letter")
        return kinds
    parts = language.words_in(text)
    kinds = {"not-letters"}.union(*map(wordlist.kinds, set(parts)))
    for disguised in words_within(text, language).difference(parts):
        kinds.update(wordlist.kinds(disguised).intersection(OFFENSIVE))
    # SHIRT-LIFTER is one word. PASS HIT is not, and must not be searched as one.
    if len(parts) > 1 and (joined := "".join(parts)) in wordlist.release.lexicon:
        kinds.update(wordlist.kinds(joined).intersection(OFFENSIVE))
    return kinds


def fitting_shape(words: Iterable[Word], shape: Shape) -> Shape:
    """`shape`, changed as far as it must be to suit most of the words."""
    shapes = Counter((len(w), bool(repeated_letters(w))) for w in words if w.isalpha())
    lengths: Counter[int] = Counter()
    for (length, _), count in shapes.items():
        lengths[length] += count
    kept = [length for length in lengths if length in shape.lengths]
    if 2 * sum(lengths[length] for length in kept) < lengths.total():
        length, count = lengths.most_common(1)[0]
        if count < _MOSTLY * lengths.total():
            return Shape(ANY, allow_repeats=True)
        kept, shape = [length], Shape(length, shape.allow_repeats)
    repeating = sum(shapes[length, True] for length in kept)
    repeats = repeating >= _REPEATS_ALLOWED * sum(lengths[length] for length in kept)
    return Shape(shape.length, shape.allow_repeats or repeats)
