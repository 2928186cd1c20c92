"""JSON about a chapter of a pack, which stays good when an edit elsewhere moves the chapter."""

import re
from collections.abc import Iterable
from functools import cached_property

from boggle_lsp.game.document_analysis import DocumentAnalysis
from boggle_lsp.requests import jsonrpc
from boggle_lsp.requests.jsonrpc import Encoded, Payload

_LINE_NUMBER = re.compile(rb'(?<="line":)(\d+)')  # within a string, the quotes would be escaped


class MovableJson:
    """Some items of an array, for the chapter that starts at the offset `start`.

    A move changes only the numbers of lines, and not those of the pack's defaults.
    """

    def __init__(self, items: list[Payload], analysis: DocumentAnalysis, start: int) -> None:
        self._body = jsonrpc.encode(items)[1:-1]
        self._line = analysis.positions.line(start)
        self._first_moving_line = analysis.positions.line(analysis.document.defaults.span.end)
        self._latest = (self._line, self._body)

    def at(self, analysis: DocumentAnalysis, start: int) -> bytes:
        """Returns the items for a version in which the chapter starts at `start`."""
        line = analysis.positions.line(start)
        latest_line, body = self._latest
        if line != latest_line:
            template, numbers = self._template
            lines_down = line - self._line
            body = template % tuple([number + lines_down for number in numbers])
            self._latest = (line, body)
        return body

    @cached_property
    def _template(self) -> tuple[bytes, list[int]]:
        pieces = _LINE_NUMBER.split(self._body.replace(b"%", b"%%"))
        numbers = []
        for at in range(1, len(pieces), 2):
            if (number := int(pieces[at])) >= self._first_moving_line:
                numbers.append(number)
                pieces[at] = b"%d"
        return b"".join(pieces), numbers


def json_array(parts: Iterable[bytes]) -> Encoded:
    """Makes an array of runs of items, any of which may be empty."""
    pieces = [piece for part in parts if part for piece in (b",", part)]
    return Encoded(b"".join([b"[", *pieces[1:], b"]"]))
