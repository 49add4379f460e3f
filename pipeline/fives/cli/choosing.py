"""Opening the lists that answer a question about words."""

from collections.abc import Mapping
from typing import Any

from fives.lexicon.locate import Lists, load, unused_settings
from fives.lexicon.settings import changes_for
from fives.lexicon.wordlist import WordList
from fives.terminal import warn


def open_wordlist(lists: Lists, options: Mapping[str, Any]) -> WordList:
    wordlist = WordList(load(lists), changes_for(options))
    if note := unused_settings(lists):
        warn(note)
    return wordlist
