"""The report's charts, as inline SVG."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from typing import Any

import pygal
from pygal.style import Style

BINS = 20

# Narrow enough to stay legible when a phone scales it down. The page's own CSS sets the ink.
_WIDTH = 420
_STYLE = Style(
    background="transparent",
    plot_background="transparent",
    foreground="var(--ink)",
    foreground_strong="var(--ink)",
    foreground_subtle="var(--rule)",
    guide_stroke_color="var(--rule)",
    major_guide_stroke_color="var(--rule)",
    font_family="inherit",
    label_font_size=13,
    major_label_font_size=13,
    legend_font_size=13,
    title_font_size=13,
    opacity=1,
    colors=("#2a8a5c", "#8a94a6", "#c2410c"),
)
_OPTIONS = {
    "style": _STYLE,
    "width": _WIDTH,
    "js": [],
    "disable_xml_declaration": True,
    "margin": 10,
    "truncate_legend": -1,
    "truncate_label": -1,
}


def bars(name: str, counts: Mapping[str, int]) -> str:
    height = 30 * len(counts) + 20
    chart = pygal.HorizontalBar(height=height, show_legend=False, show_y_labels=True, **_OPTIONS)
    chart.config.show_x_labels = False
    chart.x_labels = [f"{label}: {count:,}" for label, count in counts.items()][::-1]
    chart.add(name, list(counts.values())[::-1])
    return _svg(chart, name, "; ".join(f"{label}: {count:,}" for label, count in counts.items()))


def spread(targets: Iterable[float], guesses: Iterable[float], line: float, places: int) -> str:
    """Stacked bars of familiarity, and the target line standing among them."""
    below, above = _binned(guesses), _binned(targets)
    totals = [a + b for a, b in zip(below, above, strict=True)]
    # Nearly all obscure words fall in the first bar, which would flatten the rest.
    top = max(*totals[1:], 1)
    chart = pygal.Histogram(
        height=340,
        x_title="Familiarity",
        y_title="Words",
        legend_at_bottom=True,
        legend_at_bottom_columns=3,
        xrange=(0, 1),
        max_scale=8,
        **_OPTIONS,
    )
    chart.x_labels = [0, 0.2, 0.4, 0.6, 0.8, 1]
    for name, heights in (("targets", totals), ("guesses only", below)):
        shown = [(min(h, top), n / BINS, (n + 1) / BINS) for n, h in enumerate(heights)]
        chart.add(name, shown)
    chart.add(f"line at {line:.{places}f}", [(top, max(line - 0.003, 0), min(line + 0.003, 1))])
    told = (
        f"{sum(above):,} targets and {sum(below):,} other guesses; the line is at {line:.{places}f}"
    )
    if totals[0] > top:
        chart.config.title = f"The first bar is cut short: {totals[0]:,} words"
        chart.add_xml_filter(_mark_the_cut)
        told += f". The first bar, of {totals[0]:,} words, is cut short"
    return _svg(chart, "familiarity", told)


def histogram(name: str, values: Sequence[float], title: str) -> str:
    step = 0.2 if max(values) - min(values) < 5 else 0.5
    counts = Counter(int(round(value / step, 6)) for value in values)
    chart = pygal.Histogram(
        height=300, x_title=title, y_title="Words", show_legend=False, max_scale=8, **_OPTIONS
    )
    chart.add(name, [(counts[n], n * step, (n + 1) * step) for n in sorted(counts)])
    return _svg(chart, name, f"{len(values):,} words, from {min(values):.1f} to {max(values):.1f}")


def _mark_the_cut(root: Any) -> Any:
    """A slanted gap through the first bar."""
    plot = next(node for node in root.iter("g") if node.get("class") == "plot")
    bar = next(node for node in plot.iter("rect") if "rect" in node.get("class", "").split())
    left, top, width = (float(bar.get(name)) for name in ("x", "y", "width"))
    gap = f"M{left - 1:.1f} {top + 20:.1f} l{width + 2:.1f} -8"
    plot.append(plot.makeelement("path", {"d": gap, "style": "stroke:var(--card);stroke-width:5"}))
    return root


def _binned(values: Iterable[float]) -> list[int]:
    counts = [0] * BINS
    for value in values:
        counts[min(int(round(value * BINS, 6)), BINS - 1)] += 1
    return counts


def _svg(chart: Any, name: str, description: str) -> str:
    chart.uuid = name  # in place of a random one, so that a release always gives the same page
    svg = re.sub(
        r"<!--.*?-->|<script.*?</script>|<title>.*?</title>", "", chart.render(), flags=re.S
    )
    return f'<div class="chart" role="img" aria-label="{escape(description)}">{svg}</div>'
