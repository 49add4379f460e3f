"""Where WordNet may be installed. NLTK is too slow to import, so its search path is restated."""

import os
import sys
from pathlib import Path

WORDNET_SETTING = "WNSEARCHDIR"  # WordNet's own
DEBIAN_WORDNET = Path("/usr/share/wordnet")


def wordnet_places() -> list[Path]:
    """The folders and zip files that hold WordNet, best first."""
    if named := os.environ.get(WORDNET_SETTING):
        places = [Path(_expand(named))]
    else:
        # Debian's copy made the snapshot. NLTK tries every folder before any zip file.
        places = [DEBIAN_WORDNET] + [
            Path(folder, "corpora", name)
            for name in ("wordnet", "wordnet.zip")
            for folder in nltk_path()
        ]
    return list(filter(_holds_wordnet, places))


def nltk_path() -> list[str]:
    """What `nltk.data.path` would be."""
    folders = [_expand(named) for named in os.getenv("NLTK_DATA", "").split(os.pathsep) if named]
    if "APPENGINE_RUNTIME" not in os.environ and _expand("~/") != "~/":
        folders.append(_expand("~/nltk_data"))
    folders += [str(Path(sys.prefix, under, "nltk_data")) for under in ("", "share", "lib")]
    if sys.platform == "win32":
        folders.append(str(Path(os.getenv("APPDATA", "C:\\"), "nltk_data")))
        return folders + [rf"{drive}:\nltk_data" for drive in "CDE"]
    shared = ("share", "local/share", "lib", "local/lib")
    return folders + [f"/usr/{under}/nltk_data" for under in shared]


def _expand(place: str) -> str:
    return os.path.expanduser(place)  # noqa: PTH111  Path's method raises if there is no home


def _holds_wordnet(place: Path) -> bool:
    try:
        return (place if place.suffix == ".zip" else place / "data.noun").is_file()
    except OSError:  # a folder that this user may not read
        return False
