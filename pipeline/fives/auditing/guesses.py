"""A game's list of allowed guesses, which either holds its answers or is kept apart from them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from fives.auditing.job import Game
from fives.common.errors import InputError
from fives.common.files import real
from fives.common.spelling import Word
from fives.formats.items import Choice
from fives.formats.reading import Document, parse, read_document
from fives.lexicon.wordfile import WordFile


@dataclass(frozen=True)
class Guesses:
    file: WordFile
    holds_answers: bool  # if not, the game accepts a word of either list

    def lacking(self, answers: Iterable[Word]) -> list[Word]:
        """The answers that the game would refuse as guesses."""
        return [word for word in answers if word not in self.file.counts and self.holds_answers]

    def changes(
        self, new: Iterable[Word], kept: Iterable[Word], rejected: Iterable[Word]
    ) -> tuple[dict[Word, str], dict[Word, str]]:
        """The words to add and to remove, with why. `kept` and `rejected` are no longer answers."""
        add = dict.fromkeys(kept, "was an answer")
        remove = dict.fromkeys(rejected, "rejected")
        (add if self.holds_answers else remove).update(dict.fromkeys(new, "is an answer"))
        listed = self.file.counts
        return (
            {word: why for word, why in add.items() if word not in listed},
            {word: why for word, why in remove.items() if word in listed},
        )

    def notes(self) -> list[str]:
        how = "holds the answers too" if self.holds_answers else "is kept apart from the answers"
        doubts = self.file.notes() if self.file.document.report.doubts else []
        return [f"The list of guesses in {self.file.path} {how}.", *doubts]


def read_guesses(path: Path, game: Game, answers: WordFile) -> Guesses:
    choice = Choice(None, game.guesses_key, game.encoding)
    try:
        if real(path) == real(answers.path):
            document = _without_the_answers(
                parse(answers.path, answers.document.content, choice), answers
            )
        else:
            document = read_document(path, choice)
    except InputError as error:
        raise InputError(str(error).replace("--key", "--guesses-key")) from None
    file = WordFile(document, answers.language)
    held = sum(word in file.counts for word in answers.counts)
    return Guesses(file, 2 * held >= len(answers.counts))


def _without_the_answers(document: Document, answers: WordFile) -> Document:
    """`[...ANSWERS, "aahed"]` takes the answers in, but does not list them."""
    starts = {item.start for item in answers.document.items}
    if not (own := [item for item in document.items if item.start not in starts]):
        raise InputError("--guesses names the list of answers itself. Choose another with --key.")
    return replace(document, items=own)
