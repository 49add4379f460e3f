"""What goes into a lexicon and a release, as they record it."""

import os
from collections.abc import Iterable
from pathlib import Path

import msgspec
from msgspec import Struct, structs

from fives.common import paths
from fives.common.files import sha256
from fives.formats.text import read_bytes, read_text
from fives.language import ENGLISH
from fives.lexicon.locate import version_order
from fives.lexicon.manifest import Digest, Recorded, RecordedDictionary, UserFile
from fives.lexicon.params import load_project, values_checksum
from fives.lexicon.settings import PARAMS, Project
from fives.lexicon.store import Inputs
from fives.upstream.sidecar import read_sidecar

_CREDITED = ("name", "title", "maker", "version", "licence", "citation", "sha256")


class Provenance(Struct, frozen=True):
    version: str
    custom: bool
    settings: Recorded
    files: list[UserFile]


def lexicon_inputs(project: Project) -> Inputs:
    curation = project.language.curation
    sidecars = [
        read_sidecar(project.source(f"{name}.json").parent, name) for name in curation.snapshots
    ]
    dictionary = project.settings.dictionary
    return Inputs(
        [{key: sidecar[key] for key in _CREDITED} for sidecar in sidecars]
        + list(curation.packages),
        {name: sha256(read_text(project.source(name)).encode()) for name in curation.files},
        RecordedDictionary(dictionary.max_size, _digests(project, dictionary.lists)),
    )


def licence_texts(project: Project, inputs: Inputs) -> dict[str, str]:
    names = (source["name"] for source in inputs.sources)
    return {name: read_text(project.source(f"licences/{name}.txt")) for name in names}


def read_provenance(project: Project, inputs: Inputs) -> Provenance:
    settings = project.settings
    named = structs.asdict(settings.edits)
    edits = {kind: _digests(project, names) for kind, names in named.items()}
    recorded = Recorded(settings.shape, settings.targets, settings.tiers, inputs.dictionary, edits)
    if not _is_custom(project):
        return Provenance(settings.version, False, recorded, [])
    version = settings.version
    if "+" not in version:  # never to be mistaken for the standard lists
        version += f"+custom.{sha256(msgspec.json.encode([recorded, inputs]))[:8]}"
    files = [
        UserFile(_from_the_project(project, project.folder / name), digest.sha256)
        for names, digests in [
            *zip(named.values(), edits.values(), strict=True),
            (settings.dictionary.lists, inputs.dictionary.lists),
        ]
        for name, digest in zip(names, digests, strict=True)
    ]
    if project.params and project.params.is_file() and not _in_a_checkout(project):
        files.append(UserFile(project.params.name, values_checksum(project.params), settings=True))
    return Provenance(version, True, recorded, files)


def _in_a_checkout(project: Project) -> bool:
    return (
        project.sources != project.language.folder_in(paths.SOURCES)
        and (project.folder / "dvc.yaml").exists()
    )


def _is_custom(project: Project) -> bool:
    """A checkout's own params.yaml is the standard there, however Fives was installed."""
    settings = project.settings
    language = project.language
    if language.code != ENGLISH and not language.settings:  # its own params.yaml is its standard
        return settings != load_project(project.params).settings or len(project.files) > 1
    own = project.folder / PARAMS if _in_a_checkout(project) else None
    standard = load_project(own, {"language": language.code}).settings
    # Settings kept from an earlier Fives name a version that is published and never changes.
    outdated = version_order(settings.version) < version_order(standard.version)
    beside_the_point = {"version": settings.version, "strategies": settings.strategies}
    return outdated or structs.replace(standard, **beside_the_point) != settings


def _digests(project: Project, names: Iterable[str]) -> list[Digest]:
    return [Digest(Path(name).name, sha256(read_bytes(project.folder / name))) for name in names]


def _from_the_project(project: Project, path: Path) -> str:
    try:
        return Path(os.path.relpath(path, project.folder)).as_posix()
    except ValueError:  # on another drive
        return path.as_posix()
