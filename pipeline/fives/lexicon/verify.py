"""Checking that a release is whole and agrees with itself."""

import json
from collections.abc import Iterable, Iterator

from fives.errors import FivesError, sample
from fives.lexicon.codes import REASONS, TIERS
from fives.lexicon.release import Lists
from fives.spelling import anagram_key

_REQUIRED = ("targets.txt", "guesses.txt", "words.csv", "rejected.csv", "anagrams.json")


def faults(lists: Lists) -> list[str]:
    found = []
    for name in dict.fromkeys([*_REQUIRED, "common.txt", "NOTICE", *lists.folder.checksums]):
        try:
            lists.folder.text(name)
        except FivesError as error:
            found.append(str(error))
    return found or [
        f"{lists.path / name} {fault}: {sample(sorted(words))}."
        for name, fault, offenders in _disagreements(lists)
        if (words := list(offenders))
    ]


def _disagreements(lists: Lists) -> Iterator[tuple[str, str, Iterable[str]]]:
    folder, entries, guesses = lists.folder, lists.entries(), set(lists.guesses)
    for name in ("targets", "guesses", "common"):
        words = getattr(lists, name)
        unordered = (b for a, b in zip(words, words[1:], strict=False) if a >= b)  # noqa: RUF007
        yield f"{name}.txt", "is out of order or repeats a word", unordered
        miscounted = [f"{len(words)}"] if folder.counts.get(name) != len(words) else []
        yield f"{name}.txt", "has another count than the manifest", miscounted
    yield "guesses.txt", "has words of the wrong shape", filter(folder.shape.fault, guesses)
    yield "targets.txt", "has words that are not guesses", set(lists.targets) - guesses
    yield "words.csv", "disagrees with guesses.txt", guesses ^ {e.word for e in entries}
    targets = {e.word for e in entries if e.status == "target"}
    yield "words.csv", "disagrees with targets.txt", targets ^ set(lists.targets)
    reasons = {None: "target"} | {code: reason.status for code, reason in REASONS.items()}
    unsound = (
        e.word
        for e in entries
        if reasons.get(e.reason) != e.status or e.tier not in TIERS or (e.familiarity or 0) > 1
    )
    yield "words.csv", "has impossible verdicts", unsound
    yield "rejected.csv", "has accepted words", guesses & lists.rejected.keys()
    unexplained = (w for w, reason in lists.rejected.items() if reasons.get(reason) != "rejected")
    yield "rejected.csv", "has unknown reasons", unexplained
    yield "common.txt", "has offensive words", lists.offensive.intersection(lists.common)
    try:
        groups = json.loads(folder.text("anagrams.json")).items()
        grouped = {(key, word) for key, words in groups for word in words}
    except (ValueError, AttributeError, TypeError):
        grouped = set()
    misplaced = {word for _, word in grouped ^ {(anagram_key(word), word) for word in guesses}}
    yield "anagrams.json", "disagrees with guesses.txt", misplaced
