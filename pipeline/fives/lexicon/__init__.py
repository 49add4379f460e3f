"""The lexicon, settings, the steps from one to a verdict, and releases. No pandas."""
