"""Ten times the lines should cost at most ten times the time and memory.

`python benchmarks/reading.py [FORM...]`
"""

import sys
import tempfile
from itertools import islice, product
from pathlib import Path
from string import ascii_lowercase

from measure import FIVES, medians

SIZES = (500_000, 5_000_000)
# What stands before the words, each word's row, and what stands after them.
FORMS = {
    "txt": ("", "{word}\n", ""),
    "csv": ("id,word,score\n", "{number},{word},0.5\n", ""),
    "ts": ("export const WORDS = [\n", "  '{word}',\n", "]\n"),
    "py": ('WORDS = """\n', "{word}\n", '""".split()\n'),
    "jsonl": ("", '{{"word": "{word}"}}\n', ""),
    "dic": ("1\n", "{word}/SM\n", ""),
    "md": ("| Word | Day |\n|---|---|\n", "| {word} | {number} |\n", ""),
}

with tempfile.TemporaryDirectory() as scratch:
    for form in sys.argv[1:] or FORMS:
        header, row, footer = FORMS[form]
        commands = {}
        for size in SIZES:
            words = map("".join, islice(product(ascii_lowercase, repeat=5), size))  # all different
            with (path := Path(scratch, f"{size}.{form}")).open("w") as file:
                file.write(header)
                file.writelines(row.format(number=n, word=word) for n, word in enumerate(words))
                file.write(footer)
            commands[f"{size:,}"] = [FIVES, "audit", path]
        costs = medians(commands, runs=1)
        for size, cost in costs.items():
            print(f"{form:6} {size:>10} lines {cost.seconds:6.1f} s {cost.megabytes:6.0f} MB")
        time, memory = (large / small for small, large in zip(*costs.values(), strict=True))
        print(f"{form:6} grows {time:.1f}x in time and {memory:.1f}x in memory")
