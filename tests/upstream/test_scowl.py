from pathlib import Path

import pytest

from archives import tarball
from fives import FivesError
from fives.common import paths
from fives.upstream.catalog import SOURCES
from fives.upstream.sidecar import read_snapshot
from fives.upstream.snapshot import refresh
from support import contents, write

SCOWL, FOLDER = SOURCES["scowl"], Path("snapshots")
DEBIANS = {"english-words.10": "spine", "english-words.95": "reprized sangs"}
MAKERS = {
    "english-words.10": "spine",
    "english-words.35": "mys sangs",
    "american-words.40": "reprized",
    "canadian-words.40": "reprized",
}


def pull(lists, version=SCOWL.version):
    files = {f"scowl/final/{name}": words.encode() for name, words in lists.items()}
    archive = write("scowl.tgz", tarball(files | {"scowl/VERSION": version.encode()}))
    return refresh(SCOWL, FOLDER, str(archive))


@pytest.mark.parametrize("version", [SCOWL.version, ""])
def test_the_makers_copy_and_debians_give_one_snapshot(version):
    pull(DEBIANS)
    before = contents(FOLDER)
    assert pull(MAKERS, version).startswith("unchanged")
    assert contents(FOLDER) == before


@pytest.mark.parametrize(
    ("lists", "difference"),
    [
        (MAKERS | {"english-words.20": "gourd"}, r"1 rows added \(gourd\), 0 rows removed"),
        (MAKERS | {"english-words.35": "sangs"}, r"added \(reprized, sangs\)"),
        (DEBIANS | {"english-words.35": "mys"}, r"1 rows added \(mys\), 0 rows removed"),
        (DEBIANS | {"english-words.95": "reprized"}, r"removed \(sangs\)"),
    ],
)
def test_any_other_difference_is_reported(lists, difference):
    pull(DEBIANS)
    with pytest.raises(FivesError, match=difference):
        pull(lists)


def test_another_version_is_not_patched():
    pull(MAKERS, "2019.10.06")
    assert b"\nmys\t" in read_snapshot(FOLDER, "scowl")


def test_the_committed_snapshot_has_the_patch():
    lines = set(read_snapshot(paths.SOURCES, "scowl").decode().splitlines())
    assert all("\t".join(map(str, row)) in lines for row in SCOWL.patch.added)
    assert not any("\t".join(map(str, row)) in lines for row in SCOWL.patch.removed)
