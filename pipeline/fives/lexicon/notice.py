"""The terms that go with a list."""

import textwrap
from collections.abc import Mapping

from fives.language import Language

LICENCE = {
    "name": "CC-BY-SA-4.0",
    "title": "Creative Commons Attribution-ShareAlike 4.0",
    "path": "https://creativecommons.org/licenses/by-sa/4.0/",
}
POINTER = "`fives list --notice`, with the same options, prints the notices that go with it."
_NO_NORMS = (
    "Familiarity here comes from the grades and frequency by a stated rule. It was fitted to no "
    "ratings, and none is included."
)


def notice(language: Language, sources: list[dict[str, str]], terms: Mapping[str, str]) -> str:
    """`terms` has the text of each source's licence, by the source's name."""
    opening = (
        f"These word lists were made with Fives and are licensed under {LICENCE['title']} "
        f"({LICENCE['path']}). Keep this file with them. {language.curation.notice} "
        "Nothing here is a legal opinion."
    )
    parts = ["\n\n".join(map(_wrapped, filter(None, (opening, language.curation.norms))))]
    for source in sources:
        title = f"{source['title']} {source['version']}"
        parts.append(
            f"{title}\n{'=' * len(title)}\n{source['citation']}\n\n{terms[source['name']].strip()}"
        )
    return "\n\n\n".join(parts) + "\n"


def without_norms(text: str, language: Language) -> str:
    norms = language.curation.norms
    return text.replace(_wrapped(norms), _wrapped(_NO_NORMS)) if norms else text


def _wrapped(paragraph: str) -> str:
    return textwrap.fill(paragraph, 90, break_on_hyphens=False)
