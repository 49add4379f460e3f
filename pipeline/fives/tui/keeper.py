"""A person who keeps a word in their head, and gives the computer its replies."""

from dataclasses import dataclass

from fives.common.errors import InputError
from fives.common.spelling import Word
from fives.games.coach import Coach
from fives.games.players import Answer
from fives.games.state import Board
from fives.rulesets.protocol import Reply, Rules, Turn
from fives.terminal import aligned
from fives.tui.guesser import WAYS_OUT, gives_up
from fives.tui.screen import Screen, yes_or_no

_SUGGESTIONS = 3
_LIKELY_SLIPS = 1  # with more wrong replies, the word itself was probably mistyped


@dataclass
class HumanKeeper:
    coach: Coach
    board: Board
    screen: Screen

    @property
    def rules(self) -> Rules:
        return self.coach.game.rules

    @property
    def length(self) -> int:
        return self.coach.game.length

    def __call__(self, guess: Word) -> Answer | None:
        rules, screen, full = self.rules, self.screen, self.rules.full(self.length)
        form = f"{rules.prompt(self.length)}; yes if it is your word"
        while True:
            screen.say(f"The computer guesses {guess.upper()}.")
            line = screen.ask(f"Your reply ({form})> ")
            if yes_or_no(line) or line.lower() == "/win":
                return Answer(full, won=True)
            if gives_up(line):
                return None
            if line.startswith(("/", "?")) or yes_or_no(line) is False:
                screen.say(f"{rules.how_to_reply}, or:", *aligned(WAYS_OUT, indent=1))
                continue
            try:
                reply = rules.read(line, self.length)
            except InputError as error:
                screen.say(str(error))
                continue
            question = f"Is {guess.upper()} your word itself?"
            if reply == full and (rules.full_wins or screen.agree(question)):
                return Answer(full, won=True)
            return self._correct_replies([*self.board.turns, Turn(guess, reply)])

    def _correct_replies(self, turns: list[Turn]) -> Answer | None:
        """Have the replies corrected until some word fits them, and answer with the last."""
        advisor, declined = self.coach.impartial, 0
        doubted = advisor.candidates(turns[:-1])[1]
        while True:
            left, widened = advisor.candidates(turns)
            if left and (not widened or doubted):
                break
            suspects = advisor.suspects(turns)[declined:_SUGGESTIONS]
            self._show_doubt(turns, bool(left), suspects[0][:2] if suspects else None)
            line = self.screen.ask("Correction> ")
            agreed = yes_or_no(line)
            if gives_up(line):
                return None
            if left and not line:
                break
            if line.startswith(("/", "?")):
                self.screen.say(*aligned(WAYS_OUT, indent=1))
                continue
            try:
                if suspects and agreed:
                    place, reply, _ = suspects[0]
                    self._correct(turns, place, reply)
                elif agreed is False:
                    declined += 1
                elif line[:1].isdecimal() or not line or agreed:
                    self._correct(turns, *self._read_correction(line, len(turns)))
                elif won := self._check_against(self.rules.language.fold(line), turns):
                    return won
                else:
                    break
            except InputError as error:
                self.screen.say(str(error))
        self._keep(turns)
        return Answer(turns[-1].reply)

    def _keep(self, turns: list[Turn]) -> None:
        for move, turn in zip(self.board.moves, turns, strict=False):
            move.reply = turn.reply

    def _read_correction(self, line: str, turns: int) -> tuple[int, Reply]:
        number, _, text = line.partition(" ")
        if number not in map(str, range(1, turns + 1)):
            raise InputError(f"Start with a turn's number, from 1 to {turns}.")
        return int(number) - 1, self.rules.read(text.strip(), self.length)

    def _correct(self, turns: list[Turn], place: int, reply: Reply) -> None:
        guess, given = turns[place]
        turns[place] = Turn(guess, reply)
        self.screen.say(
            f"Turn {place + 1}, {guess.upper()}, is now {self._written(reply)}, "
            f"not {self._written(given)}."
        )

    def _check_against(self, word: Word, turns: list[Turn]) -> Answer | None:
        """Corrects every reply from the word, which is not kept. Answers if it was guessed."""
        wordlist = self.coach.wordlist
        if (entry := wordlist.entry(word)).status == "rejected":
            raise InputError(
                f"{word[:40].upper()} {wordlist.why_not(entry)}, so the computer could never "
                "guess it. Type it again, or /giveup."
            )
        slips = sum(self.rules.reply(guess, word) != given for guess, given in turns)
        question = f"{word.upper()} would change {slips} of your replies. Is it your word?"
        if slips > _LIKELY_SLIPS and not self.screen.agree(question):
            raise InputError("Nothing has been changed.")
        for place, (guess, given) in enumerate(turns):
            reply = self.rules.reply(guess, word)
            if guess == word:
                self.screen.say(f"The computer guessed your word on turn {place + 1}.")
                del self.board.moves[place:]
                self._keep(turns)
                return Answer(reply, won=True, instead=word)
            if reply != given:
                self._correct(turns, place, reply)
        if not slips:
            self.screen.say("Every reply was right. The computer will try rarer words.")
        return None

    def _written(self, reply: Reply) -> str:
        return self.rules.write(reply, self.length)

    def _show_doubt(
        self, turns: list[Turn], obscure_fits: bool, suspect: tuple[int, Reply] | None
    ) -> None:
        given = (f"{n}. {g.upper()}={self._written(r)}" for n, (g, r) in enumerate(turns, 1))
        say = self.screen.say
        say(f"No {'fair target' if obscure_fits else 'word'} fits your replies: {', '.join(given)}")
        keep = " Enter keeps them as they are." if obscure_fits else ""
        say(
            "Type your word to find the slip exactly; the computer is not told it. "
            f"Or type a turn's number and its right reply.{keep}"
        )
        if suspect:
            place, reply = suspect
            guess = turns[place].guess.upper()
            say(f"At a guess: should {place + 1}, {guess}, be {self._written(reply)}? (yes/no)")
