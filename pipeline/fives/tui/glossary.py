"""What a word means, in a line."""

from fives.common.spelling import Word
from fives.lexicon.entry import Entry
from fives.lexicon.wordlist import WordList
from fives.upstream.meaning import meaning
from fives.upstream.places import WORDNET_SETTING, wordnet_places


def gloss(entry: Entry) -> str | None:
    for form in dict.fromkeys([entry.word, entry.lemma or entry.word]):
        if found := meaning(form):
            return f"{form}: {found} (WordNet)"
    return None


def definition(wordlist: WordList, word: Word) -> str:
    entry, shown = wordlist.shape_aside(word), word[:40].upper()
    if entry.status == "rejected":
        return f"{shown} is {wordlist.meaning_for(entry)}."
    if wordlist.settings.targets.family and wordlist.is_unwelcome(entry.tags):
        return f"{shown} is not defined in a family game."
    if not wordnet_places():
        return (
            "Meanings come from WordNet, which is not installed. Install it (on Debian, "
            f"wordnet-base), or set {WORDNET_SETTING} to its folder."
        )
    return gloss(entry) or f"{shown} is a word, but WordNet does not define it."
