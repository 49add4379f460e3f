"""Starting a game, going on with one, or coming back to a daily word."""

import sys

from fives.common.errors import FivesError
from fives.common.paths import user_folder
from fives.common.wording import counted
from fives.games.results import Result, goes_at
from fives.games.seating import Wishes, lists_of, new_game, setting_for
from fives.games.state import Game
from fives.games.storage import Store
from fives.lexicon.locate import Lists
from fives.terminal import is_styled
from fives.tui.screen import Screen, show_wrapped
from fives.tui.secrets import Secrets
from fives.tui.sitting import Sitting


def start(wishes: Wishes) -> None:
    setting, screen = setting_for(wishes), _open_screen()
    store = Store(user_folder(), screen.warn)
    waiting, results = store.unfinished(), store.results()
    played = [result.word for result in results] + [game.boards[0].target for game in waiting]
    sitting, secrets = (
        Sitting(setting.wordlist, store, screen),
        Secrets(setting.wordlist, screen, wishes.any_word),
    )

    def begin() -> Game:
        return new_game(wishes, setting, list(filter(None, played)), secrets)

    if wishes.mode == "daily":
        game = begin()
        goes = goes_at(game, results)
        if done := next((result for result in goes if result.rules == game.rule_set), None):
            _come_back(game, done, results)
            if not wishes.date:
                return
        if goes:
            screen.say("You have played this word, so this go will not be counted.")
        if begun := next((saved for saved in waiting if _same_daily(saved, game)), None):
            _go_on(sitting, begun, wishes.assist)
        else:
            sitting.sit(lambda: game)
        return
    if waiting:
        left = counted(len(waiting), "unfinished game")
        screen.aside(f"{left}: `fives play --resume` goes on with the last.")
    sitting.sit(begin)


def resume(lists: Lists, assist: bool) -> None:
    screen = _open_screen()
    store = Store(user_folder(), screen.warn)
    if not (games := store.unfinished()):
        raise FivesError("There is no unfinished game. Start one with `fives play`.")
    _go_on(Sitting(lists_of(games[0], lists), store, screen), games[0], assist)


def _open_screen() -> Screen:
    if not (is_styled() and sys.stdin.isatty()):
        return Screen()
    from fives.tui.live import LiveScreen

    return LiveScreen()


def _go_on(sitting: Sitting, game: Game, assist: bool) -> None:
    game.assist |= assist
    sitting.store.claim(game)
    sitting.sit(lambda: game, resumed=True)


def _same_daily(one: Game, other: Game) -> bool:
    return len({(game.date, game.rule_set, game.boards[0].target) for game in (one, other)}) == 1


def _come_back(game: Game, result: Result, results: list[Result]) -> None:
    from fives.tui.ending import show_daily

    word = (game.boards[0].target or "").upper()
    guesses = counted(result.guesses, "guess", "guesses")
    how = f"found it in {guesses}" if result.outcome == "won" else f"missed it after {guesses}"
    day = "Today's word" if game.on_the_day else f"The word for {game.date}"
    show_wrapped([f"{day} was ", (word, "bold green"), f", and you {how}."])
    show_daily(game, result, results)
