"""Reading `params.yaml`."""

from collections.abc import Mapping, Sequence
from functools import cache
from operator import attrgetter
from pathlib import Path
from typing import Any

import msgspec
import yaml

from fives.common import paths
from fives.common.errors import InputError
from fives.common.files import sha256
from fives.formats.text import read_text
from fives.language import ENGLISH, Language, load_language
from fives.lexicon.settings import (
    PARAMS,
    Project,
    Settings,
    changed,
    changes_for,
    check_dialect,
    checked,
    setting_types,
)

_LONGEST = 100_000  # characters
_MOST_KEYS = 200
_GAME = "game."


def load_project(params: Path | None = None, changes: Mapping[str, Any] | None = None) -> Project:
    """The standard settings, then the file's, then `changes` (keyed as `shape.length`)."""
    values = values_in(params) if params else {}
    filed = values.get("language", ENGLISH)
    language = load_language((changes or {}).get("language", filed))
    if language.code != filed:  # only what the file changes can be meant for another language too
        values = {key: value for key, value in changed_in(params).items() if key != "version"}
    settings = changed(_standard_for(language), values, str(params))
    tiers = settings.tiers
    if not tiers.everyday >= tiers.familiar >= tiers.uncommon:
        raise InputError(f"{params}: tiers must fall from everyday to familiar to uncommon.")
    project = Project(changed(settings, changes or {}, "The options"), params)
    check_dialect(project.settings.targets.dialect, project.language)
    return project


def project_for(
    params: Path | None,
    *,
    language: str | None = None,
    targets: int | None = None,
    add: Sequence[Path] = (),
    block: Sequence[Path] = (),
    overrides: Sequence[Path] = (),
    ratings: Sequence[Path] = (),
    **options: Any,
) -> Project:
    """For a build. The options add to the settings file, or take the place of what it says."""
    changes = changes_for(options) | ({"language": language} if language else {})
    if "targets.threshold" in changes and targets is not None:
        raise InputError("--threshold and --targets each set the line. Give only one.")
    if "targets.threshold" in changes or targets is not None:
        changes["targets.count"] = targets
    filed = load_project(params, {"language": language} if language else {}).settings
    if "targets.no_tag" in changes:
        asked = checked("targets.no_tag", changes["targets.no_tag"], "The options")
        changes["targets.no_tag"] = [*filed.targets.no_tag, *asked]
    given = {"add": add, "block": block, "overrides": overrides, "ratings": ratings}
    for kind, files in given.items():
        for path in files:
            if str(path) == "-" or path.is_fifo():
                raise InputError(
                    f"{path} is a pipe, and a build must be repeatable from its files. "
                    "Save the input to a file first."
                )
        named = [str(path.absolute()) for path in files]
        changes[f"edits.{kind}"] = [*getattr(filed.edits, kind), *named]
    return load_project(params, changes)


def local_params() -> Path | None:
    """The settings that a command takes when it is given none."""
    return Path(PARAMS) if Path(PARAMS).exists() else None


def values_checksum(params: Path) -> str:
    """The same for a file whose comments or layout have changed."""
    return sha256(msgspec.json.encode(values_in(params), order="sorted"))


def values_in(params: Path) -> dict[str, Any]:
    """Those that a file sets, keyed as `shape.length`."""
    return {key: checked(key, given, str(params)) for key, given in _read(params).items()}


def changed_in(params: Path | None) -> dict[str, Any]:
    """Those of them that differ from the standard of the file's language."""
    values = values_in(params) if params else {}
    standard = _standard_for(load_language(values.get("language", ENGLISH)))
    return {key: value for key, value in values.items() if value != attrgetter(key)(standard)}


def own_settings(language: Language) -> dict[str, Any]:
    """How its standard differs from that in the bundled `params.yaml`."""
    usual = {"language": language.code, "targets.dialect": next(iter(language.dialects))}
    return usual | language.settings


def read_game(params: Path) -> dict[str, Any]:
    """The `game:` section, which says what to audit and changes no list."""
    return {k.removeprefix(_GAME): v for k, v in _read_all(params).items() if k.startswith(_GAME)}


def _standard_for(language: Language) -> Settings:
    return changed(_standard(), own_settings(language), f"{language.code}.toml")


@cache
def _standard() -> Settings:
    values = _read(paths.PARAMS)
    if missing := [key for key in setting_types() if key not in values]:
        raise InputError(f"{paths.PARAMS} lacks {missing[0]}. Restore that line.")
    nested: dict[str, Any] = {}
    for key, given in values.items():
        section, _, name = key.rpartition(".")
        place = nested.setdefault(section, {}) if section else nested
        place[name] = checked(key, given, str(paths.PARAMS))
    return msgspec.convert(nested, Settings)


class _Loader(yaml.SafeLoader):
    """PyYAML lets the last of two like keys win, and lets merges multiply without end."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value if isinstance(node, yaml.MappingNode) else ():
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise _fault(f"{key.value[:60]} appears twice", key)
                seen.add(key.value)
        return super().construct_mapping(node, deep)

    def flatten_mapping(self, node: yaml.MappingNode) -> None:
        super().flatten_mapping(node)
        if len(node.value) > _MOST_KEYS:
            raise _fault("it has far more keys than there are settings", node)


def _fault(problem: str, node: yaml.Node) -> yaml.YAMLError:
    return yaml.constructor.ConstructorError(problem=problem, problem_mark=node.start_mark)


def _read(path: Path) -> dict[str, Any]:
    return {key: value for key, value in _read_all(path).items() if not key.startswith(_GAME)}


def _read_all(path: Path) -> dict[str, Any]:
    if len(text := read_text(path)) > _LONGEST:
        raise InputError(f"{path} is far too long for settings. Name a params.yaml.")
    try:
        nested = yaml.load(text, _Loader)
    except (
        yaml.YAMLError,
        ValueError,
        RecursionError,
        LookupError,
        TypeError,
        AttributeError,
    ) as error:
        mark = getattr(error, "problem_mark", None)
        place = f", line {mark.line + 1}" if mark else ""
        fault = getattr(error, "problem", None) or error
        raise InputError(f"{path}{place} is not valid YAML: {fault}. Correct it.") from error
    if not isinstance(nested, dict):
        raise InputError(f"{path} holds no settings. `fives init` writes a file to start from.")
    sections = {key.partition(".")[0] for key in setting_types() if "." in key} | {"game"}
    flat: dict[str, Any] = {}
    for key, value in nested.items():
        named = {str(key): value} if value or key not in sections else {}
        if isinstance(value, dict):
            named = {f"{key}.{name}": item for name, item in value.items()}
        if twice := flat.keys() & named.keys():
            raise InputError(f"{path}: {min(twice)} appears twice. Remove one.")
        flat |= named
    return flat
