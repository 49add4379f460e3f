import random
import sys
import tracemalloc
from pathlib import Path

import pytest

from archives import CODECS, deb, tarball
from fives import FivesError
from fives.upstream.unpack import is_archive, unpack
from support import write

FILES = {"./usr/words": random.Random(0).randbytes(3000)}
every_codec = pytest.mark.parametrize("codec", CODECS)


@every_codec
def test_tarballs_and_debian_packages_unpack(codec):
    data = tarball(FILES, codec)
    for archive in (write("plain", data), write("a.deb", deb(data, codec))):
        assert is_archive(archive)
        unpack(archive, Path("in", archive.name))
        assert Path("in", archive.name, "usr/words").read_bytes() == FILES["./usr/words"]


@every_codec
@pytest.mark.parametrize("damage", ["cut", "cut at the end", "start", "middle", "end"])
def test_damage_anywhere_is_called_damage(codec, damage):
    data = bytearray(tarball(FILES, codec))
    if damage.startswith("cut"):
        del data[100 if damage == "cut" else -2 :]
    else:
        data[{"start": 12, "middle": len(data) // 2, "end": -3}[damage]] ^= 0xFF
    for content in (bytes(data), deb(bytes(data), codec)):
        with pytest.raises(FivesError, match="damaged archive"):
            unpack(write("a", content), Path("in"))


def test_an_oversized_package_is_refused_without_being_held_in_memory():
    archive = write("a.deb", deb(tarball({"zeros": bytes(40_000_000)}, "zst"), "zst"))
    tracemalloc.start()
    try:
        with pytest.raises(FivesError, match="far more"):
            unpack(archive, Path("in"), limit=20_000_000)
        assert tracemalloc.get_traced_memory()[1] < 10_000_000
    finally:
        tracemalloc.stop()


def test_a_missing_codec_is_not_called_damage(monkeypatch):
    archive = write("a.txz", tarball(FILES, "xz"))
    monkeypatch.setitem(sys.modules, "lzma", None)
    with pytest.raises(FivesError, match=r"cannot decompress.*lzma.*--from"):
        unpack(archive, Path("in"))
