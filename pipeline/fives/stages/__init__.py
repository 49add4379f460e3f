"""pull -> filter -> tag -> group -> publish: pure functions from tables to tables."""
