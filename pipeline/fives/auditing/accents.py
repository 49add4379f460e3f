"""Writing a new word in a file's own way with accents."""

import unicodedata

from fives.common.spelling import Word
from fives.lexicon.wordfile import WordFile
from fives.lexicon.wordlist import WordList

_ENOUGH_TO_TELL = 200  # entries, none with an Ñ, to say that a game has no key for it


class Accents:
    def __init__(self, file: WordFile, wordlist: WordList) -> None:
        text, language = "".join(item.text for item in file.document.items), wordlist.language
        self._wordlist, self._is_composed = wordlist, unicodedata.is_normalized("NFC", text)
        letters = {c for c in unicodedata.normalize("NFC", text).lower() if not c.isascii()}
        accented = letters - set(language.alphabet) - language.ligatures.keys()
        self._has_accents = any(language.is_letters(language.fold(c)) for c in accented)
        self._unjoined = str.maketrans(
            {a: b for a, b in language.ligatures.items() if a not in letters}
        )
        lacking = {letter for letter in language.alphabet if not letter.isascii()} - letters
        self._lacking = lacking if len(file.each) >= _ENOUGH_TO_TELL else set()

    def can_write(self, word: Word) -> bool:
        return self._lacking.isdisjoint(word)

    def written(self, word: Word) -> str:
        """With accents only if the file has some, and likewise with Œ."""
        if self._has_accents and (spellings := self._wordlist.shape_aside(word).spellings):
            word = spellings[0].translate(self._unjoined)
        return word if self._is_composed else unicodedata.normalize("NFD", word)
