"""Nothing is lost by writing."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

from fives import FivesError, load
from fives.common.files import update_files, write_file
from fives.lexicon import locate
from fives.lexicon.verify import release_faults
from support import COMMAND, answer, contents, fives, write

POSIX = pytest.mark.skipif(os.name == "nt", reason="needs links, modes and a POSIX shell")
LIST = "piano\ngourd\nspine\n"


def everything():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@POSIX
@pytest.mark.parametrize(
    ("command", "fault"),
    [
        ("strategy --targets l.txt --out l.txt", "is an input"),
        ("strategy --targets l.txt --out link.txt", "is an input"),
        ("audit - --clean l.txt", "is an input"),
        ("schedule --targets l.txt --out l.txt", "is an input"),
        ("fit l.txt --out l.txt", "is an input"),
        ("audit l.txt --clean x --csv ./x", "two outputs"),
        ("report --lists m --out m/targets.txt", "only a build may write"),
        ("report --out m/new/page.html", "only a build may write"),
        ("audit m/guesses.txt --fix", "only a build may write"),
        ("build --length 3 --out m/inner", "only a build may write"),
        ("init m/inner", "only a build may write"),
        ("build --overrides m/overrides.csv --out m --replace", "is an input"),
        ("audit l.txt --clean locked.txt", "read-only"),
        ("audit locked.txt --fix", "read-only"),
        ("audit - --fix", "a pipe"),
    ],
)
def test_the_guard(edited, command, fault):
    shutil.copytree(edited, "m")
    Path("link.txt").symlink_to(write("l.txt", LIST))
    write("locked.txt", f"{LIST}lynch\n").chmod(0o444)
    before = everything()
    with Path("l.txt").open() as given:
        done = subprocess.run([*COMMAND, *command.split()], stdin=given, capture_output=True)
    assert (done.returncode, everything()) == (2, before)
    assert fault in done.stderr.decode()


@POSIX
def test_a_write_follows_links_and_keeps_permissions():
    write("real.txt", "old").chmod(0o640)
    Path("link.txt").symlink_to("real.txt")
    write_file(Path("link.txt"), b"new")
    assert Path("link.txt").is_symlink()
    assert (Path("real.txt").read_text(), Path("real.txt").stat().st_mode & 0o777) == ("new", 0o640)


@POSIX
def test_devices_are_written_through():
    fives("audit", write("l.txt", LIST), "--clean", os.devnull, "--csv", os.devnull)
    with Path("out").open("w") as out:
        subprocess.run([*COMMAND, "audit", "l.txt", "--clean", "/dev/stdout"], stdout=out)
    assert Path("out").read_text().startswith(f"{LIST}l.txt: 3 words")


def test_a_failed_write_leaves_the_old_file(monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    write("list.txt", "old")
    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(FivesError, match="No space left"):
        write_file(Path("list.txt"), b"new")
    assert everything() == {Path("list.txt"): b"old"}


def test_a_build_into_the_folder_that_one_is_in():
    here = Path().stat()
    fives("build", "--length", "3", "--out", ".")
    fives("build", "--length", "4", "--out", ".", "--replace")
    assert "frog" in load(".").targets
    assert os.path.samestat(here, Path.cwd().stat())


@pytest.mark.parametrize(("call", "after"), [("fsync", 3), ("rename", 0), ("replace", 4)])
def test_a_kill_during_a_replace_leaves_the_old_lists_or_the_new(edited, six, call, after):
    shutil.copytree(edited, "m")
    script = (
        "import itertools, os, pathlib; from fives.lexicon.install import install\n"
        f"real, calls = os.{call}, itertools.count()\n"
        f"os.{call} = lambda *given: real(*given) if next(calls) < {after} else os._exit(9)\n"
        f"files = {{p.name: p.read_bytes() for p in pathlib.Path({str(six)!r}).iterdir()}}\n"
        "install(files, pathlib.Path('m'), replace=True)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 9
    assert release_faults(locate.load("m")) == []
    assert load("m").version == load(six if call == "replace" else edited).version
    fives("build", "--length", "6", "--out", "m", "--replace")
    assert load("m").targets == load(six).targets
    if call == "replace":
        assert contents("m") == contents(six)


def test_a_file_that_changed_since_it_was_read_is_not_overwritten():
    first, second = write("a.txt", "old"), write("b.txt", "theirs")
    with pytest.raises(FivesError, match=r"b\.txt has changed since it was read"):
        update_files({first: (b"old", b"new"), second: (b"old", b"new")}, print)
    assert everything() == {first: b"old", second: b"theirs"}


def test_two_files_are_both_written_or_neither(monkeypatch):
    def replace(draft, target, real=os.replace):
        if Path(target).name == "b.txt":
            raise OSError(5, "Input/output error")
        real(draft, target)

    files = {write(name, "old"): (b"old", b"new") for name in ("a.txt", "b.txt")}
    monkeypatch.setattr("os.replace", replace)
    with pytest.raises(FivesError, match=r"Cannot write b\.txt"):
        update_files(files, print)
    assert everything() == dict.fromkeys(files, b"old")


@POSIX
def test_of_runs_that_read_the_same_content_only_one_writes():
    path, written = write("a.txt", "old"), []

    def run(number):
        with suppress(FivesError):
            update_files({path: (b"old", b"%d" % number)}, print)
            written.append(b"%d" % number)

    with ThreadPoolExecutor(16) as pool:
        list(pool.map(run, range(16)))
    assert written == [path.read_bytes()]


@POSIX
@pytest.mark.parametrize("command", ["audit a.csv --fix", "schedule --days 3 --out a.csv"])
def test_a_broken_hard_link_is_said_to_be(command):
    os.link(write("a.csv", "date,word\n2020-01-01,piano\n2020-01-02,lynch\n"), "twin.csv")
    assert "hard links" in fives(*command.split()).stderr


def test_lists_survive_a_checkout_with_windows_line_ends():
    write("block.txt", "piano\n")
    fives("build", "--block", "block.txt", "--out", "lists")
    git = "git -c core.autocrlf=true -c user.name=a -c user.email=a@example.com"
    script = f"{git} init -q && {git} add . && {git} commit -qm a && {git} clone -q . copy"
    subprocess.run(script, shell=True, check=True, capture_output=True)
    assert b"\r\n" in Path("copy/lists/targets.txt").read_bytes()
    checked = answer("verify", "--lists", "lists", cwd="copy")
    assert (checked["ok"], checked["changed_inputs"]) == (True, {})
