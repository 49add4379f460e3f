"""The one wiring of the stages, for `build`, `stage` and `word --explain`.

Each stage is a property that asks for the stages before it. `build` keeps their outputs in memory;
`stage` reads them from disk and saves its own, so that DVC can rerun one at a time. The first two
need pandas, and are imported only if they run.
"""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

import msgspec

from fives.common.errors import FivesError
from fives.common.files import json_bytes, write_file
from fives.formats.items import Choice
from fives.lexicon import store
from fives.lexicon.codes import status_for
from fives.lexicon.edits import Override, Overrides, in_force
from fives.lexicon.install import destination, install
from fives.lexicon.overrides import read_edits, read_own_ratings
from fives.lexicon.package import Contents
from fives.lexicon.provenance import Provenance, lexicon_inputs, read_provenance
from fives.lexicon.release import Release
from fives.lexicon.remarks import remarks
from fives.lexicon.settings import Project
from fives.lexicon.store import Lexicon, Record, save_lexicon
from fives.stages.filter import filter_words
from fives.stages.group import Groups, group
from fives.stages.publish import publish
from fives.stages.tag import Tagged, tag

if TYPE_CHECKING:
    from fives.curation.protocol import Judging
    from fives.curation.schema import Words

# Each stage, and the property that gives its output.
STAGES = {
    "pull": "evidence",
    "judge": "lexicon",
    "filter": "candidates",
    "tag": "tagged",
    "group": "groups",
    "publish": "files",
}

Output = TypeVar("Output")


class Built(NamedTuple):
    release: Release
    written: bool


@dataclass
class Runner:
    project: Project
    note: Callable[[str], None] = lambda _: None
    progress: Callable[[str], None] = lambda _: None
    choice: Choice = Choice()  # noqa: RUF009
    only: str | None = None  # the one stage to run

    def build(self, out: Path | None = None, *, keep: bool = True, replace: bool = False) -> Built:
        """With `keep`, into `out` or else the project's build folder; otherwise in memory."""
        _ = self._edits  # a fault in the user's files is found before any slow work
        folder = destination(out, self.project, self._origin) if keep else None
        # The standard lists start from the sources. Others reuse a lexicon, if there is one.
        stages = list(STAGES)
        if (self._origin.custom or not keep) and (existing := self._judged_already()):
            self.lexicon, stages = existing, stages[2:]
        for number, stage in enumerate(stages, 1):
            self.progress(f"[{number}/{len(stages)}] {stage}")
            getattr(self, STAGES[stage])
        files = self.files
        if not folder:
            return Built(Release(files), written=False)
        written = install(files, folder, replace=replace)
        if not (self._origin.custom or out):
            save_lexicon(self._lexicon_files, self.project.build / "lexicon")
        return Built(Release(folder), written)

    def run_only(self, stage: str) -> None:
        self.only, project = stage, self.project
        if stage == "pull":
            from fives.curation.schema import to_bytes

            write_file(self._saved("pull.csv"), to_bytes(self.evidence))
        elif stage == "judge":
            save_lexicon(self._lexicon_files, project.build / "lexicon")
        elif stage == "publish":
            install(self.files, destination(None, project, self._origin))
            write_file(project.build / "metrics.json", json_bytes(_metrics(self.tagged.verdicts)))
        else:
            output = getattr(self, STAGES[stage])
            write_file(self._saved(f"{stage}.json"), msgspec.json.encode(output))

    @cached_property
    def judging(self) -> "Judging":
        from fives.curation.protocol import judging_for

        return judging_for(self.project, self.note, self.choice.encoding)

    @cached_property
    def evidence(self) -> "Words":
        from fives.curation.schema import read
        from fives.stages.pull import pull

        if self.only in (None, "pull"):
            return pull(self.judging)
        return read(self._saved("pull.csv"), self.judging.columns)

    @cached_property
    def lexicon(self) -> Lexicon:
        if not self.only:
            return Lexicon(self._lexicon_files)
        if not (folder := self.project.build / "lexicon").exists():
            save_lexicon(self._lexicon_files, folder)  # a script may go from `pull` to `filter`
        return Lexicon(folder)

    @cached_property
    def candidates(self) -> list[Record]:
        return self._output(
            "filter", list[Record], lambda: filter_words(self.lexicon, self.project.settings)
        )

    @cached_property
    def tagged(self) -> Tagged:
        settings = self.project.settings
        return self._output(
            "tag", Tagged, lambda: tag(self.candidates, self.lexicon, settings, self._overrides)
        )

    @cached_property
    def groups(self) -> Groups:
        return self._output("group", Groups, lambda: group(self.tagged.verdicts))

    @cached_property
    def files(self) -> Contents:
        """The release's files, by name."""
        files = publish(self.tagged, self.groups, self.lexicon, self._overrides, self._origin)
        for remark in remarks(self._edits, self._overrides, self.lexicon, self.project.settings):
            self.note(remark)
        return files

    @cached_property
    def _lexicon_files(self) -> Contents:
        from fives.stages.judge import judge

        self.judging.evidence = self.evidence
        return judge(self.judging)

    @cached_property
    def _edits(self) -> list[Override]:
        return read_edits(self.project, self.choice, self.note)

    @cached_property
    def _overrides(self) -> Overrides:
        project, lexicon = self.project, self.lexicon
        ratings = read_own_ratings(project, lexicon, self.note, self.choice.encoding)
        return Overrides(in_force(self._edits, lexicon, project.language), ratings)

    @cached_property
    def _origin(self) -> Provenance:
        inputs = self.lexicon.about.inputs if self.only else self._inputs
        return read_provenance(self.project, inputs)

    @cached_property
    def _inputs(self) -> store.Inputs:
        return lexicon_inputs(self.project)

    def _output(self, stage: str, kind: type[Output], run: Callable[[], Output]) -> Output:
        if self.only in (None, stage):
            return run()
        try:
            return msgspec.json.decode(
                (path := self._saved(f"{stage}.json")).read_bytes(), type=kind
            )
        except (OSError, ValueError) as error:
            raise FivesError(f"{path} is missing or damaged. Run `fives stage {stage}`.") from error

    def _judged_already(self) -> Lexicon | None:
        with suppress(FivesError):
            if (bundled := store.bundled(self.project.language)).about.inputs == self._inputs:
                return bundled
        with suppress(FivesError):
            if (own := Lexicon(self.project.build / "lexicon")).about.inputs == self._inputs:
                return own
        return None

    def _saved(self, name: str) -> Path:
        return self.project.build / "work" / name


def _metrics(verdicts: list[Record]) -> dict[str, dict[str, int]]:
    reasons = [record.judgement.reason for record in verdicts]
    counts: dict[str, Counter[str]] = {
        "status": Counter(map(status_for, reasons)),
        "reason": Counter(filter(None, reasons)),
    }
    return {name: dict(sorted(counted.items())) for name, counted in counts.items()}
