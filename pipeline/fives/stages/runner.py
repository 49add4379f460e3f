"""A whole build, in one process."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from fives.common.errors import FivesError
from fives.lexicon import store
from fives.lexicon.edits import Overrides, in_force
from fives.lexicon.install import destination, install
from fives.lexicon.overrides import read_edits, read_own_ratings
from fives.lexicon.package import Contents
from fives.lexicon.provenance import lexicon_inputs, read_provenance
from fives.lexicon.release import Release, in_memory
from fives.lexicon.remarks import remarks
from fives.lexicon.settings import Project
from fives.lexicon.store import Inputs, Lexicon, save_lexicon
from fives.stages.filter import filter_words
from fives.stages.group import group
from fives.stages.order import Order
from fives.stages.publish import publish
from fives.stages.tag import tag

STAGES = ("pull", "judge", "filter", "tag", "group", "publish")


class Built(NamedTuple):
    release: Release
    written: bool


def build(order: Order, note: Callable[[str], None], progress: Callable[[str], None]) -> Built:
    """Lists to order are cut from a lexicon that exists. The standard ones start from nothing."""
    project, settings = order.project, order.project.settings
    edits = read_edits(project, order.choice, note)
    inputs = lexicon_inputs(project)
    origin = read_provenance(project, inputs)
    out = destination(order.out, project, origin) if order.keep else None
    lexicon = None if out and not origin.custom else _judged_already(project, inputs)
    steps = _announcing(STAGES[2:] if lexicon else STAGES, progress)
    lexicon_files = None
    if not lexicon:
        lexicon_files = _judge(order, note, steps)
        lexicon = Lexicon(lexicon_files)

    next(steps)
    candidates = filter_words(lexicon, settings)
    next(steps)
    rulings = Overrides(
        in_force(edits, lexicon), read_own_ratings(project, lexicon, note, order.choice.encoding)
    )
    tagged = tag(candidates, lexicon, settings, rulings)
    next(steps)
    groups = group(tagged.verdicts)
    next(steps)
    files = publish(tagged, groups, lexicon, rulings, origin)
    for remark in remarks(edits, rulings, lexicon, settings):
        note(remark)
    if not out:
        return Built(in_memory(files), written=False)
    written = install(files, out, replace=order.replace)
    if lexicon_files and not origin.custom and not order.out:
        save_lexicon(lexicon_files, project.lexicon)
    return Built(Release(out), written)


def _judged_already(project: Project, inputs: Inputs) -> Lexicon | None:
    if store.bundled().about.inputs == inputs:
        return store.bundled()
    try:
        own = Lexicon(project.lexicon)
    except FivesError:
        return None
    return own if own.about.inputs == inputs else None


def _judge(order: Order, note: Callable[[str], None], steps: Iterator[None]) -> Contents:
    next(steps)
    from fives.curation.english.judging import Judging  # only this half needs pandas

    judging = Judging(order.project, note, order.choice.encoding)
    _ = judging.evidence
    next(steps)
    return judging.lexicon_files()


def _announcing(stages: tuple[str, ...], progress: Callable[[str], None]) -> Iterator[None]:
    for number, name in enumerate(stages, 1):
        progress(f"[{number}/{len(stages)}] {name}")
        yield
