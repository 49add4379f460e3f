"""Pulling several sources, so that one's failure does not stop the rest."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from pathlib import Path

from fives.common import paths
from fives.common.errors import FivesError
from fives.language import load_language
from fives.upstream.catalog import SOURCES
from fives.upstream.snapshot import adopt, refresh


def pull_sources(
    names: Iterable[str],
    folder: Path,
    origin: str | None = None,
    *,
    update: bool = False,
    checksum: str | None = None,
    warn: Callable[[str], None],
    progress: Callable[[str], AbstractContextManager[object]],
    report: Callable[[str, str], None],
) -> None:
    """Report each source's name and outcome as it is done, then raise the failures as one."""
    if adopt(paths.SOURCES, folder):
        warn(f"Copied the bundled snapshots to {folder}, where builds in this folder look.")
    failures = []
    for name in names:
        try:
            with progress(f"Pulling {name}"):
                own = load_language(SOURCES[name].language).folder_in(folder)
                outcome = refresh(SOURCES[name], own, origin, update=update, checksum=checksum)
        except FivesError as error:
            failures.append(type(error)(f"{name}: {error}"))
        else:
            report(name, outcome)
    if failures:
        raise type(failures[0])("\n".join(map(str, failures)))
