"""Source code means what its language says, and still runs when it has been mended."""

import json
import shutil
import subprocess
import sys

import pytest

from fives.common.errors import InputError
from fives.formats import editing
from fives.formats.nested import grammars
from forms import FORMS, PROGRAMS
from support import read, without, write

WORDS = "piano lynch gourd crane waltz nymph fjord".split()
GONE, LEFT = {"piano", "gourd", "fjord"}, ["lynch", "crane", "waltz", "nymph"]
RUN = {
    "go": "go run {}",
    "rs": "rustc -o main {} && ./main",
    "c": "gcc -o main {} && ./main",
    "lua": "lua5.4 {}",
    "php": "php {}",
    "rb": "ruby {}",
    "py": f"{sys.executable} {{}}",
    "cjs": "node {}",
}


def output_of(name, source):
    command = RUN[name.rpartition(".")[2]].format(write(name, source))
    if not shutil.which(command.split()[0]):
        pytest.skip(f"needs {command.split()[0]}")
    done = subprocess.run(command, shell=True, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_mended_program_still_runs(name):
    assert output_of(name, without(read(name, PROGRAMS[name](WORDS)), GONE)) == LEFT


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
@pytest.mark.parametrize(
    "name", [name for name in FORMS if name.endswith(("mjs", "cjs")) and name not in PROGRAMS]
)
def test_a_mended_module_still_loads_in_node(name):
    write(name, without(read(name, FORMS[name](WORDS)), GONE))
    script = (
        f"import('./{name}').then(m => console.log(JSON.stringify([...(m.WORDS ?? m.default)])))"
    )
    done = subprocess.run(["node", "-e", script], capture_output=True, check=True)
    assert [w["word"] if isinstance(w, dict) else w for w in json.loads(done.stdout)] == LEFT


@pytest.mark.parametrize(
    ("name", "source"),
    [
        (
            "a.py",
            r'print(*["\154ynch", "\x61\N{LATIN SMALL LETTER X}e", r"a\b", "a\q", "\U00000061n"])',
        ),
        ("a.cjs", r'console.log(...["\154ynch", "\u{61}xe", "\a\x6e", `\u0061s`, "\ud835\udc1a"])'),
        ("a.lua", r'print(table.unpack({"\108ynch", "a\z   xe", [[a\b]], "\u{61}n", "\x61s"}))'),
        (
            "a.php",
            r"""<?php echo implode(' ', ["\154ynch", 'a\156', 'it\'s', "\u{61}xe", "as", "an"]);""",
        ),
        ("a.rb", r"""puts ["\154ynch", 'a\156', "\u{61 78}e", :an, %q(as)]"""),
        ("a.rs", r'fn main() { println!("{}", ["\x6cynch", r#"a\x"#, "\u{61}xe"].join(" ")) }'),
    ],
)
def test_escapes_mean_what_the_language_says(name, source):
    assert [item.text for item in read(name, source).document.items] == output_of(name, source)


@pytest.mark.parametrize(
    ("name", "beside"),
    [
        ("a.js", "const s = `a${b ? `it's ${`x`}` : '`'}`; const r = x / 2 / /['\"[]/.exec(y)"),
        ("a.js", "export default () => <p title='1'>Don't {\"(\"} :)</p>"),
        ("a.js", "function f(x: string): void {}"),
        ("a.ts", "const x = <T>y; type K = ['up', 'down']; const [p, q] = useState('on')"),
        ("a.ts", "fetch(url, {method: 'post', cache: 'none'}); const KEYS = ['q', 'w', 'e']"),
        ("a.py", 'print(f"{d["a"]:>{w}} {"x" if y else \'z\'}")\ntype X[T] = list[T]'),
        ("a.py", 'if key in ("yes", "no"):\n    __all__ = ["one", "two"]'),
        ("a.py", "total = " + " + ".join(["x"] * 5000)),
    ],
    ids=range(8),
)
def test_valid_code_beside_a_list_changes_nothing(name, beside):
    source = f'WORDS = ["piano", "lynch", "gourd"];\n{beside}\n'
    assert without(read(name, source), {"lynch"}).decode() == source.replace('"lynch", ', "")


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("a.py", 'A = ("lynch", "piano")', 'A = ("piano",)'),
        ("a.py", 'A = "piano", "lynch"\n', 'A = "piano",\n'),
        ("a.py", 'A = (("piano", "lynch"), ("a", "b", "c"))', 'A = (("piano",), ("a", "b", "c"))'),
        ("a.go", 'var a = []string{\n"piano",\n"lynch"}', 'var a = []string{\n"piano"}'),
        ("a.js", 'a = ("piano crane " +\n "lynch").split(" ")', 'a = ("piano crane").split(" ")'),
        ("a.js", "a = 'lynch,ice cream,piano'.split(',')", "a = 'ice cream,piano'.split(',')"),
        ("a.js", "é = ['café', '😀', 'lynch', 'piano']", "é = ['café', '😀', 'piano']"),
        (
            "a.h",
            'char *w[] PROGMEM = {"piano", "lynch", NULL};',
            'char *w[] PROGMEM = {"piano", NULL};',
        ),
        ("a.h", 'char *w[3] = {"piano", "lynch", 0};', 'char *w[2] = {"piano", 0};'),
        ("a.h", 'char w[9][2] = {"piano", "lynch"};', 'char w[9][2] = {"piano"};'),
        ("a.rs", 'const W: [&str; 2] = ["lynch", "piano"];', 'const W: [&str; 1] = ["piano"];'),
        ("a.py", 'WORD_LENGTH = 2\nW = ["lynch", "piano"]', 'WORD_LENGTH = 2\nW = ["piano"]'),
        (
            "A.java",
            'class A { X m = Map.of("piano", 1, "lynch", 2); }',
            'class A { X m = Map.of("piano", 1); }',
        ),
        (
            "a.cpp",
            'std::array<const char*, 3> w{{"piano", "lynch", "crane"}};',
            'std::array<const char*, 2> w{{"piano", "crane"}};',
        ),
        (
            "a.c",
            'extern char *w[2];\nchar *w[2] = {"piano", "lynch"};',
            'extern char *w[1];\nchar *w[1] = {"piano"};',
        ),
        ("a.swift", 'let words = ["lynch": 1, "piano": 2]', 'let words = ["piano": 2]'),
        ("a.lua", 'words = {["lynch"] = true; piano = true}', "words = {piano = true}"),
    ],
)
def test_a_mend_keeps_the_code_whole(name, before, after):
    assert without(read(name, before), {"lynch"}).decode() == after


@pytest.mark.parametrize(
    ("name", "source", "why"),
    [
        ("a.json", '{"word": ["piano", "lynch"], "score": [1, 2]}', "score is as long as word"),
        ("a.py", 'WORDS = ["piano", "lynch"]\nCLUES = ["keys", "mob"]', "out of step"),
        ("a.js", 'm = new Map([["piano", "music"], ["lynch", "crowd"]])', "may be one record"),
        ("a.json", '["piano", "It has keys", "lynch", "A mob", "crane", "A bird"]', "alternate"),
        ("a.rs", 'const W: [&str; other::N] = ["piano", "lynch"];', "declared as other::N"),
        (
            "a.rs",
            'const W: [&str; 2] = ["piano", "lynch"]; fn w() -> [&str; 2] { W }',
            "another type",
        ),
        ("a.go", 'var w = [2]string{"piano", "lynch"}\nfunc f(x [2]string) {}', "another type"),
        ("a.ts", 'const w: [string, string] = ["piano", "lynch"]', "declared as"),
        ("a.c", '#define N 2\nchar w[N][N + 4] = {"piano", "lynch"};', "declared as N"),
        ("a.py", 'WORDS = ["piano", "lynch"]\nCLUES = "keys|mob".split("|")', "out of step"),
        ("a.py", 'WORDS = ["piano", "lynch"]\nCLUES = {0: "keys", 1: "mob"}', "out of step"),
        ("a.txt", "piano\nIt has keys\nlynch\nWhat a mob does\n", "alternate"),
        ("a.md", "- lynch\n  - mob\n- piano\n", "stand under"),
        ("a.lua", 'w = {[1] = "lynch", [2] = "piano"}', "a gap"),
        ("a.yaml", "easy:\n- lynch\nhard:\n- piano\n- crane\n", "no word of easy"),
        ("a.yaml", "a:\n- &x lynch\n- piano\nb: *x\n", "would not read as planned"),
        ("a.zig", 'const w = [2][]const u8{ "piano", "lynch" };', "no grammar"),
        ("a.js", "const A = ['piano', 'lynch', 'gourd', @ ~]", "not valid JavaScript"),
    ],
)
def test_a_mend_that_could_do_harm_is_refused(name, source, why):
    file = read(name, source, key="words" if "CLUES" in source else "*")
    assert "lynch" in file.words
    with pytest.raises(InputError, match=f"{why}.*--clean"):
        without(file, {"lynch"})


@pytest.mark.parametrize(
    ("name", "count", "follows"),
    [
        *((name, 4, True) for name in ("NUMWORDS", "numberOfWords", "MAX_NO_OF_WORDS", "nWords")),
        *((name, 4, True) for name in ("WORDCOUNT", "WORD_LIST_SIZE", "TOTAL_WORDS")),
        *((name, 4, False) for name in ("count", "WORD_LENGTH", "MAX_GUESSES", "RETRY_COUNT")),
        ("font.size", 24, False),
        ("count", 24, True),
        ("size", 120, True),
    ],
)
def test_only_a_number_that_counts_the_list_follows_it(name, count, follows):
    words = ["lynch", *(a + b + "ing" for a in "bcdfghjklm" for b in "aeioubcdfghj")][:count]
    mended = without(read("a.py", f"{name} = {count}\nwords = {words}"), {"lynch"})
    assert mended.decode() == f"{name} = {count - follows}\nwords = {words[1:]}"


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.json", '{"count": %d, "retry": {"count": 3}, "words": ["crane", "piano"%s]}'),
        ("a.json", '{"meta": {"total": %d}, "words": ["crane", "piano"%s]}'),
        ("a.yaml", 'count: %d\nwords: ["crane", "piano"%s]\n'),
        ("a.xml", '<words count="%d"><w>crane</w><w>piano</w>%s</words>'),
        ("a.txt", "%d\ncrane\npiano\n%s"),
    ],
)
def test_a_count_beside_the_list_follows_it(name, source):
    last = {"a.xml": "<w>lynch</w>", "a.txt": "lynch\n"}.get(name, ', "lynch"')
    assert without(read(name, source % (3, last)), {"lynch"}).decode() == source % (2, "")


def test_a_list_takes_in_one_that_is_added_to_it():
    file = read("a.py", "MORE = ['lynch', 'gourd']\nA = ['crane', 'piano'] + MORE", key="A")
    assert file.words == ["crane", "piano", "lynch", "gourd"]


def test_a_word_whose_clue_is_in_another_map_has_data():
    module = "WORDS = ['crane', 'piano']\nCLUES = {'crane': 'A bird', 'piano': 'It has keys'}"
    assert read("a.py", module, key="words").document.items[0].group.has_data
    assert not read("a.py", module.split("\n")[0]).document.items[0].group.has_data


def test_an_edit_that_would_take_other_words_with_it_is_never_written(monkeypatch):
    monkeypatch.setattr(editing, "cuts", lambda text, gone: [(0, len("piano\nlynch\n"))])
    with pytest.raises(InputError, match="would not read as planned"):
        without(read("a.txt", "piano\nlynch\ncrane\n"), {"lynch"})


def test_a_column_takes_whole_pairs():
    pairs = read("a.js", 'm = new Map([["piano", "music"], ["lynch", "crowd"]])', column="1")
    assert without(pairs, {"lynch"}) == b'm = new Map([["piano", "music"]])'


@pytest.mark.parametrize(
    ("name", "source", "doubt"),
    [
        ("a.py", 'A = ["crane",\n"piano"\n"lynch"]', 'line 2 (`"piano" "lynch"` lacks a comma)'),
        ("a.js", "const A = ['crane', ...more]", "`...more` is not a word"),
        ("a.js", "const A = ['crane'].concat(more)", "`more` is added"),
        ("a.py", "A = ['crane'] + other.MORE", "`other.MORE` is added"),
        ("a.js", "const A = ['crane', `${x}`]", "is not a word"),
        ("a.kt", 'val A = listOf("crane", "$x")', "is not a word"),
    ],
)
def test_what_only_running_the_code_would_tell_is_reported(name, source, doubt):
    file = read(name, source)
    assert file.words == ["crane"]
    assert doubt in file.notes()[-1]


def test_a_map_of_words_is_as_good_a_list_as_an_array():
    module = 'const LEVELS = ["easy", "hard"]\nconst WORDS = {piano: 1, crane: 2, lynch: 2}'
    with pytest.raises(InputError, match=r"LEVELS, WORDS\.keys.*--key"):
        read("a.ts", module)
    assert read("a.ts", module, key="words").words == ["piano", "crane", "lynch"]


def test_code_is_held_to_its_limit(monkeypatch):
    monkeypatch.setattr(grammars, "MAX_CODE", 10)
    with pytest.raises(InputError, match="over the limit"):
        read("a.js", "const A = ['piano']")
