"""The strategies and certificates that are published with a release."""

from pathlib import Path
from typing import TYPE_CHECKING

from fives.common.errors import FivesError, sample
from fives.lexicon.locate import versions_in
from fives.lexicon.release import Release
from fives.lexicon.wordlist import WordList
from fives.rulesets.protocol import Rules
from fives.solver.tree import Strategy, words_in
from fives.solver.vocabulary import Vocabulary

if TYPE_CHECKING:
    from fives.solver.certificate import Certificate


def published(lists: Release, words: Vocabulary, rules: Rules, objective: str) -> Strategy | None:
    """The strategy made for exactly these words, if there is one."""
    for folder in _folders(lists):
        if (path := folder / f"{rules.key}-{objective}.json").exists():
            strategy = Strategy.read(path)
            if strategy.lists_checksum != words.checksum:
                continue
            illegal = words_in(strategy.tree).difference(words.guesses)
            if illegal or strategy.rules.key != rules.key:
                fault = f"plays {sample(sorted(illegal))}, not a legal guess" if illegal else ""
                raise FivesError(
                    f"{path} {fault or 'is for other rules'}. Delete it, or make it again with "
                    "`fives strategy`."
                )
            return strategy
    return None


def published_certificate(words: Vocabulary, rules: Rules) -> "Certificate | None":
    from fives.solver.certificate import Certificate

    found = map(
        Certificate.read, sorted(rules.language.bundled.glob(f"certificates/*/{rules.key}.json"))
    )
    return next((one for one in found if one.is_about(rules, words)), None)


def check_strategies(lists: Release) -> tuple[int, list[str]]:
    """How many of the release's strategies were replayed, and what is wrong with them."""
    words = Vocabulary(*WordList(lists).ranked)
    own, *bundled = _folders(lists)
    files = sorted(own.glob("*.json"))
    if not files:  # a bundled tree counts only if it replays on these words
        return sum(
            not strategy_fault(path, words) for f in bundled for path in f.glob("*.json")
        ), []
    return len(files), [
        f"{path}: {fault}" for path in files if (fault := strategy_fault(path, words))
    ]


def _folders(lists: Release) -> list[Path]:
    bundled = lists.language.bundled / "strategies"
    root = lists.path.resolve().parent.parent / "strategies" if lists.path else bundled
    return [root / lists.version, *versions_in(bundled)[::-1]]


def strategy_fault(path: Path, words: Vocabulary) -> str | None:
    try:
        stored = Strategy.read(path)
        if stored.lists_checksum != words.checksum:
            return "it was made for other lists. Run `fives stage strategies`."
        fresh = Strategy.replayed(stored.tree, stored.rules, stored.objective, words, stored.width)
    except FivesError as error:
        return str(error)
    return None if fresh == stored else f"its mean and worst are really {fresh.mean}, {fresh.worst}"
