"""English: the evidence about each word, and the rules and model that turn it into a verdict."""
