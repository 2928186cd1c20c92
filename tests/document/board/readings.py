"""What the public parser makes of a board, in a form that is short to write down."""

import boggle_lsp
from boggle_lsp.document.forms import format_document
from boggle_lsp.document.parse import parse


def read(text):
    """The first board's rows between slashes, and the codes of the errors and warnings."""
    parsed = boggle_lsp.parse(text)
    doubts = [
        problem["code"]
        for problem in parsed["problems"]
        if problem["severity"] in ("error", "warning")
    ]
    return "/".join(map(" ".join, parsed["puzzles"][0].get("board", []))), doubts


def assert_read(text, rows):
    """Asserts that a text is read as `rows` with no doubt, and still is when formatted."""
    assert read(text) == (rows, [])
    assert read(format_document(parse(text))) == (rows, [])


def assert_doubted(text, rows, code):
    """Asserts that a text is read as `rows` with one doubt, and that it is not formatted."""
    assert read(text) == (rows, [code])
    assert format_document(parse(text)) is None
