"""JSON and JSON Lines. The standard library reads the values, and this adds where each stands."""

import json
import re

from fives.formats.items import NOWHERE, Located, Report
from fives.formats.nested.escapes import reader
from fives.formats.nested.languages import JAVASCRIPT, PYTHON
from fives.formats.nested.nodes import ATOM, LIST, MAP, STRING, Node, Tree, records_or_one
from fives.formats.text import Text, blanked

_skip_space = re.compile(r"\s*+").match
_next_mark = re.compile(r"\s*+(.?)\s*+").match
_decode = json.JSONDecoder(strict=False, parse_int=str, parse_float=str).raw_decode


def read(text: Text, report: Report) -> Tree:
    try:
        parser = _Parser(text.view)
        values = parser.values()
        report.decoded += parser.decoded
    except json.JSONDecodeError as error:
        # People write JSON with comments, single quotes and trailing commas.
        from fives.formats.nested.grammars import read_any

        loose = read_any(text, [JAVASCRIPT, PYTHON], report)
        values = list(loose.root.members) if loose else []
        rest = blanked(text.view, [*report.unscanned, *((v.first, v.last) for v in values)])
        if (
            re.search(r"[^\s,;]", rest)
            or not values
            or any(value.kind not in (LIST, MAP) for value in values)
        ):
            fault = f"this starts as JSON, but is not ({error.msg.lower()}). Correct it."
            raise text.fault(error.pos, fault) from None
    return Tree(records_or_one(values, len(text.view)))


class _Parser:
    def __init__(self, view: str) -> None:
        self.view, self.decoded = view, list[Located]()
        self._unescape = reader(JAVASCRIPT.escapes)

    def values(self) -> list[Node]:
        values, place = list[Node](), _end(_skip_space(self.view))
        while place < len(self.view):
            if self.view[place] not in "[{":
                raise json.JSONDecodeError("Expecting an array or an object", self.view, place)
            values.append(value := self._value(place))
            mark = self._mark(value.last)
            value.after = mark.start(1) if mark[1] == "," else NOWHERE
            place = mark.end() if mark[1] == "," else mark.start(1)
        return values

    def _value(self, start: int) -> Node:
        first = self.view[start : start + 1]
        if first == "[" or first == "{":
            return self._members(start, first == "{")
        value, end = _decode(self.view, start)
        if first != '"':
            return Node(ATOM, start, end, start, end, self.view[start:end])
        if len(value) != end - start - 2:
            value = value.encode(errors="replace").decode()  # half of a pair of surrogates
            self.decoded.append(Located(start, value))
        return Node(STRING, start + 1, end - 1, start, end, value, unescape=self._unescape)

    def _members(self, start: int, is_map: bool) -> Node:
        view, closing = self.view, "}" if is_map else "]"
        members, before, place = [], NOWHERE, _end(_skip_space(view, start + 1))
        while not view.startswith(closing, place):
            member = self._value(place)
            if is_map:
                if (mark := self._mark(member.last))[1] != ":" or member.kind != STRING:
                    raise json.JSONDecodeError("Expecting a key and a colon", view, place)
                key, member = member, self._value(mark.end())
                member.key, member.first = key, key.first
            members.append(member)
            member.before, mark = before, self._mark(member.last)
            if mark[1] == ",":
                before = member.after = mark.start(1)
                place = mark.end()
            elif mark[1] == closing:
                place = mark.start(1)
            else:
                raise json.JSONDecodeError(f"Expecting a comma or {closing}", view, mark.start(1))
        return Node(MAP if is_map else LIST, start, place + 1, start, place + 1, "", members)

    def _mark(self, place: int) -> re.Match[str]:
        found = _next_mark(self.view, place)
        assert found, "the pattern matches the empty text"
        return found


def _end(found: re.Match[str] | None) -> int:
    return found.end() if found else 0
