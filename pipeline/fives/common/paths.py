"""Where the bundled data and the user's own files live."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent

# A wheel carries the data inside the package; an editable install reads the checkout's.
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent.parent
LANGUAGES = _PACKAGE / "languages"
SOURCES = DATA / "sources"
PARAMS = DATA / "params.yaml"
BUILD = DATA / "build"


def user_folder() -> Path | None:
    """None for an account that has no home folder."""
    from platformdirs import user_data_dir

    try:
        folder = os.environ.get("FIVES_HOME") or user_data_dir("fives", appauthor=False)
        return Path(folder).expanduser()
    except (RuntimeError, KeyError):
        return None
