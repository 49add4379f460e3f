"""Game state and players. Nothing here prints or prompts."""
