"""What `solve` says about a position, as JSON and as lines."""

from collections.abc import Sequence
from typing import Any

from fives.cli.output import Line, Span, aligned, word_run, wrapped
from fives.rulesets.replies import Turn
from fives.solver.advisor import Advisor
from fives.solver.position import assess
from fives.wording import counted

_SHOWN = 36


def advice_record(advisor: Advisor, turns: Sequence[Turn]) -> dict[str, Any]:
    rules, length = advisor.rules, advisor.words.length
    position = assess(advisor, turns)
    proof, options, suspects = position.proof, position.options, position.suspects
    return {
        "candidates": position.candidates,
        "best": position.best,
        "absent": proof.absent,
        "present": proof.present,
        "positions": proof.places,
        "widened": position.widened,
        "won_with": position.won_with,
        "options": [o._asdict() | {"expected_left": round(o.expected_left, 2)} for o in options],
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
    header: list[Span] = [(h, "bold") for h in ("Best guesses", "Leaves on average", "At most", "")]
    rows: list[list[Span]] = [
        [
            (option["word"].upper(), "" if place else "bold green"),
            f"{option['expected_left']:.1f}",
            str(option["most_left"]),
            "could win" * option["can_win"],
        ]
        for place, option in enumerate(record["options"])
    ]
    lines += ["", *aligned([header, *rows], right=[1, 2])]
    proved = {"Proved in": record["present"], "Proved out": record["absent"]}
    for place, letters in enumerate(record["positions"], 1):
        proved[f"Blank {place}"] = letters if len(letters) <= 12 else ""
    facts = [[what, " ".join(letters.upper())] for what, letters in proved.items() if letters]
    return [*lines, *[""] * bool(facts), *aligned(facts)]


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
