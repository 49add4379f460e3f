"""Each rule set is one module, behind the protocol in `protocol.py`."""

from fives.common.errors import InputError
from fives.rulesets.blanks import BLANKS
from fives.rulesets.count import COUNT
from fives.rulesets.protocol import Rules
from fives.rulesets.wordle import HARD_WORDLE, WORDLE

# By `key`. A challenge code holds the place of its rules here, so new ones go at the end.
RULES: dict[str, Rules] = {rules.key: rules for rules in (COUNT, BLANKS, WORDLE, HARD_WORDLE)}
NAMES = tuple(dict.fromkeys(rules.name for rules in RULES.values()))


def named(name: object, hard: bool = False) -> Rules:
    if not isinstance(name, str) or name.lower() not in NAMES:
        raise InputError(f"There are no {name} rules. Choose from: {', '.join(NAMES)}.")
    for rules in RULES.values():
        if (rules.name, rules.hard) == (name.lower(), bool(hard)):
            return rules
    having = " or ".join(rules.name for rules in RULES.values() if rules.hard)
    raise InputError(f"There is no hard mode under {name} rules. Give --rules {having}.")
