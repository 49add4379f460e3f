"""XML, from expat. Elements of one name in a row are a list, as in an Android string array."""

import html
import re
from dataclasses import dataclass, field
from xml.parsers import expat

from fives.formats.items import Located, Report
from fives.formats.nested.nodes import LIST, MAP, STRING, Node, Tree, ascii_twin, spanning
from fives.formats.text import Text

_TAG = re.compile(r"""<[^\s/>]++(?:[^"'>]++|"[^"]*+"|'[^']*+')*+>""")
_ATTRIBUTE = re.compile(r"""([^\s=]++)\s*+=\s*+(["'])(.*?)\2""", re.DOTALL)
_MARKUP = re.compile(r"<!--.*?-->|<!\[CDATA\[|\]\]>|<[^<>]*+>", re.DOTALL)


@dataclass
class _Open:
    tag: str
    start: int
    content: int  # where the start tag ends
    children: list[Node] = field(default_factory=list)
    has_text: bool = False


def read(text: Text, report: Report) -> Tree:
    view, parser = text.view, expat.ParserCreate("ascii")
    margin = len(view) - len(view.lstrip())
    opened = [_Open("", 0, 0)]

    def start(tag: str, _: object) -> None:
        found = _TAG.match(view, margin + parser.CurrentByteIndex)
        assert found, "expat has read this tag"
        opened.append(_Open(tag, *found.span()))

    def end(_: str) -> None:
        element, at = opened.pop(), margin + parser.CurrentByteIndex
        is_empty = view.startswith("/>", element.content - 2)
        last = element.content if is_empty else view.index(">", at) + 1
        opened[-1].children.append(
            _element(view, element, element.content if is_empty else at, last, report)
        )

    def characters(data: str) -> None:
        opened[-1].has_text |= not data.isspace()

    def comment(_: str) -> None:
        at = margin + parser.CurrentByteIndex
        report.comment(at, view.index("-->", at) + 3)

    def entity(*_: object) -> None:
        raise text.fault(parser.CurrentByteIndex, "it declares an entity. Write the words out.")

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.CommentHandler = characters, comment
    parser.EntityDeclHandler = entity
    try:
        parser.Parse(ascii_twin(view[margin:]), True)
    except expat.ExpatError as error:
        fault = f"this is not valid XML: {expat.ErrorString(error.code)}. Correct it."
        raise text.fault(margin + parser.ErrorByteIndex, fault) from None
    root = opened[0].children[0]
    root.key = root.key if root.kind == LIST else None
    return Tree(root)


def _element(view: str, element: _Open, end: int, last: int, report: Report) -> Node:
    """Its key is its `name` attribute, or else its tag."""

    def string(start: int, end: int) -> Node:
        source = view[start:end]
        value = html.unescape(_MARKUP.sub("", source)).replace("\\'", "'")
        if value != source:
            report.decoded.append(Located(start, value))
        return Node(STRING, start, end, start, end, value, unescape=html.unescape)

    tag = Node(STRING, element.start, element.start, element.start, element.start, element.tag)
    attributes = {}
    for found in _ATTRIBUTE.finditer(view, element.start + len(element.tag) + 1, element.content):
        attributes[found[1]] = value = string(*found.span(3))
        value.key = string(*found.span(1))
    is_a_leaf = element.has_text or not element.children
    name = (
        attributes.pop("name")
        if "name" in attributes and (element.has_text or element.children)
        else tag
    )
    fields = [
        value
        for key, value in attributes.items()
        if key != "translatable" and ":" not in key and key != "xmlns"
    ]
    if is_a_leaf:
        node = string(element.content, end)
        node.key = tag
        members = [*fields, node] if element.has_text else fields
        node = spanning(MAP, element.start, last, members) if fields else node
    else:
        members = _grouped(element.children)
        if len(members) == 1 and members[0].kind == LIST and members[0].name:
            node = spanning(LIST, element.start, last, members[0].members)
        else:
            node = spanning(MAP, element.start, last, [*fields, *members])
    node.key, node.first, node.last = name, element.start, last
    return node


def _grouped(children: list[Node]) -> list[Node]:
    by_key: dict[str, list[Node]] = {}
    for child in children:
        by_key.setdefault(child.label, []).append(child)
    members = []
    for label, some in by_key.items():
        if len(some) == 1 and label != "item" and (children[1:] or label not in ("word", "string")):
            members.append(some[0])
            continue
        members.append(listed := spanning(LIST, some[0].first, some[-1].last, some))
        listed.key, listed.name = some[0].key, label
        for member in some:
            member.key = None
    return members
