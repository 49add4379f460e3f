"""Opening the lists that answer a question about words."""

from collections.abc import Mapping
from typing import Any

from fives.cli.output import warn
from fives.lexicon.cut import Cut
from fives.lexicon.locate import load, unused_settings
from fives.lexicon.settings import changes_for


def open_cut(lists: str | None, options: Mapping[str, Any]) -> Cut:
    cut = Cut(load(lists), changes_for(options))
    if note := unused_settings(lists):
        warn(note)
    return cut
