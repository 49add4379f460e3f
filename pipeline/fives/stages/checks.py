"""How a stage checks its own output."""

from collections.abc import Sequence

import pandas as pd

from fives.errors import FivesError, sample


def forbid(stage: str, fault: str, offenders: "Sequence[str] | pd.Index[str]") -> None:
    if len(offenders):
        raise FivesError(
            f"The {stage} stage found {fault}: {sample(offenders)}. Nothing was published. "
            "Check the sources and overrides for these words."
        )
