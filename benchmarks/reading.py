"""Ten times the lines should cost at most ten times the time and memory.

`python benchmarks/reading.py [FORM...]`. A word list is seldom over 50,000 lines.
"""

import sys
import tempfile
from itertools import islice, product
from pathlib import Path
from string import ascii_lowercase

from measure import FIVES, medians

SIZES = (50_000, 500_000)
QUOTED = '  "{word}",\n'
# What stands before the words, each word's row, and what stands after them.
FORMS = {
    "txt": ("", "{word}\n", ""),
    "csv": ("id,word,score\n", "{number},{word},0.5\n", ""),
    "ts": ("export const WORDS = [\n", "  '{word}',\n", "]\n"),
    "py": ('WORDS = """\n', "{word}\n", '""".split()\n'),
    "json": ("[\n", '  "{word}",\n', '  "piano"\n]\n'),
    "go": ("package main\nvar words = []string{\n", QUOTED, "}\n"),
    "rs": ("const WORDS: &[&str] = &[\n", QUOTED, "];\n"),
    "java": ("class A { String[] words = {\n", QUOTED, "}; }\n"),
    "kt": ("val WORDS = listOf(\n", QUOTED, ")\n"),
    "swift": ("let words = [\n", QUOTED, "]\n"),
    "h": ("const char *words[] = {\n", QUOTED, "};\n"),
    "cs": ("class A { string[] words = {\n", QUOTED, "}; }\n"),
    "lua": ("return {\n", QUOTED, "}\n"),
    "php": ("<?php return [\n", QUOTED, "];\n"),
    "rb": ("WORDS = %w[\n", "  {word}\n", "]\n"),
    "toml": ("words = [\n", QUOTED, "]\n"),
    "html": ("<script>const WORDS = [\n", QUOTED, "]</script>\n"),
    "dart": ("const words = [\n", QUOTED, "];\n"),
    "yaml": ("words:\n", "  - {word}\n", ""),
    "xml": ("<words>\n", "  <item>{word}</item>\n", "</words>\n"),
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
