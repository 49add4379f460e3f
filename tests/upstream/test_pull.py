import shutil
import threading
import zipfile
from contextlib import nullcontext
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from archives import deb, tarball
from fives import FivesError
from fives.common import paths
from fives.common.files import sha256
from fives.language import language_files, load_language
from fives.upstream import wordnet
from fives.upstream.catalog import SOURCES
from fives.upstream.fetch import Patience
from fives.upstream.pull import pull_sources
from fives.upstream.sidecar import read_snapshot
from fives.upstream.snapshot import refresh
from fives.upstream.unpack import unpack
from support import contents, fives, write

QUICK = Patience(attempts=3, timeout=0.5, pause=0)
LETTERPRESS = SOURCES["letterpress"]


NEWER = tarball({"package/words.txt": b"spine\ngourd\n"})


@pytest.fixture
def server():
    """Answers each request with the next behaviour in `script`."""
    script, over = [], threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            behaviour = script.pop(0)
            if behaviour == "silent":
                over.wait(10)
            elif isinstance(behaviour, int):
                self.send_error(behaviour)
            else:
                self.send_response(200)
                self.send_header("Content-Length", str(len(NEWER)))
                self.end_headers()
                self.wfile.write(NEWER[:20] if behaviour == "cut" else NEWER)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as running:
        threading.Thread(target=running.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{running.server_port}/list.tgz", script
        over.set()
        running.shutdown()


@pytest.fixture
def folder():
    refresh(LETTERPRESS, Path("snapshots"), str(write("words.txt", "spine\ncrwth\n")))
    return Path("snapshots")


@pytest.mark.parametrize(
    ("behaviours", "checksum", "fault"),
    [
        (["cut"] * 3, None, "cut off"),
        ([404], None, "404"),
        ([503] * 3, None, "503"),
        (["silent"] * 3, None, "timed out"),
        (["whole"], "0" * 64, "wrong checksum"),
    ],
)
def test_a_failed_download_leaves_the_old_snapshot(server, folder, behaviours, checksum, fault):
    url, script = server
    script += behaviours
    before = contents(folder)
    with pytest.raises(FivesError, match=fault):
        refresh(LETTERPRESS, folder, url, update=True, checksum=checksum, patience=QUICK)
    assert contents(folder) == before
    assert script == []


def test_a_download_is_retried_and_a_difference_wants_update(server, folder):
    url, script = server
    script += [503, "cut", "whole", "whole"]
    with pytest.raises(FivesError, match=r"added \(gourd\).*removed \(crwth\).*--update"):
        refresh(LETTERPRESS, folder, url, checksum=sha256(NEWER), patience=QUICK)
    assert b"crwth" in read_snapshot(folder, "letterpress")
    refresh(LETTERPRESS, folder, url, update=True, patience=QUICK)
    assert read_snapshot(folder, "letterpress") == b"word\ngourd\nspine\n"


def test_the_makers_archive_is_held_to_its_pinned_checksum(folder):
    with pytest.raises(FivesError, match="wrong checksum"):
        refresh(LETTERPRESS, folder, str(write(LETTERPRESS.archive, NEWER)), update=True)


def test_a_damaged_snapshot_is_named_and_can_be_remade(folder):
    (folder / "letterpress.tsv.gz").write_bytes(b"junk")
    with pytest.raises(FivesError, match=r"letterpress\.tsv\.gz.*fives pull letterpress"):
        read_snapshot(folder, "letterpress")
    assert refresh(LETTERPRESS, folder, "words.txt").startswith("written")


def test_scowl_is_the_same_in_either_encoding():
    for encoding in ("utf-8", "iso-8859-1"):
        lists = {"final/english-words.10": "café\ncafé's\n".encode(encoding)}
        refresh(SOURCES["scowl"], Path(encoding), str(write("scowl.tgz", tarball(lists))))
        assert (
            read_snapshot(Path(encoding), "scowl")
            .decode()
            .endswith("size\ncafé\twords\tenglish\t10\n")
        )


def test_the_client_route_runs_the_client(folder, monkeypatch):
    client = write("npm", f"#!/bin/sh\ncp '{write('made.tgz', NEWER).absolute()}' .\n").absolute()
    client.chmod(0o755)
    monkeypatch.setattr(shutil, "which", lambda _: str(client))
    assert refresh(replace(LETTERPRESS, installed=()), folder, update=True).startswith("updated")


@pytest.mark.parametrize("name", ["../out.txt", "/out.txt", "C:out.txt", "a\\..\\..\\out.txt"])
def test_an_archive_cannot_write_outside_its_folder(name):
    with zipfile.ZipFile("a.zip", "w") as archive:
        archive.writestr(name, "x")
    for path in (Path("a.zip"), write("a.tgz", tarball({name: b"x"}))):
        with pytest.raises(FivesError, match="outside its folder"):
            unpack(path, Path("in"))


def test_debian_packages_unpack_and_oversized_or_broken_archives_do_not():
    unpack(write("a.deb", deb(NEWER, "gz")), Path("in"))
    assert Path("in/package/words.txt").read_text() == "spine\ngourd\n"
    with pytest.raises(FivesError, match="far more"):
        unpack(Path("a.deb"), Path("in"), limit=5)
    with pytest.raises(FivesError, match="damaged"):
        unpack(write("b.tgz", NEWER[:30]), Path("in"))


@pytest.mark.skipif(not Path("/usr/share/wordnet/index.sense").exists(), reason="needs WordNet")
def test_the_committed_wordnet_snapshot_is_what_pull_makes():
    assert "wordnet: unchanged" in fives("pull", "wordnet", "--from", "installed").stdout
    assert read_snapshot(Path("sources"), "wordnet") == read_snapshot(paths.SOURCES, "wordnet")


def test_a_failure_does_not_stop_the_other_sources():
    said = []
    with pytest.raises(FivesError, match=r"^cuss: It holds no .*\nsubtlex: It holds no "):
        pull_sources(
            ["cuss", "letterpress", "subtlex"],
            Path("sources"),
            str(write("list.tgz", NEWER)),
            update=True,
            warn=said.append,
            progress=nullcontext,
            report=lambda name, outcome: said.append(f"{name} {outcome}"),
        )
    assert [line.split()[:2] for line in said] == [["Copied", "the"], ["letterpress", "updated"]]
    assert read_snapshot(Path("sources"), "cuss") == read_snapshot(paths.SOURCES, "cuss")


def test_the_command_prints_outcomes_and_keeps_a_failures_exit_code():
    done = fives("pull", "letterpress", "--from", write("list.tgz", NEWER), "--update")
    assert done.stdout.startswith("letterpress: updated to an unknown version")
    assert "cuss: gone does not exist" in fives("pull", "cuss", "--from", "gone", code=2).stderr


def test_every_source_that_a_build_reads_can_be_pulled():
    wanted = {
        name: code for code in language_files() for name in load_language(code).curation.snapshots
    }
    assert {name: source.language for name, source in SOURCES.items()} == wanted


@pytest.mark.skipif(not Path("/usr/share/wordnet/index.sense").exists(), reason="needs WordNet")
def test_wordnets_files_are_closed_before_their_folder_is_removed():
    with wordnet._reader(Path("/usr/share/wordnet")) as reader:
        reader.synset("piano.n.01")
        streams = list(reader._data_file_map.values())
    assert {stream.closed for stream in streams} == {True}
