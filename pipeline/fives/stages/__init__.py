"""pull -> judge -> filter -> tag -> group -> publish: pure functions, and what runs them."""
