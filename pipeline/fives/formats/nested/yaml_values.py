"""YAML, from PyYAML's events. An alias is never expanded, so a small file stays small."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import yaml

from fives.formats.items import Located, Report, is_number
from fives.formats.nested.escapes import Escapes, reader
from fives.formats.nested.nodes import ATOM, CODE, LIST, MAP, STRING, Node, Tree, spanning
from fives.formats.text import Span, Text, blanked

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_ESCAPES = Escapes("abefnrtvxuU", raw="^$|'", skips_indent=True)
_COMMENT = re.compile(r"(?<!\S)#.*")
_PROPERTIES = re.compile(r"(?:[&!]\S*+\s++)*+([\"']|[|>].*\n)?")
_NOT_WORDS = ("true", "false", "null", "~", "")


def read(text: Text, report: Report) -> Tree:
    try:
        events = list(yaml.parse(text.view, _LOADER))
    except yaml.YAMLError as error:
        mark, problem = (
            getattr(error, "problem_mark", None),
            getattr(error, "problem", "it has control characters"),
        )
        raise text.fault(
            mark.index if mark else 0, f"this is not valid YAML: {problem}. Correct it."
        ) from None
    scalars = [_span(event) for event in events if isinstance(event, yaml.ScalarEvent)]
    gaps = pairwise([(0, 0), *scalars, (len(text.view), 0)])
    comments = [
        found.span()
        for (_, start), (end, _) in gaps
        for found in _COMMENT.finditer(text.view, start, end)
    ]
    for span in comments:
        report.comment(*span)
    builder = _Builder(text, blanked(text.view, comments), report)
    return Tree(spanning(CODE, 0, len(text.view), builder.members(iter(events))[0]))


def _span(event: Any) -> Span:
    return event.start_mark.index, event.end_mark.index


class _Builder:
    def __init__(self, text: Text, view: str, report: Report) -> None:
        self._text, self._view, self._report, self._anchors = text, view, report, set[str]()

    def members(self, events: Iterator[Any]) -> tuple[list[Node], int]:
        """Up to the end of the collection, which is given too."""
        nodes, end = [], 0
        for event in events:
            start, end = _span(event)
            if isinstance(event, yaml.CollectionEndEvent):
                break
            if isinstance(event, yaml.AliasEvent):
                if event.anchor not in self._anchors:
                    raise self._text.fault(start, f"there is no anchor {event.anchor}. Correct it.")
                nodes.append(spanning(CODE, start, end))
            elif isinstance(event, yaml.NodeEvent):
                self._anchors.add(event.anchor or "")
                is_scalar = isinstance(event, yaml.ScalarEvent)
                nodes.append(self._scalar(event) if is_scalar else self._collection(event, events))
        return nodes, end

    def _scalar(self, event: Any) -> Node:
        first, last = _span(event)
        last = first + len(self._view[first:last].rstrip())
        opening = _PROPERTIES.match(self._view, first, last)
        assert opening, "the pattern matches the empty text"
        quote = event.style if event.style in ('"', "'") else ""
        start, end = opening.end(), last - len(quote)
        if event.value != self._view[start:end]:
            self._report.decoded.append(Located(first, event.value))
        is_atom = not event.style and (event.value.lower() in _NOT_WORDS or is_number(event.value))
        kind, unescape = ATOM if is_atom else STRING, reader(_ESCAPES, quote)
        return Node(kind, start, end, first, last, event.value, unescape=unescape)

    def _collection(self, event: Any, events: Iterator[Any]) -> Node:
        (start, previous), (members, end) = _span(event), self.members(events)
        if is_map := isinstance(event, yaml.MappingStartEvent):
            for key, value in zip(members[::2], members[1::2], strict=True):
                value.key, value.first = key, key.first
            members = members[1::2]
        if event.flow_style:
            for member, following in pairwise([*members, spanning(CODE, end, end)]):
                member.after = following.before = self._view.find(",", member.last, following.first)
        else:
            end, previous = members[-1].last, start
            for member in () if is_map else members:
                member.first, previous = self._view.rfind("-", previous, member.first), member.last
        return spanning(MAP if is_map else LIST, start, end, members)
