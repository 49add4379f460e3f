"""Running Fives as a user would."""

import json
import subprocess
import sys
from pathlib import Path

from fives.formats.editing import Changes, edited
from fives.formats.items import Choice
from fives.formats.reading import parse
from fives.language import load_language
from fives.lexicon import wordfile
from fives.lexicon.wordfile import WordFile

ROOT = Path(__file__).parent.parent
ENGLISH = load_language("en")
ALPHABET = ENGLISH.alphabet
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


def read(name, content, **choice):
    """A user's file, without touching the disk."""
    content = content.encode() if isinstance(content, str) else content
    return WordFile(parse(Path(name), content, Choice(**choice)), ENGLISH)


def without(file, words):
    """The file's bytes once `words` and the duplicates are removed."""
    gone = {n for n, word in enumerate(file.each) if word in words}.union(file.duplicates)
    return edited([(file.document, Changes(dict.fromkeys(gone), {}))])[0].content


def read_words(path, choice=Choice()):  # noqa: B008
    return wordfile.read_words(path, choice, ENGLISH)
