"""The strategies and certificates that are published with a release."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import asdict

from fives.common import paths
from fives.common.errors import FivesError, sample
from fives.common.files import write_file
from fives.lexicon.locate import versions_in
from fives.lexicon.release import Release
from fives.lexicon.settings import Project
from fives.lexicon.wordlist import WordList
from fives.rulesets import RULES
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

    found = map(Certificate.read, sorted(paths.CERTIFICATES.glob(f"*/{rules.key}.json")))
    return next((one for one in found if one.is_about(rules, words)), None)


def check_strategies(lists: Release) -> tuple[int, list[str]]:
    """How many of the release's strategies were replayed, and what is wrong with them."""
    words = Vocabulary(*WordList(lists).ranked)
    own, *bundled = _folders(lists)
    files = sorted(own.glob("*.json"))
    if not files:  # a bundled tree counts only if it replays on these words
        return sum(not _fault(path, words) for f in bundled for path in f.glob("*.json")), []
    return len(files), [f"{path}: {fault}" for path in files if (fault := _fault(path, words))]


def publish_strategies(project: Project, report: Callable[[str], None]) -> None:
    """Search for each tree that is missing, or was made for other lists or at another width."""
    from fives.solver.search import search

    version = project.settings.version
    lists, out = (
        Release(project.build / "releases" / version),
        project.build / "strategies" / version,
    )
    for name, width in asdict(project.settings.strategies).items():
        key, _, objective = name.rpartition("_")
        rules = RULES[key].in_language(lists.language)
        words, path = Vocabulary.of(WordList(lists), rules), out / f"{key}-{objective}.json"
        if not _fault(path, words) and Strategy.read(path).width == width:
            continue
        report(f"Searching for {path.name}")
        strategy = search(rules, words, objective, width=width, report=report)
        if strategy.width is None:
            raise KeyboardInterrupt
        write_file(path, strategy.to_bytes())


def _folders(lists: Release) -> list[Path]:
    root = lists.path.resolve().parent.parent / "strategies" if lists.path else paths.STRATEGIES
    return [root / lists.version, *versions_in(paths.STRATEGIES)[::-1]]


def _fault(path: Path, words: Vocabulary) -> str | None:
    try:
        stored = Strategy.read(path)
        if stored.lists_checksum != words.checksum:
            return "it was made for other lists. Run `fives stage strategies`."
        fresh = Strategy.replayed(stored.tree, stored.rules, stored.objective, words, stored.width)
    except FivesError as error:
        return str(error)
    return None if fresh == stored else f"its mean and worst are really {fresh.mean}, {fresh.worst}"
