"""Remarks on an export."""

from dataclasses import replace

from boggle_lsp.document.diagnostic import DiagnosticKind
from boggle_lsp.document.kinds.word_lists import NO_RUDE_LIST
from boggle_lsp.document.kinds.words import RUDE_WORD

UNFILLED_BOARD = DiagnosticKind(
    "unfilled-board",
    "warning",
    "The board has {tiles} still open, shown as ?.",
    example="an export of a board with a `?`",
    fix="Fill the board with `boggle-lsp generate`, unless each `?` is meant as any letter.",
    subject="words",
)

NO_ANSWERS = DiagnosticKind(
    "no-answers",
    "warning",
    "There is no word to find on the board.",
    example="an export of a board that spells nothing",
    fix="Change the board or the dictionary, or list the words to find under `words:`.",
    subject="words",
)

SMALL_PRINT = DiagnosticKind(
    "small-print",
    "warning",
    "The board's tiles are printed only {size} mm wide, which is hard to read.",
    example="a sheet of a 60x60 board",
    fix="Export the board as SVG, and print that on larger paper.",
    subject="words",
)

_RUDE_WORDS = "The board spells {count}, which no key or page lists: {words}. "

RUDE_EXPORT_AVOIDED = replace(
    RUDE_WORD, message=_RUDE_WORDS + "boggle-lsp check shows each path.", discreet=None
)

RUDE_EXPORT = replace(
    RUDE_EXPORT_AVOIDED,
    message=_RUDE_WORDS + "Set rude to avoid, and generate makes a clean board.",
    severity="information",
)

UNCHECKED_EXPORT = replace(
    NO_RUDE_LIST.saying(
        "There is no list of rude {language} words, so the board was not checked for any."
    ),
    severity="information",
)
