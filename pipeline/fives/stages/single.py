"""One stage at a time, as DVC runs them, with their outputs on disk between them.

Each imports only what it runs, so that the `deps` in dvc.yaml can be both true and short.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import msgspec

from fives.common.errors import FivesError
from fives.common.files import json_bytes, write_file
from fives.formats.items import Choice
from fives.lexicon.codes import status_for
from fives.lexicon.edits import Override, Overrides, in_force
from fives.lexicon.overrides import read_edits, read_own_ratings
from fives.lexicon.release import Release
from fives.lexicon.settings import Project
from fives.lexicon.store import Lexicon, Record, save_lexicon

Saved = TypeVar("Saved")


@dataclass
class Stages:
    project: Project
    note: Callable[[str], None]
    progress: Callable[[str], None]

    def pull(self) -> None:
        from fives.curation.english.judging import Judging
        from fives.stages import pull

        evidence = Judging(self.project, self.note).evidence
        write_file(self._build / "work" / "pull.csv", pull.to_bytes(evidence))

    def judge(self) -> None:
        from fives.curation.english.judging import Judging
        from fives.stages import pull

        judging = Judging(self.project, self.note)
        judging.evidence = pull.read(self._build / "work" / "pull.csv")
        save_lexicon(judging.lexicon_files(), self.project.lexicon)

    def filter(self) -> None:
        from fives.stages.filter import filter_words

        self._save("filter", filter_words(self._lexicon(), self.project.settings))

    def tag(self) -> None:
        from fives.stages.tag import tag

        lexicon, candidates = self._lexicon(), self._saved("filter", list[Record])
        edits = self._edits(lexicon, self.note)[1]
        self._save("tag", tag(candidates, lexicon, self.project.settings, edits))

    def group(self) -> None:
        from fives.stages.group import group
        from fives.stages.tag import Tagged

        self._save("group", group(self._saved("tag", Tagged).verdicts))

    def publish(self) -> None:
        from fives.lexicon.install import destination, install
        from fives.lexicon.provenance import read_provenance
        from fives.lexicon.remarks import remarks
        from fives.stages.group import Groups
        from fives.stages.publish import publish
        from fives.stages.tag import Tagged

        project, lexicon, tagged = self.project, self._lexicon(), self._saved("tag", Tagged)
        edits, rulings = self._edits(lexicon, lambda _: None)
        origin = read_provenance(project, lexicon.about.inputs)
        files = publish(tagged, self._saved("group", Groups), lexicon, rulings, origin)
        install(files, destination(None, project, origin))
        write_file(self._build / "metrics.json", json_bytes(_metrics(tagged.verdicts)))
        for remark in remarks(edits, rulings, lexicon, project.settings):
            self.note(remark)

    def strategies(self) -> None:
        from fives.solver.published import publish_strategies

        settings = self.project.settings
        lists = Release(self._build / "releases" / settings.version)
        widths = msgspec.structs.asdict(settings.strategies)
        out = self._build / "strategies" / settings.version
        publish_strategies(lists, out, widths, self.progress)

    @property
    def _build(self) -> Path:
        return self.project.folder / "build"

    def _lexicon(self) -> Lexicon:
        if self.project.lexicon.exists():
            return Lexicon(self.project.lexicon)
        # Scripts from before there was a `judge` stage go straight from `pull` to `filter`.
        self.judge()
        return Lexicon(self.project.lexicon)

    def _edits(
        self, lexicon: Lexicon, note: Callable[[str], None]
    ) -> tuple[list[Override], Overrides]:
        edits = read_edits(self.project, Choice(), note)
        return edits, Overrides(
            in_force(edits, lexicon), read_own_ratings(self.project, lexicon, note)
        )

    def _save(self, stage: str, output: object) -> None:
        write_file(self._build / "work" / f"{stage}.json", msgspec.json.encode(output))

    def _saved(self, stage: str, kind: type[Saved]) -> Saved:
        path = self._build / "work" / f"{stage}.json"
        try:
            return msgspec.json.decode(path.read_bytes(), type=kind)
        except (OSError, ValueError) as error:
            raise FivesError(f"{path} is missing or damaged. Run `fives stage {stage}`.") from error


def _metrics(verdicts: list[Record]) -> dict[str, dict[str, int]]:
    reasons = [record.judgement.reason for record in verdicts]
    counts: dict[str, Counter[str]] = {
        "status": Counter(map(status_for, reasons)),
        "reason": Counter(filter(None, reasons)),
    }
    return {name: dict(sorted(counted.items())) for name, counted in counts.items()}
