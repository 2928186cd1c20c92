"""Reads the lines of a stream as they arrive, in any encoding that a puzzle's file may have."""

import codecs
from collections.abc import Iterable, Iterator
from contextlib import suppress
from io import IncrementalNewlineDecoder
from itertools import chain

from boggle_lsp.base.encoding import decode, stream_encoding
from boggle_lsp.base.files import Unreadable
from boggle_lsp.cli.terminal import Unusable
from boggle_lsp.document.parse import MAX_BYTES

_WIDE_ENCODINGS = ("utf-16", "utf-32")


def arriving_lines(pieces: Iterator[bytes]) -> Iterator[dict[int, str]]:
    """Yields the whole lines that have come so far, stripped, by line number.

    Bytes that are not text become replacement characters.
    """
    newlines = IncrementalNewlineDecoder(None, translate=True)
    number = 1
    unfinished = ""
    for text in _decoded(pieces):
        *lines, unfinished = (unfinished + newlines.decode(text)).split("\n")
        if len(unfinished) > MAX_BYTES:
            raise Unusable(
                f"line {number + len(lines)} is longer than the limit of {MAX_BYTES >> 20} MB."
            )
        yield dict(enumerate(map(str.strip, lines), number))
        number += len(lines)
    yield {number: unfinished.strip()}


def _decoded(pieces: Iterator[bytes]) -> Iterator[str]:
    """A stream's start shows UTF-16 and UTF-32, but only its letters show Windows-1252."""
    head = next(pieces, b"")
    encoding = stream_encoding(head)
    if encoding.startswith(_WIDE_ENCODINGS):
        return codecs.iterdecode(chain([head], pieces), encoding, "replace")
    return map(_decode_lines, _cut_at_line_ends(chain([head], pieces)))


def _cut_at_line_ends(pieces: Iterable[bytes]) -> Iterator[bytes]:
    """Holds back the start of a line until its end comes, or until it passes the limit."""
    held = b""
    for piece in pieces:
        held += piece
        end = max(held.rfind(b"\n"), held.rfind(b"\r")) + 1
        if len(held) - end > MAX_BYTES:
            end = len(held)
        if end:
            yield held[:end]
            held = held[end:]
    if held:
        yield held


def _decode_lines(data: bytes) -> str:
    """Decodes lines together if it can, and else in halves, so that a bad one costs only itself."""
    with suppress(Unreadable):
        decoded = decode(data)
        if not decoded.encoding.startswith(_WIDE_ENCODINGS):
            return decoded.text
    lines = data.splitlines(keepends=True)
    if len(lines) == 1:
        return data.decode("utf-8", "replace")
    middle = len(lines) // 2
    return _decode_lines(b"".join(lines[:middle])) + _decode_lines(b"".join(lines[middle:]))
