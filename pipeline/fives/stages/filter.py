"""Stage 3: the lexicon's spellings of the wanted shape."""

from operator import attrgetter

from fives.lexicon.settings import ListSettings
from fives.lexicon.store import Lexicon, Record


def filter_words(lexicon: Lexicon, settings: ListSettings) -> list[Record]:
    """Sorted. Those that the lexicon rejects stay, since a release gives their reasons too."""
    shape = settings.shape
    records = lexicon.records(settings.targets.dialect, shape.lengths)
    if not shape.allow_repeats:
        records = (record for record in records if not shape.fault(record.word, lexicon.language))
    return sorted(records, key=attrgetter("word"))
