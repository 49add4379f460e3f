"""From a maker's dictionary to readings, and from readings to the evidence."""

from pathlib import Path

import pandas as pd
import pytest

from fives import FivesError
from fives.curation.dutch import morphology as dutch
from fives.curation.french import morphology as french
from fives.curation.hunspell.evidence import merge
from fives.curation.hunspell.readings import Kind, Reading, read_readings
from fives.curation.hunspell.usage import with_usage
from fives.curation.spanish import morphology as spanish
from fives.language import load_language
from fives.upstream import extract, hunspell
from support import write

AFFIXES = """SET UTF-8
FORBIDDENWORD !
PFX p Y 1
PFX p 0 re .
SFX S Y 2
SFX S 0 s [aeiou]
SFX S z ces z
SFX G Y 1
SFX G o a/S o
SFX E Y 1
SFX E ar ó ar
"""


def frame(rows):
    return pd.DataFrame(rows[1:], columns=rows[0])


def expanded(*entries):
    write("index.aff", AFFIXES)
    write("index.dic", "\n".join([str(len(entries)), *entries]))
    return frame(hunspell.expand("index", (), Path()))


def test_affixes_are_expanded_and_each_form_knows_its_lemma():
    snapshot = expanded("luz/S", "rojo/G", "tomar/Ep", "Lima", "malo/!", "gatos/p")
    readings = set(spanish.from_hunspell(snapshot))
    assert readings >= {
        Reading("luces", "luz", Kind.PLURAL),
        Reading("roja", "rojo", Kind.INFLECTED),
        Reading("retomó", "retomar", Kind.CONJUGATED),
        Reading("lima", "", Kind.NAME),
        Reading("gatos", "", Kind.UNEXPLAINED),
    }
    spellings = {reading.spelling for reading in readings}
    assert "rojas" in spellings
    assert not spellings & {"luzs", "malo"}


def test_a_dutch_compound_is_what_its_last_part_is():
    said = [Reading("kinderen", "kind", Kind.PLURAL)]
    spelled = list(dutch.from_hunspell(expanded("ĳzer")))
    assert list(dutch.from_the_list(["strijkijzer", "schoolkinderen"], spelled, said)) == [
        Reading("strijkijzer", "", Kind.HEADWORD),
        Reading("schoolkinderen", "schoolkind", Kind.PLURAL),
    ]


def test_lexique_is_read_without_its_ratings():
    names = "ortho lemme cgram genre nombre freqfilms2 freqlivres deflem".split()
    header = "\t".join(f"{n}_{name}" for n, name in enumerate(names, 1))
    rows = "coeurs\tcoeur\tNOM\tm\tp\t1,5\t0,07\t77\nété\tété\tNOM\tm\ts\t2\t3\t77"
    write("Lexique383.txt", f"{header}\n{rows}\n".encode("latin-1"))
    table = extract.lexique(Path())
    assert table[1:] == [
        ("coeurs", "coeur", "NOM", "mp", 150, 7),
        ("été", "", "NOM", "ms", 200, 300),
    ]
    assert next(french.from_lexique(frame(table), ["cœurs"])).spelling == "cœurs"


def test_a_label_reaches_the_forms_of_its_word_unless_one_is_cleared():
    language = load_language("es")
    readings = [
        Reading("zorra", "", Kind.HEADWORD),
        Reading("zorras", "zorra", Kind.PLURAL),
        Reading("zorrita", "zorra", Kind.INFLECTED),
    ]
    labels = pd.DataFrame({"word": ["zorra", "zorrita"], "labels": ["sensitive", "innocent"]})
    words = with_usage(merge(language, [readings], [], [labels], []), language)
    assert words.index[words["sensitive"]].tolist() == ["zorra", "zorras"]


def test_a_reading_of_an_unknown_kind_is_refused():
    path = write("readings.csv", "# format: 1\nword,kind,lemma\nluces,plurals,luz\n")
    with pytest.raises(FivesError, match="line 3: the kind must be one of"):
        read_readings(path)
