"""Stage 5: the release folder, which appears whole and never changes afterwards."""

import json
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

import pandas as pd

from fives.errors import FivesError, InputError, sample
from fives.files import lines_bytes, write_folder
from fives.formats.text import csv_bytes
from fives.lexicon.diff import changed_files, changes
from fives.lexicon.edits import Override
from fives.lexicon.manifest import MANIFEST, Folder
from fives.lexicon.release import WORD_COLUMNS, Lists
from fives.stages.checks import forbid
from fives.stages.describe import Provenance, manifest

Files = Mapping[str, bytes]


def publish(
    verdicts: pd.DataFrame,
    groups: pd.DataFrame,
    overrides: Sequence[Override],
    provenance: Provenance,
    spellings: int,
) -> dict[str, bytes]:
    """The release's files, by name."""
    fitting = verdicts[verdicts["fits"]]
    words = fitting.join(groups, how="inner")
    targets = words.index[words["status"] == "target"]
    rejected = fitting[fitting["status"] == "rejected"]
    inoffensive = verdicts[~verdicts["tags"].isin(_offensive(verdicts["tags"]))]
    common = inoffensive[inoffensive["status"] == "target"]
    uncommon = inoffensive.index[inoffensive["status"] == "guess"]
    if targets.empty:
        raise InputError("These settings leave no targets. Lower the threshold or block less.")
    forbid(
        "publish", "ungrouped words", fitting.index.difference(words.index.union(rejected.index))
    )

    rulings = {o.word: o for o in overrides if o.word in verdicts.index}
    files = {
        "targets.txt": lines_bytes(targets),
        "guesses.txt": lines_bytes(words.index),
        "words.csv": _table(words, WORD_COLUMNS),
        "rejected.csv": _table(rejected, ("word", "reason")),
        "anagrams.json": _anagrams(groups),
        "common.txt": lines_bytes(common.index.tolist()),
        "common.csv": _table(common, ("word", "familiarity")),
        "uncommon.txt": lines_bytes(uncommon.tolist()),
        "overrides.csv": csv_bytes([Override._fields, *sorted(rulings.values())]),
        "NOTICE": provenance.notice.encode(),
    }
    counts = {
        "spellings": spellings,
        "candidates": len(fitting),
        "rejected": len(rejected),
        "guesses": len(words),
        "targets": len(targets),
        "anagram_groups": groups["anagram_key"].nunique(),
        "common": len(common),
        "overridden": int(fitting["rule"].isin(("override", "added", "blocked")).sum()),
    }
    return files | {MANIFEST: manifest(files, counts, provenance)}


def _offensive(tags: "pd.Series[str]") -> list[str]:
    return [combination for combination in tags.unique() if "offensive" in combination]


def _table(words: pd.DataFrame, columns: Sequence[str]) -> bytes:
    """No cell here needs quoting: they are letters, codes and numbers."""
    cells = [
        [f"{value:.4f}" for value in words[c].tolist()] if c == "familiarity" else words[c].tolist()
        for c in columns[1:]
    ]
    return lines_bytes(map(",".join, [columns, *zip(words.index.tolist(), *cells, strict=True)]))


def _anagrams(groups: pd.DataFrame) -> bytes:
    members = defaultdict(list)
    for word, key in groups["anagram_key"].items():
        members[key].append(word)
    lines = [f'  "{key}": {json.dumps(members[key])}' for key in sorted(members)]
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def check_destination(out: Path) -> None:
    if out.exists() and not (out / MANIFEST).exists() and (out.is_file() or any(out.iterdir())):
        raise InputError(f"{out} is in use and is not a release. Name a new or empty folder.")


def install(files: Files, out: Path, *, replace: bool = False) -> bool:
    """Put the release at `out`. False if exactly this release was there already."""
    check_destination(out)
    if not (out / MANIFEST).exists():
        write_folder(out, files)
        return True
    if all((out / n).is_file() and (out / n).read_bytes() == files[n] for n in files):
        return False
    if replace and Folder(out).custom:
        _replace(files, out)
        return True
    raise FivesError(_refusal(files, out))


def _replace(files: Files, out: Path) -> None:
    strangers = {path.name for path in out.iterdir()} - {MANIFEST, *Folder(out).checksums}
    if strangers:
        raise InputError(f"{out} also holds {sample(sorted(strangers))}. Move that out first.")
    out = out.resolve()
    scratch = Path(tempfile.mkdtemp(prefix=f".{out.name}.", suffix=".draft", dir=out.parent))
    try:
        write_folder(scratch / "new", files)
        out.rename(scratch / "old")
        (scratch / "new").rename(out)
    finally:
        if not out.exists():
            (scratch / "old").rename(out)
        shutil.rmtree(scratch)


def _refusal(files: Files, out: Path) -> str:
    old = Lists(out)
    with tempfile.TemporaryDirectory() as scratch:
        write_folder(Path(scratch, "new"), files)
        new = Lists(Path(scratch, "new"))
        if (out / MANIFEST).read_bytes() == files[MANIFEST]:
            for name in old.folder.checksums:
                old.folder.text(name)  # raises, naming the damaged file
        summary = [f"{c.title}: {len(c.words):,} ({sample(c.words, 5)})" for c in changes(old, new)]
        summary.append(f"files: {', '.join([*changed_files(old, new), MANIFEST])}")
    if old.folder.custom:
        way_out = "Choose another --out, or give --replace."
    elif new.folder.custom:
        way_out = "Lists built to order need a folder of their own: choose another --out."
    else:
        way_out = "To publish this, raise `version` in params.yaml, or choose another --out."
    heading = f"{out} already holds version {old.version}, which never changes. This build differs:"
    return "\n  ".join([heading, *summary]) + f"\n{way_out}"
