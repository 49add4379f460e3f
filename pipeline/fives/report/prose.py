"""Settings and verdicts, put in words."""

import shlex

from fives.common.wording import counted
from fives.language import ENGLISH, load_language
from fives.lexicon.codes import REASONS, TAGS
from fives.lexicon.locate import bundled_versions, newest
from fives.lexicon.shape import ANY, Shape
from fives.lexicon.store import Judgement
from fives.lexicon.wordlist import WordList

OUT = "reviewed"
BY_EDIT = {
    "override": "An override decides it.",
    "added": "It is in a file of words to add, which beats an override while it is used.",
    "blocked": "It is in a file of words to block, which beats an override while it is used.",
}
_FILES = {
    "overrides": "of overrides",
    "add": "of words to add",
    "block": "of words to block",
    "ratings": "of ratings",
}


def sentence(verdict: Judgement, wordlist: WordList) -> str:
    """To follow the word and "is", shape aside."""
    if not verdict.reason:
        return "a target: a fair answer and a valid guess."
    reason = REASONS[verdict.reason]
    why = wordlist.meaning(verdict.reason, verdict.rule)
    return f"{'a guess only' if reason.status == 'guess' else 'rejected'}: it is {why}."


def settings_in_words(wordlist: WordList) -> list[str]:
    targets, built = wordlist.settings.targets, wordlist.release.settings
    said = [
        f"The right shape is {wordlist.shape.described}.",
        f"Targets have {wordlist.language.dialects[targets.dialect]} spellings.",
        f"The targets are the {targets.count:,} most familiar fair words."
        if targets.count
        else f"A target needs a familiarity of {targets.threshold:g}.",
        f"A plural or other -s form {'may be a target' if targets.plurals else 'is a guess only'}.",
    ]
    for_the_players = {
        "A conjugated verb may be a target.": targets.conjugated,
        "What is unfit for children is a guess only.": targets.is_family,
        f"A target is usually learnt by the age of {targets.age}.": targets.age,
        "A target could be drawn or pointed at.": targets.concrete,
        "A target is neutral or pleasant.": targets.pleasant,
        f"A target is used as one of these: {', '.join(targets.pos)}.": targets.pos,
        "Familiarity comes from a stated rule, and was fitted to no ratings.": not targets.norms,
    }
    said += [sentence for sentence, holds in for_the_players.items() if holds]
    said += [f"A word that is {TAGS[tag]} is a guess only." for tag in targets.no_tag]
    files = {what: built.edits.get(kind, []) for kind, what in _FILES.items()}
    for what, digests in (files | {"taken as a dictionary": built.dictionary.lists}).items():
        if digests:
            names = ", ".join(digest.name for digest in digests)
            said.append(f"{counted(len(digests), 'file')} {what}: {names}.")
    return said


def build_command(wordlist: WordList) -> str:
    """Makes the same lists again. The downloaded file stands for every earlier edit."""
    own, language = wordlist.release.manifest.fives, wordlist.language
    is_bundled = bool(bundled_versions(language))
    standard = newest(language if is_bundled else load_language(ENGLISH)).settings
    shape, targets, words = (
        wordlist.shape,
        wordlist.settings.targets,
        ["fives", "build", *language.flags],
    )
    words += ["--overrides", "overrides.csv"]
    if (own.settings.tiers, own.settings.dictionary) != (
        standard.tiers,
        standard.dictionary,
    ) or not is_bundled:
        words += ["--params", next((f.path for f in own.files if f.settings), "params.yaml")]
    if shape == Shape(ANY, allow_repeats=True):
        words.append("--any-length")
    else:
        words += ["--length", str(shape.length)] if shape.length != standard.shape.length else []
        words += ["--allow-repeats"] if shape.allow_repeats else []
    words += (
        ["--dialect", targets.dialect]
        if targets.dialect != next(iter(wordlist.language.dialects))
        else []
    )
    words += [] if targets.plurals else ["--no-plurals"]
    words += [
        f"--{name}"
        for name in ("family", "concrete", "pleasant", "conjugated")
        if getattr(targets, name)
    ]
    words += ["--age", str(targets.age)] if targets.age else []
    words += ["--pos", ",".join(targets.pos)] if targets.pos else []
    words += [] if targets.norms else ["--no-norms"]
    words += [word for tag in targets.no_tag for word in ("--no-tag", tag)]
    if targets.count:
        words += ["--targets", str(targets.count)]
    elif targets.threshold != standard.targets.threshold:
        words += ["--threshold", str(targets.threshold)]
    places = {file.sha256: file.path for file in own.files}
    for digest in own.settings.edits.get("ratings", []):
        words += ["--ratings", places.get(digest.sha256, digest.name)]
    again = wordlist.release.path and wordlist.release.path.name == OUT
    return shlex.join([*words, "--out", OUT, *(["--replace"] if again else [])])
