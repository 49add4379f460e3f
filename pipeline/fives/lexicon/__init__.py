"""Word shape, the vocabulary of verdicts, users' word files, and the release format."""
