"""Fair word lists for word games.

>>> import fives
>>> fives.load().lookup("crwth").status
'guess'

The names in `__all__` are the public API. Every submodule is internal.
"""

from fives.errors import FivesError
from fives.lexicon.locate import load
from fives.lexicon.release import Entry, Release

__version__ = "1.0.0"
__all__ = ["Entry", "FivesError", "Release", "__version__", "load"]
