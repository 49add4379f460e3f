"""Running Fives as a user would."""

import json
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "fives"]


def fives(*arguments, typed="", code=0, **options):
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        timeout=300,
        **options,
    )
    assert "Traceback" not in done.stderr
    assert "fault of its own" not in done.stderr, done.stderr
    assert done.returncode == code, done.stderr
    return done


def answer(*arguments, **options):
    return json.loads(fives(*arguments, "--json", **options).stdout)


def write(name, content):
    path = Path(name)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}
