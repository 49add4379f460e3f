"""How a stage checks its own output."""

from collections.abc import Iterable

from fives.common.errors import FivesError, sample


def forbid(stage: str, fault: str, offenders: Iterable[str]) -> None:
    if found := list(offenders):
        raise FivesError(
            f"The {stage} stage found {fault}: {sample(found)}. Nothing was published. "
            "Check the sources and overrides for these words."
        )
