"""The strategy search: `python benchmarks/strategies.py [OPTIONS]`.

With no options, the published trees against greedy play. With --targets, a search on those words.
"""

import argparse
import time
from pathlib import Path

from fives.formats.items import Choice
from fives.rulesets import RULES
from fives.rulesets.lists import lists_for
from fives.solver.published import published
from fives.solver.search import greedy, search
from fives.solver.tree import OBJECTIVES
from fives.solver.vocabulary import from_files


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", nargs="+", choices=RULES, default=["count", "blanks"])
    parser.add_argument("--objective", nargs="+", choices=OBJECTIVES, default=OBJECTIVES)
    parser.add_argument("--targets", type=Path)
    parser.add_argument("--guesses", type=Path)
    parser.add_argument("--seconds", type=float, default=40)
    given = parser.parse_args()
    for rules in (RULES[key] for key in given.rules):
        wordlist = lists_for(rules, None, {})
        words = from_files(wordlist, rules, (given.targets, given.guesses), Choice(), print)
        base = greedy(rules, words)
        print(f"{rules.key}: greedy, mean {base.mean:.4f}, worst {base.worst}")
        for objective in given.objective:
            start = time.monotonic()
            found = published(wordlist.release, words, rules, objective) or search(
                rules,
                words,
                objective,
                seconds=given.seconds,
                report=lambda text, start=start: print(
                    f"{time.monotonic() - start:7.1f} s  {text}"
                ),
            )
            print(
                f"{rules.key}: {objective}, mean {found.mean:.4f}, worst {found.worst}, "
                f"{round(found.mean * len(words.targets)):,} guesses in all, "
                f"{found.mean / base.mean - 1:+.1%} on greedy"
            )


if __name__ == "__main__":
    main()
