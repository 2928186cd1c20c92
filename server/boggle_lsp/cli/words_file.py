"""`--words-file`: a puzzle's theme words, from a word list."""

import sys

from boggle_lsp.base.encoding import decode
from boggle_lsp.base.files import TooLarge, Unreadable
from boggle_lsp.cli.files import display_name, reading
from boggle_lsp.cli.problems import problem_line
from boggle_lsp.document import kinds
from boggle_lsp.document.parse import MAX_BYTES
from boggle_lsp.engine.model.language import Language
from boggle_lsp.wordlists.formats.compressed import unpacked
from boggle_lsp.wordlists.formats.theme_words import read_theme_words


def words_in(path: str, language: Language) -> list[str]:
    """Returns a list's words and prints the remarks on its reading, or raises `Unusable`."""
    with reading(path) as stream:
        data = stream.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise TooLarge(MAX_BYTES)
        text, encoding, _ = decode(unpacked(data, MAX_BYTES))
        words, remarks = read_theme_words(text, language, encoding)
        for doubt, message in remarks:
            kind = kinds.WORD_LIST_DOUBT if doubt else kinds.ENTRIES_SKIPPED
            line = problem_line(
                display_name(path),
                {"severity": kind.severity, "message": message, "code": kind.code},
            )
            print(line, file=sys.stderr)
        if not words:
            raise Unreadable("it holds no words")
    return words
