"""What a word means, in a line."""

from fives.common.spelling import Word
from fives.language import ENGLISH, Language
from fives.lexicon.entry import Entry
from fives.lexicon.meanings import meaning
from fives.lexicon.wordlist import WordList
from fives.upstream.meaning import installed_meaning
from fives.upstream.places import WORDNET_SETTING, wordnet_places


def gloss(entry: Entry, language: Language) -> str | None:
    """The one that comes with Fives; else that of a WordNet on this machine, which has more."""
    if found := meaning(entry, language):
        return "{}: {} (WordNet)".format(*found)
    for form in dict.fromkeys([entry.word, entry.lemma or entry.word]):
        if language.code == ENGLISH and (installed := installed_meaning(form)):
            return f"{form}: {installed} (WordNet)"
    return None


def definition(wordlist: WordList, word: Word) -> str:
    entry, shown = wordlist.shape_aside(word), word[:40].upper()
    if entry.status == "rejected":
        return f"{shown} is {wordlist.meaning_for(entry)}."
    if wordlist.settings.targets.is_family and wordlist.is_unwelcome(entry.tags):
        return f"{shown} is not defined in a family game."
    if found := gloss(entry, wordlist.language):
        return found
    if wordlist.language.code != ENGLISH:
        return f"{shown} is a word, but Fives has meanings in English only."
    if not wordnet_places():
        return (
            f"{shown} is a word, but Fives has no meaning for it. For rarer words, install "
            f"WordNet (on Debian, wordnet-base), or set {WORDNET_SETTING} to its folder."
        )
    return f"{shown} is a word, but WordNet does not define it."
