"""How many guesses a person would take to find each word, and why."""
