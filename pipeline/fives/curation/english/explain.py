"""What each source says of an English word, for `--explain`."""

from typing import Any

from fives.curation.english.schema import SENSE_LABELS, Size
from fives.curation.explain import either
from fives.curation.grades import GRADES

_SIZES = {
    "size": "lowercase",
    "name_size": "capitalised",
    "abbreviation_size": "an abbreviation",
    "numeral_size": "a numeral",
}
_SPELLINGS = {"us_size": "American", "gb_size": "British"}


def describe(row: Any) -> dict[str, str]:
    listed = {size: kind for size, kind in _SIZES.items() if row[size] < Size.UNLISTED}
    scowl = [f"{kind} at size {row[size]}" for size, kind in listed.items()]
    if "size" in listed:
        unusual = (name for size, name in _SPELLINGS.items() if row[size] == Size.UNLISTED)
        scowl += [f"not the usual {name} spelling" for name in unusual]
    wordnet = {"senses": row["senses"], "tagged uses": row["tagged"]}
    wordnet |= {"capitalised senses": row["name_senses"]}
    wordnet |= {f"{label} senses": row[f"{label}_senses"] for label in SENSE_LABELS}
    subtlex = {"mostly lowercase": row["spoken"], "mostly capitalised": row["spoken_name"]}
    offence = {f"cuss (sureness {row['cuss']} of 2)": row["cuss"] >= 0}
    offence["better-profanity"] = row["profanity"]
    return {
        "SCOWL": either(scowl),
        "Letterpress": either(["listed"] if row["letterpress"] else []),
        "Wordnik": either(["listed"] if row["wordnik"] else []),
        "WordNet": either(f"{what}: {count}" for what, count in wordnet.items() if count),
        "wordfreq": either([f"Zipf {row['zipf']:.2f}"] if row["zipf"] else []),
        "SUBTLEX-US": either(f"{n:,} uses, {case}" for case, n in subtlex.items() if n),
        "Offence lists": either(name for name, flags in offence.items() if flags),
        "Grade": either(
            f"{', '.join(row[column])}{among} (model-labelled: {GRADES[row[column][0]]} know it)"
            for column, among in (("grades", ""), ("gb_grades", " in Britain"))
            if row[column]
        ),
        "Share": either([f"{row['share']}% know it (model-labelled)"] if row["share"] else []),
        "Usage labels": either(f"{label} (model-labelled)" for label in row["labels"].split()),
    }
