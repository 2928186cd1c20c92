"""Streams: memory does not grow with the input, and a line is answered as soon as it is read."""

import argparse
import codecs
import json
import shutil
import sys
import tempfile
from collections.abc import Iterator
from io import BufferedReader
from itertools import chain

from boggle_lsp.api.context import Context, Refusal
from boggle_lsp.api.methods import validate
from boggle_lsp.api.score import Scored, score_each
from boggle_lsp.cli.requests import flags, report_line
from boggle_lsp.cli.sources import settings_of
from boggle_lsp.cli.terminal import FINE, UNUSABLE, Unusable, safe
from boggle_lsp.document.parse import MAX_BYTES
from boggle_lsp.document.spans import LINE_END
from boggle_lsp.wordlists.files import describe, sniff


def run(arguments: argparse.Namespace) -> int:
    params = {"settings": settings_of(arguments), **flags(arguments, "threads")}
    name, status, written = "<stdin>" if arguments.file == "-" else arguments.file, FINE, 0
    try:
        validate("score", params | {"boards": []})
        for problem in score_each(params | {"boards": []}, Context()).problems:
            print(report_line("boggle-lsp", problem), file=sys.stderr)
        with (
            open(0 if arguments.file == "-" else arguments.file, "rb") as stream,
            tempfile.SpooledTemporaryFile(1 << 16, "w+") as counts,
        ):
            print(end='{"scores": [' * arguments.json)
            for batch in filter(None, _batches(stream)):
                scored = score_each(params | {"boards": list(batch.values())}, Context())
                _report(name, list(batch), scored)
                status = UNUSABLE if -1 in scored.scores else status
                if arguments.json:
                    for values, target in ((scored.scores, sys.stdout), (scored.word_counts, counts)):
                        kept = [
                            None if score < 0 else value for score, value in zip(scored.scores, values, strict=True)
                        ]
                        target.write(", " * bool(written) + json.dumps(kept)[1:-1])
                else:
                    rows = zip(batch.values(), scored.scores, scored.word_counts, strict=True)
                    sys.stdout.writelines(
                        f"{safe(board)}\t{score}\t{words}\n" for board, score, words in rows if score >= 0
                    )
                written += len(batch)
                sys.stdout.flush()
            if arguments.json:
                print(end='], "wordCounts": [')
                counts.seek(0)
                shutil.copyfileobj(counts, sys.stdout)
                print("]}")
    except Refusal as refusal:
        raise Unusable(refusal.message) from None
    except OSError as error:
        raise Unusable(f"{name} cannot be read: {describe(error)}.") from None
    return status


def _report(name: str, numbers: list[int], scored: Scored) -> None:
    for problem in scored.problems:
        if problem["pointer"].startswith("/boards/"):
            print(report_line(f"{name}:{numbers[int(problem['pointer'].split('/')[2])]}", problem), file=sys.stderr)


def _batches(stream: BufferedReader) -> Iterator[dict[int, str]]:
    """The boards that have arrived, by line number. Bytes that are not text become invalid tiles."""
    encoding, mark = sniff(stream.peek())
    stream.read(len(mark))
    decoder, rest, number = codecs.getincrementaldecoder(encoding)("replace"), "", 1
    for piece in chain(iter(lambda: stream.read1(1 << 18), b""), [b""]):
        text = rest + decoder.decode(piece, final=not piece)
        held = "\r" if piece and text.endswith("\r") else ""  # it may be half of a CRLF
        *lines, rest = LINE_END.split(text.removesuffix(held) + "\n" * (not piece))
        rest += held
        if len(rest) > MAX_BYTES:
            raise Unusable(f"line {number + len(lines)} is longer than the limit of {MAX_BYTES >> 20} MB.")
        yield {
            at: board for at, line in enumerate(lines, number) if (board := line.strip()) and not board.startswith("# ")
        }
        number += len(lines)
