"""A build's settings, as `params.yaml` gives them."""

import difflib
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from fives import paths
from fives.errors import InputError
from fives.formats.text import read_text
from fives.lexicon.shape import LENGTHS, Shape

FORMAT = 1


@dataclass(frozen=True)
class Dictionary:
    max_size: int
    lists: list[str]


@dataclass(frozen=True)
class Targets:
    dialect: str
    threshold: float
    count: int | None
    plurals: bool


@dataclass(frozen=True)
class Tiers:
    everyday: float
    familiar: float
    uncommon: float


@dataclass(frozen=True)
class Edits:
    overrides: list[str]
    add: list[str]
    block: list[str]


@dataclass(frozen=True)
class Settings:
    version: str
    shape: Shape
    dictionary: Dictionary
    targets: Targets
    tiers: Tiers
    edits: Edits
    strategies: dict[str, int] = field(compare=False)
    folder: Path = field(compare=False)  # where the file's relative paths start

    @property
    def sources(self) -> Path:
        own = self.folder / "sources"
        return own if (own / "scowl.json").exists() else paths.SOURCES


def _is_whole(value: object, allowed: range) -> bool:
    return type(value) is int and value in allowed


_Check = tuple[Callable[[Any], object], str]
_SWITCH: _Check = (lambda v: isinstance(v, bool), "true or false")
_SHARE: _Check = (lambda v: type(v) in (int, float) and 0 <= v <= 1, "a number from 0 to 1")
_WIDTH: _Check = (lambda v: _is_whole(v, range(10_000)), "a whole number")
_FILES: _Check = (
    lambda v: isinstance(v, list) and all(isinstance(item, str) for item in v),
    "a list of file names, such as [mine.txt]",
)
_CHECKS: dict[str, _Check] = {
    "format": (lambda v: v == FORMAT, f"{FORMAT}; a higher one needs a newer Fives"),
    "version": (
        lambda v: isinstance(v, str) and re.fullmatch(r"\d+\.\d+\.\d+([-+][\w.-]+)?", v),
        "three numbers, such as 1.0.0",
    ),
    "shape.length": (lambda v: _is_whole(v, LENGTHS), "a whole number from 3 to 10"),
    "shape.allow_repeats": _SWITCH,
    "dictionary.max_size": (lambda v: _is_whole(v, range(10, 96)), "a SCOWL size, 10 to 95"),
    "dictionary.lists": _FILES,
    "targets.dialect": (lambda v: v in ("us", "gb"), "us or gb"),
    "targets.threshold": _SHARE,
    "targets.count": (lambda v: v is None or _is_whole(v, range(1, 10**7)), "null or a count"),
    "targets.plurals": _SWITCH,
    **{f"tiers.{tier}": _SHARE for tier in ("everyday", "familiar", "uncommon")},
    **{f"edits.{kind}": _FILES for kind in ("overrides", "add", "block")},
    **{f"strategies.{r}_{o}": _WIDTH for r in ("count", "blanks") for o in ("mean", "worst")},
}


def load_settings(path: Path | None = None, changes: Mapping[str, Any] | None = None) -> Settings:
    """The standard settings, then the file's, then `changes` (keyed as `shape.length`)."""
    values = _read(paths.PARAMS)
    if missing := [key for key in _CHECKS if key not in values]:
        raise InputError(f"{paths.PARAMS} lacks {missing[0]}. Restore that line.")
    if path:
        values |= _read(path)
    values |= _checked(changes or {}, "The options")

    def section(name: str) -> dict[str, Any]:
        return {k.split(".")[1]: v for k, v in values.items() if k.startswith(f"{name}.")}

    tiers = Tiers(**section("tiers"))
    if not tiers.everyday >= tiers.familiar >= tiers.uncommon:
        raise InputError(f"{path}: tiers must fall from everyday to familiar to uncommon.")
    return Settings(
        values["version"],
        Shape(**section("shape")),
        Dictionary(**section("dictionary")),
        Targets(**section("targets")),
        tiers,
        Edits(**section("edits")),
        section("strategies"),
        path.parent if path else Path(),
    )


def flatten(nested: Mapping[Any, Any]) -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for key, value in nested.items():
        if isinstance(value, dict):
            flat |= {f"{key}.{inner}": item for inner, item in value.items()}
        else:
            flat[str(key)] = value
    return flat


def _read(path: Path) -> dict[str, Any]:
    try:
        nested = yaml.safe_load(read_text(path))
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        place = f", line {mark.line + 1}" if mark else ""
        fault = getattr(error, "problem", None) or error
        raise InputError(f"{path}{place} is not valid YAML: {fault}. Correct it.") from error
    if not isinstance(nested, dict):
        raise InputError(f"{path} holds no settings. `fives init` writes a file to start from.")
    sections = {key.split(".")[0] for key in _CHECKS if "." in key}
    filled = {key: value for key, value in nested.items() if value or key not in sections}
    return _checked(flatten(filled), str(path))


def _checked(values: Mapping[str, Any], origin: str) -> dict[str, Any]:
    checked = {}
    for key, given in values.items():
        if key not in _CHECKS:
            near = [k for k in _CHECKS if k.endswith(f".{key}")]
            near = near or difflib.get_close_matches(key, _CHECKS, 1)
            advice = f"Did you mean {near[0]}?" if near else f"Settings: {', '.join(_CHECKS)}."
            raise InputError(f"{origin}: there is no setting {key}. {advice}")
        passes, wanted = _CHECKS[key]
        value = given
        if _CHECKS[key] is _FILES and (given is None or isinstance(given, str)):
            value = [given] if given else []
        if not passes(value):
            raise InputError(f"{origin}: {key} is {given!r}. It must be {wanted}.")
        checked[key] = float(value) if _CHECKS[key] is _SHARE else value
    return checked
