"""Reads the lines of a stream as they arrive."""

import codecs
from collections.abc import Iterator
from io import BufferedReader, IncrementalNewlineDecoder

from boggle_lsp.base.encoding import stream_encoding
from boggle_lsp.cli.terminal import Unusable
from boggle_lsp.document.parse import MAX_BYTES

_PIECE = 1 << 18  # bytes


def arriving_lines(stream: BufferedReader) -> Iterator[dict[int, str]]:
    """Yields the whole lines that have come so far, stripped, by line number.

    Bytes that are not text become replacement characters.
    """
    characters = codecs.getincrementaldecoder(stream_encoding(stream.peek()))("replace")
    decoder = IncrementalNewlineDecoder(characters, translate=True)
    number = 1
    unfinished = ""
    while piece := stream.read1(_PIECE):
        *lines, unfinished = (unfinished + decoder.decode(piece)).split("\n")
        if len(unfinished) > MAX_BYTES:
            raise Unusable(
                f"line {number + len(lines)} is longer than the limit of {MAX_BYTES >> 20} MB."
            )
        yield dict(enumerate(map(str.strip, lines), number))
        number += len(lines)
    yield {number: (unfinished + decoder.decode(b"", final=True)).strip()}
