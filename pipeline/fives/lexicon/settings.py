"""What can be set, and the options that stand for settings."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, TypedDict, TypeVar

import msgspec
from msgspec import Meta, Struct, structs

from fives.common import paths
from fives.common.errors import InputError
from fives.language import Language, load_language
from fives.lexicon.audience import PARTS_OF_SPEECH
from fives.lexicon.codes import TAGS
from fives.lexicon.shape import ANY, LENGTH_FORMS, Shape, read_length

FORMAT = 1
PARAMS = "params.yaml"

_NEWER_SOURCES = ("grades.csv", "audience.csv", "wordnik.json", "licences/wordnik.txt")
_TEENAGE = 13

Share = Annotated[float, Meta(ge=0, le=1)]
Width = Annotated[int, Meta(ge=0, lt=10_000)]
FileNames = tuple[Annotated[str, Meta(pattern=r"^[^\x00]+$")], ...]


class Dictionary(Struct, frozen=True):
    max_size: Annotated[int, Meta(ge=10, le=95)]
    lists: FileNames


class Targets(Struct, frozen=True):
    dialect: str
    threshold: Share
    count: Annotated[int, Meta(ge=1, lt=10**7)] | None
    plurals: bool
    no_tag: tuple[str, ...] = ()
    family: bool = False
    age: Annotated[int, Meta(ge=2, le=120)] | None = None
    concrete: bool = False
    pleasant: bool = False
    pos: tuple[str, ...] = ()
    norms: bool = True
    conjugated: bool = False

    @property
    def is_family(self) -> bool:
        """Whether `--family` was given, or an option that implies it."""
        return self.family or self.pleasant or (self.age or _TEENAGE) < _TEENAGE


class Tiers(Struct, frozen=True):
    everyday: Share
    familiar: Share
    uncommon: Share


class EditFiles(Struct, frozen=True):
    overrides: FileNames
    add: FileNames
    block: FileNames
    ratings: FileNames


class Widths(Struct, frozen=True):
    count_mean: Width
    count_worst: Width
    blanks_mean: Width
    blanks_worst: Width


class ListSettings(Struct, frozen=True):
    """All that is needed, besides a user's edits, to make lists from the lexicon."""

    shape: Shape
    targets: Targets
    tiers: Tiers


class Settings(ListSettings, frozen=True):
    format: Literal[1]
    version: Annotated[str, Meta(pattern=r"^\d{1,9}\.\d{1,9}\.\d{1,9}([-+][\w.-]{1,80})?\Z")]
    language: str
    dictionary: Dictionary
    edits: EditFiles
    strategies: Widths


class Project(Struct, frozen=True):
    """Settings, and the folder in which their files are found."""

    settings: Settings
    params: Path | None = None

    @property
    def folder(self) -> Path:
        return self.params.parent if self.params else Path()

    @property
    def language(self) -> Language:
        return load_language(self.settings.language)

    @property
    def sources(self) -> Path:
        """The project's own, if it has any; else the bundled ones."""
        own = self.language.folder_in(self.folder / "sources")
        mark = [*(f"{name}.json" for name in self.language.curation.snapshots), "overrides.csv"][0]
        return own if (own / mark).exists() else self.language.folder_in(paths.SOURCES)

    def source(self, name: str) -> Path:
        """A folder of sources from an earlier Fives lacks those that have been added since."""
        own = self.sources / name
        is_newer = name in _NEWER_SOURCES and not own.exists()
        return self.language.folder_in(paths.SOURCES) / name if is_newer else own

    @property
    def files(self) -> list[Path]:
        """Every file of the user's that a build reads."""
        edits = structs.astuple(self.settings.edits)
        names = [name for names in (*edits, self.settings.dictionary.lists) for name in names]
        return [*filter(None, [self.params]), *(self.folder / name for name in names)]

    @property
    def build(self) -> Path:
        return self.language.folder_in(self.folder / "build")


class ListOptions(TypedDict, total=False):
    """The options for shape and taste. One that is None is as if not given."""

    length: int | tuple[int, int] | str | None
    any_length: bool | None
    allow_repeats: bool | None
    rules: str | None
    dialect: str | None
    plurals: bool | None
    no_tag: str | Sequence[str] | None
    family: bool | None
    age: int | None
    concrete: bool | None
    pleasant: bool | None
    pos: str | Sequence[str] | None
    norms: bool | None
    conjugated: bool | None
    threshold: float | None


# The settings that are a list of names, with the names that each may hold.
_CHOICES = {"targets.no_tag": tuple(TAGS), "targets.pos": PARTS_OF_SPEECH}
_REPEATS_UNDER = {"count": False, "blanks": False, "wordle": True}  # the shape of each rule set
# What a message says that a setting must be: by its name, else its section.
_WANTED = {
    "format": f"{FORMAT}; a higher one needs a newer Fives",
    "version": "three numbers, such as 1.1.0",
    "shape.length": LENGTH_FORMS,
    "dictionary.max_size": "a SCOWL size, 10 to 95",
    "language": "a code: en, es, nl or fr",
    "targets.dialect": "a code, such as us or gb",
    "targets.count": "null or a count",
    "targets.age": "a whole number of years from 2 to 120, or null",
    "targets.no_tag": f"a list of tags from: {', '.join(TAGS)}",
    "targets.pos": f"a list from: {', '.join(PARTS_OF_SPEECH)}",
    "strategies": "a whole number",
    **dict.fromkeys(("shape", "targets"), "true or false"),
    **dict.fromkeys(("targets.threshold", "tiers"), "a number from 0 to 1"),
    **dict.fromkeys(("dictionary.lists", "edits"), "a list of file names, such as [mine.txt]"),
}

Changeable = TypeVar("Changeable", bound=ListSettings)


def changes_for(options: Mapping[str, Any]) -> dict[str, Any]:
    """The settings, keyed as `shape.length`, that `ListOptions` stand for."""
    given = {name: value for name, value in options.items() if value is not None}
    if unknown := sorted(given.keys() - ListOptions.__annotations__.keys()):
        raise InputError(f"There is no option {unknown[0]}. See the Python API in the docs.")
    if given.pop("any_length", False):
        if "length" in given:
            raise InputError("--length and --any-length each set the length. Give only one.")
        given = {"length": ANY, "allow_repeats": True} | given
    if "rules" in given:
        if (rules := str(given.pop("rules")).lower()) not in _REPEATS_UNDER:
            raise InputError(
                f"There are no rules {rules}. Choose from: {', '.join(_REPEATS_UNDER)}."
            )
        given = {"allow_repeats": _REPEATS_UNDER[rules]} | given
    return {
        f"{'shape' if name in Shape.__struct_fields__ else 'targets'}.{name}": value
        for name, value in given.items()
    }


def check_dialect(dialect: str, language: Language) -> None:
    if dialect not in language.dialects:
        choices = " or ".join(language.dialects)
        raise InputError(
            f"targets.dialect is {dialect[:40]!r}. In {language.name} it must be {choices}."
        )


def changed(settings: Changeable, changes: Mapping[str, Any], origin: str) -> Changeable:
    """`settings` with each of `changes`, once it has been checked."""
    for key, given in changes.items():
        section, _, name = key.rpartition(".")
        value = checked(key, given, origin)
        if section:
            value = structs.replace(getattr(settings, section), **{name: value})
        settings = structs.replace(settings, **{section or name: value})
    return settings


@cache
def setting_types() -> dict[str, Any]:
    types: dict[str, Any] = {}
    for field in structs.fields(Settings):
        if isinstance(field.type, type) and issubclass(field.type, Struct):
            types |= {f"{field.name}.{f.name}": f.type for f in structs.fields(field.type)}
        else:
            types[field.name] = field.type
    return types


def checked(key: str, given: Any, origin: str) -> Any:
    types = setting_types()
    if key not in types:
        import difflib

        near = [known for known in types if known.endswith(f".{key}")]
        near = near or difflib.get_close_matches(key, types, 1)
        advice = f"Did you mean {near[0]}?" if near else f"Settings: {', '.join(types)}."
        raise InputError(f"{origin}: there is no setting {key[:60]}. {advice}")
    try:
        return msgspec.convert(_as_meant(key, given, types[key]), types[key])
    except (ValueError, TypeError):
        import reprlib

        brief = reprlib.Repr()
        brief.maxlevel, brief.maxlist = 2, 3  # YAML's aliases can make a small file a vast value
        wanted = _WANTED.get(key) or _WANTED[key.partition(".")[0]]
        raise InputError(f"{origin}: {key} is {brief.repr(given)}. It must be {wanted}.") from None


def _as_meant(key: str, given: Any, kind: Any) -> Any:
    """Turns the ways in which people write a setting into the one form that is stored."""
    if kind == FileNames or key in _CHOICES:
        given = [] if given in (None, "") else [given] if isinstance(given, str) else given
    if key == "shape.length":
        return read_length(msgspec.convert(given, int | str | tuple[int, int]))
    if key == "targets.dialect" and isinstance(given, str):
        return str(given).strip().lower()
    if key in _CHOICES:
        names = set(re.findall(r"[^\s,]+", " ".join(given).lower()))
        if not names.issubset(_CHOICES[key]):
            raise ValueError
        return sorted(names)
    return given
