"""Bad input gets a plain message at once, and never "a fault of its own"."""

import errno
import io
import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fives import FivesError, load
from fives import terminal as output
from fives.common import paths
from fives.formats.schedules import read_schedule
from fives.games.storage import Store
from fives.lexicon.overrides import read_overrides
from fives.lexicon.params import load_project
from fives.lexicon.release import Release
from fives.lexicon.wordlist import WordList
from fives.solver.tree import Strategy
from support import COMMAND, ENGLISH, ROOT, contents, fives, write

STORED = ROOT / "tests/stored/1.0.0"
ODD = st.sampled_from([None, True, -1, 10**30, 1.5, "", "x", "\0", [], [None], {}, {"a": 1}])


def aliases(first, each):
    rows = [f"    - &a{n} {each.format(', '.join([f'*a{n - 1}'] * 9))}" for n in range(1, 10)]
    return "\n".join(["edits:", "  add:", f"    - &a0 {first}", *rows])


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (aliases("[x, x]", "[{}]"), "must be a list of file names"),
        (aliases("{a: 1, b: 2}", "{{<<: [{}]}}"), "far more keys|a list of file names"),
        ("targets:\n  plurals: false\ntargets:\n  dialect: gb", "line 3.*targets appears twice"),
        ("targets:\n  dialect: us\ntargets.dialect: gb", "targets.dialect appears twice"),
    ],
    ids=["aliases", "merges", "section", "key"],
)
def test_settings(content, fault):
    with pytest.raises(FivesError, match=fault) as refusal:
        load_project(write("a.yaml", content))
    assert len(str(refusal.value)) < 300


def test_a_dialect_may_be_in_capitals():
    assert load_project(write("a.yaml", "targets: {dialect: GB}")).settings.targets.dialect == "gb"


@pytest.mark.parametrize(
    "command",
    ["strategy --seconds nan", "guarantee --seconds nan", f"strategy --width {10**30}"],
)
def test_numbers_that_are_none(command):
    assert command.split()[1] in fives(*command.split(), code=2).stderr


def test_a_result_covers_the_whole_list_or_is_refused():
    answers = write("answers", "piano\ngourd\napple\n")
    for command in ("strategy", "guarantee", "solve"):
        assert "1 of 3" in fives(command, "--targets", answers, code=2).stderr


def test_a_strategy_with_an_illegal_word_is_not_played(lists, copy):
    tree = json.loads((paths.BUILD / "strategies" / lists.version / "count-mean.json").read_text())
    tree["tree"]["guess"] = "xqzvk"
    Path("strategies", lists.version).mkdir(parents=True)
    write(f"strategies/{lists.version}/count-mean.json", json.dumps(tree))
    Path("releases").mkdir()
    release = shutil.move(copy, f"releases/{lists.version}")
    assert "xqzvk, not a legal guess" in fives("solve", "--lists", release, code=1).stderr


def test_no_home_folder(monkeypatch):
    def homeless(_):
        raise RuntimeError("Could not determine home directory.")

    monkeypatch.delenv("FIVES_HOME")
    monkeypatch.setattr(Path, "expanduser", homeless)
    warnings = []
    assert Store(paths.user_folder(), warnings.append).results() == []
    assert "FIVES_HOME" in warnings[0]


@pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell")
@pytest.mark.parametrize(
    ("command", "code"), [("word piano >&-", 0), ("word <&-", 2), ("play <&- 2>&-", 0)]
)
def test_closed_standard_streams(command, code):
    done = subprocess.run(f"{' '.join(COMMAND)} {command}", shell=True, capture_output=True)
    assert (done.returncode, b"of its own" in done.stderr) == (code, False)


def test_a_closed_pipe_on_windows(monkeypatch):
    class Closed(io.TextIOWrapper):
        def write(self, _):
            raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(output, "_ON_WINDOWS", True)
    with Closed(Path("out").open("wb")) as closed, monkeypatch.context() as patch:
        patch.setattr("sys.stdout", closed)
        output.show("piano")
        assert os.path.samestat(os.fstat(closed.fileno()), Path(os.devnull).stat())


def with_one_odd_value(data, value):
    if not isinstance(value, dict | list) or not value or data.draw(st.integers(0, 5)) == 0:
        return data.draw(ODD)
    key = data.draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    changed = value.copy()
    changed[key] = with_one_odd_value(data, value[key])
    return changed


def damaged(data, path):
    return json.dumps(with_one_odd_value(data, json.loads(path.read_bytes()))).encode()


@settings(max_examples=300)
@given(st.data())
def test_fuzzed_saves_are_opened_or_set_aside(tmp_path_factory, data):
    source = data.draw(st.sampled_from(sorted((STORED / "home").rglob("*.json"))))
    folder, warnings = tmp_path_factory.mktemp("home") / source.parent.name, []
    folder.mkdir()
    write(folder / "a.json", damaged(data, source))
    store = Store(folder.parent, warnings.append)
    games = store.unfinished()
    assert len(games) + len(store.results()) + len(warnings) == 1
    assert all(isinstance(note, str) for g in games for b in g.boards for note in b.notes)


@settings(max_examples=300)
@given(st.data())
def test_fuzzed_manifests_and_strategies_are_opened_or_refused(tmp_path_factory, data):
    lists = STORED / "project/lists"
    files = contents(lists) | {"datapackage.json": damaged(data, lists / "datapackage.json")}
    strategy = tmp_path_factory.getbasetemp() / "strategy.json"
    try:
        assert WordList(Release(files)).shape_aside("banjo").status != "rejected"
        tree = Strategy.read(write(strategy, damaged(data, STORED / "project/strategy.json"))).tree
        assert isinstance(tree["guess"], str)
    except FivesError:
        assert load(lists).targets


@settings(max_examples=400)
@given(
    st.lists(
        st.sampled_from(
            [
                *"\"',;:[]{}&*!\n -#1",
                "word,verdict\n",
                "date,word\n",
                "2027-01-01",
                "target",
                "shape",
            ]
        )
    )
)
def test_fuzzed_settings_overrides_and_schedules_are_read_or_refused(tmp_path_factory, pieces):
    path = write(tmp_path_factory.getbasetemp() / "fuzzed", "".join(pieces))
    for read in (
        load_project,
        lambda path: read_overrides(path, "user", ENGLISH),
        lambda path: read_schedule(path, ENGLISH.fold),
    ):
        try:
            read(path)
        except FivesError as error:
            assert "fuzzed" in str(error)  # noqa: PT017
