"""A release's manifest: a Frictionless Data Package, with what only Fives reads under `fives`."""

from string import ascii_lowercase
from typing import Any

import msgspec

from fives.common.files import json_bytes
from fives.language import Language
from fives.lexicon.codes import REASONS, STATUSES, TIERS
from fives.lexicon.manifest import FORMAT, Counts, Own
from fives.lexicon.notice import LICENCE
from fives.lexicon.package import Contents, checksum
from fives.lexicon.provenance import Provenance
from fives.lexicon.store import Lexicon

_MEDIA_TYPES = {"csv": "text/csv", "json": "application/json", "txt": "text/plain"}
_FIELDS: dict[str, dict[str, Any]] = {
    "status": {"constraints": {"required": True, "enum": list(STATUSES[:2])}},
    "verdict": {"constraints": {"required": True, "enum": list(STATUSES)}},
    "familiarity": {"type": "number", "constraints": {"minimum": 0, "maximum": 1}},
    "tier": {"constraints": {"required": True, "enum": list(TIERS)}},
    "reason": {"constraints": {"enum": list(REASONS)}},
    "age": {"type": "integer"},
    "concreteness": {"type": "number", "constraints": {"minimum": 1, "maximum": 5}},
    "pleasantness": {"type": "number", "constraints": {"minimum": 1, "maximum": 9}},
}


def manifest(files: Contents, counts: Counts, origin: Provenance, lexicon: Lexicon) -> bytes:
    own = Own(
        format=FORMAT
        if lexicon.about.language
        else 1
        if isinstance(origin.settings.shape.length, int)
        else 2,
        custom=origin.custom,
        settings=origin.settings,
        inputs=lexicon.about.inputs.own,
        counts=counts,
        lexicon=lexicon.checksum,
        files=origin.files,
        language=lexicon.about.language,
    )
    return json_bytes(
        {
            "$schema": "https://datapackage.org/profiles/2.0/datapackage.json",
            "name": "fives-lists",
            "title": "Fives word lists",
            "version": origin.version,
            "licenses": [LICENCE],
            "sources": lexicon.about.inputs.sources,
            "fives": msgspec.to_builtins(own),
            "resources": [
                _resource(name, content, lexicon.language) for name, content in files.items()
            ],
        }
    )


def _resource(name: str, content: bytes, language: Language) -> dict[str, object]:
    kind = name.partition(".")[2] or "txt"
    resource: dict[str, object] = {
        "name": name.lower().replace(".", "-"),
        "path": name,
        "format": kind,
        "mediatype": _MEDIA_TYPES[kind],
        "encoding": "utf-8",
        "bytes": len(content),
        "hash": checksum(content),
    }
    if kind == "csv":
        columns = content.partition(b"\n")[0].decode().split(",")
        pattern = f"{language.letter}+".replace(ascii_lowercase, "a-z")
        word = {"constraints": {"required": True, "unique": True, "pattern": pattern}}
        known = _FIELDS | {"word": word}
        fields = [{"name": c, "type": "string", **known.get(c, {})} for c in columns]
        resource |= {"type": "table", "dialect": {"delimiter": ",", "lineTerminator": "\n"}}
        resource["schema"] = {"fields": fields}
    return resource
