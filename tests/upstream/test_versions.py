import gzip
import json
from dataclasses import replace
from pathlib import Path

import pytest

from archives import deb, tarball, zipped
from fives.common import paths
from fives.language import load_language
from fives.upstream.catalog import SOURCES
from fives.upstream.sidecar import read_sidecar
from fives.upstream.snapshot import adopt, refresh
from support import contents, write

FOLDER = Path("snapshots")
README = b"Spell Checking Oriented Word Lists (SCOWL)\nVersion 2019.10.06\n"
CONTROL = b"Package: scowl\nPriority: optional\nVersion: 1:2019.10.06-1ubuntu2\n"
OTHER = b"Package: other\nVersion: 2001.01.01\n\n"
MAKERS = {"scowl/final/english-words.10": b"spine\n"}
DEBIANS = {"./usr/share/dict/scowl/english-words.10": b"spine\n"}
PROFANITY = {"better_profanity/profanity_wordlist.txt": b"darn\n"}
METADATA = b"Metadata-Version: 2.1\r\nName: better-profanity\r\nVersion: 0.6.1\r\n"


def word_list(version, name="word-list"):
    described = json.dumps({"name": name, "version": version}).encode()
    return tarball({"package/words.txt": b"spine\n", "package/package.json": described})


def recorded(name, archive, update=True):
    refresh(SOURCES[name], FOLDER, str(write("archive", archive)), update=update)
    sidecar = read_sidecar(FOLDER, name)
    return sidecar["version"], sidecar["citation"], sidecar["origin"]


@pytest.mark.parametrize("name", SOURCES)
def test_the_catalog_describes_the_pinned_versions_as_the_sidecars_do(name):
    source = SOURCES[name]
    folder = load_language(source.language).folder_in(paths.SOURCES)
    assert source.describe(source.version).items() <= read_sidecar(folder, name).items()


def test_an_update_records_the_version_in_package_json():
    adopt(paths.SOURCES, FOLDER)
    assert recorded("letterpress", word_list("3.0.0")) == (
        "3.0.0",
        "Sindre Sorhus, word-list 3.0.0, from atebits' Words.",
        "npm: word-list@3.0.0",
    )


@pytest.mark.parametrize("record", ["better_profanity-0.6.1.dist-info/METADATA", "PKG-INFO"])
def test_a_python_package_gives_its_version(record):
    assert recorded("better-profanity", zipped(PROFANITY | {record: METADATA})) == (
        "0.6.1",
        "Son Nguyen Thanh, better-profanity 0.6.1.",
        "pip: better-profanity==0.6.1",
    )


@pytest.mark.parametrize(
    "archive",
    [
        tarball(MAKERS | {"scowl/VERSION": b"2019.10.06\n"}),
        tarball(MAKERS | {"scowl/README": README}),
        deb(tarball(DEBIANS, "zst"), "zst", CONTROL),
        tarball(DEBIANS | {"usr/share/doc/scowl/README.gz": gzip.compress(README)}),
        tarball(DEBIANS | {"var/lib/dpkg/status": OTHER + CONTROL}),
    ],
    ids=["VERSION", "README", "control", "Debian's README", "dpkg"],
)
def test_scowl_gives_its_version(archive):
    assert recorded("scowl", archive) == (
        "2019.10.06",
        "Kevin Atkinson, SCOWL 2019.10.06.",
        "a copy of version 2019.10.06",
    )


def test_wordnet_gives_its_version():
    write("data.noun", "  14 WordNet 3.1 Copyright 2011 by Princeton University.\n")
    refresh(replace(SOURCES["wordnet"], extract=lambda _: [("word",), ("spine",)]), FOLDER, ".")
    sidecar = read_sidecar(FOLDER, "wordnet")
    assert (sidecar["version"], sidecar["origin"]) == ("3.1", "a copy of version 3.1")


@pytest.mark.parametrize(
    ("name", "archive"),
    [
        ("letterpress", b"spine\n"),
        ("letterpress", word_list("1.0.0", name="my-game")),
        ("letterpress", word_list(4)),
        ("letterpress", tarball({"words.txt": b"spine\n", "package.json": b"{"})),
        ("scowl", tarball(MAKERS)),
        ("better-profanity", zipped(PROFANITY)),
    ],
    ids=["loose", "another package", "a number", "broken", "scowl", "wheel"],
)
def test_an_unknown_version_is_not_taken_for_the_pinned_one(name, archive):
    version, citation, origin = recorded(name, archive)
    assert (version, origin) == ("unknown", "a copy of unknown version")
    assert "(version unknown)" in citation


def test_the_same_words_in_another_version_are_recorded_only_on_update():
    recorded("letterpress", word_list("4.1.0"))
    assert recorded("letterpress", word_list("4.2.0"), update=False)[0] == "4.1.0"
    assert recorded("letterpress", word_list("4.2.0"))[0] == "4.2.0"
    assert recorded("letterpress", b"spine\n")[0] == "4.2.0"


def test_remaking_a_lost_snapshot_keeps_its_sidecar():
    recorded("letterpress", word_list("3.0.0"))
    before = contents(FOLDER)
    (FOLDER / "letterpress.tsv.gz").unlink()
    recorded("letterpress", b"spine\n", update=False)
    assert contents(FOLDER) == before
