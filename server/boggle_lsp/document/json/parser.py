"""Parses JSON and keeps the place of every value.

It reads on past an error, so that half-typed files keep their features. In a pack, it steps over
the puzzles that an earlier version had, with the same text and in the same order.
"""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from propcache.api import cached_property

from boggle_lsp.base.json import JsonKeys, JsonValue, as_list, as_object, json_pointer, value_at
from boggle_lsp.base.wording import clip
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.spans import Span, at_pointer, content_start

MAX_DEPTH = 64
TOKEN = re.compile(r'"(?:[^"\\\r\n]++|\\[^\r\n])*+"?|[\[\]{},:]|[^ \t\r\n\[\]{},:"]+')

_CHARACTER = re.compile(r"\\u[dD][89abAB]..\\u[dD][c-fC-F]..|\\u....|\\.|.", re.DOTALL)
_SCALAR = re.compile(r"true|false|null|-?(0|[1-9][0-9]{0,200})(\.[0-9]+)?([eE][-+]?[0-9]{1,2})?")
_PLAIN_STRING = re.compile(r'"[^"\\\0-\x1f]*+"')  # it has nothing to unescape
_BEFORE_A_STRING = re.compile(rf'({_PLAIN_STRING.pattern})[ \t\r\n]*+,[ \t\r\n]*+(?=")')
_END_OF_TEXT = ""
_CLOSERS = (_END_OF_TEXT, "]", "}")


@dataclass
class Node:
    """A JSON value and its place. For a value that came as data, the place is a pointer."""

    value: JsonValue
    span: Span
    written: str = ""  # for a string, its source with the quotes
    key: "Node | None" = None  # for a member of an object
    members: dict[str | int, "Node"] = field(default_factory=dict)

    def __getitem__(self, key: str | int) -> "Node":
        if self.span.pointer is None:
            return self.members[key]
        span = at_pointer(self.span.pointer + json_pointer((key,)))
        return Node(value_at(self.value, (key,)), span, key=Node(key, span))

    def __iter__(self) -> Iterator["Node"]:
        """Yields the items of a list. Any other value has none."""
        if self.span.pointer is None and isinstance(self.value, list):
            return iter(self.members.values())
        return (self[index] for index in range(len(as_list(self.value))))

    def at(self, keys: JsonKeys) -> "Node":
        return self[keys[0]].at(keys[1:]) if keys else self

    @cached_property
    def _offsets(self) -> list[int]:
        """Where each character of a string with escapes starts in its source."""
        starts = [match.start() for match in _CHARACTER.finditer(self.written, 1)]
        return [*starts, len(self.written)]

    def place(self, start: int, end: int) -> Span:
        """Returns where a stretch of this string's value is written."""
        if self.span.pointer is not None:
            return self.span
        if "\\" in self.written:
            start, end = (self._offsets[min(at, len(self._offsets) - 1)] - 1 for at in (start, end))
        first = self.span.start + 1 if self.written else self.span.start  # it may lack its quotes
        return Span(first + start, first + end)

    @property
    def inner_span(self) -> Span:
        """The place of a string without its quotes, or of any other value whole."""
        if self.written and isinstance(self.value, str):
            return self.place(0, len(self.value))
        return self.span

    @property
    def name_span(self) -> Span:
        """Where to point at it briefly: its key, or else its first character."""
        if self.key:
            return self.key.inner_span
        return self.span._replace(end=min(self.span.start + 1, self.span.end))


class Item(NamedTuple):
    """How one puzzle of a pack is written. It holds wherever that text stands."""

    length: int
    is_sound: bool  # whether it is an object with a board, and has no fault of syntax
    to_next: int  # how far from its start a cursor enters the next puzzle
    lead: str  # all up to the next one's brace, where that is sound too; else empty


@dataclass
class PackItems:
    """The items of a pack's `puzzles`, with the nodes of those that were not stepped over."""

    items: list[Item] = field(default_factory=list)
    starts: list[int] = field(default_factory=list)
    nodes: dict[int, Node] = field(default_factory=dict)

    def node(self, index: int, text: str) -> Node:
        """Returns an item's node, and parses it now if it was stepped over."""
        span = Span(self.starts[index], self.starts[index] + self.items[index].length)
        return self.nodes.get(index) or parse_json(text, span)[0]


def parse_json(text: str, span: Span | None = None) -> tuple[Node, list[Diagnostic]]:
    """Returns as much as can be made out of the value in `text` or in `span`, and its faults."""
    parser = JsonParser(text, span)
    return parser.read_all(), parser.diagnostics


class JsonParser:
    """A recursive descent that looks one token ahead.

    Given the `earlier` items of a pack, it leaves those that it steps over out of the value.
    """

    def __init__(self, text: str, span: Span | None = None, earlier: Sequence[Item] = ()) -> None:
        start, self._end, _ = span or Span(content_start(text), len(text))
        self.diagnostics: list[Diagnostic] = []
        self.pack = PackItems()
        self.token = _END_OF_TEXT
        self._bounds = (start, start)  # of the token; most are punctuation, and need no `Span`
        self._previous_end = start
        self.has_failed = False
        self._faults = 0  # counts every fault, reported or not
        self._text = text
        self._earlier = earlier
        self._advance()

    def read_all(self) -> Node:
        root = self.read_value(0)
        if self.token != _END_OF_TEXT:
            self.fail("There is more text after the JSON value.")
        return root

    def _advance(self) -> None:
        self._previous_end = end = self._bounds[1]
        match = TOKEN.search(self._text, end, self._end)
        self.token = match[0] if match else _END_OF_TEXT
        self._bounds = match.span() if match else (end, end)

    def fail(self, cause: str, span: Span | None = None) -> None:
        """Reports the first syntax error. Later ones mostly follow from it."""
        self._faults += 1
        if not self.has_failed:
            self.has_failed = True
            self.diagnostics.append(kinds.INVALID_JSON.at(span or Span(*self._bounds), cause=cause))

    def _absent_value(self) -> Node:
        return Node(None, Span(self._previous_end, self._previous_end))

    def read_value(self, depth: int, is_pack: bool = False) -> Node:
        token = self.token
        if token in ("[", "{") and depth < MAX_DEPTH:
            return self._read_container(depth + 1, is_pack and token == "[")
        span = Span(*self._bounds)
        if token[:1] == '"':
            self._advance()
            return Node(self._unquote(token, span), span, token)
        if token in ("[", "{"):
            self.diagnostics.append(kinds.JSON_TOO_DEEP.at(span, depth=MAX_DEPTH))
            self.token = _END_OF_TEXT
            return Node(None, span)
        if token in (_END_OF_TEXT, ",", "]", "}"):
            self.fail("A value is missing here.")
            return self._absent_value()
        self._advance()
        if _SCALAR.fullmatch(token):
            return Node(json.loads(token), span)
        self.fail(f"JSON does not allow {clip(token)} here; text goes in double quotes.", span)
        return Node(token, span)

    def _unquote(self, token: str, span: Span) -> str:
        if _PLAIN_STRING.fullmatch(token):
            return token[1:-1]
        try:
            return str(json.loads(token))
        except ValueError:
            if len(token) > 1 and token.endswith('"'):
                self.fail("This string has a bad escape or a raw tab.", span)
                return token[1:-1]
            self.fail("This string is not closed.", span)
            return token[1:]

    def _read_container(self, depth: int, is_pack: bool) -> Node:
        is_object = self.token == "{"
        closer = "}" if is_object else "]"
        start = self._bounds[0]
        members: dict[str | int, Node] = {}
        self._advance()
        if is_pack:
            self._read_puzzles(depth)
            members = dict(enumerate(self.pack.nodes.values()))
        elif not is_object:
            self._read_first_strings(members)
        while self.token not in _CLOSERS:
            member = self._read_member(depth) if is_object else self.read_value(depth)
            key = str(member.key.value) if member.key else len(members)
            if key in members:
                self._faults += 1
                name = clip(str(key))
                self.diagnostics.append(kinds.DUPLICATE_SETTING.at(member.name_span, name=name))
            members[key] = member
            self._read_comma(closer)
        if self.token == closer:
            self._advance()
        else:
            self.fail(f"The closing {closer} is missing.")
        span = Span(start, self._previous_end)
        if is_object:
            values = {str(key): member.value for key, member in members.items()}
            return Node(values, span, members=members)
        return Node([item.value for item in members.values()], span, members=members)

    def _read_first_strings(self, members: dict[str | int, Node]) -> None:
        """Takes the commonest items at once: plain strings, with a comma and a string after."""
        start = self._bounds[0]
        while item := _BEFORE_A_STRING.match(self._text, start, self._end):
            members[len(members)] = Node(item[1][1:-1], Span(start, item.end(1)), item[1])
            start = item.end()
        if members:
            self._bounds = (start, start)
            self._advance()

    def _read_puzzles(self, depth: int) -> None:
        pack = self.pack = PackItems()
        while self.token not in _CLOSERS:
            self._step_over_earlier()
            start, faults = self._bounds[0], self._faults
            node = pack.nodes[len(pack.items)] = self.read_value(depth)
            is_sound = faults == self._faults and "board" in as_object(node.value)
            self._read_comma("]")
            end, following = node.span.end, self._bounds[0]
            has_lead = is_sound and faults == self._faults and self.token == "{"
            lead = self._text[start : following + 1] if has_lead else ""
            to_next = _entry_point(self._text, end, following) - start
            pack.starts.append(start)
            pack.items.append(Item(end - start, is_sound, to_next, lead))

    def _step_over_earlier(self) -> None:
        pack, text = self.pack, self._text
        start = self._bounds[0]
        for index in range(len(pack.items), len(self._earlier)):
            item = self._earlier[index]
            if not (item.lead and text.startswith(item.lead, start)):
                break
            pack.starts.append(start)
            pack.items.append(item)
            start += len(item.lead) - 1
        self._bounds = (start, start + len(self.token))  # after any step, the token is a brace too

    def _read_comma(self, closer: str) -> None:
        if self.token == ",":
            comma = self._bounds
            self._advance()
            if self.token == closer:
                self.fail("JSON does not allow a comma after the last item.", Span(*comma))
        elif self.token not in _CLOSERS:
            self.fail("A comma is missing before this.")

    def _read_member(self, depth: int) -> Node:
        if not self.token.startswith('"'):
            self.fail("A key in double quotes is missing here.")
        key = self.read_value(depth)
        if isinstance(key.value, dict | list):
            # Spelling out its value would double the escapes at each level of nesting.
            key = Node("{…}" if isinstance(key.value, dict) else "[…]", key.span)
        if self.token == ":":
            self._advance()
            member = self.read_value(depth, is_pack=depth == 1 and key.value == "puzzles")
        else:
            self.fail("A colon is missing after this key.", key.span)
            member = self._absent_value()
        member.key = key
        return member


def _entry_point(text: str, above: int, below: int) -> int:
    """Returns where a cursor enters the puzzle at `below`. The indent before it belongs to it."""
    line_start = max(text.rfind("\r", above, below), text.rfind("\n", above, below)) + 1
    return min(max(line_start, above + 1), below)
