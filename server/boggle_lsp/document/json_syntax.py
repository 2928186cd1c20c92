"""JSON with the place of every value. It reads on past an error, so half-typed files keep their features."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from boggle_lsp.document.problems import Problem, clip
from boggle_lsp.document.schemas import Json, Keys, pointer
from boggle_lsp.document.settings import duplicate_setting
from boggle_lsp.document.spans import Span

MAX_DEPTH = 64

_TOKEN = re.compile(r'"(?:[^"\\\r\n]|\\[^\r\n])*+"?|[\[\]{},:]|[^ \t\r\n\[\]{},:"]+')
_CHARACTER = re.compile(r"\\u[dD][89abAB]..\\u[dD][c-fC-F]..|\\u....|\\.|.", re.DOTALL)
_SCALAR = re.compile(r"true|false|null|-?(0|[1-9][0-9]{0,200})(\.[0-9]+)?([eE][-+]?[0-9]{1,2})?")


@dataclass
class Node:
    value: Json
    span: Span
    written: str = ""  # of a string: its source, with the quotes
    key: "Node | None" = None
    members: dict[str | int, "Node"] = field(default_factory=dict)

    def __getitem__(self, key: str | int) -> "Node":
        if self.span.pointer is None:
            return self.members[key]
        span = Span(0, 0, self.span.pointer + pointer((key,)))
        return Node(self.value[key], span, key=Node(key, span))

    def __iter__(self) -> Iterator["Node"]:
        return (self[key] for key in (self.value if isinstance(self.value, dict) else range(len(self.value))))

    def at(self, keys: Keys) -> "Node":
        return self[keys[0]].at(keys[1:]) if keys else self

    @cached_property
    def _offsets(self) -> list[int]:
        return [match.start() for match in _CHARACTER.finditer(self.written, 1)] + [len(self.written)]

    def place(self, start: int, end: int) -> Span:
        """Where a stretch of this string is written."""
        if self.span.pointer is not None:
            return self.span
        if "\\" in self.written:
            start, end = (self._offsets[min(at, len(self._offsets) - 1)] - 1 for at in (start, end))
        return Span(self.span.start + 1 + start, self.span.start + 1 + end)

    @property
    def inside(self) -> Span:
        """A string without its quotes; any other value whole."""
        return self.place(0, len(self.value)) if isinstance(self.value, str) and self.written else self.span

    @property
    def name(self) -> Span:
        return (
            self.key.inside
            if self.key
            else Span(self.span.start, min(self.span.start + 1, self.span.end), self.span.pointer)
        )


def parse_json(text: str) -> tuple[Node, list[Problem]]:
    parser = _Parser(text)
    root = parser.value(0)
    if parser.token:
        parser.fail("There is more text after the JSON value.")
    return root, parser.problems


class JsonPlace(NamedTuple):
    keys: list[str]  # those that lead there
    wants_key: bool
    in_list: bool
    token: Span  # the one being written


def place_in_json(text: str, offset: int) -> JsonPlace:
    keys: list[str] = []
    openers: list[str] = []
    wants_key, token_span = False, Span(offset, offset)
    for match in _TOKEN.finditer(text):
        token = match[0]
        if match.start() >= offset:
            break
        if token in ("{", "["):
            openers.append(token)
            keys.append("")
            wants_key = token == "{"
        elif token in ("}", "]"):
            del openers[-1:], keys[-1:]
            wants_key = False
        elif token in (",", ":"):
            wants_key = token == "," and openers[-1:] == ["{"]
        elif match.end() >= offset:
            # In `"c, "dog"` the quote that seems to close the string opens the next one.
            closed = len(token) > 1 and token.endswith('"') and not re.search(r"[,:]\s*.$", text[offset : match.end()])
            token_span = Span(match.start(), match.end() if closed else offset)
        elif wants_key:
            keys[-1] = token.strip('"')
    return JsonPlace(
        [key for key in keys[: len(keys) - wants_key] if key], wants_key, openers[-1:] == ["["], token_span
    )


class _Parser:
    def __init__(self, text: str) -> None:
        self._tokens = _TOKEN.finditer(text, int(text.startswith("\ufeff")))
        self.problems: list[Problem] = []
        self.token, self.span, self.done = "", Span(0, 0), 0
        self._advance()

    def _advance(self) -> None:
        self.done = self.span.end
        match = next(self._tokens, None)
        self.token, self.span = (match[0], Span(*match.span())) if match else ("", Span(self.done, self.done))

    def fail(self, message: str, span: Span | None = None) -> None:
        """Only the first error is reported; later ones mostly follow from it."""
        if not any(problem.code == "invalid-json" for problem in self.problems):
            self.problems.append(Problem("invalid-json", message, span or self.span))

    def value(self, depth: int) -> Node:
        token, span = self.token, self.span
        if token in ("[", "{") and depth >= MAX_DEPTH:
            self.problems.append(
                Problem("too-large", f"The JSON is nested deeper than the limit of {MAX_DEPTH}.", span)
            )
            self._tokens, self.token = iter(()), ""
            return Node(None, span)
        if token in ("[", "{"):
            return self._container(depth + 1)
        if token in ("", ",", "]", "}"):
            self.fail("A value is missing here.")
            return Node(None, Span(self.done, self.done))
        self._advance()
        if token[0] == '"':
            return Node(self._string(token, span), span, token)
        if _SCALAR.fullmatch(token):
            return Node(json.loads(token), span)
        self.fail(f"JSON does not allow {clip(token)} here; text goes in double quotes.", span)
        return Node(token, span)

    def _string(self, token: str, span: Span) -> str:
        try:
            return str(json.loads(token))
        except ValueError:
            closed = len(token) > 1 and token.endswith('"')
            self.fail("This string has a bad escape or a raw tab." if closed else "This string is not closed.", span)
            return token[1 : -1 if closed else None]

    def _container(self, depth: int) -> Node:
        is_object, opening = self.token == "{", self.span
        closer = "}" if is_object else "]"
        members: dict[str | int, Node] = {}
        self._advance()
        while self.token not in ("", "]", "}"):
            member = self._member(depth) if is_object else self.value(depth)
            key = str(member.key.value) if member.key else len(members)
            if key in members:
                self.problems.append(duplicate_setting(str(key), member.name, "board"))
            members[key] = member
            if self.token == ",":
                comma = self.span
                self._advance()
                if self.token == closer:
                    self.fail("JSON does not allow a comma after the last item.", comma)
            elif self.token not in ("", "]", "}"):
                self.fail("A comma is missing before this.")
        if self.token == closer:
            self._advance()
        else:
            self.fail(f"The closing {closer} is missing.")
        values = {key: member.value for key, member in members.items()}
        return Node(values if is_object else list(values.values()), Span(opening.start, self.done), members=members)

    def _member(self, depth: int) -> Node:
        if not self.token.startswith('"'):
            self.fail("A key in double quotes is missing here.")
        key = self.value(depth)
        if self.token == ":":
            self._advance()
            member = self.value(depth)
        else:
            self.fail("A colon is missing after this key.", key.span)
            member = Node(None, Span(self.done, self.done))
        member.key = key
        return member
