"""Building a lexicon from sources: what all languages share, and a folder for each."""
