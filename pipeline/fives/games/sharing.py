"""A daily result as text to paste. It has no letter of any word."""

from fives.common.wording import counted
from fives.games.results import Result
from fives.games.state import Game
from fives.language import ENGLISH

_OPTIONS = {
    "length": "{} letters",
    "dialect": "{} spelling",
    "plurals": "no plurals",
    "conjugated": "conjugated",
    "family": "family",
    "age": "age {}",
    "concrete": "concrete",
    "pleasant": "pleasant",
    "pos": "chosen parts of speech",
    "norms": "no norms",
}


def shareable(game: Game, result: Result, streak: int, *, squares: bool = True) -> list[str]:
    """`game` is any game of the result's word and rules."""
    rules, length, won = game.rules, game.length, result.outcome == "won"
    if rules.turns:
        score = f"{result.guesses if won else 'X'}/{rules.turns}"
    else:
        score = counted(result.guesses, "guess", "guesses")
        score = score if won else f"gave up after {score}"
    helped = f", {counted(result.hints, 'hint')}" if result.hints else ""
    variant = [
        phrase.format(str(game.options[name]).upper())
        for name, phrase in _OPTIONS.items()
        if game.options.get(name) != rules.standard_lists.get(name)
        and game.options.get(name) is not None
    ]
    language = [rules.language.name] * (game.language != ENGLISH)
    about = ", ".join(
        [*language, f"{rules.title} rules", *variant, *(["own lists"] if game.lists else [])]
    )
    rows = [(rules.squares if squares else rules.write)(reply, length) for reply in result.replies]
    if won and rows:
        rows[-1] = ("🟩" if squares else "*") * length
    lines = [f"Fives {game.date}, {about}: {score}{helped}", *rows]
    if not result.counted:
        return [*lines, "A second go at this word"]
    return [*lines, f"Streak: {streak} days"] if result.on_the_day and streak > 1 else lines
