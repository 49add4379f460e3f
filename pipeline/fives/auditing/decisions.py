"""What a maker has decided about the entries of their own list."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from fives.common.errors import sample
from fives.common.spelling import Word
from fives.formats.items import Choice
from fives.lexicon.edits import USER, Override
from fives.lexicon.overrides import DUPLICATE, read_edits, read_overrides
from fives.lexicon.settings import Project
from fives.lexicon.wordlist import WordList


class Decisions(NamedTuple):
    words: dict[Word, Override] = {}  # noqa: RUF012
    duplicates: dict[Word, Override] = {}  # about a word's later copies  # noqa: RUF012

    def keeps(self, word: Word, *, as_targets: bool) -> bool | None:
        """None if nothing was decided. A list of answers drops a word that is only a guess."""
        if (decision := self.words.get(word)) is None:
            return None
        return decision.verdict == "target" or (decision.verdict == "guess" and not as_targets)

    def keeps_copies(self, word: Word) -> bool | None:
        decision = self.duplicates.get(word)
        return decision and decision.verdict == "target"


def read_decisions(
    project: Project | None,
    files: Iterable[Path],
    encoding: str | None,
    wordlist: WordList,
    note: Callable[[str], None],
) -> Decisions:
    """A later decision beats an earlier one. None admits a slur."""
    edits = read_edits(project, Choice(), note, any_entry=True) if project else []
    edits += [
        edit
        for path in files
        for edit in read_overrides(path, USER, wordlist.language, encoding, any_entry=True)
    ]
    words = {edit.word: edit for edit in edits if edit.reason != DUPLICATE}
    admitted = [word for word, edit in words.items() if edit.verdict != "rejected"]
    if slurs := [word for word in admitted if wordlist.shape_aside(word).reason == "slur"]:
        note(f"A slur cannot be kept, so these decisions are ignored: {sample(slurs)}.")
    return Decisions(
        {word: edit for word, edit in words.items() if word not in slurs},
        {edit.word: edit for edit in edits if edit.reason == DUPLICATE},
    )
