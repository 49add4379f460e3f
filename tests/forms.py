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


def strings(words, between=", "):
    return each('"{w}"', words, between)


def column(words, indent="    "):
    return each(indent + '"{w}",\n', words)


# Whole programs, which print their words with spaces between.
PROGRAMS = {
    "main.go": lambda ws: (
        'package main\n\nimport "fmt"\n\nfunc quote() rune { return \'"\' }\n\n'
        f"var words = [{len(ws)}]string{{\n{column(ws)}}}\n\n"
        "func main() {\n\tfor _, word := range words {\n\t\tfmt.Println(word)\n\t}\n}\n"
    ),
    "main.rs": lambda ws: (
        f"const N: usize = {len(ws)};\npub const WORDS: [&'static str; N] = [{strings(ws)}];\n"
        'fn main() { println!("{}", WORDS.join(" ")); }\n'
    ),
    "vec.rs": lambda ws: (
        "fn main() {\n    let words = vec![" + each('"{w}".to_string()', ws, ", ") + "];\n"
        '    println!("{}", words.join(" "));\n}\n'
    ),
    "main.c": lambda ws: (
        f"#include <stdio.h>\n#define WORD_COUNT {len(ws)}\n#if 0\nit's old\n#endif\n"
        f"const char words[{len(ws)}][6] = {{\n" + each('    "{w}"', ws, ",\n") + "\n};\n"
        "int main(void) { for (int n = 0; n < WORD_COUNT; n++) puts(words[n]); }\n"
    ),
    "main.lua": lambda ws: (
        f"-- it's ours\nlocal words = {{\n{column(ws)}}}\nprint(table.concat(words, ' '))\n"
    ),
    "main.php": lambda ws: f"<?php\n$words = array({strings(ws)});\necho implode(' ', $words);\n",
    "explode.php": lambda ws: (
        f"<?php\n$words = explode(',', '{','.join(ws)}');\necho implode(' ', $words);\n"
    ),
    "main.rb": lambda ws: f"WORDS = %w[{' '.join(ws)}].freeze\nputs WORDS\n",
    "heredoc.rb": lambda ws: "WORDS = <<~END.split\n" + each("  {w}\n", ws) + "END\nputs WORDS\n",
    "main.py": lambda ws: f"WORDS = {strings(ws)}\nprint(*WORDS)\n",
    "main.cjs": lambda ws: (
        "const words = {" + each("{w}: 1", ws, ", ") + "}\nconsole.log(...Object.keys(words))\n"
    ),
}
FORMS |= PROGRAMS | {
    "Board.jsx": lambda ws: (
        f"const WORDS = [{strings(ws)}];\n"
        "export const End = ({ n }) => <p>It's over{`: ${n > 1 ? `it's a streak` : ''}`}</p>;\n"
    ),
    "Words.java": lambda ws: (
        f"class Words {{\n  static final List<String> ALL = List.of({strings(ws)});\n}}\n"
    ),
    "Words.kt": lambda ws: f"package game\n\nval WORDS = listOf(\n{column(ws)})\n",
    "Words.swift": lambda ws: f"struct Bank {{\n  static let all: [String] = [{strings(ws)}]\n}}\n",
    "Block.swift": lambda ws: f'let block = """\n    {" ".join(ws)}\n    """\n',
    "Words.cs": lambda ws: (
        f"class Words {{\n  static string[] All = new string[{len(ws)}] {{ {strings(ws)} }};\n}}\n"
    ),
    "words.hpp": lambda ws: (
        f"const std::array<std::string, {len(ws)}> words = {{{strings(ws)}}};\n"
    ),
    "records.go": lambda ws: (
        "package main\n\nvar cards = []Card{\n"
        + each('\t{{Word: "{w}", Hint: "a b"}},\n', ws)
        + "}\n"
    ),
    "calls.kt": lambda ws: "val CARDS = listOf(\n" + each('    Card("{w}", 3),\n', ws) + ")\n",
    "module.lua": lambda ws: f"return {{\n{column(ws)}}}\n",
    "index.html": lambda ws: (
        f"<!doctype html>\n<p>It's a game</p>\n<script>\nconst WORDS = [{strings(ws)}];\n</script>\n"
    ),
    "words.toml": lambda ws: f"version = 2\nwords = [{strings(ws)}]\n",
    "tables.toml": lambda ws: each('[[cards]]\nword = "{w}"\nclue = "a thing"\n', ws),
    "words.yaml": lambda ws: f"# ours\ncount: {len(ws)}\nwords:\n" + each("  - {w}\n", ws),
    "flow.yaml": lambda ws: f"words: [{', '.join(ws)}]\n",
    "records.yml": lambda ws: "cards:\n" + each("- word: {w}\n  clue: a thing\n", ws),
    "strings.xml": lambda ws: (
        '<?xml version="1.0" encoding="utf-8"?>\n<resources>\n  <string name="app">Game</string>\n'
        '  <string-array name="words">\n'
        + each("    <item>{w}</item>\n", ws)
        + "  </string-array>\n"
        "</resources>\n"
    ),
    "cards.xml": lambda ws: (
        "<cards>\n" + each('<card word="{w}" clue="a b"/>\n', ws) + "</cards>\n"
    ),
    "words.dart": lambda ws: f"const List<String> words = <String>[\n{column(ws)}];\n",
    "Words.elm": lambda ws: (
        "module Words exposing (words)\n\nwords : List String\nwords =\n    [ "
        + strings(ws, "\n    , ")
        + "\n    ]\n"
    ),
    "notes.md": lambda ws: (
        "---\ntitle: Words\n---\n\nSome words that we like.\n\n"
        + each("- **{w}**\n", ws)
        + "\nEnd.\n"
    ),
    "clues.txt": lambda ws: each("{w} - a thing, or so\n", ws),
    "clues.json": lambda ws: json.dumps([[word, "A thing"] for word in ws]),
    "loose.json": lambda ws: "// ours\n{words: [" + each("'{w}', ", ws) + "]}\n",
}
