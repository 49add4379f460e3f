"""Searched trees against greedy play: `python benchmarks/strategies.py [WORDS [SECONDS]]`.

With no arguments, the published trees. With a file, searches under count rules on its words.
"""

import sys
from pathlib import Path

from fives.formats.items import Choice
from fives.lexicon.locate import load
from fives.rulesets import RULES
from fives.rulesets.count import COUNT
from fives.solver.published import published
from fives.solver.search import greedy, search
from fives.solver.tree import OBJECTIVES
from fives.solver.vocabulary import from_files


def main() -> None:
    lists, file = load(), Path(sys.argv[1]) if sys.argv[1:] else None
    words = from_files(lists, file, None, Choice(), print)
    seconds = float(sys.argv[2]) if sys.argv[2:] else 40
    for rules in [COUNT] if file else RULES.values():
        base = greedy(rules, words)
        print(f"{rules.name:7} greedy  mean {base.mean:.4f}  worst {base.worst}")
        for objective in OBJECTIVES:
            found = published(lists, words, rules, objective)
            found = found or search(rules, words, objective, seconds=seconds)
            gain = f"{found.mean / base.mean - 1:+.1%} on greedy"
            print(
                f"{rules.name:7} {objective:7} mean {found.mean:.4f}  worst {found.worst}  {gain}"
            )


if __name__ == "__main__":
    main()
