"""Spanish, from its sources to a verdict on every spelling."""

from collections.abc import Iterable

from fives.curation.hunspell.judging import HunspellJudging, Tables
from fives.curation.hunspell.readings import Reading
from fives.curation.spanish import morphology


class Judging(HunspellJudging):
    def dictionaries(self, snapshots: Tables, said: list[Reading]) -> list[Iterable[Reading]]:
        listed = snapshots["wspanish"]["word"].tolist()
        return [
            morphology.from_hunspell(snapshots["hunspell-es"]),
            morphology.from_the_list(listed, said, self.project.language),
        ]
