import os
import re
import subprocess
from pathlib import Path

import pytest

from fives.lexicon.cut import Cut
from fives.rulesets.count import COUNT
from fives.rulesets.protocol import Turn
from fives.solver.advisor import Advisor
from fives.solver.vocabulary import Vocabulary
from support import COMMAND, answer, fives, write


def play(arguments, lines, **options):
    typed = "".join(f"{line}\n" for line in lines.split(","))
    return fives("play", *arguments.split(), typed=typed, **options).stdout


def test_a_solo_game():
    out = play("--target spine", "roses,james,help,banjo,banjo,pines,+s -bq,/notes hmm,/nope,SPINE")
    for said in (
        "ROSES repeats S",
        "JAMES is a proper name",
        "Commands start with a slash",
        "BANJO has been guessed already",
        "PINES scores 5: an anagram",
        "  1.  b  A  N  J  O   1",
        "In: S. Out: B Q.",
        "Note: hmm",
        "You won in 3 guesses",
        "Anagrams: PINES, SNIPE, PEINS\n",
        "Skill",
    ):
        assert said in out
    assert max(map(len, out.splitlines())) <= 80
    assert answer("stats")["histogram"] == {"3": 1}


def test_the_blanks_board():
    out = play("--target fives --rules blanks", "shire,wakes,black,/assist")
    assert "         SHIRE           SHIRE   SHIRE\n                         WAKES   WAKES\n" in out
    assert "Hit nothing: BLACK" in out
    assert "In: E S." in out


def test_hints_are_graded_and_giving_up_is_a_loss():
    out = play("--target piano", "banjo,/hint,/hint,/hint,/give up")
    assert re.search(
        r"(?s)\d+ words still fit.*has the letter [PIANO]\..*Try [A-Z]{5}.*was PIANO", out
    )
    assert answer("stats")["outcomes"]["lost"] == 1


def test_seeds_dates_and_codes_give_the_same_word():
    def word(arguments):
        return re.search("The word was ([A-Z]+)", play(arguments, "/giveup"))[1]

    assert word("--seed 4") == word("--seed 4") != word("--seed 5")
    code = fives("challenge", "gourd", "--rules", "blanks").stdout.split()[-1]
    assert word(f"--challenge {code}") == "GOURD"
    daily = word("--daily --date 2027-03-01")
    shared = play("--date 2027-03-01", f"vozhd,{daily}").partition("To share:")[2]
    assert re.fullmatch(r"\s*Fives 2027-03-01, count rules: 2 guesses\n\d \*\n", shared)
    assert answer("stats")["outcomes"] == {"won": 0, "tied": 0, "lost": 5}  # the first go stands


@pytest.mark.parametrize("rules", ["count", "blanks"])
def test_a_duel_with_a_typed_secret(rules):
    guesses = "vozhd,waqfs,crwth,milch,stupa,spake,hadst,durst,altho,fibre,litre"
    out = play(f"duel --rules {rules} --strength hard --target piano", f"henry,gourd,{guesses}")
    assert "not a fair target" in out
    assert "HENRY" not in out.upper()
    assert "The computer: GOURD is the word!\n\nThe computer won" in out


def test_a_word_in_the_head_and_a_corrected_reply(lists):
    advisor, turns = Advisor.of(lists, COUNT, Vocabulary.of(Cut(lists), COUNT)), []
    while COUNT.fitting(lists.targets, turns):  # answer 0 until that cannot be true
        turns.append(Turn(advisor.best(turns), 0))
    misses = [f"{word},0" for word in ("vozhd", "waqfs", "crwth", "milch", "stupa")[: len(turns)]]
    turn, reply, _ = advisor.suspects(turns)[0]
    lines = ",".join([*misses, "nonsense", "1 9", f"{turn + 1} {reply}", "piano", "yes"])
    out = play("duel --in-head --strength hard --target piano", lines)
    assert f"Should {turn + 1}, {turns[turn].guess.upper()}, be {reply}?" in out
    assert "not a reply" in out
    assert f"A tie, in {len(turns) + 1} guesses each" in out


@pytest.mark.parametrize("guess", ["stupa", "piano"])
def test_giving_up_when_asked_for_a_reply_concedes(guess):
    out = play("duel --in-head --target piano", f"{guess},/help,/giveup")
    assert "Type how many letters" in out
    assert "You: gave up" in out
    assert "The computer won." in out
    assert answer("stats")["outcomes"]["lost"] == 1


def test_two_people_and_a_party():
    out = play("pair --players Ann,Bo", "piano,gourd,gourd,black")
    assert "Bo has one turn left to tie" in out
    assert "Ann won in 1 guess" in out
    out = play("party --players Ann,Bo,Cy,Di", "fives,shire,/giveup,wakes,smith,fives")
    assert re.findall(r"(\w+), guess", out) == ["Bo", "Cy", "Di", "Bo", "Di"]
    assert "Di won in 2 guesses" in out
    assert answer("stats")["games"] == 0


def test_the_adversary_dodges_and_can_be_resumed():
    assert "is the word" not in play("adversary --seed 1", "spine,gourd")
    assert "  2.  G  O  U  R  D " in play("--resume", "/giveup")


def test_a_killed_game_resumes_even_on_lists_without_its_word(edited):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, "play", "--target", "piano"], **pipes) as game:
        game.stdin.write("banjo\n")
        game.stdin.flush()
        next(line for line in game.stdout if "BANJO scores 3" in line)
        game.kill()
    out = fives("play", "--resume", "--lists", edited, typed="/hint guess\npiano\n").stdout
    assert "You won in 2 guesses" in out
    assert "no unfinished game" in fives("play", "--resume", code=1).stderr


def test_games_at_once_lose_no_result():
    command = [*COMMAND, "play", "--target", "piano"]
    games = [
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL)
        for _ in range(4)
    ]
    for game in games:
        game.stdin.write(b"piano\n")
        game.stdin.close()
    assert [game.wait() for game in games] == [0] * 4
    assert answer("stats")["streak"] == 4


def test_an_unwritable_home_still_lets_one_play(monkeypatch):
    monkeypatch.setenv("FIVES_HOME", str(write("a-file", "x").absolute() / "home"))
    done = fives("play", "--target", "piano", typed="banjo\npiano\n")
    assert "You won" in done.stdout
    assert done.stderr.count("will not be saved") == 1


def test_other_lengths(six):
    done = fives(
        "play", "--lists", six, "--rules", "blanks", "--target", "planet", typed="plants\n"
    )
    assert "(xxxx.x)" in done.stdout
    assert "You won" in play("--resume", "planet")


def test_the_plate_game():
    out = play("plate --plate 1RPP234", "rope,proper,proper,paper,/done")
    assert "needs another P" in out
    assert "not shorter" in out
    assert "1 letter longer than the shortest" in out
    race = "Ann proper,Ann paper,Cy prop,bo rapp,n,bo paper,Ann prop"
    out = play("plate --plate rpp --players Ann,Bo --score", race)
    assert "Ann holds the best word" in out
    assert "Final score: Ann 1, Bo 0" in out
    out = play("plate --plate rpp --players Ann,Bo,Cy --civil", "prop,repp,/pass,y")
    assert "A tie: Ann with PROP, Bo with REPP." in out
    assert "Shortest:" in play("plate --rounds 1 --seed 2", "/done")


@pytest.mark.parametrize(
    ("arguments", "fault"),
    [
        ("--target crwth", "not a fair target"),
        ("--date soon", "not a date"),
        ("--challenge 1ABC-DEF", "not a challenge code"),
        ("--daily --target piano", "Give one"),
        ("--in-head", "fives play duel"),
        ("party --players Ann,Bo --rules count", "blanks rules"),
        ("pair --players Ann,ann", "same name"),
    ],
)
def test_bad_options(arguments, fault):
    assert fault in fives("play", *arguments.split(), code=2).stderr


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("colour", [True, False])
def test_a_game_in_a_real_terminal(colour, ctrl_c):
    import pexpect

    env = os.environ | {"TERM": "xterm"} | ({} if colour else {"NO_COLOR": "1"})
    arguments = [*COMMAND[1:], "play", "pair", "--rules", "blanks", "--players", "[red]Ann,Bo"]
    game = pexpect.spawn(COMMAND[0], arguments, env=env, encoding="utf-8", timeout=60)
    with Path("screen").open("w", encoding="utf-8") as game.logfile_read:
        for prompt, line in (("show): ", "piano"), ("show): ", "gourd"), ("guess 1> ", "black")):
            game.expect_exact(prompt)
            game.sendline(line)
        game.expect_exact("Bo, guess 1> ")
        game.sendintr()
        game.expect(pexpect.EOF)
    screen = Path("screen").read_text("utf-8")
    assert not re.search("piano|gourd", screen, re.IGNORECASE)
    assert "[red]Ann: " in screen
    assert "Saved." in screen
    assert bool(re.search(r"\x1b\[[\d;]*3\dm", screen)) == colour
    assert "Bo won in 1 guess" in play("--resume", "piano")
