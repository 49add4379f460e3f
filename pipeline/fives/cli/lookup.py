"""`word` and `anagrams`."""

import re
import sys
from collections import defaultdict
from collections.abc import Sequence
from typing import Annotated, Any

from typer import Argument, Option

from fives.cli import options
from fives.cli.choosing import open_wordlist
from fives.cli.difficulty import columns, rate
from fives.cli.entries import Columns, record_with_shape_aside
from fives.cli.explanation import explanation_lines
from fives.cli.options import SHAPE, TASTE, Chosen, Commands, Json, with_options
from fives.common.errors import InputError
from fives.common.spelling import Word, anagram_key
from fives.difficulty.rating import Difficulty, Rater, rules_for
from fives.lexicon.codes import SHAPE_FAULTS, two_places
from fives.lexicon.entry import Entry
from fives.lexicon.locate import STANDARD, Lists, load
from fives.lexicon.meanings import meaning
from fives.lexicon.query import most_familiar_first, near_spellings
from fives.lexicon.settings import changes_for
from fives.lexicon.shape import Shape
from fives.lexicon.wordlist import WordList
from fives.terminal import (
    STATUS_STYLES,
    Line,
    Span,
    aligned,
    progress,
    show,
    show_json,
)


@with_options(*SHAPE, *TASTE)
def word(
    chosen: Chosen,
    words: Annotated[
        list[str] | None, Argument(metavar="WORD...", help="None, or -, reads standard input.")
    ] = None,
    explain: Annotated[bool, Option("--explain", help="Show the evidence and the rule.")] = False,
    difficulty: Annotated[
        bool, Option("--difficulty", help="Work that out too, where it is not published.")
    ] = False,
    encoding: options.Encoding = None,
    lists: Lists = STANDARD,
    json: Json = False,
) -> None:
    """Give a word's verdict, familiarity and anagrams."""
    wordlist = open_wordlist(lists, chosen)
    entries = [
        wordlist.entry(wordlist.language.fold(w))
        for given in words or ["-"]
        for w in _expand(given, encoding)
    ]
    explanations: dict[Word, dict[str, Any]] = {}
    if explain:
        with progress("Weighing the evidence"):
            from fives.lexicon.params import load_project
            from fives.stages.runner import Runner

            release = wordlist.release
            changes = {
                "language": release.language.code,
                "targets.dialect": release.settings.targets.dialect,
                "dictionary.max_size": release.settings.dictionary.max_size,
            }
            judging = Runner(load_project(changes=changes)).judging
            explanations = judging.explain(wordlist, [entry.word for entry in entries])
    rated = _rated(wordlist, chosen, entries, simulate=difficulty) if difficulty or not json else {}
    if json:
        figures = {word: figure for word, (figure, _) in rated.items()}
        more = columns((entry.word for entry in entries), figures) if difficulty else {}
        show_json([_word_record(wordlist, e, more, explanations.get(e.word)) for e in entries])
        return
    for place, entry in enumerate(entries):
        lines = _verdict(wordlist, entry)
        if entry.word in rated:
            (guesses, why), rules = rated[entry.word]
            said = f"{guesses:.2f} guesses under {rules} rules{f': {why}' if why else ''}"
            lines.append(f"  {'Difficulty':<14}{said}")
        if explain:
            lines += explanation_lines(explanations[entry.word], wordlist.shape_aside(entry.word))
        show(*([""] if place else []), *lines)


def _expand(given: str, encoding: str | None) -> list[str]:
    if given != "-":
        return [given]
    if sys.stdin.isatty():
        raise InputError("Name a word, as in `fives word spine`, or pipe some in.")
    from fives.formats.text import STDIN, is_comment, read_text

    lines = [line for line in read_text(STDIN, encoding).splitlines() if not is_comment(line)]
    return re.findall(r"[^\s,;]+", " ".join(lines))


def _rated(
    wordlist: WordList, chosen: Chosen, entries: list[Entry], *, simulate: bool
) -> dict[Word, tuple[Difficulty, str]]:
    """With the name of the rules. A word of the wrong shape is rated among words of its own."""
    by_shape = defaultdict(list)
    found: dict[Word, tuple[Difficulty, str]] = {}
    for word in (e.word for e in entries if wordlist.shape_aside(e.word).status != "rejected"):
        repeats = wordlist.shape.allow_repeats or len(set(word)) < len(word)
        by_shape[len(word), repeats].append(word)
    for (length, repeats), words in by_shape.items():
        shape = {"shape.length": length, "shape.allow_repeats": repeats}
        lists = WordList(wordlist.release, changes_for(chosen) | shape)
        rules = rules_for(lists, None if repeats else chosen.get("rules"))
        rated = rate(lists, rules, words) if simulate else Rater(lists, rules).published(length)
        found |= {word: (rated[word], rules.title) for word in words if word in rated}
    return found


def _word_record(
    wordlist: WordList, entry: Entry, more: Columns, explanation: object
) -> dict[str, Any]:
    fields = record_with_shape_aside(wordlist, entry, more)
    fits, unknown = not wordlist.fault(entry.word), entry.reason == "not-in-dictionary"
    fields["anagrams"] = [other.word for other in _anagrams(wordlist, entry)] if fits else []
    fields["suggestions"] = near_spellings(wordlist, entry.word) if unknown else []
    found = meaning(entry, wordlist.language)
    fields["meaning"] = found and found[1]
    return fields | ({"explanation": explanation} if explanation else {})


def _anagrams(wordlist: WordList, entry: Entry) -> list[Entry]:
    return [other for other in wordlist.anagrams(entry.word) if other.word != entry.word]


def _verdict(wordlist: WordList, entry: Entry) -> list[Line]:
    name: Span = (entry.word.upper(), "bold")
    why = f"{wordlist.why_not(entry)} ({entry.reason})." if entry.reason else ""
    if entry.reason not in SHAPE_FAULTS:
        return [[name, " is ", *_status(entry, why)], *_facts(wordlist, entry)]
    word = wordlist.shape_aside(entry.word)
    game = "Fives" if wordlist.shape == Shape() else "these lists"
    otherwise = f"is {wordlist.meaning_for(word)} ({word.reason})." if word.reason else ""
    return [
        [name, " is ", ("not legal", STATUS_STYLES["rejected"]), f" in {game}: it {why}"],
        ["Shape aside, it is ", *_status(word, otherwise)],
        *_facts(wordlist, word),
    ]


def _status(entry: Entry, why: str) -> list[Span]:
    status = (entry.status, STATUS_STYLES[entry.status])
    if entry.status == "target":
        return ["a ", status, ": a fair answer and a valid guess."]
    return (
        ["a ", status, f" only: it {why}"] if entry.status == "guess" else [status, f": it {why}"]
    )


def _facts(wordlist: WordList, entry: Entry) -> list[Line]:
    facts: list[tuple[str, list[Span]]] = []
    accepted = entry.status != "rejected"
    if accepted:
        facts.append(("Familiarity", [f"{two_places(entry.familiarity)} ({entry.tier})"]))
    if entry.spellings not in ((), (entry.word,)):
        facts.append(("Spelled", [", ".join(entry.spellings)]))
    if entry.age is not None:
        facts += [
            ("Age", [f"usually learnt at about {entry.age}"]),
            ("Concreteness", [f"{entry.concreteness} of 5"]),
            ("Pleasantness", [f"{entry.pleasantness} of 9"]),
        ]
        facts += [("Used as", [", ".join(entry.pos)])] if entry.pos else []
    if found := meaning(entry, wordlist.language):
        defined, definition = found
        facts.append(
            ("Meaning", [f"{defined}: " * (defined != entry.word), definition, " (WordNet)"])
        )
    if accepted or entry.tags:
        form = f" (a form of {entry.lemma})" if entry.lemma not in (None, entry.word) else ""
        facts.append(("Tags", [", ".join(entry.tags) or "none", form]))
    if entry.reason == "not-in-dictionary":
        near = near_spellings(wordlist, entry.word, shape_aside=bool(wordlist.fault(entry.word)))
        facts += [("Did you mean", [", ".join(near).upper()])] if near else []
    members = aligned(_members(_anagrams(wordlist, entry)) or ([["none"]] if accepted else []))
    facts += [("" if place else "Anagrams", member) for place, member in enumerate(members)]
    return [[f"  {label:<14}", *spans] for label, spans in facts]


def _members(group: Sequence[Entry]) -> list[list[Span]]:
    entries = sorted(most_familiar_first(group), key=lambda entry: bool(entry.reason))
    return [
        [
            e.word.upper(),
            (e.status, STATUS_STYLES[e.status]),
            two_places(e.familiarity),
            e.reason or "",
        ]
        for e in entries
    ]


@with_options(*SHAPE)
def anagrams(
    chosen: Chosen,
    letters: Annotated[str | None, Argument(help="Without them, the largest groups.")] = None,
    limit: Annotated[int, Option(min=1, help="How many of the largest groups.")] = 10,
    lists: Lists = STANDARD,
    json: Json = False,
) -> None:
    """Show an anagram group, or the largest groups."""
    wordlist = WordList(load(lists), changes_for(chosen))
    if letters is None:
        groups = defaultdict(list)
        for accepted in wordlist.ranked[1]:
            groups[anagram_key(accepted)].append(accepted)
        largest = sorted(groups, key=lambda key: (-len(groups[key]), key))[:limit]
    elif wordlist.language.is_letters(folded := wordlist.language.fold(letters)):
        largest = [anagram_key(folded)]
        members = [] if wordlist.fault(folded) else wordlist.anagrams(folded)
        groups = defaultdict(list, {largest[0]: [entry.word for entry in members]})
    else:
        raise InputError(f"{letters} is not a run of letters. Try `fives anagrams least`.")
    if json:
        show_json([{"letters": key, "words": sorted(groups[key])} for key in largest])
    elif letters is None:
        targets = set(wordlist.targets)
        for words in map(groups.__getitem__, largest):
            names = [word.upper() if word in targets else word for word in words]
            show([(f"{len(words):>3}  ", "bold"), " ".join(names)])
        show("", "Targets are in capitals.")
    elif members:
        show(*aligned(_members(members)))
    else:
        complaint = wordlist.complaint(folded)
        why = f": {folded.upper()} {complaint}" if complaint else ""
        show(f"No accepted word has these letters{why}.")
        if complaint:
            show(f"`fives word {folded}` shows its anagrams whatever their shape.")


COMMANDS: Commands = {
    "word": (word, "word spine apple", "word henry --explain", "word --json < words.txt"),
    "anagrams": (anagrams, "anagrams least", "anagrams --limit 20"),
}
