"""A proof that `turns` guesses are too few, in parts that can each be checked alone.

It holds families of targets, none of which can be finished in `turns - 1`. A first guess that
leaves one whole, with one reply from all of it and no win, has failed. If that is so of every
first guess, no strategy exists.
"""

import json
from pathlib import Path

import msgspec

from fives.common.errors import FivesError, sample
from fives.common.files import write_file
from fives.common.spelling import Word
from fives.rulesets.protocol import Rules
from fives.solver.cores import core_of
from fives.solver.stored import Versioned, read_stored
from fives.solver.table import Group, Table
from fives.solver.vocabulary import Vocabulary

FORMAT = 1
_AFRESH = "Name a new file with --certificate, and the search starts afresh."


class Certificate(Versioned):
    rules: str
    lists_checksum: str
    turns: int
    families: list[list[Word]]

    @classmethod
    def empty(cls, rules: Rules, words: Vocabulary, turns: int) -> "Certificate":
        return cls(FORMAT, rules.key, words.checksum, turns, [])

    @classmethod
    def read(cls, path: Path) -> "Certificate":
        try:
            found = read_stored(path, cls, FORMAT)
        except (OSError, ValueError) as error:
            raise FivesError(f"{path} is not a readable certificate. {_AFRESH}") from error
        if found.turns < 2 or not all(found.families):
            raise FivesError(f"{path} is damaged: it proves nothing. {_AFRESH}")
        return found

    def is_about(self, rules: Rules, words: Vocabulary) -> bool:
        return (self.rules, self.lists_checksum) == (rules.key, words.checksum)

    def write(self, path: Path) -> None:
        """A family a line."""
        head = json.dumps(msgspec.structs.asdict(self) | {"families": []})[: -len("]}")]
        lines = ",\n".join(json.dumps(family, separators=(",", ":")) for family in self.families)
        write_file(path, f"{head}\n{lines}\n]}}\n".encode())

    def groups(self, table: Table) -> list[Group]:
        rows = {word: row for row, word in enumerate(table.targets)}
        if strangers := sorted({word for family in self.families for word in family} - set(rows)):
            raise FivesError(f"The certificate has non-targets: {sample(strangers)}. {_AFRESH}")
        return [tuple(sorted({rows[word] for word in family})) for family in self.families]

    def openings_left(self, table: Table) -> int:
        """A bit for each column that breaks up every family."""
        left = (1 << len(table.words)) - 1
        for group in self.groups(table):
            left &= ~core_of(table, group).whole
        return left
