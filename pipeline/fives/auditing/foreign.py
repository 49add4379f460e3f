"""Which of the bundled languages a list is in."""

from fives.language import Language, language_files, load_language
from fives.lexicon.codes import ACCEPTED
from fives.lexicon.store import bundled
from fives.lexicon.wordfile import WordFile, word_of

_SAMPLE = 100  # entries
_ENOUGH = 0.6  # of them, that the language accepts


def likely_language(file: WordFile) -> Language | None:
    """Another than the one in which it was read."""
    items = file.document.items
    sample = [item.text for item in items[:: len(items) // _SAMPLE + 1]]

    def share(language: Language) -> float:
        lexicon, dialect = bundled(language), next(iter(language.dialects))
        words = [part for text in sample for part in language.words_in(word_of(text, language))]
        known = sum(lexicon.record(word, dialect).judgement.reason in ACCEPTED for word in words)
        return known / max(len(words), 1)

    others = (load_language(code) for code in language_files() if code != file.language.code)
    shares = {other: share(other) for other in others if (other.bundled / "lexicon").is_dir()}
    best = max(shares, key=shares.__getitem__, default=None)
    return best if best and shares[best] >= _ENOUGH else None
