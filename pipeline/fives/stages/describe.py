"""What a release says about itself: its manifest and its NOTICE."""

import textwrap
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from fives import paths
from fives.english import frequency
from fives.english.fit import CREDIT
from fives.files import json_bytes, sha256
from fives.formats.text import read_bytes, read_text
from fives.lexicon.codes import REASONS, STATUSES, TIERS
from fives.lexicon.manifest import FORMAT
from fives.lexicon.settings import Settings, load_settings
from fives.upstream.catalog import SOURCES
from fives.upstream.snapshot import read_sidecar

_LICENCE = {
    "name": "CC-BY-SA-4.0",
    "title": "Creative Commons Attribution-ShareAlike 4.0",
    "path": "https://creativecommons.org/licenses/by-sa/4.0/",
}
_WORDFREQ = {
    "name": "wordfreq",
    "title": "wordfreq",
    "maker": "Robyn Speer",
    "version": frequency.VERSION,
    "licence": "CC-BY-SA-4.0",
    "citation": "Robyn Speer (2022), rspeer/wordfreq.",
}
_OWN_INPUTS = ("familiarity.json", "labels.csv", "overrides.csv")
_MEDIA_TYPES = {"csv": "text/csv", "json": "application/json", "txt": "text/plain"}
_FIELDS: dict[str, dict[str, Any]] = {
    "word": {"constraints": {"required": True, "unique": True, "pattern": "[a-z]+"}},
    "status": {"constraints": {"required": True, "enum": list(STATUSES[:2])}},
    "verdict": {"constraints": {"required": True, "enum": list(STATUSES)}},
    "familiarity": {"type": "number", "constraints": {"minimum": 0, "maximum": 1}},
    "tier": {"constraints": {"required": True, "enum": list(TIERS)}},
    "reason": {"constraints": {"enum": list(REASONS)}},
}


@dataclass(frozen=True)
class Provenance:
    """Everything that went into a build, as the release records it."""

    version: str
    custom: bool
    settings: dict[str, Any]
    sources: list[dict[str, str]]
    inputs: dict[str, str]
    notice: str


def is_custom(settings: Settings) -> bool:
    """A checkout's own params.yaml is the standard there, however Fives was installed."""
    in_checkout = settings.sources != paths.SOURCES and (settings.folder / "dvc.yaml").exists()
    standard = load_settings(settings.folder / "params.yaml" if in_checkout else None)
    return replace(standard, version=settings.version) != settings


def read_provenance(settings: Settings) -> Provenance:
    def described(names: list[str]) -> list[dict[str, str]]:
        return [
            {"name": Path(name).name, "sha256": sha256(read_bytes(settings.folder / name))}
            for name in names
        ]

    recorded = {name: asdict(getattr(settings, name)) for name in ("shape", "targets", "tiers")}
    recorded["dictionary"] = {
        "max_size": settings.dictionary.max_size,
        "lists": described(settings.dictionary.lists),
    }
    recorded["edits"] = {kind: described(names) for kind, names in asdict(settings.edits).items()}
    sidecars = [read_sidecar(settings.sources, name) for name in SOURCES]
    sources = [{key: s[key] for key in (*_WORDFREQ, "sha256")} for s in sidecars] + [_WORDFREQ]
    inputs = {name: sha256(read_text(settings.sources / name).encode()) for name in _OWN_INPUTS}
    custom, version = is_custom(settings), settings.version
    if custom and "+" not in version:  # never to be mistaken for the standard lists
        version += f"+custom.{sha256(json_bytes(recorded))[:8]}"
    return Provenance(version, custom, recorded, sources, inputs, _notice(settings, sources))


def _notice(settings: Settings, sources: list[dict[str, str]]) -> str:
    opening = (
        f"These word lists were made with Fives and are licensed under {_LICENCE['title']} "
        f"({_LICENCE['path']}). Keep this file with them. Their usage labels and overrides are "
        f"model-labelled. Familiarity: {CREDIT}"
    )
    parts = [textwrap.fill(opening, 90, break_on_hyphens=False)]
    for source in sources:
        terms = read_text(settings.sources / "licences" / f"{source['name']}.txt").strip()
        title = f"{source['title']} {source['version']}"
        parts.append(f"{title}\n{'=' * len(title)}\n{source['citation']}\n\n{terms}")
    return "\n\n\n".join(parts) + "\n"


def manifest(files: Mapping[str, bytes], counts: Mapping[str, int], origin: Provenance) -> bytes:
    """A Frictionless Data Package, with what only Fives reads under `fives`."""
    return json_bytes(
        {
            "name": "fives-lists",
            "title": "Fives word lists",
            "version": origin.version,
            "licenses": [_LICENCE],
            "sources": origin.sources,
            "fives": {
                "format": FORMAT,
                "custom": origin.custom,
                "settings": origin.settings,
                "inputs": origin.inputs,
                "counts": counts,
            },
            "resources": [_resource(name, content) for name, content in files.items()],
        }
    )


def _resource(name: str, content: bytes) -> dict[str, object]:
    kind = name.partition(".")[2] or "txt"
    resource: dict[str, object] = {
        "name": name.lower().replace(".", "-"),
        "path": name,
        "format": kind,
        "mediatype": _MEDIA_TYPES[kind],
        "encoding": "utf-8",
        "bytes": len(content),
        "hash": f"sha256:{sha256(content)}",
    }
    if kind == "csv":
        columns = content.partition(b"\n")[0].decode().split(",")
        fields = [{"name": c, "type": "string", **_FIELDS.get(c, {})} for c in columns]
        resource |= {"type": "table", "dialect": {"csv": {"delimiter": ","}}}
        resource["schema"] = {"fields": fields}
    return resource
