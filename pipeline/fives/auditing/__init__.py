"""Judging a maker's own list: its faults, the gate, and the plan that mends it."""
