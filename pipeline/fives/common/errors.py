"""The errors a user may see. Each message names the cause and the way out."""

from collections.abc import Iterable


class FivesError(Exception):
    """A check or an operation failed."""

    exit_code = 1


class InputError(FivesError):
    """The user's arguments or files cannot be used."""

    exit_code = 2


def sample(items: Iterable[object], most: int = 8) -> str:
    """Name the first few offenders and count the rest."""
    names = [str(item) for item in items]
    rest = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(names[:most]) + rest


def checked_text(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise InputError(f"The {what} is {type(value).__name__}, not text. Give a string.")
    return value


def forbid(stage: str, fault: str, offenders: Iterable[str]) -> None:
    """Raises if there are any offenders. Stages check their own output with it."""
    if found := list(offenders):
        raise FivesError(
            f"The {stage} stage found {fault}: {sample(found)}. Nothing was published. "
            "Check the sources and overrides for these words."
        )
