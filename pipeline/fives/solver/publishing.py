"""Making a release's trees and certificates, from the last version's, and rating its words."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from msgspec.structs import asdict

from fives.common.errors import FivesError
from fives.common.files import write_file
from fives.difficulty.rating import Rater
from fives.lexicon.locate import version_before
from fives.lexicon.release import Release
from fives.lexicon.settings import Project, changes_for
from fives.lexicon.wordlist import WordList
from fives.rulesets import RULES
from fives.rulesets.lists import playable_length
from fives.rulesets.protocol import Rules
from fives.solver.carrying import carried
from fives.solver.certificate import Certificate
from fives.solver.certifying import carry_over, extend
from fives.solver.published import strategy_fault
from fives.solver.search import search
from fives.solver.table import Table
from fives.solver.tree import Strategy
from fives.solver.vocabulary import Vocabulary

_PROOF_SECONDS = 1800  # for the openings that the old families no longer rule out

Report = Callable[[str], None]


def publish_strategies(project: Project, report: Report) -> None:
    """Makes each file that is missing, or was made for other lists or at another width."""
    lists = Release(project.build / "releases" / project.settings.version)
    before = Release(path) if (path := version_before(lists)) else None
    before = before if before and before.shape == lists.shape else None
    for name, width in asdict(project.settings.strategies).items():
        key, _, objective = name.rpartition("_")
        _publish_tree(
            lists, before, RULES[key].in_language(lists.language), objective, width, report
        )
    for rules in (rules for rules in RULES.values() if not rules.hard):
        wordlist = WordList(lists, changes_for(rules.standard_lists))
        rater = Rater(wordlist, rules.in_language(lists.language), report=report)
        rater.publish(playable_length(wordlist, rules), project.build)
    if before and not lists.is_custom:
        for path in sorted(_folder(before, "certificates").glob("*.json")):
            _publish_certificate(lists, before, path, report)


def _publish_tree(
    lists: Release, before: Release | None, rules: Rules, objective: str, width: int, report: Report
) -> None:
    words, name = Vocabulary.of(WordList(lists), rules), f"{rules.key}-{objective}.json"
    path, strategy = _folder(lists, "strategies") / name, None
    if not strategy_fault(path, words) and Strategy.read(path).width == width:
        return
    earlier = _folder(before or lists, "strategies") / name
    if before and earlier.exists() and (old := Strategy.read(earlier)).width == width:
        report(f"Carrying {name} over from {before.version}")
        strategy = carried(replace(old, rules=rules), before.targets, words)
    if not strategy:
        report(f"Searching for {name}")
        strategy = search(rules, words, objective, width=width, report=report)
    if strategy.width is None:
        raise KeyboardInterrupt
    write_file(path, strategy.to_bytes())


def _publish_certificate(lists: Release, before: Release, earlier: Path, report: Report) -> None:
    old, path = Certificate.read(earlier), _folder(lists, "certificates") / earlier.name
    rules = RULES[old.rules].in_language(lists.language)
    words, old_words = (Vocabulary.of(WordList(one), rules) for one in (lists, before))
    table = Table(rules, words.targets, words.guesses)
    if not path.exists() or not (new := Certificate.read(path)).is_about(rules, words):
        new = carry_over(old, old_words, table, words, report)
        new.write(path)

    def keep(left: int) -> None:
        new.write(path)
        report(f"{left:,} of {len(table.words):,} openings are not yet ruled out")

    extend(new, table, words, _PROOF_SECONDS, keep)
    if left := new.openings_left(table).bit_count():
        raise FivesError(
            f"{path} does not yet rule out {left:,} openings. Run the stage again to go on, "
            f"or see with `fives guarantee --turns {new.turns}` whether so many are now enough."
        )


def _folder(lists: Release, kind: str) -> Path:
    assert lists.path, "a published release has a folder"
    return lists.path.parent.parent / kind / lists.version
