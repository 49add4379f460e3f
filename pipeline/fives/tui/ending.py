"""What is said once a game is over: who won, the word, the review and the text to share."""

import datetime
import re
import sys
import textwrap

from fives.common.spelling import Word
from fives.common.wording import counted
from fives.games.challenges import challenge_command
from fives.games.coach import Coach
from fives.games.daily import minutes_to_the_next
from fives.games.results import Result, statistics
from fives.games.review import Reviewed, review
from fives.games.sharing import shareable
from fives.games.state import Board, Game
from fives.lexicon.codes import two_places
from fives.lexicon.query import most_familiar_first
from fives.lexicon.wordlist import WordList
from fives.terminal import Line, Span, aligned, page_width, show
from fives.tui.fit import styled, widest
from fives.tui.glossary import gloss
from fives.tui.screen import show_wrapped

_NOTABLE_LUCK = 0.5  # bits
_FEW = 6  # words left, which are then named


def outcome(game: Game) -> str:
    winners, seats = game.winners, game.seats
    if quitters := [seat.name for seat in seats if seat.resigned and len(game.boards) > 1]:
        walkover = f", so {seats[winners[0]].name} won" if game.people[1:] else ""
        return f"{quitters[0]} gave up{walkover}."
    if not winners:
        if not game.playing:
            return "Given up."
        return "Out of turns: neither found the word." if seats[1:] else "Out of turns."
    guesses = counted(game.guesses_by(winners[0]), "guess", "guesses")
    return (
        f"A tie, in {guesses} each."
        if winners[1:]
        else f"{seats[winners[0]].name} won in {guesses}."
    )


def show_ending(coach: Coach, result: Result | None, results: list[Result]) -> None:
    game = coach.game
    show_wrapped("", (outcome(game), "bold"))
    for seat in game.people:
        if seat in game.finders and seat not in game.winners:
            guesses = counted(game.guesses_by(seat), "guess", "guesses")
            show_wrapped(f"{game.seats[seat].name} found the word in {guesses}.")
    if result and not result.counted:
        show_wrapped("The word was known, so the statistics leave this game out.")
    for player, board in zip(game.seats, game.boards, strict=False):
        if board.target:
            whose = "Your" if player.name == "You" else f"{player.name}'s"
            heading: list[Line] = [(f"{whose} board", "bold")] if game.boards[1:] else []
            show_wrapped("", *heading, *_about(coach.wordlist, board.target))
        if board.moves and board.moves[0].seat in game.people:
            show_wrapped("", *_review(coach, board))
        elif board.hints:
            show_wrapped(*_hints(board, 0))
    if game.date and result:
        show_daily(game, result, results)
    elif game.mode == "solo" and (word := game.boards[0].target):
        command = challenge_command(word, game.rules)
        whole = f"Challenge a friend: {command}"
        show("", *([whole] if len(whole) <= page_width() else ["Challenge a friend:", command]))


def show_daily(game: Game, result: Result, results: list[Result]) -> None:
    now = datetime.datetime.now()
    figures = statistics(results, now.date())
    squares = "utf" in (sys.stdout.encoding or "").lower()
    show_wrapped("", f"Daily streak {figures.daily_streak}, best {figures.best_daily_streak}.")
    if not result.on_the_day:
        show_wrapped("Only a word played on its own day counts towards it.")
    hours, minutes = divmod(minutes_to_the_next(now), 60)
    show_wrapped(f"The next word comes at midnight, in {hours} h {minutes} min.")
    first, *rest = shareable(game, result, figures.daily_streak, squares=squares)
    if len(first) > page_width():  # broken between its phrases, it still reads well once pasted
        phrases = (phrase.replace(" ", "\0") for phrase in re.split("(?<=[,:]) ", first))
        first = "\n".join(textwrap.wrap(" ".join(phrases), page_width())).replace("\0", " ")
    show_wrapped("", "To share:", "", *first.split("\n"), *rest)


def _about(wordlist: WordList, word: Word) -> list[Line]:
    entry = wordlist.entry(word)
    known = f": familiarity {two_places(entry.familiarity)}, {entry.tier}" if entry.tier else ""
    others = [
        e for e in wordlist.anagrams(word) if e.word != word and not wordlist.is_unwelcome(e.tags)
    ]
    anagrams = ", ".join(other.word for other in most_familiar_first(others))
    return [
        ["The word was ", (word.upper(), "bold green"), f"{known}."],
        *(
            [f"  Spelled: {', '.join(entry.spellings)}"]
            if entry.spellings not in ((), (word,))
            else []
        ),
        f"  Anagrams: {anagrams.upper() or 'none'}",
        *([f"  {meaning}"] if (meaning := gloss(entry, wordlist.language)) else []),
    ]


def _review(coach: Coach, board: Board) -> list[Line]:
    game, advisor = coach.game, coach.advisor(board)
    steps = list(review(board, advisor))
    names = list(dict.fromkeys(game.seats[move.seat].name for move in board.moves))
    lucky = game.mode != "adversary"  # its replies are chosen, so luck is not scored
    headings = ["Guess", "Words", "Left", "Solver", "Skill", "Luck" if lucky else "", ""]
    rows: list[list[Span]] = [[(heading, "bold") for heading in headings]]
    rows += [_cells(step, lucky) for step in steps]
    table = aligned(rows, right=[1, 2, 4], indent=2)
    # In a narrow window the verdict on luck goes first, and then the words before each guess.
    for kept in ([0, 1, 2, 3, 4, 5], [0, 2, 3, 4, 5], [0, 2, 4, 5], [0, 2, 4]):
        if widest(_trimmed(table)) > page_width():
            right = [place for place, column in enumerate(kept) if column in (1, 2, 4)]
            table = aligned([[row[n] for n in kept if n < len(row)] for row in rows], right=right)
    title = "Your guesses" if names == ["You"] else f"Guesses by {', '.join(names)}"
    lines: list[Line] = [(title, "bold"), table[0]]
    for place, (step, row) in enumerate(zip(steps, table[1:], strict=True)):
        lines += _hints(board, place)
        name = [game.seats[step.move.seat].name] if names[1:] else []
        lines += [[*row, *name]] if widest([[*row, *name]]) <= page_width() else [*name, row]
        few = step.left if len(step.left) <= _FEW else []
        if polite := [word.upper() for word in few if word not in advisor.words.offensive]:
            lines.append((f"    left: {', '.join(polite)}", "dim"))
    lines += _hints(board, len(steps))
    key = "Skill: what a guess should reveal, against the solver's familiar word."
    return [*lines, (f"{key} Luck: bits beyond that." if lucky else key, "dim")]


def _trimmed(table: list[list[Span]]) -> list[list[Span]]:
    return [["".join(text for text, _ in styled(row)).rstrip()] for row in table]


def _hints(board: Board, moves: int) -> list[Line]:
    """Those that were taken after so many moves."""
    letters = [letter.upper() for letter, after in board.revealed_after.items() if after == moves]
    gave = f", which gave {' and '.join(letters)}" if letters else ""
    count = board.hints.count(moves)
    return [(f"    took {counted(count, 'hint')}{gave}", "dim")] if count else []


def _cells(step: Reviewed, lucky: bool) -> list[Span]:
    left = "won" if step.move.won else f"{len(step.left):,}"
    cells: list[Span] = [step.move.guess.upper(), f"{step.before:,}", left, step.choice.upper()]
    verdict = "" if abs(step.luck) < _NOTABLE_LUCK else "lucky" if step.luck > 0 else "unlucky"
    luck = [f"{round(step.luck, 1) + 0:+.1f}", verdict] if lucky else []
    return [*cells, f"{step.skill:.0%}", *luck]
