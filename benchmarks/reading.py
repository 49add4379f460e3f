"""Ten times the lines should cost at most ten times the time and memory."""

import tempfile
from itertools import islice, product
from pathlib import Path
from string import ascii_lowercase

from measure import FIVES, medians

SIZES = (500_000, 5_000_000)
FORMS = {"lines": ("", "{word}\n"), "csv": ("id,word,score\n", "{number},{word},0.5\n")}

with tempfile.TemporaryDirectory() as scratch:
    for form, (header, row) in FORMS.items():
        commands = {}
        for size in SIZES:
            words = map("".join, islice(product(ascii_lowercase, repeat=5), size))  # all different
            with (path := Path(scratch, f"{form}-{size}")).open("w") as file:
                file.write(header)
                file.writelines(row.format(number=n, word=word) for n, word in enumerate(words))
            commands[f"{size:,}"] = [FIVES, "audit", path]
        costs = medians(commands, runs=1)
        for size, cost in costs.items():
            print(f"{form:6} {size:>10} lines {cost.seconds:6.1f} s {cost.megabytes:6.0f} MB")
        time, memory = (large / small for small, large in zip(*costs.values(), strict=True))
        print(f"{form:6} grows {time:.1f}x in time and {memory:.1f}x in memory")
