"""Reading WordNet through NLTK into facts about words. No definition is kept."""

import os
import re
import shutil
import tempfile
import warnings
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from fives.upstream.extract import Row, Table, find, table

_PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_LEXICOGRAPHER_FILES = 45

_USAGE_DOMAINS = {
    "ethnic_slur.n.01": "slur",
    "disparagement.n.01": "offensive",
    "obscenity.n.02": "vulgar",
    "slang.n.02": "slang",
    "colloquialism.n.01": "informal",
    "archaism.n.01": "archaic",
    "trade_name.n.01": "brand",
    "trademark.n.02": "brand",
}
# WordNet states many labels only in the wording of a definition.
_WORDINGS = {
    "slur": r"ethnic slur|offensive (term|name)s? for (an? |the )?"
    r"(person of|people of|[A-Z]|homosexual|lesbian|openly|black|white|non-Jew)"
    r"|(disparaging|derogatory|insulting) term (for|used by \w+ to refer to) (any? )?"
    r"(Asian|Black|Jew|non-Jew)|offensive British slang",
    "offensive": r"\b(offensive|derogatory|disparaging|pejorative|insulting) "
    r"(term|name|word|reference|slang)|(used|use) (disparagingly|pejoratively|offensively)"
    r"|(considered|sometimes|often|usually) (offensive|derogatory|disparaging)"
    r"|\((disparaging|derogatory|pejorative)\)|term of abuse|regarded as offensive",
    "vulgar": r"\b(obscene|vulgar) (term|word|slang)",
    "sexual": r"\b(sexual(ly)? (intercourse|arous|excit|desire|stimul|gratif|pleasure|promisc"
    r"|pervers|favor|activit|attractive)|genital(s|ia)?\b|penis|vagina|prostitut|masturbat"
    r"|pornograph|orgasm|erotic|copulat|semen\b|testicle|promiscuous)",
    "archaic": r"^\((archaic|obsolete)|^(an )?(archaic|obsolete) (term|name|word)",
    "british": r"^\((chiefly )?(Brit|Scot|Irish|Austral)|^(British|Scottish) (term|slang|word)",
}
_MATURE_KINDS = {
    "sex": "sexual_activity.n.01 reproductive_organ.n.01 sexual_desire.n.01 contraceptive.n.01 "
    "prostitute.n.01 libertine.n.01 venereal_disease.n.01",
    "violence": "killing.n.02 killer.n.01 kill.v.01 execution.n.01 torture.n.05 firearm.n.01 "
    "instrument_of_torture.n.01 instrument_of_execution.n.01",
    "drink and drugs": "alcohol.n.01 drug_of_abuse.n.01 narcotic.n.01 tobacco.n.01 drunkard.n.01 "
    "addict.n.02 drunkenness.n.01",
    "bodily functions": "body_waste.n.01 elimination.n.02",
    "grave illness and death": "tumor.n.01 body.n.03",
    "insults": "simpleton.n.01 unpleasant_woman.n.01",
}
_BRITISH_REGIONS = {"united_kingdom.n.01", "scotland.n.01", "england.n.01", "australia.n.01"}


def extract(folder: Path) -> Table:
    """A row per spelling and part of speech, and a row per irregular form with its lemma."""
    database = find(folder, "data.noun").parent
    senses: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    with _reader(database) as reader:
        mature = _mature_senses(reader)
        for synset in reader.all_synsets():
            labels = _labels(synset) | ({"mature"} if synset in mature else set())
            part = synset.pos().replace("s", "a")
            for lemma in synset.lemmas():
                if lemma.name().isalpha():
                    facts = senses[lemma.name(), part]
                    facts.update(["senses", *labels | _labels_of_the_word(lemma)])
                    facts["instances"] += bool(synset.instance_hypernyms())
                    facts["tagged"] += lemma.count()
    rows: list[Row] = []
    for (word, part), facts in senses.items():
        counts = [facts.pop(name, 0) for name in ("senses", "instances", "tagged")]
        labelled = " ".join(f"{label}:{count}" for label, count in sorted(facts.items()))
        rows.append((word, part, "", *counts, labelled))
    rows += [(form, part, lemma, 0, 0, 0, "") for form, part, lemma in _irregulars(database)]
    return table("word pos lemma senses instances tagged labels", rows)


def _labels(synset: Any) -> set[str]:
    labels = {_USAGE_DOMAINS.get(domain.name(), "") for domain in synset.usage_domains()}
    labels |= {label for label, text in _WORDINGS.items() if re.search(text, synset.definition())}
    if any(region.name() in _BRITISH_REGIONS for region in synset.region_domains()):
        labels.add("british")
    return labels - {""}


def _labels_of_the_word(lemma: Any) -> set[str]:
    """Some are put on one word of a synset alone: BLACKAMOOR, but not BLACK."""
    labels = {_USAGE_DOMAINS.get(d.synset().name(), "") for d in lemma.usage_domains()}
    if any(region.synset().name() in _BRITISH_REGIONS for region in lemma.region_domains()):
        labels.add("british")
    return labels - {""}


def _mature_senses(reader: Any) -> set[Any]:
    """Everything that is a kind of something unfit for children."""
    from nltk.corpus.reader.wordnet import WordNetError

    senses = set()
    for name in " ".join(_MATURE_KINDS.values()).split():
        with suppress(WordNetError):  # another version of WordNet may lack it
            kind = reader.synset(name)
            senses |= {kind, *kind.closure(lambda sense: sense.hyponyms())}
    return senses


def _irregulars(database: Path) -> Iterator[tuple[str, str, str]]:
    for part, name in _PARTS.items():
        for line in (database / f"{name}.exc").read_text("utf-8").splitlines():
            form, *lemmas = line.split()
            yield from ((form, part, lemma) for lemma in lemmas if (form + lemma).isalpha())


def _import_nltk() -> Any:
    """With no home folder, NLTK fails on import unless its path has a folder to download to."""
    named = os.environ.get("NLTK_DATA")
    with tempfile.TemporaryDirectory() as spare:
        os.environ["NLTK_DATA"] = os.pathsep.join([named or "", spare])
        try:
            import nltk
        finally:
            if named is None:
                del os.environ["NLTK_DATA"]
            else:
                os.environ["NLTK_DATA"] = named
    if spare in nltk.data.path:
        nltk.data.path.remove(spare)
    return nltk


@contextmanager
def _reader(database: Path) -> Iterator[Any]:
    nltk = _import_nltk()
    from nltk.corpus.reader.wordnet import WordNetCorpusReader

    class Reader(WordNetCorpusReader):  # type: ignore[misc]
        def map_wn(self, version: str = "wordnet") -> None:
            """NLTK would otherwise open its own downloaded corpus, to map translations."""

        def open(self, file: str) -> Any:
            """NLTK never closes these, and Windows cannot remove a folder while they are open."""
            stream = super().open(file)
            cleanup.callback(stream.close)
            return stream

    with tempfile.TemporaryDirectory() as scratch, ExitStack() as cleanup:
        for pattern in ("data.*", "index.*", "*.exc", "cntlist.rev"):
            for path in database.glob(pattern):
                shutil.copyfile(path, Path(scratch, path.name))
        # Debian's copy lacks this file. Numbers serve as well as the names it would give.
        lexnames = "".join(f"{n:02}\t{n:02}\t0\n" for n in range(_LEXICOGRAPHER_FILES))
        Path(scratch, "lexnames").write_text(lexnames, "utf-8")
        nltk.data.path.append(scratch)  # NLTK opens corpora only under its data path
        try:
            with warnings.catch_warnings():
                warnings.filterwarnings("ignore", "The multilingual functions")
                yield Reader(scratch, None)
        finally:
            nltk.data.path.remove(scratch)
