"""What changed between two releases."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from fives.common.spelling import Word
from fives.lexicon.release import Release
from fives.lexicon.wordlist import WordList

KINDS = ("added", "removed", "moved")


class Change(NamedTuple):
    """Words that went the same way for the same reason."""

    kind: str
    old: str
    new: str
    reason: str | None  # the new one, or for a new target the one that no longer holds
    words: list[Word]

    @property
    def title(self) -> str:
        was = "was " if self.new == "target" else ""
        why = f" ({was}{self.reason})" if self.reason else ""
        return f"{self.old} -> {self.new}{why}"


def changes(old: Release, new: Release, among: Callable[[Word], bool] = bool) -> list[Change]:
    groups, then, now = defaultdict(list), WordList(old), WordList(new)
    for word in sorted(filter(among, {*old.guesses, *new.guesses})):
        before, after = then.entry(word), now.entry(word)
        if (before.status, before.reason) != (after.status, after.reason):
            kind = "moved"
            if "rejected" in (before.status, after.status):
                kind = "added" if before.status == "rejected" else "removed"
            groups[kind, before.status, after.status, after.reason or before.reason].append(word)
    found = [Change(*key, words) for key, words in groups.items()]
    return sorted(found, key=lambda change: (KINDS.index(change.kind), -len(change.words)))


def changed_files(old: Release, new: Release) -> list[str]:
    before, after = old.package.checksums, new.package.checksums
    return sorted(name for name in {*before, *after} if before.get(name) != after.get(name))
