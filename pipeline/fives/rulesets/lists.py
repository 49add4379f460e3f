"""The lists that a rule set is played with."""

from collections.abc import Mapping
from typing import Any

from fives.common.errors import InputError
from fives.lexicon.locate import Lists, load
from fives.lexicon.settings import changes_for
from fives.lexicon.wordlist import WordList
from fives.rulesets.protocol import Rules


def lists_for(rules: Rules, lists: Lists, options: Mapping[str, Any]) -> WordList:
    return WordList(load(lists), changes_for(options_for(rules, lists, options)))


def options_for(rules: Rules, lists: Lists, options: Mapping[str, Any]) -> dict[str, Any]:
    """Lists that are named are taken as they are. Otherwise the rules have their own standard."""
    given = {name: value for name, value in options.items() if value is not None}
    return given if lists.named else {**rules.standard_lists, **given}


def playable_length(wordlist: WordList, rules: Rules) -> int:
    """The length of the lists' words, if the rules can be played with them."""
    shape, release = wordlist.shape, wordlist.release
    name = (release.path or release.version) if wordlist.is_as_built else "The list"
    if not isinstance(shape.length, int) or shape.length not in rules.lengths:
        raise InputError(
            f"{name} would have words of {shape.in_words} letters, and {rules.title} rules need "
            f"one length from {rules.lengths[0]} to {rules.lengths[-1]}. Choose such a --length."
        )
    if shape.allow_repeats and not rules.repeats:
        raise InputError(
            f"{name} allows repeated letters, and {rules.title} rules do not say how those are "
            "scored. Give --rules wordle, or use lists built without --allow-repeats."
        )
    return shape.length
