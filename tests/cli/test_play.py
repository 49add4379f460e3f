import datetime
import re
import subprocess
from pathlib import Path

import pytest

from fives.games.challenges import challenge_code
from fives.games.daily import word_of_the_day
from fives.lexicon.wordlist import WordList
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
        "Your guesses",
        "left: SPINE, SNIPE",
    ):
        assert said in out
    assert max(map(len, out.splitlines())) <= 80
    assert re.search(r"SPINE +2 +won", out)
    assert answer("stats")["games"] == 0  # the word was known


def test_the_blanks_board():
    out = play("--target fives --rules blanks", "shire,wakes,black,/assist")
    assert "  1.   .     SHIRE     .     SHIRE   SHIRE\n  2.   .       .       .     WAKES" in out
    assert "  3. (BLACK hit nothing)" in out
    assert "In: E S." in out


def test_hints_are_graded_and_giving_up_is_a_loss():
    out = play("--challenge 1MKA-46D6B", "banjo,/hint,/hint,/hint,/give up")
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


@pytest.mark.parametrize(("word", "options"), [("darky", []), ("vodka", ["--family"])])
def test_a_challenge_cannot_bring_in_a_word_that_the_lists_keep_out(word, options):
    done = fives("play", "--challenge", challenge_code(word, COUNT), *options, code=2)
    assert "cannot play its word" in done.stderr
    assert word not in done.stderr.lower()


def test_a_family_game_defines_no_mature_word():
    assert "VODKA is not defined in a family game" in play("--family", "/define vodka")


def test_a_challenge_brings_its_rules_and_length():
    code = fives("challenge", "bottle", "--rules", "wordle", "--hard", "--length", 6).stdout.split()
    out = play(f"--challenge {code[-1]}", "battle,planet,bottle")
    assert "PLANET must keep B as letter 1 in hard mode" in out
    assert "You won in 2 guesses" in out


def test_the_daily_word(release):
    word = word_of_the_day(release, datetime.date.today())
    assert "Saved" in play("--daily", "vozhd")
    out = play("--daily", word)  # which goes on with the game that was left
    shared = out.partition("To share:")[2]
    assert re.fullmatch(r"\s*Fives [\d-]+, count rules: 2 guesses\n[🟨⬜]{5} \d\n🟩{5}\n", shared)
    back = play("--daily", word)
    assert back.endswith(shared)
    assert "Guess 1>" not in back
    assert re.search(r"(?s)Daily streak 1,.*next word comes at midnight, in \d+ h \d+ min", back)
    assert "will not be counted" in play("--daily --rules blanks", word)
    assert "on its own day" in play("--date 2027-03-01", "/giveup")
    stats = answer("stats")
    assert (stats["games"], stats["streak"], stats["daily_streak"]) == (2, 0, 1)


def test_wordle_rules_give_six_turns():
    out = play("--rules wordle --date 2027-03-01", "vozhd,waqfs,crwth,milch,stupa,altho")
    assert "Out of turns." in out
    assert re.search(r"Wordle rules: X/6\n([🟩🟨⬜]{5}\n){6}$", out)
    out = play("--rules wordle --target those", "geese,")
    assert "  1.  g  e  e [S][E]  ...gg" in out
    assert " D [E] F  g  H " in out
    assert "You won in 2" in play("--resume", "those")
    assert answer("stats", "--rules", "wordle")["outcomes"]["lost"] == 1


def test_lists_to_order_need_no_build_and_are_resumed():
    assert "-s form" in fives("play", "--no-plurals", "--target", "cards", code=2).stderr
    assert "children" in fives("play", "--family", "--target", "drunk", code=2).stderr
    assert "scores" in play("--length 6 --dialect gb --target favour", "planet")
    assert "You won in 2" in play("--resume", "favour")


def test_hints_and_the_assist_use_what_hints_gave():
    told = "bread,lions,chump,talks,/hint letter,/hint letter,/hint words,/hint guess,y,/assist"
    out = play("--target dying", told)
    assert re.findall("has the letter (.)", out) == ["D", "G"]
    assert "2 words still fit" in out
    assert re.search(r"Try (DYING|DINGY)\.", out)
    assert "  1.  b  r  e  a [D]  1" in out


def test_the_review_offers_familiar_words(lists):
    out = play("--target piano", "banjo,blues,vozhd,piano").partition("Your guesses")[2]
    offered = re.findall(r"(?m)^  [A-Z]{5} +\S+ +\S+ +([A-Z]{5})", out)
    assert len(offered) == 4
    assert {word.lower() for word in offered} <= set(lists.targets)


def test_meanings(monkeypatch):
    Path("wn").mkdir()
    for name in ("index", "data"):
        for part in ("noun", "verb", "adj", "adv"):
            write(f"wn/{name}.{part}", "")
    write("wn/index.noun", "\nrebec n 1 0 1 0 00000000\n")
    write("wn/data.noun", "00000000 06 n 01 rebec 0 000 | an old fiddle\n")
    monkeypatch.setenv("WNSEARCHDIR", "wn")
    out = play("--target piano", "/define rebecs,/define crwth,/define xqzvk")
    assert "rebec: an old fiddle" in out
    assert "CRWTH is a word, but WordNet does not define it" in out
    assert "XQZVK is not in the dictionaries" in out
    monkeypatch.setenv("WNSEARCHDIR", "nowhere")
    out = play("--target piano", "/define gourds,/define rebec")
    assert ("gourd: any of" in out, "REBEC is a word, but Fives has no" in out) == (True, True)


@pytest.mark.parametrize("rules", ["count", "blanks"])
def test_a_duel_with_a_typed_secret(rules):
    guesses = "vozhd,waqfs,crwth,milch,stupa,spake,hadst,durst,altho,fibre,litre"
    out = play(f"duel --rules {rules} --strength hard --target piano", f"henry,gourd,{guesses}")
    assert "not a fair target" in out
    assert "HENRY" not in out.upper()
    assert "The computer: GOURD is the word!" in out
    assert "The computer won in" in out


def test_an_agreed_secret_and_a_lost_word_finished():
    out = play("pair --players Ann,Bo", "crwth,no,stupa,yes,crwth,crwth,black,yes,piano,stupa")
    assert out.count("Yes, no or another word") == 2
    assert "Bo may finish the word" in out
    assert "Ann won in 1 guess.\nBo found the word in 3 guesses." in out
    assert "not a fair target" not in play("duel --any-word", "stupa")


@pytest.fixture
def slip(release):
    """A game in which PIANO's keeper gives the first reply wrongly, until no target fits."""
    advisor, turns = Advisor.of(release, COUNT, Vocabulary.of(WordList(release), COUNT)), []
    while COUNT.fitting(release.targets, turns):
        guess = advisor.best(turns)
        turns.append(Turn(guess, COUNT.reply(guess, "piano") - (not turns)))
    misses = "vozhd waqfs crwth milch stupa spake hadst durst altho fibre".split()
    typed = ",".join(f"{miss},{turn.reply}" for miss, turn in zip(misses, turns, strict=False))
    return typed, turns, advisor.suspects(turns)


def in_head(lines):
    return play("duel --in-head --strength hard --target gourd", lines)


def test_a_slip_is_found_exactly_from_the_word(slip):
    typed, turns, _ = slip
    out = in_head(f"{typed},james,/help,1 9,waltz,no,piano")
    assert "Think of a word" in out
    assert "JAMES is a proper name" in out
    assert "Nothing has been changed" in out
    assert "not a reply" in out
    assert re.findall(r"Turn (\d), \w+, is now (\d)", out) == [("1", str(turns[0].reply + 1))]


def test_a_suggested_correction_takes_yes_and_no(slip):
    typed, _, suspects = slip
    for said, (turn, reply, _) in (("yes", suspects[0]), ("no,y", suspects[1])):
        first = re.search(r"Turn (\d), \w+, is now (\d)", in_head(f"{typed},{said}"))
        assert first.groups() == (str(turn + 1), str(reply))


def test_a_word_that_had_been_guessed_wins_on_its_own_turn(slip):
    typed, turns, _ = slip
    out = in_head(f"{typed},{turns[1].guess},yes")
    assert "The computer won in 2 guesses" in out


@pytest.mark.parametrize("guess", ["stupa", "gourd"])
def test_giving_up_when_asked_for_a_reply(guess):
    out = in_head(f"{guess},no,/giveup")
    assert "Type how many letters" in out
    assert "You gave up." in out
    assert "computer won" not in out


def test_two_people_and_a_party():
    out = play("pair --players Ann,Bo", "piano,gourd,gourd,black")
    assert "Bo has one turn left to tie" in out
    assert "Ann won in 1 guess" in out
    out = play("party --players Ann,Bo,Cy,Di", "fives,shire,/giveup,wakes,smith,fives")
    assert re.findall(r"(\w+), guess", out) == ["Bo", "Cy", "Di", "Bo", "Di"]
    assert "Di won in 2 guesses" in out
    assert re.findall(r"(?m)%.* (Bo|Di)$", out) == ["Bo", "Di", "Bo", "Di"]
    assert answer("stats")["games"] == 0


def test_the_adversary_dodges_and_can_be_resumed():
    assert "is the word" not in play("adversary --seed 1", "spine,gourd")
    out = play("--resume", "/giveup")
    assert "  2.  G  O  U  R  D " in out
    assert "luck" not in out.lower()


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
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL}
    games = [subprocess.Popen([*COMMAND, "play"], **pipes) for _ in range(4)]
    for game in games:
        game.stdin.write(b"/giveup\n")
        game.stdin.close()
    assert [game.wait() for game in games] == [0] * 4
    assert answer("stats")["games"] == 4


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


def test_plate_hints_and_a_shorter_word_allowed():
    out = play("plate --plate ttl", "paper,late,/hint,/hint")
    assert "needs two Ts and an L." in out
    assert "needs another T." in out
    assert re.search(r"(?s)The shortest have 4 letters.*One is [A-Z] _ _ _", out)
    assert "Shortest: REPP, which you allowed" in play("plate --plate rppe", "repp,y")


@pytest.mark.parametrize(
    ("arguments", "fault"),
    [
        ("--target crwth", "not a fair target"),
        ("--date soon", "not a date"),
        ("--challenge 1ABC-DEF", "not a challenge code"),
        ("--daily --target piano", "Give one"),
        ("--in-head", "fives play duel"),
        ("party --players Ann,Bo --rules count", "blanks rules"),
        ("--hard", "no hard mode"),
        ("--length 4-6", "one length"),
        ("plate --family", "does not go with plate"),
        ("pair --players Ann,ann", "same name"),
    ],
)
def test_bad_options(arguments, fault):
    assert fault in fives("play", *arguments.split(), code=2).stderr


def test_a_hint_that_may_be_the_word_asks_first_and_the_review_shows_the_hints():
    asked = "play", "--rules", "wordle", "--target", "gourd"
    refused = fives(*asked, typed="gourn\nmourn\n/hint\n/hint\n/hint\nn\n/giveup\n").stdout
    assert "may be the word itself" in refused
    assert "Try " not in refused
    assert "took 2 hints, which gave" in refused.partition("Your guesses")[2]
    assert "Try " in fives(*asked, typed="mourn\n/hint guess\ny\n/quit\n").stdout


def test_a_first_game_under_count_rules_comes_with_advice():
    assert re.search(r"good\s+score.*/assist", fives("play", typed="/giveup\n").stdout, re.S)
    assert "New to these" not in fives("play", typed="/quit\n").stdout
    assert "New to these" not in fives("play", "--rules", "wordle", typed="/quit\n").stdout
