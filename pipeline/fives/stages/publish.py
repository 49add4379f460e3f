"""Stage 6: the release's files."""

from functools import cache

from fives.common.errors import InputError, forbid
from fives.common.files import lines_bytes
from fives.formats.delimited import csv_bytes
from fives.lexicon.codes import ACCEPTED, status_for
from fives.lexicon.datapackage import manifest
from fives.lexicon.edits import ADDED, BLOCKED, Override, Overrides
from fives.lexicon.entry import warnings
from fives.lexicon.manifest import MANIFEST, Counts
from fives.lexicon.provenance import Provenance
from fives.lexicon.release import NEWER_COLUMNS, RATINGS, WORD_COLUMNS
from fives.lexicon.store import Judgement, Lexicon
from fives.stages.group import Groups
from fives.stages.tag import Tagged


def publish(
    tagged: Tagged,
    groups: Groups,
    lexicon: Lexicon,
    edits: Overrides,
    provenance: Provenance,
) -> dict[str, bytes]:
    """No cell of the tables of words needs quoting: they are letters, codes and numbers."""
    accepted = [record for record in tagged.verdicts if record.judgement.reason in ACCEPTED]
    rejected = [record for record in tagged.verdicts if record.judgement.reason not in ACCEPTED]
    targets = [record.word for record in accepted if not record.judgement.reason]
    if not targets:
        raise InputError("These settings leave no targets. Lower the threshold or block less.")
    keys = {word: key for key, words in groups.items() for word in words}
    forbid("publish", "ungrouped words", (r.word for r in accepted if r.word not in keys))

    @cache
    def cells(verdict: Judgement) -> str:
        figures = f"{status_for(verdict.reason)},{verdict.familiarity:.4f},{verdict.tier}"
        return f"{figures},{verdict.reason},{' '.join(verdict.tags)}"

    words = [
        f"{r.word},{cells(r.judgement)},{r.lemma},{keys[r.word]},{r.judgement.rule},"
        f"{r.judgement.audience.cells},{r.spellings}"
        for r in accepted
    ]
    refusals = [
        f"{r.word},{r.judgement.reason},{' '.join(warnings(r.judgement))}" for r in rejected
    ]
    rulings = {edit.word: edit for edit in lexicon.overrides()} | dict(edits.rulings)
    files = {
        "targets.txt": lines_bytes(targets),
        "guesses.txt": lines_bytes([record.word for record in accepted]),
        "words.csv": lines_bytes([",".join((*WORD_COLUMNS, *NEWER_COLUMNS)), *words]),
        "rejected.csv": lines_bytes(["word,reason,tags", *refusals]),
        "anagrams.json": _anagrams(groups),
        "common.txt": lines_bytes([word for word, _ in tagged.common]),
        "common.csv": lines_bytes(
            ["word,familiarity", *(f"{w},{f:.4f}" for w, f in tagged.common)]
        ),
        "uncommon.txt": lines_bytes(tagged.uncommon),
        "overrides.csv": csv_bytes([Override._fields, *sorted(rulings.values())]),
        "NOTICE": lexicon.notice(norms=provenance.settings.targets.norms).encode(),
    }
    if edits.ratings:  # so that words of other shapes can be judged by them later
        rated = (f"{word},{value:.4f}" for word, value in sorted(edits.ratings.items()))
        files[RATINGS] = lines_bytes(["word,familiarity", *rated])
    counts = Counts(
        spellings=lexicon.about.spellings,
        candidates=len(tagged.verdicts),
        rejected=len(rejected),
        guesses=len(accepted),
        targets=len(targets),
        anagram_groups=len(groups),
        common=len(tagged.common),
        overridden=sum(r.judgement.rule in ("override", ADDED, BLOCKED) for r in tagged.verdicts),
    )
    return files | {MANIFEST: manifest(files, counts, provenance, lexicon)}


def _anagrams(groups: Groups) -> bytes:
    between = '", "'
    lines = [f'  "{key}": ["{between.join(words)}"]' for key, words in groups.items()]
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()
