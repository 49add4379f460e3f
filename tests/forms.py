"""One list as games and people store it: a file's name, and how it is written from the words."""

import json


def each(row, words, between=""):
    return between.join(row.format(w=word, n=n) for n, word in enumerate(words, 1))


FORMS = {
    "lines.txt": lambda ws: each("{w}\n", ws),
    "commented.txt": lambda ws: "# ours\n\n" + each("  {w}\n", ws),
    "bullets.md": lambda ws: "# Ours\n" + each("- {w}\n", ws),
    "commas.txt": lambda ws: each("{w}", ws, ", ") + "\n",
    "spaces.txt": lambda ws: each("{w}", ws, " ") + "\n",
    "quoted.txt": lambda ws: each('"{w}",\n', ws),
    "counts.txt": lambda ws: each("{w}:900\n", ws),
    "spaced-counts.txt": lambda ws: each("{w} 900\n", ws),
    "scored.dict": lambda ws: each("{w};50\n", ws),
    "clues.csv": lambda ws: "word,clue\n" + each('{w},"a ""thing"", or so"\n', ws),
    "table.tsv": lambda ws: "id\tword\tscore\n" + each("7\t{w}\t0.5\n", ws),
    "totals.csv": lambda ws: "word,plays\n" + each("{w},10\n", ws) + "Total,50\n",
    "table.md": lambda ws: "# Answers\n\n| Word | Day |\n|---|---|\n" + each("| {w} | 1 |\n", ws),
    "en.dic": lambda ws: f"{len(ws)}\n" + each("{w}/SM\n", ws),
    "array.json": json.dumps,
    "indented.json": lambda ws: json.dumps(ws, indent=2),
    "nested.json": lambda ws: json.dumps({"data": {"version": 3, "words": ws}}),
    "level.json": lambda ws: json.dumps({"name": "Week 1", "lang": "en", "easy": ws}),
    "records.json": lambda ws: json.dumps([{"word": w, "tags": ["a"]} for w in ws], indent=1),
    "pairs.json": lambda ws: json.dumps([[word, 5] for word in ws]),
    "meanings.json": lambda ws: json.dumps(dict.fromkeys(ws, "a thing")),
    "senses.json": lambda ws: json.dumps({word: {"rank": 1} for word in ws}),
    "dated.json": lambda ws: json.dumps({f"2027-{sum(map(ord, w))}-{ord(w[0])}": w for w in ws}),
    "lines.jsonl": lambda ws: each('{{"word": "{w}", "day": 1}}\n', ws),
    "one-line.mjs": lambda ws: "export const WORDS=[" + each('"{w}"', ws, ",") + "];",
    "set.mjs": lambda ws: "export default new Set([\n" + each("  '{w}'", ws, ",\n") + "\n]);\n",
    "busy.mjs": lambda ws: (
        "import fs from 'node:fs'\n/* it's ours */\nconst ok = (w) => /^['a-z]+$/.test(w)\n"
        f"export const WORDS = Object.freeze([{each('`{w}`', ws, ', ')}]) // don't sort\n"
        "export const first = () => ({ word: WORDS[0], at: 4 / 2 })\n"
    ),
    "objects.mjs": lambda ws: "export default [\n" + each("  {{ word: '{w}', n: 1 }},\n", ws) + "]",
    "split.cjs": lambda ws: f'module.exports = "{each("{w}", ws, " ")}".split(" ");\n',
    "split-commas.cjs": lambda ws: f"module.exports = '{each('{w}', ws, ',')}'.split(',')\n",
    "template.mjs": lambda ws: "export default `\n" + each("{w}\n", ws) + "`.trim().split('\\n')",
    "escaped.mjs": lambda ws: 'const s = "' + "\\n".join(ws) + '"\nexport default s.split("\\n")',
    "module.ts": lambda ws: (
        "export const W: readonly string[] = [\n" + each("  '{w}',\n", ws) + "]"
    ),
    "list.py": lambda ws: '"""Ours."""\n\nANSWERS: list[str] = [' + each('"{w}"', ws, ", ") + "]\n",
    "tuple.py": lambda ws: "ANSWERS = (\n" + each("    '{w}',\n", ws) + ")\n",
    "set.py": lambda ws: "ANSWERS = frozenset({" + each('"{w}"', ws, ", ") + "})\n",
    "split.py": lambda ws: 'ANSWERS = """\n' + each("{w}\n", ws) + '""".split()\n',
}
