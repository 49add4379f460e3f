"""One sitting at a game of Fives, from the rules to the review."""

from dataclasses import replace

from fives.cli.output import Line, Span, aligned, show, wrapped
from fives.cli.prompts import Leaving
from fives.cli.table.board import reply_in_words
from fives.cli.table.humans import HumanGuesser, HumanKeeper
from fives.games.challenges import challenge_code
from fives.games.coach import review, shareable
from fives.games.players import Adversary, Computer, Guesser, HonestKeeper, Keeper, play
from fives.games.state import Board, Game
from fives.games.storage import Store
from fives.lexicon.codes import two_places
from fives.lexicon.cut import Cut
from fives.lexicon.release import Release, by_familiarity, offensive_in
from fives.rulesets.count import COUNT
from fives.solver.advisor import Advisor
from fives.solver.vocabulary import Vocabulary
from fives.spelling import Word
from fives.upstream.meaning import meaning
from fives.wording import counted

_NOTABLE_LUCK = 0.5  # bits


def sit(game: Game, lists: Release, store: Store, *, resumed: bool) -> None:
    shared = Advisor.of(lists, game.rules, Vocabulary.of(Cut(lists), COUNT))
    advisors = [_knowing(shared, board.target) for board in game.boards]
    started = resumed

    def save() -> None:
        nonlocal started
        store.save(game)
        started = True

    # The computer gets the advisor that has been told nothing about any board.
    guessers: list[Guesser] = [
        Computer(shared, seat.strength, game.seed)
        if seat.strength
        else HumanGuesser(game, place, lists, advisors[seat.board], save)
        for place, seat in enumerate(game.seats)
    ]
    keepers = [_keeper(game, *pair) for pair in zip(game.boards, advisors, strict=True)]
    show(*_rules(game))
    try:
        for seat in play(game, guessers, keepers):
            save()
            _announce(game, seat)
    except (Leaving, KeyboardInterrupt):
        if started and store.writable:
            show("", "Saved. Go on with `fives play --resume`.")
        return
    store.finish(game)
    show("", (_outcome(game), "bold"))
    for board, advisor in zip(game.boards, advisors, strict=True):
        if board.target:
            show("", *_about(lists, board.target))
        if board.moves and not game.seats[board.moves[0].seat].strength:
            show("", *_review(board, advisor))
    if game.date:
        show("", "To share:", "", *shareable(game))
    elif game.mode == "solo" and (word := game.boards[0].target):
        show("", f"Challenge a friend: fives play --challenge {challenge_code(word, game.rules)}")


def _knowing(advisor: Advisor, target: Word | None) -> Advisor:
    """Hints must allow for a saved word that newer lists have dropped."""
    words = advisor.words
    if not target or target in words.targets:
        return advisor
    wider = replace(words, targets=(*words.targets, target), guesses=(*words.guesses, target))
    return Advisor(advisor.rules, wider)


def _keeper(game: Game, board: Board, advisor: Advisor) -> Keeper:
    if game.mode == "adversary":
        return Adversary(game.rules, board, advisor.words.targets)
    return (
        HonestKeeper(game.rules, board.target)
        if board.target
        else HumanKeeper(game, board, advisor)
    )


def _rules(game: Game) -> list[Line]:
    title = f"Fives{f', {game.date}' * bool(game.date)}"
    goal = {
        "adversary": "The word keeps changing while the replies allow.",
        "duel": "Fewest guesses wins.",
        "pair": "Fewest guesses wins.",
        "party": "Take turns.",
    }.get(game.mode, "Guesses must be such words too.")
    reply = (
        "The reply is how many of your letters are in it; an anagram does not win."
        if game.rules is COUNT
        else "A guess goes under each blank whose hidden letter is anywhere in the guess."
    )
    return [
        [(title, "bold"), f": find the word of {game.length} different letters. {goal}"],
        reply,
        "Type -abc to cross letters off, +abc to confirm them, /help for more.",
    ]


def _announce(game: Game, seat: int) -> None:
    who = f"{game.seats[seat].name}: " * (len(game.seats) > 1)
    if game.seats[seat].resigned:
        if who:
            show(f"{who}gave up.")
        return
    move = game.board(seat).moves[-1]
    show([who, (reply_in_words(game, move), "bold green" if move.won else "bold")])
    if move.won and game.to_move is not None:
        show(f"{game.seats[game.to_move].name} has one turn left to tie.")


def _outcome(game: Game) -> str:
    if not (winners := game.winners):
        return "Given up."
    guesses = counted(game.guesses_by(winners[0]), "guess", "guesses")
    if len(winners) > 1:
        return f"A tie, in {guesses} each."
    name, found = game.seats[winners[0]].name, game.board(winners[0]).finder is not None
    return f"{name} won{f' in {guesses}' * found}."


def _about(lists: Release, word: Word) -> list[Line]:
    entry = lists.lookup(word)
    known = f": familiarity {two_places(entry.familiarity)}, {entry.tier}" if entry.tier else ""
    lines: list[Line] = [["The word was ", (word.upper(), "bold green"), f"{known}."]]
    others = [w for w in lists.anagrams(word) if w != word and w not in offensive_in(lists)]
    lines += wrapped(f"Anagrams: {', '.join(by_familiarity(lists, others)).upper() or 'none'}", 2)
    for form in dict.fromkeys([word, entry.lemma or word]):
        if gloss := meaning(form):
            return lines + wrapped(f"{form}: {gloss} (WordNet)", 2)
    return lines


def _review(board: Board, advisor: Advisor) -> list[Line]:
    rows: list[list[Span]] = [
        [(h, "bold") for h in ("Guess", "Words", "Left", "Solver", "Skill", "Luck")]
    ]
    for step in review(board, advisor):
        luck = "lucky" if step.luck > 0 else "unlucky"
        luck = f"{step.luck:+.1f} {luck * (abs(step.luck) >= _NOTABLE_LUCK)}"
        numbers = f"{step.before:,}", f"{step.after:,}"
        rows.append([step.guess.upper(), *numbers, step.choice.upper(), f"{step.skill:.0%}", luck])
    key = "Skill: what a guess should reveal, against the solver's. Luck: bits beyond that."
    return [*aligned(rows, right=[1, 2, 4], indent=2), (key, "dim")]
