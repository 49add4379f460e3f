"""Pieces of HTML. Every piece of text is escaped on its way in."""

from collections.abc import Container, Iterable, Mapping
from html import escape
from importlib.resources import files

from fives.common.spelling import Word


def asset(name: str) -> str:
    return files("fives.report").joinpath("assets", name).read_text("utf-8")


def section(title: str, *parts: str, name: str = "") -> str:
    anchor = f' id="{name}"' if name else ""
    return f"<section{anchor}><h2>{escape(title)}</h2>{''.join(parts)}</section>"


def paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>"


def bullets(items: Iterable[str]) -> str:
    return f"<ul>{''.join(f'<li>{escape(item)}</li>' for item in items)}</ul>"


def definitions(terms: Mapping[str, str]) -> str:
    pairs = (f"<dt>{escape(term)}</dt><dd>{escape(text)}</dd>" for term, text in terms.items())
    return f"<dl>{''.join(pairs)}</dl>"


def options(labels: Mapping[str, str]) -> str:
    return "".join(
        f'<option value="{escape(v)}">{escape(text)}</option>' for v, text in labels.items()
    )


def command_line(command: str) -> str:
    """A line may break between words, but not at the hyphen of a flag."""
    words = command.split(" ")
    return " ".join(
        f'<span class="flag">{escape(w)}</span>' if w[:2] == "--" else escape(w) for w in words
    )


def folded(summary: str, *parts: str) -> str:
    return f"<details><summary>{escape(summary)}</summary>{''.join(parts)}</details>"


def word_run(words: Iterable[Word], hidden: Container[Word], bold: Container[Word] = ()) -> str:
    """Plain text but for the few words that differ, so that a long run stays light."""

    def item(word: Word) -> str:
        text = f"<b>{escape(word)}</b>" if word in bold else escape(word)
        return f'<span class="offensive">{text}</span>' if word in hidden else text

    return f'<p class="words">{" ".join(map(item, words))}</p>'
