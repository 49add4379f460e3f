"""What has changed since other lists, with what matters to a player first."""

from collections.abc import Container

from fives.common.spelling import Word
from fives.common.wording import counted
from fives.lexicon.diff import Change, changes
from fives.lexicon.release import Release
from fives.lexicon.wordlist import WordList
from fives.report.markup import folded, paragraph, word_run

_TITLES = {
    ("rejected", "target"): "New targets that were rejected",
    ("guess", "target"): "New targets that were guesses only",
    ("target", "rejected"): "Targets that are now rejected",
    ("target", "guess"): "Targets that are now guesses only",
    ("guess", "rejected"): "Guesses that are now rejected",
    ("rejected", "guess"): "New guesses",
    ("guess", "guess"): "Still guesses only, for another reason",
}


def comparison(wordlist: WordList, previous: Release | None, hidden: Container[Word]) -> str:
    if previous is None:
        return paragraph("There is no earlier release to compare with.")
    before, lists, earlier = previous.shape, wordlist.release, WordList(previous)
    other = f"Version {previous.version} has words of {before.described}"
    if all(map(earlier.fault, lists.guesses)):
        return paragraph(
            f"{other}, so there is nothing to compare. Name other lists with --previous."
        )
    found = changes(previous, lists, lambda word: not (earlier.fault(word) or wordlist.fault(word)))
    found.sort(key=lambda change: (list(_TITLES).index(change[1:3]), -len(change.words)))
    total = sum(len(change.words) for change in found)
    parts = [paragraph(f"{counted(total, 'verdict')} changed since version {previous.version}.")]
    if before != wordlist.shape:
        parts.append(paragraph(f"{other}. Only words that fit both shapes are compared."))
    once_offensive = previous.offensive
    for change in found:
        unwelcome = {
            w
            for w in change.words
            if w in hidden or (change.new != "target" and w in once_offensive)
        }
        note = (
            f"{counted(len(unwelcome), 'word')} here can be offensive, and show only if asked for."
        )
        listed = word_run(change.words, unwelcome), paragraph(note) if unwelcome else ""
        parts.append(folded(_title(change, wordlist, earlier), *listed))
    return "".join(parts)


def _title(change: Change, now: WordList, before: WordList) -> str:
    title, reason = f"{_TITLES[change.old, change.new]}: {len(change.words):,}", change.reason or ""
    if change.new == "target":
        return f"{title} (was {before.meaning(reason)})"
    return f"{title} ({now.meaning(reason)})"
