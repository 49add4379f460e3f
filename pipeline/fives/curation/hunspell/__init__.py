"""The curation that all languages share whose words come from a Hunspell dictionary."""
