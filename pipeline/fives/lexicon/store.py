"""The lexicon: for every spelling, what is true of it whatever the game.

It is a sorted table for each length. A look-up reads and checks one table, and finds its row by
bisection; only the rows that are asked for are parsed.
"""

from collections.abc import Callable, Container, Iterator
from functools import cache
from pathlib import Path

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from fives.common.errors import InputError, sample
from fives.common.files import holds, names_in, sha256, write_folder
from fives.common.spelling import Word
from fives.language import ENGLISH, Language, load_language
from fives.lexicon import audience, screen
from fives.lexicon.audience import UNGRADED, Audience
from fives.lexicon.codes import REASONS, Tier
from fives.lexicon.edits import Override
from fives.lexicon.manifest import RecordedDictionary
from fives.lexicon.notice import without_norms
from fives.lexicon.package import Contents, Package
from fives.lexicon.sorted_table import SortedTable

FORMAT = 2  # 2 added languages, `unfitted`, the audience grades and `spellings`
MANIFEST = "lexicon.json"
LAST_TABLE = 16  # letters; it holds the few longer words too
# A familiarity from which a word counts as known, when an override says that it is or is not.
KNOWN_FROM = 0.6
JUST_UNDER = 0.01

_SHARED = 5  # letters
_ADVICE = "The lexicon is damaged: install Fives again, or in a clone run `make lists`."


class Judgement(Struct, frozen=True, cache_hash=True, gc=False):
    """What is known of a word; after the steps, its verdict. Many words share one.

    The lexicon gives no `tier`, and never the reason `unfamiliar`.
    """

    reason: str
    rule: str
    familiarity: float
    tags: tuple[str, ...]
    tier: Tier | None = None
    also: tuple[str, ...] = ()  # further reasons that hold, behind the first
    audience: Audience = UNGRADED
    unfitted: float = 0.0  # its familiarity by a rule that was fitted to no ratings


class Record(Struct, frozen=True, gc=False):
    """A row of the lexicon or of a release."""

    word: Word
    lemma: Word
    judgement: Judgement
    spellings: str = ""  # with accents, and spaces between; empty if that is the word itself


class Inputs(Struct, frozen=True):
    """Everything but the rules that a lexicon was judged from."""

    sources: list[dict[str, str]]
    own: dict[str, str]
    dictionary: RecordedDictionary


class About(Struct, frozen=True):
    format: int
    spellings: int
    inputs: Inputs
    files: dict[str, str]
    language: str | UnsetType = UNSET  # English, if it is not there


class _Format(Struct):
    format: int


def columns(language: Language) -> list[str]:
    """A blank lemma is the word, and a blank rule has its reason's name. The cells of a further
    dialect are blank where it agrees with the first.
    """
    prefixes = ["", *(f"{dialect}_" for dialect in list(language.dialects)[1:])]
    verdicts = (prefix + name for prefix in prefixes for name in ("reason", "rule", "familiarity"))
    unfitted = (f"{prefix}unfitted" for prefix in prefixes)
    return ["word", "lemma", "tags", *verdicts, *unfitted, *audience.COLUMNS, "spellings"]


def table_name(length: int) -> str:
    return f"{min(length, LAST_TABLE):02}.csv"


def shortened(text: str, word: Word) -> str:
    """A lemma or a spelling, for the row of `word`. This keeps the package small.

    One that starts much as the word does is written as how many letters to take from the word's
    end, and what to put there: the lemma of CANTABAN is `3r`.
    """
    shared = len(word)
    while not text.startswith(word[:shared]):
        shared -= 1
    dropped = len(word) - shared
    return f"{dropped}{text[shared:]}" if shared >= _SHARED and dropped < 10 else text


def _in_full(text: str, word: Word) -> str:
    return word[: len(word) - int(text[0])] + text[1:] if text[:1].isdigit() else text


class Lexicon:
    def __init__(self, place: Path | Contents) -> None:
        self.package = Package(place, MANIFEST, _ADVICE)
        self.package.check_format(self.package.read_manifest(_Format).format, FORMAT)
        self.about = self.package.read_manifest(About)
        self.package.checksums = self.about.files
        self.language = load_language(self.about.language or ENGLISH)
        self._tables: dict[int, SortedTable] = {}
        self._judgements: dict[str, dict[str, Judgement]] = {d: {} for d in self.language.dialects}

    @property
    def checksum(self) -> str:
        return sha256(self.package.unchecked(MANIFEST))

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._row(word) is not None

    def record(self, word: Word, dialect: str) -> Record:
        """For any run of letters, whether or not a source has it."""
        if row := self._row(word):
            return self._parse(row, dialect)
        reason, tags = screen.judge_unknown(word, self.language)
        return Record(word, word, Judgement(reason, reason, 0.0, tags))

    def records(
        self,
        dialect: str,
        lengths: Container[int] | None = None,
        spelled: Callable[[Word], object] = bool,
    ) -> Iterator[Record]:
        """Shorter words first, then in order. Only rows that `spelled` accepts are parsed."""
        for length in range(1, LAST_TABLE + 1):
            if lengths is None or length in lengths or length == LAST_TABLE:
                rows = self._table(length).rows
                if lengths is not None and length == LAST_TABLE:
                    rows = [row for row in rows if row.index(",") in lengths]
                if spelled is not bool:
                    rows = [row for row in rows if spelled(row.partition(",")[0])]
                yield from (self._parse(row, dialect) for row in rows)

    def spellings(self, lengths: Container[int]) -> Iterator[Word]:
        tables = (
            self._table(n) for n in range(1, LAST_TABLE + 1) if n in lengths or n == LAST_TABLE
        )
        return (row[: row.index(",")] for table in tables for row in table.rows)

    def has_reason(self, word: Word, dialect: str, reason: str) -> bool:
        judgement = self.record(word, dialect).judgement
        return reason in (judgement.reason, *judgement.also)

    def forms_of(self, lemmas: Container[Word], dialect: str) -> Iterator[Record]:
        for length in range(1, LAST_TABLE + 1):
            for row in self._table(length).rows:
                word, lemma, _ = row.split(",", 2)
                if lemma and _in_full(lemma, word) in lemmas:
                    yield self._parse(row, dialect)

    def anagrams(self, letters: str) -> list[Word]:
        return self._table(len(letters)).anagrams(letters)

    def overrides(self) -> list[Override]:
        """Those that come with Fives. The judgements already follow them."""
        return [Override(*row) for row in self.package.rows("overrides.csv", *Override._fields)]

    def notice(self, *, norms: bool) -> str:
        text = self.package.text("NOTICE")
        return text if norms else without_norms(text, self.language)

    def _row(self, word: Word) -> str | None:
        return self._table(len(word)).row(word)

    def _table(self, length: int) -> SortedTable:
        length = min(length, LAST_TABLE)
        if length not in self._tables:
            self._tables[length] = SortedTable(self.package.text(table_name(length)))
        return self._tables[length]

    def _parse(self, row: str, dialect: str) -> Record:
        try:
            word, lemma, rest = row.split(",", 2)
            rest, spellings = rest.rsplit(",", 1) if self.about.format > 1 else (rest, "")
            known = self._judgements[dialect]
            if (judgement := known.get(rest)) is None:
                judgement = known[rest] = self._judgement(rest, dialect)
        except (ValueError, IndexError):
            name = table_name(len(row.partition(",")[0]) or 1)
            raise self.package.damaged(name, f"has a malformed row: {row[:60]}") from None
        if self.about.format == 1:  # it lacks these columns
            newer = bundled(self.language).record(word, dialect).judgement
            judgement = replace(judgement, audience=newer.audience, unfitted=newer.unfitted)
        if spellings:
            spellings = " ".join([_in_full(spelling, word) for spelling in spellings.split()])
        return Record(word, _in_full(lemma, word) if lemma else word, judgement, spellings)

    def _judgement(self, row: str, dialect: str) -> Judgement:
        tags, *cells = row.split(",")
        place, dialects = list(self._judgements).index(dialect), len(self._judgements)
        own = cells[3 * place : 3 * place + 3]
        reason, rule, familiarity = own if any(own) else cells[:3]
        reason, *also = reason.split() or [""]
        if reason and not REASONS.keys() >= {reason, *also}:
            raise ValueError(reason)
        rule = rule or reason or "fair"
        grades, unfitted = UNGRADED, 0.0
        if self.about.format > 1:
            grades = Audience.of(cells[4 * dialects :])
            unfitted = float(cells[3 * dialects + place] or cells[3 * dialects])
        return Judgement(
            reason,
            rule,
            float(familiarity),
            tuple(tags.split()),
            None,
            tuple(also),
            grades,
            unfitted,
        )


def save_lexicon(files: Contents, folder: Path) -> None:
    """Only the current one is kept, so it takes the place of any other."""
    if strangers := (names_in(folder) if folder.exists() else set()) - files.keys():
        raise InputError(f"{folder} also holds {sample(sorted(strangers))}. Move that out first.")
    if not holds(folder, files):
        write_folder(folder, files)


@cache
def bundled(language: Language) -> Lexicon:
    return Lexicon(language.bundled / "lexicon")
