"""`python -m fives.common.track FILE OUT` copies a user's file to where a DVC stage depends on it.

DVC cannot take a list in params.yaml as `deps`, but it can make a stage of each item.
"""

import sys
from pathlib import Path

from fives.common.files import write_file

if __name__ == "__main__":
    file, out = map(Path, sys.argv[1:])
    write_file(out, file.read_bytes())
