"""Carrying one version's strategy over to the next, with a search only where the lists changed."""

from collections.abc import Collection

from fives.common.spelling import Word
from fives.solver.beam import Stage, plan_from
from fives.solver.depth import DepthSearch
from fives.solver.sifting import beam_for
from fives.solver.table import Group, Table
from fives.solver.tree import Node, Plan, Strategy
from fives.solver.vocabulary import Vocabulary

_SEARCHED_AGAIN = 150  # targets; a few new ones seldom change the best guess for a larger group
_POLISH_WIDTH = 6


def carried(old: Strategy, old_targets: Collection[Word], words: Vocabulary) -> Strategy | None:
    """None if a tree for the worst case would need more guesses than it did."""
    table, for_mean = Table(old.rules, words.targets, words.moves), old.objective == "mean"
    beam = beam_for(table, (old.width if for_mean else None) or _POLISH_WIDTH)
    within, moves = DepthSearch(table, old.width or None), set(words.moves)

    def afresh(group: Group, stage: Stage, depth: int) -> Plan | None:
        if for_mean:
            return beam.plan(group, stage)
        return within.move(group, depth, stage.allowance) and within.plan(group, depth, beam, stage)

    def kept(group: Group, stage: Stage, depth: int, node: Node, changed: set[Word]) -> Plan | None:
        """With the old guess. `changed` are the words that have joined the group or left it."""
        guess, rules, branches = node["guess"], table.rules, {}
        column = table.column_of(guess)
        winner = next((row for row in group if table.targets[row] == guess), None)
        for reply, part in table.split(group, column, winner).items():
            among = {word for word in changed if rules.reply(guess, word) == reply}
            after = node["next"].get(rules.write(reply, table.length))
            if not (plan := best(part, beam.after(stage, column, part), depth - 1, after, among)):
                return None
            branches[reply] = plan
        plan = plan_from(table, group, column, branches)
        plan.tree["guess"] = plan.tree["guess"] if winner is None else guess
        return plan

    def best(
        group: Group, stage: Stage, depth: int, node: Node | None, changed: set[Word]
    ) -> Plan | None:
        if depth < 1 and not for_mean:
            return None
        plan = kept(group, stage, depth, node, changed) if node and node["guess"] in moves else None
        if plan and not (changed and len(group) <= _SEARCHED_AGAIN):
            return plan
        plans = filter(None, (plan, afresh(group, stage, depth)))
        return min(plans, key=lambda one: one.total, default=None)

    changed = set(old_targets).symmetric_difference(words.targets)
    plan = best(table.everything, beam.start, old.worst, old.tree, changed)
    return plan and Strategy.replayed(plan.tree, old.rules, old.objective, words, old.width)
