"""Files that cannot be read, and limits."""

from boggle_lsp.document.diagnostic import DiagnosticKind
from boggle_lsp.engine.model.letters import MAX_WORD_LETTERS
from boggle_lsp.engine.model.topology import MAX_SIDE

INVALID_JSON = DiagnosticKind(
    "invalid-json",
    "error",
    "{cause}",
    example='`{"board": ["CAT",]}`',
    fix="Mend the syntax at that place.",
)
BURIED_JSON = INVALID_JSON.saying(
    "JSON must start the file: remove what is above it, and any code fence around it. "
    "A note can go in a “$comment” key."
)

DICTIONARY_UNREADABLE = DiagnosticKind(
    "dictionary-unreadable",
    "error",
    "The word list {name} cannot be read: {cause}.",
    example="`dictionary: absent.txt\nC A T`",
    fix="Correct the path or the file. The message gives the cause.",
    subject="word list",
)

FILE_UNREADABLE = DiagnosticKind(
    "file-unreadable",
    "error",
    "The file cannot be read: {cause}.",
    example="a binary file named `a.boggle` in the workspace",
    fix="Save it as text. The message gives the cause.",
)

TOO_LARGE = DiagnosticKind(
    "too-large",
    "error",
    f"The board is larger than the limit of {MAX_SIDE} by {MAX_SIDE} tiles.",
    example="a board of 257 rows",
    fix="Keep within the [limits](format.md#limits).",
)
DOCUMENT_TOO_LARGE = TOO_LARGE.saying("The document is larger than the limit of {megabytes} MB.")
FILE_TOO_LARGE = TOO_LARGE.saying(FILE_UNREADABLE.message)
WORD_LIST_TOO_LARGE = TOO_LARGE.saying(DICTIONARY_UNREADABLE.message)
JSON_TOO_DEEP = TOO_LARGE.saying("The JSON is nested deeper than the limit of {depth}.")
WORD_TOO_LONG = TOO_LARGE.saying(
    f"This word is longer than the limit of {MAX_WORD_LETTERS} letters."
)

MORE_DIAGNOSTICS = DiagnosticKind(
    "more-diagnostics",
    "information",
    "Not shown: {count}. `boggle-lsp check` prints them all.",
    example="a document with over 1,000 diagnostics, in an editor",
    fix="Mend those that are shown, or run `boggle-lsp check`.",
)
