"""Dutch, from its sources to a verdict on every spelling."""

from collections.abc import Iterable

from fives.curation.dutch import morphology
from fives.curation.hunspell.judging import HunspellJudging, Tables
from fives.curation.hunspell.readings import Kind, Reading
from fives.curation.hunspell.rules import RULES
from fives.curation.rules import Rule
from fives.curation.schema import Mask, Words
from fives.language import Language


def only_after_iets(words: Words, _: Language) -> Mask:
    """It is an adjective with the S that it takes only in phrases such as "iets leuks"."""
    return words["form"].isin([Kind.INFLECTED, Kind.COMPARATIVE]) & words.index.str.endswith("s")


class Judging(HunspellJudging):
    rules = (*RULES, Rule("fragment", only_after_iets))

    def dictionaries(self, snapshots: Tables, said: list[Reading]) -> list[Iterable[Reading]]:
        spelled = morphology.with_irregular_plurals(
            list(morphology.from_hunspell(snapshots["hunspell-nl"])), said
        )
        listed = snapshots["wdutch"]["word"].tolist()
        return [spelled, morphology.from_the_list(listed, spelled, said)]
