"""Fair word lists for word games.

>>> import fives
>>> fives.judge("crwth").status
'guess'

The names in `__all__` are the public API. Every submodule is internal.
"""

from fives.api import Advice, Audit, Release, audit, build, judge, load, mend, reply, solve
from fives.common.errors import FivesError
from fives.lexicon.entry import Entry

__version__ = "1.2.0"
__all__ = [
    "Advice",
    "Audit",
    "Entry",
    "FivesError",
    "Release",
    "__version__",
    "audit",
    "build",
    "judge",
    "load",
    "mend",
    "reply",
    "solve",
]
