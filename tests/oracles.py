"""The best that any tree can do, by trying every one. Only a rule set's plain methods are used."""

from functools import cache

from fives.rulesets.protocol import Turn


def least_worst(rules, targets, guesses):
    return _least(rules, targets, guesses, lambda left, costs: 1 + max(costs, default=0))


def least_total(rules, targets, guesses):
    return _least(rules, targets, guesses, lambda left, costs: len(left) + sum(costs))


def _least(rules, targets, guesses, combine):
    @cache
    def cost(left, limit):
        options = []
        for guess in guesses:
            parts = {}
            for word in left - {guess}:
                parts.setdefault(rules.reply(guess, word), set()).add(word)
            if left not in parts.values() and not rules.objection(guess, limit):
                after = {reply: rules.limit_after(limit, Turn(guess, reply)) for reply in parts}
                options.append(combine(left, [cost(frozenset(parts[r]), after[r]) for r in parts]))
        return min(options)

    return cost(frozenset(targets), None)
