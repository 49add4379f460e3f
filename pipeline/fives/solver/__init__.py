"""Candidates, best guesses, whole strategies and their limits, the grail and the plates."""
