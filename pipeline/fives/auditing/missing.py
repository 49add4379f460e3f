"""The words that players would try, and that a game would refuse."""

from collections.abc import Collection
from itertools import chain

from fives.auditing.audited import Audited
from fives.common.spelling import Word

# Once in ten million words. Dictionaries hold many words that nobody has written for a century.
_RAREST = 700  # in the centibels by which wordfreq sorts words


def missing_words(audited: Audited, accepted: Collection[Word], *, as_targets: bool) -> list[Word]:
    """Sorted. A list of answers gets only fair ones, and one of guesses any word that is in use."""
    wordlist, decisions = audited.job.wordlist, audited.job.decisions
    if as_targets:
        wanted = audited.findings.missing
    else:
        from wordfreq import available_languages, get_frequency_list

        code = wordlist.language.code
        bins = get_frequency_list(code) if code in available_languages() else []
        in_use = set(chain.from_iterable(bins[: _RAREST + 1]))
        wanted = [
            record.word
            for record, verdict in wordlist.accepted(lengths=set(map(len, accepted)))
            if record.word not in accepted and not wordlist.is_unwelcome(verdict.tags)
            if verdict.tier != "obscure" or record.word in in_use
        ]
    return sorted(
        word
        for word in wanted
        if word not in accepted and decisions.keeps(word, as_targets=as_targets) is not False
    )
