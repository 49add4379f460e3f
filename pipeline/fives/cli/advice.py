"""What `solve` says about a position, as JSON and as lines."""

from collections.abc import Sequence
from typing import Any

from fives.common.wording import counted
from fives.rulesets.protocol import Turn
from fives.solver.advisor import Advisor, Option
from fives.solver.position import assess
from fives.terminal import Line, Span, aligned, word_run, wrapped

_SHOWN = 36
_REMARKS = {"can_win": "could win", "published": "published tree", "may_lose": "may lose"}


def advice_record(advisor: Advisor, turns: Sequence[Turn]) -> dict[str, Any]:
    rules, length = advisor.rules, advisor.words.length
    position = assess(advisor, turns)
    proof, options, suspects = position.proof, position.options, position.suspects
    familiar = position.best_familiar
    return {
        "candidates": position.candidates,
        "best": position.best,
        "absent": proof.absent,
        "present": proof.present,
        "positions": proof.places,
        "widened": position.widened,
        "won_with": position.won_with,
        "options": list(map(_option_record, options)),
        "best_familiar": familiar and familiar.word,
        "familiar_option": familiar and _option_record(familiar),
        "familiar_cost": familiar and round(familiar.mean_guesses - options[0].mean_guesses, 3),
        "suspects": [
            {
                "turn": turn + 1,
                "guess": turns[turn].guess,
                "given": rules.write(turns[turn].reply, length),
                "likely": rules.write(reply, length),
                "candidates": words,
            }
            for turn, reply, words in suspects
        ],
    }


def _option_record(option: Option) -> dict[str, Any]:
    return option._asdict() | {
        "expected_left": round(option.expected_left, 2),
        "mean_guesses": round(option.mean_guesses, 3),
    }


def advice_lines(record: dict[str, Any], everything: bool) -> list[Line]:
    left, won = record["candidates"], record["won_with"]
    if not left:
        return _contradiction(record["suspects"])
    lines: list[Line] = []
    if won:
        lines.append(f"No other target fits, so {won.upper()} itself should have won.")
        if not record["options"]:
            return lines
    if record["widened"]:
        lines.append("No target fits these replies, so the search is widened to every legal guess.")
    lines.append([(f"{counted(len(left), 'word')} left", "bold"), ", most familiar first:"])
    lines += word_run(left, None if everything else _SHOWN)
    lines += ["", *_options(record)]
    proved = {"Proved in": record["present"], "Proved out": record["absent"]}
    for place, letters in enumerate(record["positions"], 1):
        proved[f"Place {place}"] = letters if len(letters) <= 12 else ""
    facts = [[what, " ".join(letters.upper())] for what, letters in proved.items() if letters]
    return [*lines, *[""] * bool(facts), *aligned(facts)]


def _options(record: dict[str, Any]) -> list[Line]:
    options, familiar = record["options"], record["familiar_option"]
    headings = ("Best guesses", "Guesses to win", "Leaves", "At most", "")
    rows: list[list[Span]] = [[(heading, "bold") for heading in headings]]
    for option in [*options, *([familiar] if familiar and familiar not in options else [])]:
        remarks = (remark for key, remark in _REMARKS.items() if option[key])
        rows.append(
            [
                (option["word"].upper(), "bold green" if option is options[0] else ""),
                f"{'~' * option['estimated']}{option['mean_guesses']:.2f}",
                f"{option['expected_left']:.1f}",
                str(option["most_left"]),
                ", ".join(remarks),
            ]
        )
    lines: list[Line] = [*aligned(rows, right=[1, 2, 3])]
    if familiar:
        about = "about " * familiar["estimated"]
        cost = f"{about}{record['familiar_cost']:.2f} more guesses on average"
        said = f"costs {cost}" if record["familiar_cost"] >= 0.005 else "costs nothing on average"
        said = "is the best of all" if familiar == options[0] else said
        lines += wrapped(f"Best familiar guess: {familiar['word'].upper()}, which {said}.")
    return lines


def _contradiction(suspects: list[dict[str, Any]]) -> list[Line]:
    if not suspects:
        return wrapped("No word fits, and changing any one reply would not help. Check them all.")
    lines: list[Line] = [("No word fits these replies.", "bold")]
    for place, suspect in enumerate(suspects):
        words = suspect["candidates"]
        lines += wrapped(
            f"{'Or' if place else 'Likeliest miscounted:'} turn {suspect['turn']}, "
            f"{suspect['guess'].upper()}={suspect['given']}. As {suspect['likely']} it leaves "
            f"{counted(len(words), 'word')}, such as {words[0].upper()}."
        )
    return lines
