"""Running the stages: all in one process, or one at a time with tables on disk between them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import pandas as pd

from fives import paths
from fives.english.model import Model
from fives.errors import FivesError, InputError, sample
from fives.files import json_bytes, write_file
from fives.lexicon.codes import REASONS
from fives.lexicon.edits import STANDARD, Editorial, read_editorial
from fives.lexicon.settings import Settings
from fives.spelling import Word
from fives.stages import publish, pull
from fives.stages.describe import Provenance, read_provenance
from fives.stages.filter import filter_words
from fives.stages.group import group
from fives.stages.tag import tag

_LONGEST_WORD = 45
STAGES = ("pull", "filter", "tag", "group", "publish")
_TEXT_COLUMNS = ("word", "lemma", "irregular", "labels", "inflection", "reason", "rule", "by_rules")


@dataclass
class Pipeline:
    """Each stage's output is computed when first asked for, and kept."""

    settings: Settings
    warn: Callable[[str], None] = lambda _: None
    column: str | None = None
    also: Iterable[Word] = ()  # words to judge whatever their shape
    work: Path | None = None  # if set, earlier stages' outputs are read from here
    tables: dict[str, pd.DataFrame] = field(default_factory=dict)

    @cached_property
    def editorial(self) -> Editorial:
        return read_editorial(self.settings, self.column)

    @cached_property
    def provenance(self) -> Provenance:
        return read_provenance(self.settings)

    @cached_property
    def model(self) -> Model:
        return Model.read(self.settings.sources / "familiarity.json")

    def table(self, stage: str) -> pd.DataFrame:
        if stage not in self.tables:
            self.tables[stage] = _read(self.work, stage) if self.work else self._run(stage)
        return self.tables[stage]

    def _run(self, stage: str) -> pd.DataFrame:
        if stage == "pull":
            return pull.pull(pull.load(self.settings, self.warn))
        if stage == "filter":
            dictionary = self.table("pull")
            known = dictionary.index.intersection(pd.Index(list(self.also), dtype=object))
            # Blocking a word that no source has changes nothing, and block lists can be huge.
            ruled = [
                o.word
                for o in self.editorial.overrides
                if o.word in dictionary.index
                or (o.origin != "blocked" and len(o.word) <= _LONGEST_WORD)
            ]
            return filter_words(dictionary, self.settings, [*known, *ruled])
        if stage == "tag":
            return tag(self.table("filter"), self.model, self.editorial.overrides, self.settings)
        return group(self.table("tag"))

    def release_files(self) -> dict[str, bytes]:
        return publish.publish(
            self.table("tag"),
            self.table("group"),
            self.editorial.overrides,
            self.provenance,
            spellings=len(self.table("pull")),
        )

    def destination(self, out: Path | None) -> Path:
        """Where the release goes. Lists built to order never take a standard release's place."""
        build, origin = self.settings.folder / "build", self.provenance
        if out is None:
            out = build / ("custom" if origin.custom else "releases") / origin.version
        standard = {paths.RELEASES, (build / "releases").resolve()}
        if origin.custom and standard & {out.resolve(), *out.resolve().parents}:
            raise InputError(f"{out} is kept for the standard lists. Choose another --out.")
        publish.check_destination(out)
        return out

    def save_stage(self, stage: str) -> None:
        """Run one stage on the saved outputs of those before it."""
        build = self.settings.folder / "build"
        self.work = build / "work"
        if stage == "publish":
            files = self.release_files()
            publish.install(files, self.destination(None))
            write_file(build / "metrics.json", json_bytes(self.metrics()))
        else:
            table = self._run(stage).to_csv(lineterminator="\n")
            write_file(self.work / f"{stage}.csv", table.encode())

    def metrics(self) -> dict[str, dict[str, int]]:
        fitting = self.table("tag").query("fits")
        reasons = fitting.loc[fitting["reason"] != "", "reason"]
        return {
            name: {str(key): int(n) for key, n in sorted(values.value_counts().items())}
            for name, values in (("status", fitting["status"]), ("reason", reasons))
        }

    def remarks(self) -> Iterator[str]:
        """What the maker of these lists should hear about their files."""
        yield from self.editorial.notes
        verdicts, shape = self.table("tag"), self.settings.shape
        verdicts = verdicts[verdicts.index.isin(self.editorial.words)]
        reasons, by_rules = verdicts["reason"].to_dict(), verdicts["by_rules"].to_dict()
        refused: dict[str, list[Word]] = {}
        idle, standard = [], {}
        for word, _, reason, _, origin in self.editorial.overrides:
            outcome = reasons.get(word, "not-letters")
            if origin == "added" and (why := shape.fault(word) or outcome):
                refused.setdefault(why, []).append(word)
            elif origin == "user" and outcome == "slur" != reason:
                yield f"The override for {word} is ignored: a slur cannot be accepted."
            elif origin == STANDARD:
                standard[word] = reason
                idle += [word] * (by_rules[word] == reason and not self.provenance.custom)
            elif origin == "user" and standard.get(word, by_rules.get(word)) == reason:
                idle.append(word)
        for why, words in refused.items():
            yield f"Not added as targets ({why}: {REASONS[why].meaning}): {sample(words, 50)}"
        if idle:
            yield f"These overrides no longer change anything and can go: {sample(idle, 50)}"


def _read(work: Path, stage: str) -> pd.DataFrame:
    path = work / f"{stage}.csv"
    try:
        table = pd.read_csv(
            path,
            dtype=dict.fromkeys((*_TEXT_COLUMNS, "tags", "anagram_key"), object),
            na_filter=False,  # NULL and NAN are words
            float_precision="round_trip",
        )
        return table.set_axis(pd.Index(table.pop("word"), dtype=object))
    except (OSError, ValueError, KeyError) as error:
        raise FivesError(f"{path} is missing or damaged. Run `fives stage {stage}`.") from error
