"""Words as runs of letters."""

Word = str


def anagram_key(word: Word) -> str:
    return "".join(sorted(word))


def repeated_letters(word: Word) -> str:
    return "".join(letter for letter in dict.fromkeys(word) if word.count(letter) > 1)
