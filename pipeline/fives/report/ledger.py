"""The verdicts that the page's script reads.

The table's words go in columns, each with the number of its kind: verdicts are few, and words many.
Every other spelling is packed by length, and unpacked only when the reader searches for one.
"""

import base64
import zlib
from collections import defaultdict
from collections.abc import Collection, Container
from functools import cached_property
from typing import Any, NamedTuple

from msgspec.structs import replace

from fives.common.spelling import Word
from fives.lexicon import screen
from fives.lexicon.audience import UNGRADED, Audience
from fives.lexicon.codes import OFFENSIVE, status_for
from fives.lexicon.edits import ADDED, BLOCKED, STANDARD, USER, Override
from fives.lexicon.entry import warnings
from fives.lexicon.store import LAST_TABLE, Judgement
from fives.lexicon.wordlist import WordList
from fives.report.prose import BY_EDIT, sentence

SCALE = 10_000  # a familiarity is sent as a whole number
_PHRASE = "sound: it is a phrase, with nothing offensive in it."


class Row(NamedTuple):
    word: Word
    verdict: Judgement  # shape aside
    reason: str  # that holds in these lists

    @property
    def status(self) -> str:
        return status_for(self.reason)


class Ledger:
    def __init__(
        self, wordlist: WordList, words: Collection[Word], phrases: Container[str] = ()
    ) -> None:
        """`phrases` are the entries that are sound although they are not single words."""
        self.wordlist, self._phrases = wordlist, phrases
        self.hidden: set[Word] = set()
        self._slurs: set[Word] = set()  # which no override can admit
        self._others: dict[Word, Judgement] = {}
        edits = wordlist.release.overrides
        own = [edit for edit in edits if edit.origin != STANDARD]
        self._judge_all({edit.word for edit in own}, words)
        self._credit_rejections(edits)
        self._earlier = [
            (word, verdict, reason, note if origin == USER else f"was {origin}")
            for word, verdict, reason, note, origin in own
            if origin != ADDED or self._others[word].rule == ADDED  # as an override, it would win
        ]
        self.rows = [self._row(word, self._others.pop(word)) for word in sorted(words)]
        self._kinds: dict[tuple[object, ...], int] = {}
        self._described: list[dict[str, Any]] = []

    @cached_property
    def line(self) -> float:
        targets = self.wordlist.settings.targets
        if not targets.count:
            return targets.threshold
        ranked = (verdict for _, verdict in self.wordlist.accepted(targets_only=True))
        return min((v.familiarity for v in ranked if v.rule not in BY_EDIT), default=1)

    @property
    def places(self) -> int:
        """Of familiarity: enough to show which side of the line a word is on."""
        return 2 if round(self.line, 2) == self.line else 4

    def data(self) -> dict[str, Any]:
        packs = defaultdict(list)
        for word, verdict in self._others.items():
            kind, familiarity, grades = self._cells(Row(word, verdict, verdict.reason))
            packs[min(len(word), LAST_TABLE)].append(f"\n{word} {kind} {familiarity} {grades}")
        cells = list(map(self._cells, self.rows))
        return {
            "words": [row.word for row in self.rows],
            "kindOf": [kind for kind, _, _ in cells],
            "familiarity": [familiarity for _, familiarity, _ in cells],
            "grades": [grades for _, _, grades in cells],
            "packs": {length: _packed(lines) for length, lines in sorted(packs.items())},
            "lastPack": LAST_TABLE,
            "unknown": {
                "patterns": [found.pattern for found in screen.patterns(self.wordlist.language)],
                "kinds": [
                    self._cells(Row("", verdict, verdict.reason))[0]
                    for verdict in (
                        Judgement("slur", "slur", 0, ("offensive",)),
                        Judgement("not-in-dictionary", "not-in-dictionary", 0, ("offensive",)),
                        Judgement("not-in-dictionary", "not-in-dictionary", 0, ()),
                    )
                ],
            },
            "kinds": self._described,
            "earlier": self._earlier,
        }

    def _judge_all(self, edited: set[Word], words: Collection[Word]) -> None:
        for record, verdict in self.wordlist.every_spelling():
            self._others[record.word] = verdict
            # The lexicon knows of offence that older lists did not record.
            if verdict.reason and "offensive" in record.judgement.tags:
                self.hidden.add(record.word)
            if record.judgement.reason == "slur":
                self._slurs.add(record.word)
        for word in edited.union(words) - self._others.keys():
            self._others[word] = self._judge(word)
        for word, verdict in self._others.items():
            if verdict.reason in OFFENSIVE or "offensive" in verdict.tags:
                self.hidden.add(word)
            if verdict.reason == "slur" and word not in edited:
                self._slurs.add(word)

    def _credit_rejections(self, edits: list[Override]) -> None:
        """A release keeps no rule for a rejected word."""
        for word, status, reason, _, origin in edits:
            verdict = self._others.get(word)
            if status == "rejected" and verdict and verdict.reason == reason:
                rule = BLOCKED if origin == BLOCKED else "override"
                self._others[word] = replace(verdict, rule=rule)

    def _judge(self, word: Word) -> Judgement:
        if self.wordlist.language.is_letters(word):
            return self.wordlist.verdict(word)[1]
        return Judgement("not-letters", "not-letters", 0, self.wordlist.shape_aside(word).tags)

    def _row(self, word: Word, verdict: Judgement) -> Row:
        return Row(word, verdict, self.wordlist.fault(word) or verdict.reason)

    def _cells(self, row: Row) -> tuple[int, int, int]:
        """The number of its kind, its familiarity and its grades."""
        word, verdict, reason = row
        accepted = status_for(verdict.reason) != "rejected"
        hidden = word in self.hidden or "offensive" in verdict.tags
        locked = word in self._slurs or (not word and reason == "slur")
        tier, tags = (verdict.tier, verdict.tags) if accepted else (None, warnings(verdict))
        by_edit = BY_EDIT.get(verdict.rule, "")
        is_phrase = word in self._phrases
        audience = verdict.audience if accepted else UNGRADED
        key = reason, verdict.reason, by_edit, tier, tags, audience.pos, hidden, locked, is_phrase
        if key not in self._kinds:
            self._kinds[key] = len(self._described)
            self._described.append(
                {
                    "status": "target" if is_phrase else row.status,
                    "reason": "" if is_phrase else reason,
                    "aside": {"verdict": status_for(verdict.reason), "reason": verdict.reason},
                    "says": _PHRASE if is_phrase else sentence(verdict, self.wordlist),
                    "isPhrase": is_phrase,
                    "byEdit": by_edit,
                    "tier": tier,
                    "tags": tags,
                    "pos": audience.pos,
                    "hidden": hidden,
                    "slur": locked,
                }
            )
        familiarity = round(verdict.familiarity * SCALE) if accepted else -1
        return self._kinds[key], familiarity, _in_one_number(audience)


def _in_one_number(grades: Audience) -> int:
    """Two digits for each: 74855 is age 7, concreteness 4.8 and pleasantness 5.5. None is 0."""
    age, concreteness, pleasantness = grades.age, grades.concreteness, grades.pleasantness
    return round((age or 0) * 10_000 + (concreteness or 0) * 1000 + (pleasantness or 0) * 10)


def _packed(lines: list[str]) -> str:
    return base64.b64encode(zlib.compress("".join(sorted(lines)).encode(), 5)).decode()
