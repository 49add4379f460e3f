"""What `word --explain` prints."""

from typing import Any

from fives.lexicon.entry import Entry
from fives.terminal import Line, aligned, wrapped


def explanation_lines(told: dict[str, Any], entry: Entry) -> list[Line]:
    lines: list[Line] = [
        "",
        ("Evidence", "bold"),
        *aligned(list(told["evidence"].items()), indent=2),
    ]
    if score := told["score"]:
        terms = [
            [f"{term['adds']:+.2f}", term["feature"], f"{term['value']:g}", term["meaning"]]
            for term in score["features"]
        ]
        total = f"These log-odds give {score['by_curves']:.3f}"
        if score["known"] > score["by_curves"]:
            total += f"; a short word of the pocket dictionaries, so graded, has {score['known']:g}"
        if score["in_use"] < 1:
            total += f"; times {score['in_use']:.3f} that this form is in use"
            total += f", {score['familiarity']:.3f}"
        lines += ["", (f"What moves the score of {score['scored_as'].upper()}", "bold")]
        start = [f"{score['intercept']:+.2f}", "start", "", "the average word"]
        lines += [*aligned([start, *terms], right=[0, 2], indent=2), *wrapped(f"{total}.", 2)]
    for title, ruled in (("Rule", told), ("Rule, shape aside", told.get("shape_aside"))):
        if ruled:
            lines += ["", [(title, "bold"), f" {ruled['rule']}"], *wrapped(ruled["statement"], 2)]
    if override := told["override"]:
        author = "model-labelled" if override["origin"] == "standard" else override["origin"]
        text = f"Override ({author}): {override['verdict']}"
        if override["note"]:
            text += f", {override['note']}"
        text += f". The rules alone say: {override['without_it'] or 'target'}."
        lines += wrapped(text, 2)
    if score and entry.familiarity not in (None, score["familiarity"]) and not told["caveat"]:
        lines += wrapped("An override, or its standing in Britain, moves the score.", 2)
    return lines + wrapped(told["caveat"] or "", 2)
